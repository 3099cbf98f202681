/* Places every operand of a case in one image of memory, between guards. */
#include "plan.h"

#include <stdlib.h>

enum {
    ALIGNMENT = PIECE_ALIGNMENT,
    MAX_GUARD = 64 * 1024,
    ITEM_ALIGNMENT = 16,
    /* A call that must do no work gets stand-ins for operands larger than this. */
    MAX_IDLE_BYTES = 16 << 20,
    STAND_IN_SIZE = 8,
};

/* A sparse case reserves up to five times its span, which must fit in the address space. */
static const uint64_t max_sparse_span = UINT64_C(1) << 42;

/* Even an illegal call needs operands. This replaces each illegal size or step with the nearest one
 * from which operands can be laid out. */
static void make_sensible(struct test_case *shape, bool is_idle, bool stand_in)
{
    const struct routine *routine = shape->routine;
    int64_t *numbers = shape->numbers;
    for (int i = 0; i <= routine->parameter_count; i++) {
        const int key = i < routine->parameter_count ? i : KEY_BATCH_COUNT;
        if (key == i && routine->parameters[i].role != BLASSAY_SIZE) continue;
        numbers[key] = numbers[key] < 0 ? 1
                       : stand_in       ? min64(numbers[key], STAND_IN_SIZE)
                                        : numbers[key];
    }
    for (int i = 0; i < routine->parameter_count; i++) {
        const struct blassay_parameter *parameter = &routine->parameters[i];
        if (parameter->role == BLASSAY_INTEGER)
            numbers[i] = max64(parameter->least,
                               min64(numbers[i], stand_in ? STAND_IN_SIZE : parameter->most));
    }
    derive_numbers(shape);
    for (int i = 0; i < routine->parameter_count; i++) {
        const enum blassay_role role = routine->parameters[i].role;
        if (role == BLASSAY_LEADING_DIMENSION)
            numbers[i] = max64(least_value(shape, i), stand_in ? 0 : numbers[i]);
        if (role == BLASSAY_INCREMENT && (stand_in || (is_idle && numbers[i] == 0))) numbers[i] = 1;
    }
    for (int i = 0; stand_in && i < routine->parameter_count; i++) {
        if (is_array(&routine->parameters[i]))
            numbers[KEY_FIRST_STRIDE + i] = least_value(shape, KEY_FIRST_STRIDE + i);
    }
}

struct test_case nearest_legal_case(const struct test_case *test)
{
    struct test_case legal = *test;
    legal.named &= ~WIDE_BIT(KEY_BAD_ARGS);
    for (int key = 0; key < KEY_COUNT; key++) {
        const enum value_kind kind = legal.values[key].kind;
        if (kind == VALUE_RAW || kind == VALUE_NULL || key == KEY_EXPECT)
            legal.values[key].kind = VALUE_UNSET;
    }
    make_sensible(&legal, true, false);
    return legal;
}

/* The shape of an operand, in elements. It is kept in floating point, so that a case too large for
 * 64 bits can still be measured and skipped. */
struct extent {
    double rows, cols, items, row_step, col_step, stride;
    double span; /* of one item */
};

static struct extent extent_of(const struct plan *plan, const struct test_case *shape, int index)
{
    const struct routine *routine = shape->routine;
    const enum blassay_role role = routine->parameters[index].role;
    /* A list is read in full, even by a call that has stand-ins for the rest. */
    const struct rectangle rectangle =
        role == BLASSAY_LIST
            ? (struct rectangle){min64(structure_of(&plan->call, index).rows, MAX_LIST_LENGTH), 1}
        : is_given_per_item(shape, index) ? (struct rectangle){1, 1}
                                          : rectangle_of(shape, index);
    const bool is_shared =
        role == BLASSAY_SCALAR || role == BLASSAY_LIST || role == BLASSAY_WORKSPACE;
    struct extent extent = {
        .rows = (double)rectangle.rows,
        .cols = (double)rectangle.cols,
        .items = is_shared ? 1 : (double)shape->numbers[KEY_BATCH_COUNT],
        .row_step = 1,
    };
    if (role == BLASSAY_RESULT && plan->ruling.outcome == OUTCOME_NOTHING)
        extent.items = (double)max64(0, plan->call.numbers[KEY_BATCH_COUNT]);
    if (plan->binding->once & WIDE_BIT(index)) extent.items = 1;
    const int step = is_array(&routine->parameters[index]) ? step_of(routine, index) : -1;
    extent.col_step = extent.rows;
    if (step >= 0)
        *(role == BLASSAY_MATRIX ? &extent.col_step : &extent.row_step) =
            (double)shape->numbers[step];
    if (extent.rows > 0 && extent.cols > 0)
        extent.span =
            fabs(extent.row_step) * (extent.rows - 1) + extent.col_step * (extent.cols - 1) + 1;
    /* A step that is never taken may be as large as it likes. */
    if (extent.rows <= 1 || extent.span == 0) extent.row_step = 1;
    if (extent.cols <= 1 || extent.span == 0) extent.col_step = extent.span;
    const bool strided =
        is_array(&routine->parameters[index]) && shape->numbers[KEY_FORM] == FORM_STRIDED;
    extent.stride = strided && extent.items > 1 ? (double)shape->numbers[KEY_FIRST_STRIDE + index]
                                                : extent.span;
    if (extent.span == 0) extent.stride = 0;
    return extent;
}

static bool has_buffer(const struct plan *plan, int index)
{
    return is_given_per_item(&plan->call, index) ||
           (is_operand(&plan->call.routine->parameters[index]) && !is_null(&plan->call, index));
}

static int owner_of(const struct test_case *call, int index)
{
    return is_array(&call->routine->parameters[index]) ? root_of(call, index) : index;
}

static double measure(const struct plan *plan, const struct test_case *shape)
{
    double bytes_of[MAX_PARAMETERS] = {0}, total = 0;
    for (int i = 0; i < shape->routine->parameter_count; i++) {
        if (!has_buffer(plan, i)) continue;
        const struct blassay_parameter *parameter = &shape->routine->parameters[i];
        const struct extent extent = extent_of(plan, shape, i);
        double bytes = (fabs(extent.stride) * fmax(extent.items - 1, 0) + extent.span) *
                       (double)element_types[element_of(shape->routine, i, shape->numbers)].bytes;
        if (is_array(parameter) && has_pointer_arrays(shape->numbers[KEY_FORM]))
            bytes += extent.items * (2 * ITEM_ALIGNMENT + sizeof(void *));
        double *largest = &bytes_of[owner_of(&plan->call, i)];
        total += fmax(bytes - *largest, 0);
        *largest = fmax(bytes, *largest);
    }
    return total;
}

/* A function need not take info. */
static bool is_left_out(const struct plan *plan, int index)
{
    return plan->call.routine->parameters[index].blames_argument && plan->binding->arguments &&
           !(keys_passed(plan->binding) & WIDE_BIT(index));
}

int64_t shape_operand(struct plan *plan, const struct test_case *shape, int index)
{
    const struct blassay_parameter *parameter = &shape->routine->parameters[index];
    const struct extent extent = extent_of(plan, shape, index);
    const enum element element = element_of(shape->routine, index, shape->numbers);
    const int64_t bytes = (int64_t)element_types[element].bytes;
    const enum outcome outcome = plan->ruling.outcome;
    const bool is_empty = extent.span == 0;
    plan->operands[index] = (struct operand){
        .pointer_buffer = -1,
        .element = element,
        .structure = structure_of(shape, index),
        .rows = is_empty ? 0 : (int64_t)extent.rows,
        .cols = is_empty ? 0 : (int64_t)extent.cols,
        .items = (int64_t)extent.items,
        .row_bytes = (int64_t)extent.row_step * bytes,
        .col_bytes = (int64_t)extent.col_step * bytes,
        .item_bytes = (int64_t)extent.stride * bytes,
        /* With a negative increment, the pointer is still the lowest address. */
        .origin = extent.row_step < 0 ? (int64_t)(extent.span - 1) * bytes : 0,
        .overlaps = is_array(parameter) && (extent.row_step == 0 || items_overlap(shape, index)),
        .read = is_read(&plan->call, index),
        .written = is_output(parameter) && !is_left_out(plan, index) &&
                   (outcome != OUTCOME_REFUSAL || parameter->blames_argument) &&
                   (outcome != OUTCOME_NOTHING || parameter->role == BLASSAY_RESULT),
    };
    return (int64_t)extent.span * bytes;
}

static int add_buffer(struct plan *plan, struct buffer buffer)
{
    plan->buffers[plan->buffer_count] = buffer;
    return plan->buffer_count++;
}

/* Adds the one buffer that an operand shares with all its aliases, and its pointer array if it has
 * one. */
static void add_buffers(struct plan *plan, int owner, const int64_t *spans)
{
    const struct test_case *call = &plan->call;
    const struct blassay_parameter *parameter = &call->routine->parameters[owner];
    const bool indirect = is_array(parameter) && has_pointer_arrays(call->numbers[KEY_FORM]) &&
                          !(plan->binding->contiguous & WIDE_BIT(owner));
    const bool scattered = indirect && call->numbers[KEY_ITEMS] == ITEMS_SCATTERED;
    struct operand *members[MAX_PARAMETERS];
    int count = 0;
    bool is_input = true;
    int64_t span = 0, below = 0, above = 0, widest_step = 0;
    for (int i = 0; i < call->routine->parameter_count; i++) {
        if (!has_buffer(plan, i) || owner_of(call, i) != owner) continue;
        members[count++] = &plan->operands[i];
        is_input &= call->routine->parameters[i].access == BLASSAY_READ &&
                    parameter->role != BLASSAY_WORKSPACE;
        span = max64(span, spans[i]);
    }
    if (!count) return;
    for (int i = 0; i < count; i++) {
        struct operand *member = members[i];
        if (indirect)
            member->item_bytes = scattered ? (int64_t)round_up(span + 1, ITEM_ALIGNMENT) : span;
        const int64_t last = member->item_bytes * max64(member->items - 1, 0);
        below = max64(below, -last);
        above = max64(above, max64(last, 0) + span);
        widest_step = max64(
            widest_step, max64(llabs(member->row_bytes), member->cols > 1 ? member->col_bytes : 0));
    }

    const int64_t offset = contents_of(call, owner)->offset;
    const int64_t base = below + offset * (int64_t)element_types[members[0]->element].bytes;
    /* The guard reaches past the next column, where an overrun lands. */
    const size_t guard = round_up(min64(2 * widest_step, MAX_GUARD), ALIGNMENT);
    const bool on_host = lives_on_host(call, owner);
    const int buffer = add_buffer(plan, (struct buffer){.bytes = base + above,
                                                        .guard = guard,
                                                        .owner = owner,
                                                        .on_host = on_host,
                                                        .is_input = is_input});
    const int pointers =
        !indirect ? -1
                  : add_buffer(plan, (struct buffer){.bytes = members[0]->items * sizeof(void *),
                                                     .guard = ALIGNMENT,
                                                     .owner = owner,
                                                     .on_host = on_host || plan->passes_offsets,
                                                     .holds_pointers = true,
                                                     .is_input = true});
    for (int i = 0; i < count; i++) {
        members[i]->buffer = buffer;
        members[i]->pointer_buffer = pointers;
        members[i]->base = base;
        members[i]->scattered = scattered;
    }
}

static size_t place_buffers(struct plan *plan, bool on_host, size_t end)
{
    for (int i = 0; i < plan->buffer_count; i++) {
        struct buffer *buffer = &plan->buffers[i];
        if (buffer->on_host != on_host) continue;
        buffer->start = end + buffer->guard;
        end = buffer->end = round_up(buffer->start + buffer->bytes + buffer->guard, ALIGNMENT);
    }
    return end;
}

static bool fits(struct plan *plan, double bytes, uint64_t limit)
{
    if (bytes <= (double)limit) return true;
    struct text detail = {0};
    text_put(&detail, "its operands take ");
    text_add_bytes(&detail, bytes);
    text_put(&detail, ", and the limit here is ");
    text_add_bytes(&detail, (double)limit);
    omit_case(plan, OMITTED_FOR_MEMORY, detail.chars);
    return false;
}

void plan_layout(struct plan *plan, const struct test_case *test, uint64_t byte_limit)
{
    const bool idle =
        plan->ruling.outcome == OUTCOME_REFUSAL || plan->ruling.outcome == OUTCOME_NOTHING;
    /* A refused call gets the operands that it would have had without its bad argument. */
    struct test_case shape = idle ? *test : plan->call;
    make_sensible(&shape, idle, false);
    if (plan->may_stand_in &&
        measure(plan, &shape) >
            (test->numbers[KEY_SPARSE] ? (double)max_sparse_span : MAX_IDLE_BYTES))
        make_sensible(&shape, idle, true);
    if (!fits(plan, measure(plan, &shape),
              test->numbers[KEY_SPARSE] ? max_sparse_span : byte_limit))
        return;

    const int count = test->routine->parameter_count;
    int64_t spans[MAX_PARAMETERS] = {0};
    for (int i = 0; i < count; i++) {
        plan->operands[i] = (struct operand){
            .buffer = -1, .pointer_buffer = -1, .structure = structure_of(&shape, i)};
        if (has_buffer(plan, i)) spans[i] = shape_operand(plan, &shape, i);
    }
    plan->buffer_count = 0;
    for (int i = 0; i < count; i++)
        add_buffers(plan, i, spans);
    plan->device_bytes = place_buffers(plan, false, 0);
    plan->image_bytes = place_buffers(plan, true, plan->device_bytes);
    if (!cut_into_pieces(plan))
        skip_case(plan, NULL, "its sparse operands fall into more than %d pieces", MAX_PIECES);
    else if (test->numbers[KEY_SPARSE])
        fits(plan, (double)plan->piece_bytes, byte_limit);
    if (has_variable_items(plan)) check_items(plan);
}
