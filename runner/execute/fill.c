/* The data of a case. An element depends only on the seed, its operand and its position, so any
 * number of threads gives the same data. */
#include "exact_fills.h"
#include "internal.h"
#include "scaling.h"

#include <stdlib.h>
#include <string.h>

enum { GRAIN = 1 << 18 };

struct filling {
    const struct plan *plan;
    const struct memory *memory;
    int index; /* of the parameter */
    const struct contents *contents;
    uint64_t seed;
    double scale;
    bool is_integer;  /* any bits stand for the fills that only floating point has */
    bool is_dominant; /* its diagonal outweighs the rest of each row and column */
    struct exact_fill exact;
    struct scaler scaler;
};

struct poisoning {
    uint64_t *words, poison;
};

static void poison_range(void *context, int part, int64_t first, int64_t end)
{
    (void)part;
    const struct poisoning poisoning = *(struct poisoning *)context;
    for (int64_t i = first; i < end; i++)
        poisoning.words[i] = poisoning.poison;
}

static double scale_of(enum fill fill, enum element element)
{
    const struct element_type *type = &element_types[element];
    if (is_integer(element)) return 1;
    /* 2^top overflows, and 2^bottom is the least normal number. */
    const int top = ilogbl(type->largest) + 1,
              bottom = ilogbl(type->least_subnormal) + type->digits - 1;
    switch (fill) {
    case FILL_LARGE: return ldexp(1, top / 2);
    case FILL_HUGE: return ldexp(1, top - 8);
    case FILL_SMALL: return ldexp(1, bottom / 2);
    case FILL_TINY: return ldexp(1, bottom + 8);
    case FILL_SUBNORMAL: return ldexp(1, bottom - 4);
    case FILL_NAN: return NAN;
    case FILL_INF: return INFINITY;
    default: return 1;
    }
}

static inline uint64_t bits_at(uint64_t seed, uint64_t position)
{
    return scramble(seed + position * UINT64_C(0x9e3779b97f4a7c15));
}

static inline double as_uniform(uint64_t bits)
{
    return (double)(int64_t)bits * 0x1p-63;
}

/* The sum of twelve uniform numbers. Unlike a logarithm, it is the same with every C library. */
static double as_normal(uint64_t bits)
{
    double sum = 0;
    for (int i = 0; i < 12; i++)
        sum += as_uniform(bits_at(bits, i));
    return sum / 2;
}

static inline double draw(const struct filling *filling, uint64_t position)
{
    const uint64_t bits = bits_at(filling->seed, position);
    const double uniform = as_uniform(bits);
    switch (filling->contents->fill) {
    case FILL_DEFAULT:
    case FILL_UNIFORM: return filling->is_integer ? (int32_t)bits : uniform;
    case FILL_NORMAL: return filling->is_integer ? (int32_t)bits : as_normal(bits);
    case FILL_INTEGERS: return (double)(bits % 9) - 4;
    case FILL_ZERO:
    case FILL_PERMUTATION: return 0;
    case FILL_ONES: return position % 2 == 0;
    /* From half to twice the scale, to straddle the limit that it marks. */
    default:
        return filling->is_integer ? (int32_t)bits
                                   : (copysign(0.5, uniform) + 1.5 * uniform) * filling->scale;
    }
}

static inline void store_number(char *address, enum element element, struct number number)
{
    /* The usual types skip the slow way through long double. */
    switch (element) {
    case ELEMENT_C: ((float *)address)[1] = (float)number.im; __attribute__((fallthrough));
    case ELEMENT_S: *(float *)address = (float)number.re; break;
    case ELEMENT_Z: ((double *)address)[1] = number.im; __attribute__((fallthrough));
    case ELEMENT_D: *(double *)address = number.re; break;
    default: wide_store(address, element, (struct blassay_number){number.re, number.im});
    }
}

/* The most elements that a row or a column holds. */
static double width_of(const struct structure *structure)
{
    return (double)min64(structure->rows, structure->below + structure->above + 1);
}

static struct number draw_structured(const struct filling *filling,
                                     const struct structure *structure, struct position at,
                                     int64_t index)
{
    if (is_exact_fill(filling->contents->fill))
        return draw_exact(&filling->exact, at, bits_at(filling->seed, index));
    struct number number = {draw(filling, 2 * index), draw(filling, 2 * index + 1)};
    /* The reversal, which is symmetric too. */
    if (filling->contents->fill == FILL_PERMUTATION)
        number.re = at.row + at.col + 1 == min64(structure->rows, structure->cols);
    if (filling->is_dominant && at.row == at.col) {
        number.re += copysign(1, number.re);
    } else if (filling->is_dominant) {
        const double width = width_of(structure);
        number = (struct number){number.re / width, number.im / width};
    }
    /* A stated fill leaves junk here, which the routine must ignore. */
    if (structure->symmetry == BLASSAY_HERMITIAN && at.row == at.col &&
        filling->contents->fill == FILL_DEFAULT)
        number.im = 0;
    return number;
}

static int64_t index_of(const struct structure *structure, int64_t item, struct position at)
{
    return (item * structure->cols + at.col) * structure->rows + at.row;
}

/* Stated values cover the whole matrix, so they fill its unused places too. */
static void fill_stated_piece(const struct filling *filling, const struct view *view,
                              const struct walk *walk)
{
    const struct numbers stated = filling->contents->explicit_values;
    for (int64_t row = walk->row; row < walk->row + walk->length; row++) {
        const struct position at = element_at(view->structure, (struct position){row, walk->col});
        if (is_inside(view->structure, at))
            store_number(view_address(view, row, walk->col), view->element,
                         stated.values[index_of(view->structure, walk->item, at) % stated.count]);
    }
}

/* Gives what draw_structured gives for uniform data off the diagonal, several times as fast. */
static void fill_uniform_stretch(const struct filling *filling, const struct view *view,
                                 const struct walk *walk, const struct stretch *stretch)
{
    const struct structure *structure = view->structure;
    const enum element element = view->element;
    const uint64_t seed = filling->seed;
    const int64_t step = structure->row_major ? structure->rows : 1, row_bytes = view->row_bytes;
    const double width = filling->is_dominant ? width_of(structure) : 1;
    int64_t index = index_of(structure, walk->item, stretch->at);
    char *address = view_address(view, stretch->place, walk->col);
    for (int64_t left = stretch->length; left > 0; left--, index += step, address += row_bytes) {
        struct number number = {as_uniform(bits_at(seed, 2 * index)) / width};
        if (real_of(element) != element)
            number.im = as_uniform(bits_at(seed, 2 * index + 1)) / width;
        store_number(address, element, number);
    }
}

static void fill_any_piece(const struct filling *filling, const struct view *view,
                           const struct walk *walk)
{
    const struct structure *structure = view->structure;
    const bool is_uniform = view->element <= ELEMENT_Z && filling->contents->fill <= FILL_UNIFORM &&
                            !filling->scaler.contents;
    for (struct stretch stretch = {0}; next_stretch(structure, walk, &stretch);) {
        int64_t first = 0, end = stretch.length;
        if (is_uniform) {
            fill_uniform_stretch(filling, view, walk, &stretch);
            /* Only the element on the diagonal is left, if the stretch has one. */
            first = structure->row_major ? stretch.at.row - stretch.at.col
                                         : stretch.at.col - stretch.at.row;
            end = first < 0 ? first : min64(first + 1, end);
        }
        for (int64_t i = first; i < end; i++) {
            const struct position at = element_of_stretch(structure, &stretch, i);
            struct number number =
                draw_structured(filling, structure, at, index_of(structure, walk->item, at));
            if (filling->scaler.contents) number = scale_element(&filling->scaler, at, number);
            store_number(view_address(view, stretch.place + i, walk->col), view->element, number);
        }
    }
}

/* The same data, several times as fast. */
static void fill_plain_piece(const struct filling *filling, const struct view *view,
                             const struct walk *walk)
{
    const struct element_type *type = &element_types[view->element];
    char *address = view_address(view, walk->row, walk->col);
    for (int64_t index = walk->index; index < walk->index + walk->length;
         index++, address += view->row_bytes) {
        const struct number number = {draw(filling, 2 * index),
                                      type->parts == 2 ? draw(filling, 2 * index + 1) : 0};
        if (view->element == ELEMENT_UINT8)
            *(uint8_t *)address = (uint8_t)(int32_t)number.re;
        else if (view->element == ELEMENT_INT32)
            *(int32_t *)address = (int32_t)number.re;
        else
            store_number(address, view->element, number);
    }
}

/* The same again, for the uniform data of nearly every large case. */
static void fill_uniform_piece(const struct filling *filling, const struct view *view,
                               const struct walk *walk)
{
    const bool is_single = real_of(view->element) == ELEMENT_S;
    const int64_t step = element_types[view->element].parts == 2 ? 1 : 2;
    const int64_t count = 2 * walk->length / step, first = 2 * walk->index;
    void *values = view_address(view, walk->row, walk->col);
    for (int64_t i = 0; i < count; i++) {
        const double value = as_uniform(bits_at(filling->seed, first + i * step));
        if (is_single)
            ((float *)values)[i] = (float)value;
        else
            ((double *)values)[i] = value;
    }
}

static void fill_range(void *context, int part, int64_t first, int64_t end)
{
    (void)part;
    const struct filling *filling = context;
    const struct operand *operand = &filling->plan->operands[filling->index];
    const bool is_simple = is_plain(&operand->structure) &&
                           (operand->element <= ELEMENT_Z || operand->element == ELEMENT_UINT8 ||
                            operand->element == ELEMENT_INT32) &&
                           !filling->contents->explicit_values.count && !filling->scaler.contents &&
                           filling->contents->fill < FILL_PERMUTATION;
    const bool is_uniform = is_simple && operand->element <= ELEMENT_Z &&
                            filling->contents->fill <= FILL_UNIFORM &&
                            operand->row_bytes == (int64_t)element_types[operand->element].bytes;
    const struct operand walked = is_simple ? as_one_column(*operand) : *operand;
    for (struct walk walk = walk_over(&walked, first, end); next_piece(&walk);) {
        const struct view view =
            view_of(filling->plan, filling->index, filling->memory->images.before, walk.item);
        if (is_uniform)
            fill_uniform_piece(filling, &view, &walk);
        else if (filling->contents->explicit_values.count)
            fill_stated_piece(filling, &view, &walk);
        else
            (is_simple ? fill_plain_piece : fill_any_piece)(filling, &view, &walk);
    }
}

static void plant_values(const struct filling *filling)
{
    const struct operand *operand = &filling->plan->operands[filling->index];
    const struct structure *structure = &operand->structure;
    const int64_t rows = structure->rows, cols = structure->cols;
    for (size_t i = 0; element_count(operand) && rows && cols && i < filling->contents->plant_count;
         i++) {
        const struct plant *plant = &filling->contents->plants[i];
        struct position at =
            plant->position == PLANT_MIDDLE ? (struct position){rows / 2, cols / 2}
            : plant->position == PLANT_LAST
                ? (struct position){rows - 1, cols - 1}
                : (struct position){plant->position % rows, plant->position / rows};
        at = mirrored_if(structure->symmetry != BLASSAY_GENERAL && !is_stored(structure, at), at);
        for (int64_t item = 0; is_stored(structure, at) && item < operand->items; item++) {
            const struct view view =
                view_of(filling->plan, filling->index, filling->memory->images.before, item);
            store_number(view_element_address(&view, at), operand->element, plant->value);
        }
    }
}

static void fill_operand(const struct memory *memory, const struct plan *plan, int index,
                         uint64_t seed)
{
    const struct operand *operand = &plan->operands[index];
    if (plan->call.routine->parameters[index].role == BLASSAY_SCALAR) {
        wide_store(view_of(plan, index, memory->images.before, 0).first, operand->element,
                   scalar_of(&plan->call, index));
        return;
    }
    if (is_given_per_item(&plan->call, index)) {
        for (int64_t item = 0; item < operand->items; item++)
            wide_store(view_of(plan, index, memory->images.before, item).first, operand->element,
                       (struct blassay_number){(long double)plan->call.numbers[index]});
        return;
    }
    if (plan->call.routine->parameters[index].role == BLASSAY_LIST) {
        for (int64_t i = 0; i < operand->rows; i++)
            ((int64_t *)view_of(plan, index, memory->images.before, 0).first)[i] =
                list_element(&plan->call, index, i);
        return;
    }
    const struct contents *contents = contents_of(&plan->call, index);
    const bool is_stated =
        contents->fill != FILL_DEFAULT || contents->explicit_values.count || contents->plant_count;
    if (!operand->read && !is_stated) return;
    struct filling filling = {
        plan,
        memory,
        index,
        contents,
        scramble(seed + root_of(&plan->call, index)),
        scale_of(contents->fill, operand->element),
        is_integer(operand->element),
        plan->call.routine->parameters[index].is_inverted &&
            (contents->fill <= FILL_UNIFORM || contents->fill == FILL_NORMAL)};
    if (is_exact_fill(contents->fill)) filling.exact = plan_exact_fill(plan, index, seed);
    filling.scaler = plan_scaling(plan, index, seed);
    const int64_t count = operand->item_bytes
                              ? element_count(operand)
                              : operand->rows * operand->cols * min64(operand->items, 1);
    in_parallel(count, operand->overlaps ? INT64_MAX : GRAIN, fill_range, &filling);
    const struct blassay_parameter *parameter = &plan->call.routine->parameters[index];
    /* A hook with fills of its own takes its scale from the data, so planting waits for it. */
    if (!parameter->choices || contents->explicit_values.count) plant_values(&filling);
}

static void fill_pointers(const struct memory *memory, const struct plan *plan,
                          const struct operand *operand)
{
    void *array = memory->images.before + plan->buffers[operand->pointer_buffer].start;
    for (int64_t item = 0; item < operand->items; item++) {
        const struct location place =
            moved_by(memory->locations[operand->buffer], item_offset(operand, item));
        if (has_array_of_offsets(plan, operand))
            ((size_t *)array)[item] = place.offset / element_types[operand->element].bytes;
        else
            ((char **)array)[item] = pointer_to(place);
    }
}

void poison_memory(const struct memory *memory, const struct plan *plan)
{
    for (int i = 0; i < plan->buffer_count; i++) {
        const struct piece *piece = plan->pieces + plan->buffers[i].first_piece;
        for (int left = plan->buffers[i].piece_count; left > 0; left--, piece++)
            in_parallel((int64_t)((piece->to - piece->from) / sizeof(uint64_t)), 4 * GRAIN,
                        poison_range,
                        &(struct poisoning){(uint64_t *)(memory->images.before + piece->from),
                                            poison_of(plan, i)});
    }
}

/* Hooks are slow, so in a huge batch their items repeat, with a period that no launch has. */
enum { HOOK_PERIOD = 1021 };

static void repeat_item(const struct plan *plan, int parameter, char *image, int64_t item)
{
    const struct operand *operand = &plan->operands[parameter];
    const struct view from = view_of(plan, parameter, image, item % HOOK_PERIOD),
                      to = view_of(plan, parameter, image, item);
    for (int64_t col = 0; col < operand->cols; col++)
        memcpy(view_address(&to, 0, col), view_address(&from, 0, col),
               operand->rows * operand->row_bytes);
}

/* A hook never reshapes stated values, and what a suite plants stays. Only a position is not
 * planted, since the library would follow it out of the matrix. */
static void call_fill_hooks(const struct memory *memory, const struct plan *plan)
{
    const struct routine *routine = plan->call.routine;
    struct reference_call own;
    begin_reference_call(&own, plan);
    for (int i = 0; i < routine->parameter_count; i++) {
        const struct operand *operand = &plan->operands[i];
        const struct contents *contents = contents_of(&plan->call, i);
        if (!routine->parameters[i].fill || operand->buffer < 0 || !operand->read ||
            (contents->fill > FILL_UNIFORM && !routine->parameters[i].choices) ||
            contents->explicit_values.count)
            continue;
        own.arguments[i].choice = fill_name_of(contents);
        /* A plugin's hook may depend on operands that differ from item to item. */
        const bool may_repeat = !routine->is_from_plugin && !operand->overlaps;
        for (int64_t item = 0; item < (operand->item_bytes ? operand->items : 1); item++) {
            if (item >= HOOK_PERIOD && may_repeat) {
                repeat_item(plan, i, memory->images.before, item);
                continue;
            }
            point_at_item(&own, plan, memory->images, item);
            routine->parameters[i].fill(&own.call, i);
        }
        if (!is_index(routine, i, plan->call.numbers))
            plant_values(&(struct filling){plan, memory, i, contents});
    }
}

static void fill_operands(const struct memory *memory, const struct plan *plan, uint64_t seed)
{
    /* Where operands share a buffer, the ones that are read decide what it holds. */
    for (int read = 0; read <= 1; read++) {
        for (int i = 0; i < plan->call.routine->parameter_count; i++) {
            if (plan->operands[i].buffer >= 0 && plan->operands[i].read == read)
                fill_operand(memory, plan, i, seed);
        }
    }
    if (plan->call.routine->has_fill_hook && plan->ruling.outcome == OUTCOME_RESULT)
        call_fill_hooks(memory, plan);
}

static void fill_variable_items(const struct memory *memory, const struct plan *batch,
                                uint64_t seed)
{
    struct plan *one = calloc(1, sizeof *one);
    if (!one) fatal("out of memory");
    for (int64_t item = 0; item < batch->call.numbers[KEY_BATCH_COUNT]; item++) {
        plan_item(one, batch, item);
        fill_operands(memory, one, hash_pair(seed, item));
        for (int i = 0; i < batch->call.routine->parameter_count; i++) {
            if (is_given_per_item(&batch->call, i))
                wide_store(view_of(batch, i, memory->images.before, item).first,
                           batch->operands[i].element,
                           (struct blassay_number){(long double)one->call.numbers[i]});
        }
    }
    free(one);
}

void fill_memory(const struct memory *memory, const struct plan *plan, uint64_t seed)
{
    poison_memory(memory, plan);
    (has_variable_items(plan) ? fill_variable_items : fill_operands)(memory, plan, seed);
    for (int i = 0; i < plan->call.routine->parameter_count; i++) {
        if (plan->operands[i].pointer_buffer >= 0) fill_pointers(memory, plan, &plan->operands[i]);
    }
}
