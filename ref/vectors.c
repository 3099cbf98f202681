/* BLAS level 1 without the rotations, nrm2 and the extrema; and axpby, sum and dgmm. */
#include <blassay_plugin/bound.h>
#include <blassay_plugin/combination.h>

static struct blassay_number element(const struct blassay_call *call, enum ref_name vector,
                                     int64_t index)
{
    return view_at(&ref_named(call, vector)->before, index, 0);
}

struct blassay_expected ref_scal(const struct blassay_call *call, int output, int64_t row,
                                 int64_t col)
{
    (void)output, (void)col;
    const struct blassay_number alpha = ref_named(call, REF_ALPHA)->scalar,
                                x = element(call, REF_X, row);
    /* An alpha without an imaginary part may still scale each part on its own. */
    if (call->spreads_nan && alpha.im != 0 && (wide_has_nan(alpha) || wide_has_nan(x)))
        return expect_copy((struct blassay_number){NAN, NAN});
    return expect_sum(call, sum_scale(call, alpha, sum_of(x)));
}

bool combine_scal(const struct blassay_call *call, int output, struct combination *combination)
{
    return add_scaled(combination, ref_named(call, REF_ALPHA)->scalar, &call->arguments[output],
                      'N');
}

struct blassay_expected ref_axpy(const struct blassay_call *call, int output, int64_t row,
                                 int64_t col)
{
    (void)output, (void)col;
    const struct blassay_number alpha = ref_named(call, REF_ALPHA)->scalar;
    const struct sum y = sum_of(element(call, REF_Y, row));
    if (wide_equals(alpha, 0)) return expect_sum(call, y);
    return expect_sum(call,
                      sum_add(call, sum_scale(call, alpha, sum_of(element(call, REF_X, row))), y));
}

bool combine_axpy(const struct blassay_call *call, int output, struct combination *combination)
{
    (void)output;
    combination->old_scalar.re = 1;
    return add_scaled(combination, ref_named(call, REF_ALPHA)->scalar, ref_named(call, REF_X), 'N');
}

struct blassay_expected ref_axpby(const struct blassay_call *call, int output, int64_t row,
                                  int64_t col)
{
    (void)output, (void)col;
    const struct blassay_number alpha = ref_named(call, REF_ALPHA)->scalar,
                                beta = ref_named(call, REF_BETA)->scalar;
    const bool has_x = !wide_equals(alpha, 0), has_y = !wide_equals(beta, 0);
    const struct sum x = has_x ? sum_scale(call, alpha, sum_of(element(call, REF_X, row)))
                               : (struct sum){0},
                     y = has_y ? sum_scale(call, beta, sum_of(element(call, REF_Y, row)))
                               : (struct sum){0};
    return expect_sum(call, !has_y ? x : !has_x ? y : sum_add(call, x, y));
}

/* Each output takes the other vector's element, which serves copy too. */
struct blassay_expected ref_swap(const struct blassay_call *call, int output, int64_t row,
                                 int64_t col)
{
    (void)col;
    return expect_copy(element(call, output == call->positions[REF_X] ? REF_Y : REF_X, row));
}

bool combine_swap(const struct blassay_call *call, int output, struct combination *combination)
{
    return add_scaled(combination, (struct blassay_number){1},
                      ref_named(call, output == call->positions[REF_X] ? REF_Y : REF_X), 'N');
}

struct blassay_expected ref_dgmm(const struct blassay_call *call, int output, int64_t row,
                                 int64_t col)
{
    (void)output;
    const struct blassay_number factor =
        element(call, REF_X, ref_named(call, REF_SIDE)->number == 'L' ? row : col);
    return expect_sum(
        call, sum_scale(call, factor, sum_of(view_at(&ref_named(call, REF_A)->before, row, col))));
}

/* From the left, the factor changes within a column. */
bool combine_dgmm(const struct blassay_call *call, int output, struct combination *combination)
{
    (void)output;
    const struct addend addend = {{1},
                                  strided_of(combination, &ref_named(call, REF_A)->before, 'N'),
                                  strided_of(combination, &ref_named(call, REF_X)->before, 'T')};
    return ref_named(call, REF_SIDE)->number == 'R' && addend.weights.first &&
           add_addend(combination, addend);
}

static struct sum dot(const struct blassay_call *call, bool conjugates)
{
    const int64_t n = ref_named(call, REF_N)->number;
    struct sum sum = {.underflows = (double)n * element_types[call->arithmetic].parts};
    for (int64_t i = 0; i < n; i++) {
        const struct blassay_number x = element(call, REF_X, i), y = element(call, REF_Y, i);
        sum.value = wide_add(sum.value, wide_multiply(conjugates ? wide_conjugate(x) : x, y));
        sum.size += wide_size(x) * wide_size(y);
    }
    sum.roundings = growth_of(call, &sum, sum.underflows);
    return sum;
}

struct blassay_expected ref_dot(const struct blassay_call *call, int output, int64_t row,
                                int64_t col)
{
    (void)output, (void)row, (void)col;
    return expect_sum(call, dot(call, false));
}

struct blassay_expected ref_dotc(const struct blassay_call *call, int output, int64_t row,
                                 int64_t col)
{
    (void)output, (void)row, (void)col;
    return expect_sum(call, dot(call, true));
}

/* Single-precision data, summed in double, on top of sdsdot's scalar. */
struct blassay_expected ref_dot_in_double(const struct blassay_call *call, int output, int64_t row,
                                          int64_t col)
{
    (void)row, (void)col;
    struct blassay_call in_double = *call;
    in_double.arithmetic = ELEMENT_D;
    struct sum sum = dot(&in_double, false);
    if (ref_has(call, REF_ALPHA))
        sum = sum_add(&in_double, sum, sum_of(ref_named(call, REF_ALPHA)->scalar));
    struct blassay_expected expected = expect_sum(&in_double, sum);
    allow_for_narrow_types(&in_double, output, 0, &expected);
    return expected;
}

struct blassay_expected ref_asum(const struct blassay_call *call, int output, int64_t row,
                                 int64_t col)
{
    (void)output, (void)row, (void)col;
    const int64_t n = ref_named(call, REF_N)->number;
    struct sum sum = {.roundings =
                          growth(call, (double)n * element_types[call->arithmetic].parts, 1)};
    for (int64_t i = 0; i < n; i++)
        sum.size += wide_size(element(call, REF_X, i));
    sum.value.re = sum.size;
    return expect_sum(call, sum);
}

/* The sum of both parts of all elements, with their signs. */
struct blassay_expected ref_sum(const struct blassay_call *call, int output, int64_t row,
                                int64_t col)
{
    (void)output, (void)row, (void)col;
    const int64_t n = ref_named(call, REF_N)->number;
    struct sum sum = {0};
    /* A library may sum each part on its own, so terms of one sign in either count. */
    struct sum by_part = {0};
    for (int64_t i = 0; i < n; i++) {
        const struct blassay_number x = element(call, REF_X, i);
        sum.value.re += x.re + x.im;
        by_part.value = wide_add(by_part.value, x);
        by_part.size = sum.size += wide_size(x);
    }
    sum.roundings = growth_of(call, &by_part, (double)n * element_types[call->arithmetic].parts);
    return expect_sum(call, sum);
}
