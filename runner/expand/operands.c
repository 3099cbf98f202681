/* What a resolved case says about its scalars and arrays. */
#include "expand.h"

bool is_null(const struct test_case *test, int operand)
{
    const bool is_scalar = test->routine->parameters[operand].role == BLASSAY_SCALAR;
    return test->values[operand].kind == VALUE_NULL ||
           (!is_scalar && test->values[root_of(test, operand)].kind == VALUE_NULL);
}

bool lives_on_host(const struct test_case *test, int parameter)
{
    const struct blassay_parameter *described = &test->routine->parameters[parameter];
    const enum blassay_place place =
        test->places && test->places[parameter] ? test->places[parameter] : described->place;
    if (place != BLASSAY_USUAL_PLACE) return place == BLASSAY_ON_HOST;
    if (described->role == BLASSAY_SCALAR || described->role == BLASSAY_RESULT)
        return test->numbers[KEY_POINTER_MODE] == POINTERS_HOST;
    return described->role == BLASSAY_LIST;
}

bool is_given_per_item(const struct test_case *test, int parameter)
{
    const enum blassay_role role = test->routine->parameters[parameter].role;
    return test->numbers[KEY_FORM] == FORM_VARIABLE &&
           (role == BLASSAY_SIZE || role == BLASSAY_LEADING_DIMENSION || role == BLASSAY_INCREMENT);
}

static int64_t size_from(const struct test_case *test, const struct formula *formula)
{
    const __int128 value = formula_value(formula, test->numbers);
    return value < 0 ? 0 : value > INT64_MAX ? INT64_MAX : (int64_t)value;
}

struct structure structure_of(const struct test_case *test, int operand)
{
    const struct routine *routine = test->routine;
    const struct blassay_parameter *parameter = &routine->parameters[operand];
    struct structure structure = {
        .storage = parameter->storage,
        .symmetry = parameter->symmetry,
        .rows = size_from(test, routine->formulas[operand].rows),
        .cols = size_from(test, routine->formulas[operand].cols),
        .below =
            parameter->below ? size_from(test, routine->formulas[operand].below) : ALL_DIAGONALS,
        .above =
            parameter->above ? size_from(test, routine->formulas[operand].above) : ALL_DIAGONALS,
        .row_major = parameter->role == BLASSAY_MATRIX && test->numbers[KEY_LAYOUT] == LAYOUT_ROW,
    };
    const struct contents *contents = contents_of(test, operand);
    structure.is_permutation =
        contents->fill == FILL_PERMUTATION && !contents->plant_count && !contents->scaling;
    if (parameter->symmetry == BLASSAY_GENERAL) return structure;
    *(test->numbers[routine->uplo] == 'U' ? &structure.below : &structure.above) = 0;
    structure.unit = routine->diag >= 0 && test->numbers[routine->diag] == 'U';
    structure.is_permutation &= !structure.unit;
    return structure;
}

struct rectangle rectangle_of(const struct test_case *test, int operand)
{
    /* Expanding a case asks this many times, and most arrays need no more than their two sizes. */
    const struct routine *routine = test->routine;
    if (routine->parameters[operand].storage == BLASSAY_FULL &&
        test->numbers[KEY_LAYOUT] != LAYOUT_ROW)
        return (struct rectangle){size_from(test, routine->formulas[operand].rows),
                                  size_from(test, routine->formulas[operand].cols)};
    const struct structure structure = structure_of(test, operand);
    const struct position size =
        mirrored_if(structure.row_major, (struct position){structure.rows, structure.cols});
    switch (structure.storage) {
    case BLASSAY_BAND:
        return (struct rectangle){(__int128)structure.below + structure.above + 1, size.col};
    case BLASSAY_PACKED: return (struct rectangle){((__int128)size.row + 1) * size.row / 2, 1};
    default: return (struct rectangle){size.row, size.col};
    }
}

const struct contents *contents_of(const struct test_case *test, int operand)
{
    static const struct contents unstated = {.fill = FILL_DEFAULT};
    const struct blassay_parameter *parameter = &test->routine->parameters[operand];
    if (!is_operand(parameter) || parameter->role == BLASSAY_SCALAR) return &unstated;
    const struct value *value = &test->values[root_of(test, operand)];
    return value->kind == VALUE_CONTENTS ? value->contents : &unstated;
}

bool is_read(const struct test_case *test, int operand)
{
    const struct blassay_parameter *parameter = &test->routine->parameters[operand];
    return parameter->access != BLASSAY_WRITE && parameter->role != BLASSAY_WORKSPACE &&
           !formula_value(test->routine->formulas[operand].unread, test->numbers);
}

static bool is_whole(struct number number)
{
    return number.re == floor(number.re) && number.im == floor(number.im);
}

static bool holds_whole_numbers(const struct contents *contents)
{
    if (contents->scaling) return false;
    bool whole = contents->explicit_values.count || contents->fill == FILL_INTEGERS ||
                 contents->fill == FILL_ZERO ||
                 (contents->fill >= FILL_ONES && contents->fill != FILL_NORMAL);
    for (size_t i = 0; whole && i < contents->explicit_values.count; i++)
        whole = is_whole(contents->explicit_values.values[i]);
    for (size_t i = 0; whole && i < contents->plant_count; i++)
        whole = is_whole(contents->plants[i].value);
    return whole;
}

static bool arrays_hold_whole_numbers(const struct test_case *test)
{
    for (int i = 0; i < test->routine->parameter_count; i++) {
        const struct blassay_parameter *parameter = &test->routine->parameters[i];
        if (is_operand(parameter) && parameter->role != BLASSAY_SCALAR && is_read(test, i) &&
            !holds_whole_numbers(contents_of(test, i)))
            return false;
    }
    return true;
}

static struct number stated_or_default(const struct test_case *test, int scalar)
{
    if (test->values[scalar].kind == VALUE_SCALAR) return test->values[scalar].scalar->value;
    /* Fractions that fill the significand, unless whole numbers keep the result exact. */
    static const struct number defaults[2][2] = {{{0.7, -0.9}, {-1.1, 0.6}}, {{2, -3}, {-3, 2}}};
    int earlier_scalars = 0;
    for (int i = 0; i < scalar; i++)
        earlier_scalars += test->routine->parameters[i].role == BLASSAY_SCALAR;
    const struct number usual = defaults[arrays_hold_whole_numbers(test)][earlier_scalars % 2];
    return (struct number){with_headroom(test, scalar, usual.re), usual.im};
}

struct blassay_number scalar_of(const struct test_case *test, int scalar)
{
    struct number number = stated_or_default(test, scalar);
    /* An integer would round the usual fractions to 1 and -1. */
    if (test->values[scalar].kind != VALUE_SCALAR &&
        is_integer(element_of(test->routine, scalar, test->numbers)))
        number = (struct number){3};
    return wide_round((struct blassay_number){number.re, number.im},
                      element_of(test->routine, scalar, test->numbers));
}

bool has_whole_numbers(const struct test_case *test)
{
    bool whole = arrays_hold_whole_numbers(test);
    for (int i = 0; whole && i < test->routine->parameter_count; i++) {
        if (test->routine->parameters[i].role != BLASSAY_SCALAR) continue;
        const struct blassay_number value = scalar_of(test, i);
        whole = is_whole((struct number){(double)value.re, (double)value.im});
    }
    return whole;
}

static enum blassay_data kind_of_contents(const struct contents *contents, enum element element)
{
    bool is_stated = contents->explicit_values.count || contents->fill == FILL_ONES;
    /* A planted NaN, infinity or zero leaves the other terms as random as they were. */
    for (size_t i = 0; i < contents->plant_count; i++) {
        const double size = fabs(contents->plants[i].value.re) + fabs(contents->plants[i].value.im);
        is_stated |= size > 0 && isfinite(size);
    }
    if (is_stated || has_spread_exponents(contents)) return BLASSAY_ANY_DATA;
    /* Narrow data go to matrix units, which truncate. */
    const bool is_coarse =
        contents->fill == FILL_INTEGERS || is_exact_fill(contents->fill) || is_narrow(element);
    return is_coarse ? BLASSAY_COARSE_DATA : BLASSAY_CONTINUOUS_DATA;
}

enum blassay_data kind_of_data(const struct test_case *test)
{
    /* A later step of a chain reads what an earlier one computed. */
    enum blassay_data least = test->is_later_step ? BLASSAY_ANY_DATA : BLASSAY_CONTINUOUS_DATA;
    for (int i = 0; i < test->routine->parameter_count; i++) {
        const struct blassay_parameter *parameter = &test->routine->parameters[i];
        if (!is_array(parameter) || !is_read(test, i)) continue;
        const enum blassay_data own =
            kind_of_contents(contents_of(test, i), element_of(test->routine, i, test->numbers));
        if (own < least) least = own;
        /* A hook may make any data, and an increment of 0 repeats one element. */
        const int step = step_of(test->routine, i);
        if (parameter->fill || (step >= 0 && test->numbers[step] == 0)) least = BLASSAY_ANY_DATA;
    }
    return least;
}

static bool is_extreme(struct blassay_number value, enum element element)
{
    const long double size = wide_size(value), cube = size * size * size;
    const long double largest = element_types[element].largest;
    return size > 0 && isfinite(size) && (cube > largest || cube * largest < 1);
}

static bool holds_extreme_values(const struct contents *contents, enum element element)
{
    bool found = contents->fill >= FILL_LARGE && contents->fill <= FILL_SUBNORMAL;
    found |= contents->scaling == SCALING_FACTOR &&
             is_extreme((struct blassay_number){contents->factor}, element);
    const size_t listed = contents->explicit_values.count;
    for (size_t i = 0; !found && i < listed + contents->plant_count; i++) {
        const struct number number =
            i < listed ? contents->explicit_values.values[i] : contents->plants[i - listed].value;
        found = is_extreme((struct blassay_number){number.re, number.im}, element);
    }
    return found;
}

bool has_extreme_values(const struct test_case *test)
{
    for (int i = 0; i < test->routine->parameter_count; i++) {
        const struct blassay_parameter *parameter = &test->routine->parameters[i];
        if (!is_operand(parameter) || parameter->role == BLASSAY_LIST) continue;
        const enum element element = element_of(test->routine, i, test->numbers);
        if (is_integer(element)) continue;
        if (parameter->role == BLASSAY_SCALAR ? is_extreme(scalar_of(test, i), element)
                                              : holds_extreme_values(contents_of(test, i), element))
            return true;
    }
    return false;
}

enum guard_page guard_page_of(const struct test_case *test, int operand)
{
    const enum guard_page own = contents_of(test, operand)->guard_page;
    return own ? own : test->numbers[KEY_GUARD_PAGE];
}

bool has_guard_pages(const struct test_case *test)
{
    for (int i = 0; i < test->routine->parameter_count; i++) {
        if (is_operand(&test->routine->parameters[i]) && guard_page_of(test, i)) return true;
    }
    return false;
}

static bool fills_operand(const struct test_case *test, int operand, const struct numbers *numbers)
{
    const struct structure structure = structure_of(test, operand);
    const __int128 each = (__int128)structure.rows * structure.cols;
    return !numbers->count || numbers->count == each ||
           numbers->count == each * test->numbers[KEY_BATCH_COUNT];
}

bool lists_fit(const struct test_case *test)
{
    const struct value *expect = &test->values[KEY_EXPECT];
    for (int i = 0; i < test->routine->parameter_count; i++) {
        struct text why;
        if (!does_file_fit(test->routine, i, test->values, test->numbers, &why)) return false;
        if (test->values[i].kind == VALUE_CONTENTS &&
            !fills_operand(test, i, &test->values[i].contents->explicit_values))
            return false;
        if (expect->kind == VALUE_EXPECTATION &&
            !fills_operand(test, i, &expect->expectation->answers[i]))
            return false;
    }
    return true;
}
