/* Makes one case from an entry: picks its values, fills in the defaults and works out the formulas.
 */
#include "expand.h"

#include <string.h>

enum { DEFAULT_BATCH_COUNT = 3, NEITHER_0_NOR_1 = 2 };

static void take_rows(struct test_case *test)
{
    wide_set rest = test->index;
    for (size_t i = test->entry->axis_count; i-- > 0;) {
        const struct axis *axis = &test->entry->axes[i];
        const uint64_t row = rest % axis->row_count;
        rest /= axis->row_count;
        for (size_t column = 0; column < axis->key_count; column++) {
            struct value value =
                axis->values[axis->range_step ? 0 : row * axis->key_count + column];
            if (axis->range_step)
                value.number = (int64_t)(value.number + (__int128)row * axis->range_step);
            test->values[axis->keys[column]] = value;
        }
    }
}

static int64_t number_or(const struct test_case *test, int key, int64_t otherwise)
{
    return test->values[key].kind == VALUE_NUMBER ? test->values[key].number : otherwise;
}

static bool applies(const struct test_case *test, const struct target *target, int key)
{
    const int64_t form = number_or(test, KEY_FORM, FORM_PLAIN);
    if (key >= KEY_FIRST_STRIDE && key < KEY_TYPE) return form == FORM_STRIDED;
    switch (key) {
    case KEY_BATCH_COUNT: return form != FORM_PLAIN;
    case KEY_LEAST_SIZE: return form == FORM_VARIABLE;
    case KEY_ITEMS: return has_pointer_arrays(form);
    case KEY_POINTER_MODE:
        return test->routine->has_pointer_mode && (!target || has_pointer_modes(target));
    case KEY_LAYOUT: /* Without its layout, a program's call would be another one. */
        return test->routine->has_matrix && !test->routine->descriptor->is_column_major &&
               (!target || target->has_layouts || sets_key(test->entry, KEY_CALLS));
    case KEY_LETTER_CASE: return test->routine->has_option && (!target || target->is_fortran);
    case KEY_API:
        return !test->routine->descriptor->is_wide &&
               (!target || (target->api_suffixes[API_32] && target->api_suffixes[API_64]));
    case KEY_READ_ONLY: return !target || device_can(target->device, ABILITY_READ_ONLY_PAGES);
    case KEY_LAUNCH: return !target || !target->on_host;
    case KEY_LIBRARY_THREADS: return !target || (target->on_host && target->thread_count.set);
    default: return !is_caller_key(key) || !target || target->on_host;
    }
}

static void resolve_general_keys(struct test_case *test, const struct target *target)
{
    const struct routine *routine = test->routine;
    test->asked_api = (int)number_or(test, KEY_API, 32);
    for (int i = 0; i < routine->key_count; i++) {
        const int key = routine->key_order[i];
        if (test->values[key].kind == VALUE_UNSET) continue;
        if (!applies(test, target, key))
            test->values[key].kind = VALUE_UNSET;
        else if (key < KEY_EXPECT)
            test->named |= WIDE_BIT(key);
        test->numbers[key] = number_or(test, key, 0);
    }
    test->numbers[KEY_API] = applies(test, target, KEY_API) ? test->asked_api
                             : !routine->descriptor->is_wide && target->api_suffixes[API_32] ? 32
                                                                                             : 64;
    test->numbers[KEY_BATCH_COUNT] = number_or(
        test, KEY_BATCH_COUNT, applies(test, target, KEY_BATCH_COUNT) ? DEFAULT_BATCH_COUNT : 1);
    test->numbers[KEY_LEAST_SIZE] = number_or(test, KEY_LEAST_SIZE, 1);
    if (target && target->has_device_scalars_only)
        test->numbers[KEY_POINTER_MODE] = POINTERS_DEVICE;
    test->numbers[KEY_THREADS] = number_or(test, KEY_THREADS, 1);
    test->numbers[KEY_REPEATS] = number_or(test, KEY_REPEATS, 1);
    const enum element main_element = type_in(routine, test->numbers)->data;
    const struct element_type *data = &element_types[main_element];
    test->numbers[SLOT_BYTES] = (int64_t)data->bytes;
    test->numbers[SLOT_COMPLEX] = data->parts == 2;
    test->numbers[SLOT_CPU] = !target || target->on_host;
    test->numbers[SLOT_INTEGER] = is_integer(main_element);
    const int output = output_array(routine);
    test->numbers[SLOT_FP8_OUTPUT] =
        output >= 0 && is_fp8(element_of(routine, output, test->numbers));
}

static int find_root(const struct test_case *test, int operand)
{
    /* Operands that name each other in a ring share the buffer of the ring's first. */
    int first = operand;
    for (int steps = 0; steps < 2 * MAX_PARAMETERS; steps++) {
        if (test->values[operand].kind != VALUE_ALIAS) return operand;
        operand = (int)test->values[operand].number;
        if (steps == MAX_PARAMETERS || operand < first) first = operand;
    }
    return first;
}

static int64_t scalar_class(const struct test_case *test, int scalar)
{
    if (test->values[scalar].kind != VALUE_SCALAR) return NEITHER_0_NOR_1;
    const struct blassay_number value = scalar_of(test, scalar);
    return wide_equals(value, 0) ? 0 : wide_equals(value, 1) ? 1 : NEITHER_0_NOR_1;
}

/* Returns the keys that still need other keys' numbers. */
static wide_set resolve_parameters(struct test_case *test)
{
    const struct routine *routine = test->routine;
    wide_set pending = 0;
    for (int i = 0; i < routine->parameter_count; i++) {
        const struct blassay_parameter *parameter = &routine->parameters[i];
        if (parameter->role == BLASSAY_OPTION)
            test->numbers[i] = number_or(test, i, routine->choices[i].all[0]);
        if (parameter->role == BLASSAY_INCREMENT) test->numbers[i] = number_or(test, i, 1);
        if ((parameter->role == BLASSAY_LEADING_DIMENSION || parameter->role == BLASSAY_INTEGER) &&
            test->values[i].kind == VALUE_UNSET)
            pending |= WIDE_BIT(i);
        if (is_operand(parameter))
            test->numbers[i] =
                parameter->role == BLASSAY_SCALAR ? scalar_class(test, i) : find_root(test, i);
        if (routine->key_names[KEY_FIRST_STRIDE + i] &&
            test->values[KEY_FIRST_STRIDE + i].kind == VALUE_UNSET)
            pending |= WIDE_BIT(KEY_FIRST_STRIDE + i);
    }
    for (wide_set rest = test->named; rest; rest &= rest - 1) {
        if (test->values[first_member(rest)].kind == VALUE_FORMULA) pending |= rest & -rest;
    }
    return pending;
}

static int64_t clamped(__int128 value, int64_t least)
{
    return value < least ? least : value > INT64_MAX ? INT64_MAX : (int64_t)value;
}

int64_t least_value(const struct test_case *test, int key)
{
    const struct routine *routine = test->routine;
    const int array = key >= KEY_FIRST_STRIDE ? key - KEY_FIRST_STRIDE : key - 1;
    const struct rectangle rectangle = rectangle_of(test, array);
    const int64_t rows = clamped(rectangle.rows, 0), cols = clamped(rectangle.cols, 0);
    if (key < KEY_FIRST_STRIDE) return max64(1, rows);

    const int step_key = step_of(routine, array);
    if (step_key < 0) return clamped((__int128)rows * cols, 0);
    const __int128 step = test->numbers[step_key];
    return clamped((step < 0 ? -step : step) *
                       (routine->parameters[array].role == BLASSAY_MATRIX ? cols : rows),
                   0);
}

/* Whether the key is a leading dimension, an increment or a stride. */
static bool is_step(const struct routine *routine, int key)
{
    return key < KEY_FIRST_STRIDE ? key > 0 && step_of(routine, key - 1) == key : key < KEY_TYPE;
}

/* How many times a leading dimension, increment or stride is added on the way from an operand's
 * first element to its last. It is at least 1, since formulas divide by it. */
static int64_t count_steps(const struct test_case *test, int key)
{
    if (key >= KEY_FIRST_STRIDE) return clamped((__int128)test->numbers[KEY_BATCH_COUNT] - 1, 1);
    const struct rectangle rectangle = rectangle_of(test, key - 1);
    const bool is_increment = test->routine->parameters[key].role == BLASSAY_INCREMENT;
    return clamped((is_increment ? rectangle.rows : rectangle.cols) - 1, 1);
}

/* Null for a step that is left at its least value. */
static const struct formula *formula_of(const struct test_case *test, int key)
{
    return test->values[key].kind == VALUE_FORMULA ? test->values[key].formula
           : key < MAX_PARAMETERS                  ? test->routine->formulas[key].usual
                                                   : NULL;
}

static wide_set needs_of(const struct test_case *test, int key)
{
    const struct routine *routine = test->routine;
    const struct formula *formula = formula_of(test, key);
    wide_set needs = formula ? formula_slots(formula) : WIDE_BIT(SLOT_MIN);
    if (!(needs & STEP_SLOTS)) return needs;
    if (key >= KEY_FIRST_STRIDE && needs & WIDE_BIT(SLOT_STEPS)) needs |= WIDE_BIT(KEY_BATCH_COUNT);
    const int array = key < KEY_FIRST_STRIDE ? key - 1 : key - KEY_FIRST_STRIDE,
              step = step_of(routine, array);
    return needs | formula_slots(routine->formulas[array].rows) |
           formula_slots(routine->formulas[array].cols) |
           formula_slots(routine->formulas[array].below) |
           formula_slots(routine->formulas[array].above) |
           (step < 0 || step == key ? 0 : WIDE_BIT(step));
}

void set_least_values(struct test_case *test, int key)
{
    test->numbers[SLOT_STEPS] = count_steps(test, key);
    test->numbers[SLOT_MIN] = least_value(test, key);
    test->numbers[SLOT_PAD32] = clamped(((__int128)test->numbers[SLOT_MIN] + 31) / 32 * 32, 0);
}

static void work_out(struct test_case *test, int key)
{
    const struct formula *formula = formula_of(test, key);
    if (!formula) {
        if (is_step(test->routine, key)) test->numbers[key] = least_value(test, key);
        return;
    }
    if (is_step(test->routine, key)) set_least_values(test, key);
    const __int128 value = formula_value(formula, test->numbers);
    if (!fits_int64(value))
        fatal_at(place_of_key(test->entry, key),
                 "in one case, %s divides by zero or does not fit in 64 bits",
                 test->routine->key_names[key]);
    test->numbers[key] = (int64_t)value;
}

static void resolve_formulas(struct test_case *test, wide_set pending)
{
    while (pending) {
        const wide_set before = pending;
        for (wide_set rest = pending; rest; rest &= rest - 1) {
            const int key = first_member(rest);
            if (needs_of(test, key) & pending) continue;
            work_out(test, key);
            pending &= ~WIDE_BIT(key);
        }
        if (pending != before) continue;
        const int key = first_member(pending);
        fatal_at(place_of_key(test->entry, key),
                 "%s cannot be worked out: the keys follow each other in a circle",
                 test->routine->key_names[key]);
    }
}

int64_t work_in(const struct test_case *test)
{
    double work = (double)formula_value(test->routine->multiplications, test->numbers);
    for (int i = 0; i < test->routine->parameter_count; i++) {
        if (!is_array(&test->routine->parameters[i])) continue;
        const struct rectangle rectangle = rectangle_of(test, i);
        work += (double)rectangle.rows * (double)rectangle.cols *
                fmax(1, test->routine->descriptor->element_weight);
    }
    return (int64_t)fmax(0, fmin(work * (double)test->numbers[KEY_BATCH_COUNT], 0x1p62));
}

int64_t terms_in(const struct test_case *test)
{
    double elements = 1, longest = 0; /* of the largest output, and of any side */
    for (int i = 0; i < test->routine->parameter_count; i++) {
        if (!is_array(&test->routine->parameters[i])) continue;
        const struct structure structure = structure_of(test, i);
        longest = fmax(longest, (double)max64(structure.rows, structure.cols));
        if (test->routine->parameters[i].access == BLASSAY_READ) continue;
        const struct rectangle size = rectangle_of(test, i);
        elements = fmax(elements, (double)size.rows * (double)size.cols);
    }
    /* A band may be wider than its matrix. */
    const double additions = (double)formula_value(test->routine->additions, test->numbers);
    return (int64_t)fmax(0, fmin(fmin(additions / elements, longest), 0x1p62));
}

static bool resolve(struct test_case *test, const struct target *target)
{
    const struct routine *routine = test->routine;
    if (test->entry->names_files) take_sizes_from_files(test->entry, test->values);
    resolve_general_keys(test, target);
    if (test->named & WIDE_BIT(KEY_BAD_ARGS)) {
        const struct bad_argument *bad = &routine->bad_arguments[test->numbers[KEY_BAD_ARGS]];
        const bool too_narrow = bad->key < KEY_FIRST_STRIDE && test->numbers[KEY_API] == 32;
        if (!applies(test, target, bad->key) || (bad->breach == BREACH_OVERFLOW && too_narrow))
            return false;
    }
    if (routine->descriptor->has_one_form && test->numbers[KEY_FORM] != FORM_PLAIN) return false;
    resolve_formulas(test, resolve_parameters(test));
    derive_numbers(test);
    for (int i = 0; i < routine->parameter_count; i++) {
        const enum blassay_role role = routine->parameters[i].role;
        if (is_operand(&routine->parameters[i]) && role != BLASSAY_SCALAR &&
            contents_of(test, i)->special && is_read(test, i))
            test->numbers[SLOT_SPECIAL] |= contents_of(test, i)->special;
    }
    if (test->values[KEY_ONLY_IF].kind == VALUE_UNSET) return true;
    const struct formula *condition = test->values[KEY_ONLY_IF].formula;
    if (formula_slots(condition) & WIDE_BIT(SLOT_WORK)) test->numbers[SLOT_WORK] = work_in(test);
    if (formula_slots(condition) & WIDE_BIT(SLOT_TERMS)) test->numbers[SLOT_TERMS] = terms_in(test);
    return formula_value(condition, test->numbers);
}

bool resolve_case(const struct entry *entry, uint64_t index, const struct target *target,
                  struct test_case *test)
{
    *test = (struct test_case){.entry = entry, .routine = entry->routine, .index = index};
    take_rows(test);
    return resolve(test, target);
}

bool resolve_values(const struct entry *entry, const struct value *values,
                    const struct target *target, struct test_case *test)
{
    *test = (struct test_case){.entry = entry, .routine = entry->routine};
    memcpy(test->values, values, sizeof test->values);
    return resolve(test, target);
}
