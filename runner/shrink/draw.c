/* Draws random cases of a routine, both legal and illegal. Edge values are drawn more often than
 * others. */
#include "shrink.h"

enum { CONTENTS_COUNT = 512, LONGEST_LIST = 8, LISTS_OF_A_LENGTH = 256, MAX_WORK = 1 << 19 };

static const struct number scalar_numbers[] = {{0}, {0},    {1},         {1},         {-1},
                                               {2}, {0, 1}, {0.3, -0.7}, {-1.7, 0.2}, {1, 1}};

/* These values are drawn once and shared, so that a case takes no memory of its own. */
static struct {
    struct value scalars[COUNT_OF(scalar_numbers)];
    struct value contents[CONTENTS_COUNT], flagged[3];
    struct value lists[LONGEST_LIST][LISTS_OF_A_LENGTH];
    struct entry entries[MAX_ROUTINES];
} stock;

static struct value draw_contents(struct dice *dice)
{
    static const enum fill fills[] = {FILL_UNIFORM,     FILL_INTEGERS,  FILL_ZERO,  FILL_ONES,
                                      FILL_PERMUTATION, FILL_LARGE,     FILL_SMALL, FILL_HUGE,
                                      FILL_TINY,        FILL_SUBNORMAL, FILL_EXACT, FILL_LANDMARKS};
    static const struct number planted[] = {{NAN}, {INFINITY}, {-INFINITY},
                                            {0},   {1, NAN},   {1, INFINITY}};
    struct plant plants[2];
    struct contents contents = {.plants = plants};
    if (one_in(dice, 2)) contents.fill = PICK(dice, fills);
    if (one_in(dice, 2)) contents.offset = 1 + roll(dice, 3);
    if (one_in(dice, 4)) contents.guard_page = one_in(dice, 2) ? GUARD_BEFORE : GUARD_AFTER;
    for (int64_t position = -roll(dice, 3);
         contents.plant_count < COUNT_OF(plants) && position >= PLANT_LAST && one_in(dice, 4);
         position--)
        plants[contents.plant_count++] = (struct plant){position, PICK(dice, planted)};
    return share_contents(contents);
}

/* Small numbers, or multiples of an element's size. */
static struct value draw_numbers(struct dice *dice, size_t length)
{
    static const int scales[] = {1, 1, 8, 32};
    struct number numbers[LONGEST_LIST];
    const int scale = PICK(dice, scales), sides = one_in(dice, 2) ? 3 : 20,
              least = -one_in(dice, 6);
    for (size_t i = 0; i < length; i++)
        numbers[i] = (struct number){(double)((least + roll(dice, sides)) * scale)};
    return share_contents((struct contents){.explicit_values = {numbers, length}});
}

void prepare_drawing(void)
{
    struct dice dice = {0};
    for (size_t i = 0; i < COUNT_OF(stock.scalars); i++)
        stock.scalars[i] = share_scalar(scalar_numbers[i]);
    for (size_t i = 0; i < COUNT_OF(stock.contents); i++)
        stock.contents[i] = draw_contents(&dice);
    for (size_t i = 0; i < COUNT_OF(stock.flagged); i++)
        stock.flagged[i] = share_contents(
            (struct contents){.plants = &(struct plant){0, {(double)i - 1}}, .plant_count = 1});
    for (size_t i = 0; i < LONGEST_LIST * LISTS_OF_A_LENGTH; i++)
        stock.lists[i % LONGEST_LIST][i / LONGEST_LIST] = draw_numbers(&dice, i % LONGEST_LIST + 1);
    for (int i = 0; routine_names()[i]; i++)
        stock.entries[i] =
            (struct entry){routine_at(i), "drawn", keep_text("%s/drawn/", routine_names()[i])};
}

static int64_t draw_size(struct dice *dice)
{
    switch (roll(dice, 16)) {
    case 0: return roll(dice, 2);
    case 1:
    case 2:
    case 3: return (int64_t)BIT(2 + roll(dice, 7)) - 1 + roll(dice, 3);
    case 4: return (int64_t)BIT(9 + roll(dice, 9)) - 1 + roll(dice, 3);
    case 5: return 1 + roll(dice, 1200);
    case 6:
    case 7:
    case 8:
    case 9: return 1 + roll(dice, 70);
    default: return 1 + roll(dice, 8);
    }
}

/* Most cases get no padding. A few get so much that some steps lead past 2^31 or 2^32 elements. */
static int64_t draw_padding(struct dice *dice, struct editable_case *editable)
{
    static const int64_t paddings[] = {1, 1, 2, 3, 4, 7, 16, 31, 32, 100};
    if (!one_in(dice, 3)) return 0;
    if (!one_in(dice, 20)) return PICK(dice, paddings);
    editable->values[KEY_SPARSE] = number_value(true);
    return (int64_t)BIT(24 + roll(dice, 7)) + roll(dice, 3);
}

static void draw_array(struct dice *dice, struct editable_case *editable, int key)
{
    const struct routine *routine = editable->entry->routine;
    const struct blassay_parameter *parameter = &routine->parameters[key];
    const struct value contents = PICK(dice, stock.contents);
    if (one_in(dice, 4) &&
        !(contents.contents->special &&
          is_integer(
              editable->entry->routine->types[editable->values[KEY_TYPE].number]->elements[key])))
        editable->values[key] = contents;
    if (one_in(dice, 100)) editable->values[key] = (struct value){VALUE_NULL};
    if (parameter->access == BLASSAY_READ && output_array(routine) >= 0 &&
        one_in(dice, parameter->in_place ? 6 : 100))
        editable->values[key] = (struct value){VALUE_ALIAS, .number = output_array(routine)};
    const int stride = KEY_FIRST_STRIDE + key;
    if (editable->values[KEY_FORM].number != FORM_STRIDED) return;
    editable->values[stride] = number_value(one_in(dice, 10) ? -roll(dice, 2) * draw_size(dice)
                                                             : draw_padding(dice, editable));
    if (editable->values[stride].number > 0 || !one_in(dice, 8))
        editable->padded |= WIDE_BIT(stride);
}

static void draw_parameter(struct dice *dice, struct editable_case *editable, int key,
                           int64_t common_size)
{
    const struct blassay_parameter *parameter = &editable->entry->routine->parameters[key];
    struct value *value = &editable->values[key];
    const struct choices *choices = &editable->entry->routine->choices[key];
    switch (parameter->role) {
    case BLASSAY_OPTION: {
        /* Options that are words switch features on, and few libraries combine many of those. */
        const bool is_usual = *choices->all >= FIRST_WORD && !one_in(dice, 2);
        *value = number_value(choices->all[is_usual ? 0 : roll(dice, choices->count)]);
        break;
    }
    case BLASSAY_SIZE:
        *value = number_value(one_in(dice, 4) ? common_size : draw_size(dice));
        break;
    case BLASSAY_SCALAR: *value = PICK(dice, stock.scalars); break;
    case BLASSAY_MATRIX:
    case BLASSAY_VECTOR: draw_array(dice, editable, key); break;
    case BLASSAY_LEADING_DIMENSION:
        *value = number_value(draw_padding(dice, editable));
        editable->padded |= WIDE_BIT(key);
        break;
    case BLASSAY_INCREMENT:
        *value = number_value((1 + draw_padding(dice, editable)) * (one_in(dice, 5) ? -1 : 1));
        break;
    case BLASSAY_INTEGER:
        /* Only the library knows how small a workspace may be. */
        if (editable->entry->routine->workspace_sizes & WIDE_BIT(key) || one_in(dice, 4)) break;
        *value = number_value((one_in(dice, 3) ? draw_size(dice) : roll(dice, 5)) +
                              max64(parameter->least, -2));
        break;
    case BLASSAY_LIST:
    case BLASSAY_WORKSPACE:
    case BLASSAY_DERIVED: break;
    case BLASSAY_RESULT:
        if (parameter->starts_with_flag) *value = PICK(dice, stock.flagged);
        break;
    }
}

/* Draws the elements of a list, whose length must be known by now. */
static void draw_list(struct dice *dice, struct editable_case *editable,
                      const struct test_case *test, int key)
{
    const int64_t length = structure_of(test, key).rows;
    if (length > 0 && length <= LONGEST_LIST && !one_in(dice, 4))
        editable->values[key] = PICK(dice, stock.lists[length - 1]);
}

static void draw_manner(struct dice *dice, struct editable_case *editable)
{
    static const struct {
        enum key key;
        int odds, least, most;
    } keys[] = {
        {KEY_POINTER_MODE, 2, 1, 1}, {KEY_API, 3, 64, 64},  {KEY_LAYOUT, 2, 1, 1},
        {KEY_LETTER_CASE, 4, 1, 1},  {KEY_ITEMS, 3, 1, 1},  {KEY_GUARD_PAGE, 4, 1, 2},
        {KEY_READ_ONLY, 6, 1, 1},    {KEY_LAUNCH, 6, 1, 3}, {KEY_THREADS, 50, 2, 4},
        {KEY_REPEATS, 20, 2, 4},     {KEY_DIRTY, 10, 1, 1},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (one_in(dice, keys[i].odds))
            editable->values[keys[i].key] =
                number_value(keys[i].least + roll(dice, keys[i].most - keys[i].least + 1));
    }
}

static struct editable_case draw_any(struct dice *dice, const struct routine *routine,
                                     const uint8_t *forms)
{
    struct editable_case editable = {&stock.entries[routine->index]};
    int64_t type, form;
    do {
        type = routine->type_order[roll(dice, routine->type_count)];
        form = roll(dice, FORM_COUNT);
    } while (!(forms[type] & BIT(form)));
    editable.values[KEY_TYPE] = number_value(type);
    editable.values[KEY_FORM] = number_value(form);
    editable.values[KEY_BATCH_COUNT] =
        number_value(one_in(dice, 3) ? draw_size(dice) : 1 + roll(dice, 4));
    editable.values[KEY_DATA_SEED] = number_value(roll(dice, 1000000));
    const int64_t common_size = draw_size(dice);
    for (int key = 0; key < routine->parameter_count; key++)
        draw_parameter(dice, &editable, key, common_size);
    draw_manner(dice, &editable);
    if (routine->key_names[KEY_ALGORITHM] && one_in(dice, 3))
        editable.values[KEY_ALGORITHM] = number_value(ALGORITHMS_HEURISTIC);
    if (one_in(dice, 10))
        editable.values[KEY_BAD_ARGS] =
            number_value(roll(dice, (int64_t)routine->bad_argument_count));
    return editable;
}

struct editable_case draw_case(const struct routine *routine, const uint8_t *forms,
                               const struct target *target, uint64_t seed, struct test_case *test)
{
    struct dice dice = {scramble(seed)};
    for (;;) {
        struct editable_case editable = draw_any(&dice, routine, forms);
        for (int key = 0; key < routine->parameter_count; key++) {
            /* A null operand is drawn only if the library promises to refuse it. With a second bad
             * argument the case would not be skipped, and the library might read the operand
             * first. */
            if (editable.values[key].kind == VALUE_NULL &&
                !(target_routine(target, routine)->conventions & BIT(REFUSES_NULL_OPERANDS)))
                editable.values[key].kind = VALUE_UNSET;
            if (routine->parameters[key].role == BLASSAY_LIST &&
                resolve_values(editable.entry, editable.values, target, test))
                draw_list(&dice, &editable, test, key);
        }
        /* Only a case that will run is finished, because each finished case takes a slot in a ring
         * of fixed size. */
        if (resolve_values(editable.entry, editable.values, target, test) &&
            work_in(test) <= MAX_WORK && finish_editable(&editable, target, test))
            return editable;
    }
}
