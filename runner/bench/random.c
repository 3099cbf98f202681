/* Draws legal cases of any shape for a benchmark. A case first gets the bytes that it must move,
 * then everything but its sizes, and last sizes that move those bytes. */
#include "bench.h"

#include "runner/shrink/shrink.h"

#include <inttypes.h>

static const double least_bytes = 1e5, most_bytes = 1e9, most_operations = 4e11;
enum {
    MOST_SPREAD = 8,        /* the memory of a case, gaps and all, over the bytes that it moves */
    LONGEST_BAND = 1 << 22, /* Some libraries take up to a microsecond for each row. */
    ROUND_SIZE = 32,        /* Kernels are often at their best on multiples of this. */
    SHAPES_OF_A_KIND = 64,  /* that are tried before the rest is drawn again too */
    KINDS_OF_A_CASE = 200,
};

/* These values are made once and shared by all cases. */
static struct {
    struct value zero, one, offsets[3], flagged[3];
} stock;

/* A case without its sizes. */
struct kind {
    struct editable_case editable;
    wide_set sides, widths; /* its sizes: the numbers of diagonals are widths, the rest sides */
    bool is_square, is_round;
};

struct cost {
    double bytes, operations;
};

static void fill_stock(void)
{
    open_shared_cases();
    stock.zero = share_scalar((struct number){0});
    stock.one = share_scalar((struct number){1});
    for (size_t i = 0; i < COUNT_OF(stock.offsets); i++)
        stock.offsets[i] = share_contents((struct contents){.offset = (int64_t)i + 1});
    for (size_t i = 0; i < COUNT_OF(stock.flagged); i++)
        stock.flagged[i] = share_contents(
            (struct contents){.plants = &(struct plant){0, {(double)i - 1}}, .plant_count = 1});
}

static double log_uniform(struct dice *dice, double least, double most)
{
    return least * pow(most / least, (double)roll(dice, INT64_C(1) << 53) * 0x1p-53);
}

/* The forms of a type that the target has, and a peer too if there are any. Items of variable size
 * are left out, because the sizes that are drawn would only be their limits. */
static uint8_t forms_to_draw(const struct drawing *drawing, const struct routine *routine, int type)
{
    uint8_t of_peers = drawing->offer_count == 1 ? UINT8_MAX : 0;
    for (int i = 1; i < drawing->offer_count; i++)
        of_peers |= drawing->offers[i].facts->exported_forms[routine->index][type];
    return drawing->offers[0].facts->exported_forms[routine->index][type] & of_peers &
           ~BIT(FORM_VARIABLE);
}

static wide_set sizes_of(const struct routine *routine)
{
    wide_set sizes = 0;
    for (int key = 0; key < routine->parameter_count; key++)
        sizes |= has_role(routine, key, BLASSAY_SIZE) ? WIDE_BIT(key) : 0;
    return sizes;
}

/* Whether a scalar is like gemm's beta: it is not the first, and its zero spares an operand. */
static bool weighs_an_addend(const struct routine *routine, int scalar)
{
    bool follows_another = false, spares = false;
    for (int key = 0; key < routine->parameter_count; key++) {
        follows_another |= key < scalar && has_role(routine, key, BLASSAY_SCALAR);
        spares |= (formula_slots(routine->formulas[key].unread) & WIDE_BIT(scalar)) != 0;
    }
    return follows_another && spares;
}

static void draw_parameter(struct dice *dice, struct kind *kind, int key)
{
    static const int64_t increments[] = {-1, -1, 2, 2, -2, 3, 4, 7};
    const struct routine *routine = kind->editable.entry->routine;
    const struct choices *choices = &routine->choices[key];
    struct value *value = &kind->editable.values[key];
    switch (routine->parameters[key].role) {
    case BLASSAY_OPTION: *value = number_value(choices->all[roll(dice, choices->count)]); break;
    case BLASSAY_SCALAR:
        if (weighs_an_addend(routine, key) && one_in(dice, 2))
            *value = one_in(dice, 3) ? stock.one : stock.zero;
        break;
    case BLASSAY_MATRIX:
    case BLASSAY_VECTOR:
        if (one_in(dice, 6)) *value = PICK(dice, stock.offsets);
        kind->widths |= formula_slots(routine->formulas[key].below) |
                        formula_slots(routine->formulas[key].above);
        break;
    case BLASSAY_INCREMENT:
        if (one_in(dice, 4)) *value = number_value(PICK(dice, increments));
        break;
    case BLASSAY_RESULT:
        if (routine->parameters[key].starts_with_flag) *value = PICK(dice, stock.flagged);
        break;
    default: break;
    }
}

static struct kind draw_kind(struct dice *dice, const struct drawing *drawing,
                             const struct entry *entry)
{
    const struct routine *routine = entry->routine;
    struct kind kind = {{entry}};
    struct value *values = kind.editable.values;
    int type;
    int64_t form;
    do {
        type = routine->type_order[roll(dice, routine->type_count)];
        form = roll(dice, FORM_COUNT);
    } while (!(forms_to_draw(drawing, routine, type) & BIT(form)));
    values[KEY_TYPE] = number_value(type);
    if (form != FORM_PLAIN) values[KEY_FORM] = number_value(form);
    if (one_in(dice, 2)) values[KEY_POINTER_MODE] = number_value(POINTERS_DEVICE);
    if (one_in(dice, 4)) values[KEY_API] = number_value(64);
    if (one_in(dice, 2)) values[KEY_ITEMS] = number_value(ITEMS_PACKED);
    /* A peer without layouts would drop the key, and so make another call. */
    bool is_row_major = one_in(dice, 4);
    for (int i = 0; i < drawing->offer_count; i++)
        is_row_major &= drawing->offers[i].facts->row_major_forms[routine->index][type] >> form & 1;
    if (is_row_major) values[KEY_LAYOUT] = number_value(LAYOUT_ROW);
    for (int key = 0; key < routine->parameter_count; key++)
        draw_parameter(dice, &kind, key);
    kind.widths &= sizes_of(routine);
    kind.sides = sizes_of(routine) & ~kind.widths;
    kind.is_square = roll(dice, 4) < (kind.widths ? 3 : 1);
    kind.is_round = one_in(dice, 4);
    return kind;
}

/* The bytes are infinite if the target would compute nothing, or the operands need more room. */
static struct cost cost_of(const struct test_case *test, const struct target *target, double room)
{
    static struct plan plan;
    plan_call(&plan, test, target);
    if (plan.ruling.outcome == OUTCOME_RESULT) plan_layout(&plan, test, (uint64_t)room);
    if (plan.ruling.outcome != OUTCOME_RESULT) return (struct cost){INFINITY};
    return (struct cost){bytes_moved(&plan), floating_point_operations(&plan)};
}

/* Counts from 1, although a band may have no diagonal beside the main one. */
static void set_size(struct kind *kind, int key, int64_t size)
{
    const bool is_side = kind->sides & WIDE_BIT(key);
    if (is_side && kind->is_round && size > ROUND_SIZE) size -= size % ROUND_SIZE;
    if (kind->widths & WIDE_BIT(key)) size--;
    for (wide_set rest = is_side && kind->is_square ? kind->sides : WIDE_BIT(key); rest;
         rest &= rest - 1)
        kind->editable.values[first_member(rest)] = number_value(size);
}

static bool is_within(const struct kind *kind, const struct target *target, double bytes)
{
    struct test_case test;
    return resolve_values(kind->editable.entry, kind->editable.values, target, &test) &&
           cost_of(&test, target, MOST_SPREAD * bytes).bytes <= bytes;
}

/* Draws all sizes but one, and makes that one as large as the bytes allow. Every size is then
 * log-uniform among the shapes that move those bytes. False if the others are too large already. */
static bool draw_sizes(struct dice *dice, struct kind *kind, const struct target *target,
                       double bytes)
{
    int keys[MAX_PARAMETERS + 1], count = 0;
    const wide_set sides = kind->is_square ? kind->sides & -kind->sides : kind->sides;
    for (wide_set rest = sides | kind->widths; rest; rest &= rest - 1)
        keys[count++] = first_member(rest);
    if (kind->editable.values[KEY_FORM].kind != VALUE_UNSET) keys[count++] = KEY_BATCH_COUNT;
    if (!count) return false;
    const int last = keys[roll(dice, count)];
    for (int i = 0; i < count; i++)
        set_size(kind, keys[i], keys[i] == last ? 1 : (int64_t)log_uniform(dice, 1, bytes));
    if (!is_within(kind, target, bytes)) return false;
    int64_t fitting = 1;
    for (int64_t too_large = (int64_t)bytes + 1; too_large - fitting > 1;) {
        const int64_t middle = (fitting + too_large) / 2;
        set_size(kind, last, middle);
        *(is_within(kind, target, bytes) ? &fitting : &too_large) = middle;
    }
    set_size(kind, last, fitting);
    return true;
}

static void draw_padding(struct dice *dice, struct editable_case *editable)
{
    static const int64_t paddings[] = {1, 1, 2, 3, 4, 7, 16, 31, 32, 100};
    const struct routine *routine = editable->entry->routine;
    const struct value *form = &editable->values[KEY_FORM];
    for (int i = 0; i < routine->parameter_count; i++) {
        const bool has_stride = is_array(&routine->parameters[i]) && form->number == FORM_STRIDED;
        if (!has_stride && !has_role(routine, i, BLASSAY_LEADING_DIMENSION)) continue;
        if (!one_in(dice, 3)) continue;
        const int key = has_stride ? KEY_FIRST_STRIDE + i : i;
        editable->values[key] = number_value(PICK(dice, paddings));
        editable->padded |= WIDE_BIT(key);
    }
}

static bool has_sensible_bands(const struct test_case *test)
{
    for (int i = 0; i < test->routine->parameter_count; i++) {
        if (test->routine->parameters[i].storage != BLASSAY_BAND) continue;
        const struct structure band = structure_of(test, i);
        if (band.below >= band.rows || band.above >= band.cols ||
            max64(band.rows, band.cols) > LONGEST_BAND)
            return false;
    }
    return true;
}

static bool gives_a_comparison(const struct drawing *drawing, const struct test_case *test,
                               double room)
{
    for (const struct offer *peer = drawing->offers + 1;
         peer < drawing->offers + drawing->offer_count; peer++) {
        struct test_case same;
        if (peer->facts->exported_forms[test->routine->index][test->numbers[KEY_TYPE]] &
                BIT(test->numbers[KEY_FORM]) &&
            resolve_values(test->entry, test->values, peer->target, &same) &&
            isfinite(cost_of(&same, peer->target, room).bytes))
            return true;
    }
    return drawing->offer_count == 1;
}

static void give_only_case(struct entry *entry, const struct test_case *test)
{
    const size_t count = (size_t)count_members(test->named);
    struct axis *axis = keep(sizeof *axis);
    *axis = (struct axis){keep(count * sizeof(int)), 0, keep(count * sizeof(struct value)), 1};
    for (wide_set rest = test->named; rest; rest &= rest - 1, axis->key_count++) {
        axis->keys[axis->key_count] = first_member(rest);
        axis->values[axis->key_count] = test->values[first_member(rest)];
    }
    entry->axes = axis;
    entry->axis_count = entry->size = 1;
}

static bool draw_entry(struct dice *dice, const struct drawing *drawing, struct entry *entry)
{
    const struct target *target = drawing->offers[0].target;
    if (!stock.zero.kind) fill_stock();
    const double most =
        drawing->memory_limit ? fmin(most_bytes, (double)drawing->memory_limit / 2) : most_bytes;
    const double least = fmin(least_bytes, most / 10), bytes = log_uniform(dice, least, most);
    const double room = fmin(MOST_SPREAD * bytes, 2 * most);
    for (int kinds = 0; kinds < KINDS_OF_A_CASE; kinds++) {
        struct kind kind = draw_kind(dice, drawing, entry);
        for (int shapes = 0; shapes < SHAPES_OF_A_KIND; shapes++) {
            if (!draw_sizes(dice, &kind, target, bytes)) continue;
            struct editable_case padded = kind.editable;
            struct test_case test;
            draw_padding(dice, &padded);
            if (!finish_editable(&padded, target, &test) || !has_sensible_bands(&test)) continue;
            const struct cost cost = cost_of(&test, target, room);
            if (cost.bytes < fmax(least, bytes / 2) || cost.bytes > bytes ||
                cost.operations > most_operations)
                continue;
            if (!gives_a_comparison(drawing, &test, room)) break;
            give_only_case(entry, &test);
            return true;
        }
    }
    return false;
}

const char *obstacle_to_drawing(const struct drawing *drawing, const struct routine *routine)
{
    if (!sizes_of(routine)) return "it has no size that could be varied";
    uint8_t own = 0, common = 0;
    for (int i = 0; i < routine->type_count; i++) {
        own |= drawing->offers[0].facts->exported_forms[routine->index][routine->type_order[i]];
        common |= forms_to_draw(drawing, routine, routine->type_order[i]);
    }
    if (!(own & ~BIT(FORM_VARIABLE))) return "the library does not export it";
    if (!common) return "no --against target has it in the same type and form";
    if (draw_entry(&(struct dice){0}, drawing, &(struct entry){routine})) return NULL;
    return keep_text("the targets can compute no case of it with ordinary data%s",
                     drawing->memory_limit ? " within --max-memory" : "");
}

struct suites draw_suites(const struct drawing *drawing)
{
    static const char *labels[] = {"full", NULL};
    struct suites suites = {keep(drawing->count * sizeof(struct entry)), drawing->count};
    for (size_t i = 0; i < suites.count; i++) {
        const struct routine *routine = drawing->routines[i % drawing->routine_count];
        const uint64_t number = i / drawing->routine_count + 1;
        const char *name = keep_text("random-%" PRIu64, number);
        suites.entries[i] = (struct entry){routine,
                                           name,
                                           keep_text("%s/%s/", routine->name, name),
                                           {"random", (int)number},
                                           .labels = labels};
        /* A routine gets the same cases whichever others are drawn beside it. */
        struct dice dice = {hash_pair(hash_pair(drawing->seed, hash_text(routine->name)), number)};
        if (!draw_entry(&dice, drawing, &suites.entries[i]))
            fatal("found no legal case for %s%s", suites.entries[i].id_prefix,
                  drawing->memory_limit ? " within --max-memory" : "");
    }
    return suites;
}
