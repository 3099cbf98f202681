/* A = L L^H, judged by |A - L L^H| <= gamma |L| |L^H| (Higham, Accuracy and Stability of Numerical
 * Algorithms, Theorem 10.3); and lauum, the product of such a factor with its adjoint. */
#include "lapack.h"

#include <stdlib.h>

/* The square root's rounding counts twice. */
static long double roundings_in_column(const struct element_type *type, int64_t col)
{
    return (col + ROUNDINGS_BESIDE_SUM + 1) * type->parts;
}

static struct blassay_expected expect_factor(const struct element_type *type,
                                             const struct triangle *lower,
                                             const struct dense *product, struct position at,
                                             struct blassay_number given)
{
    const struct sized_number sum = *dense_at(product, at.row, at.col);
    const struct blassay_number got = triangle_at(lower, at.row, at.col);
    const long double pivot = triangle_at(lower, at.col, at.col).re,
                      roundings = roundings_in_column(type, at.col);
    struct blassay_expected expected =
        expect_by_residual(got, wide_subtract(given, sum.value),
                           roundings * (type->roundoff + product->own_roundoff) * sum.size +
                               (roundings + type->parts * fabsl(pivot)) * type->least_subnormal,
                           (struct blassay_number){at.row == at.col ? 2 * pivot : pivot});
    if (at.row != at.col) return expected;
    expected.value = (struct blassay_number){fabsl(expected.value.re)};
    expected.is_real = true;
    return expected;
}

INLINES_ITS_CALLS static void judge_factor(const struct blassay_call *call,
                                           struct blassay_expected *elements)
{
    const struct element_type *type = type_of_call(call);
    const struct ref_argument *a = ref_named(call, REF_A);
    const struct triangle lower = cholesky_factor_in(&a->after), adjoint = adjoint_of(lower);
    const struct dense upper = dense_copy(&adjoint),
                       product = multiply_by_triangle(call, &lower, &upper);
    const struct survey survey = survey_of(&a->before);
    /* No sum on the way is much larger than the diagonal. */
    const bool must_be_finite = !has_special(survey) && 4 * survey.largest < type->largest;
    const int64_t n = lower.rows;
    for (int64_t col = 0; col < n; col++) {
        for (int64_t row = col; row < n; row++) {
            const struct blassay_number given = view_at(&a->before, row, col);
            struct blassay_expected expected = must_be_finite ? expect_finite() : expect_anything();
            if (isfinite(dense_at(&product, row, col)->size) && wide_is_finite(given))
                expected =
                    expect_factor(type, &lower, &product, (struct position){row, col}, given);
            else if (wide_has_nan(given) && wide_is_finite(triangle_at(&lower, col, col)))
                expected = expect_nan();
            if (lower.is_stored_above) expected.value = wide_conjugate(expected.value);
            elements[lower.is_stored_above ? col + row * n : row + col * n] = expected;
        }
    }
    free(product.elements);
    free(upper.elements);
}

/* The first leading minor, up to that order, that is not positive; or 0. `sign` moves the diagonal
 * up or down by as much as rounding could (Higham, Theorem 10.7). */
INLINES_ITS_CALLS static int64_t first_failing_minor(const struct blassay_call *call, int64_t order,
                                                     int sign)
{
    const struct element_type *type = type_of_call(call);
    const struct view *a = &ref_named(call, REF_A)->before;
    const long double roundings = (1 + 0x1p-7L) * sign * order * roundings_in_column(type, order);
    /* L, row by row. */
    struct blassay_number *packed = ref_allocate(triangle(order), sizeof *packed);
    int64_t failing = 0;
    for (int64_t row = 0; !failing && row < order; row++) {
        struct blassay_number *own = packed + triangle(row);
        for (int64_t col = 0; col <= row; col++) {
            const struct blassay_number *other = packed + triangle(col);
            struct blassay_number rest = view_at(a, row, col);
            /* No rounding makes a pivot of a diagonal element that is not positive. */
            if (col == row && rest.re > 0)
                rest.re += roundings * (type->roundoff * rest.re + type->least_subnormal);
            for (int64_t i = 0; i < col; i++)
                rest = wide_subtract(rest, wide_multiply(own[i], wide_conjugate(other[i])));
            if (col < row)
                own[col] = wide_scale(1 / other[col].re, rest);
            else if (rest.re > 0)
                own[col].re = sqrtl(rest.re);
            else
                failing = row + 1;
        }
    }
    free(packed);
    return failing;
}

/* The order of the largest leading block that holds no NaN and no infinity. */
static int64_t finite_order(const struct view *a)
{
    const struct triangle lower = cholesky_factor_in(a);
    for (int64_t row = 0; row < lower.rows; row++) {
        for (int64_t col = 0; col <= row; col++) {
            if (!wide_is_finite(triangle_at(&lower, row, col))) return row;
        }
    }
    return lower.rows;
}

static bool has_positive_diagonal(const struct view *factor)
{
    for (int64_t i = 0; i < factor->structure->rows; i++) {
        if (!(view_at(factor, i, i).re > 0)) return false;
    }
    return true;
}

/* What the library returned, if rounding could lead to that; otherwise what it should have. */
static int64_t right_info(const struct blassay_call *call)
{
    const struct ref_argument *a = ref_named(call, REF_A);
    const long double got = returned_info(call);
    /* The residual shows that such a factor is right, so the matrix was positive definite. */
    if (got == 0 && has_positive_diagonal(&a->after)) return 0;
    const int64_t finite = finite_order(&a->before);
    if (got < 0 || got > a->before.structure->rows) return first_failing_minor(call, finite, 0);
    const int64_t info = (int64_t)got;
    const int64_t missed = first_failing_minor(call, info ? lesser(info - 1, finite) : finite, 1);
    if (missed) return missed;
    if (!info) return first_zero_pivot(&a->after) <= finite ? first_zero_pivot(&a->after) : 0;
    return info > finite || first_failing_minor(call, info, -1)
               ? info
               : first_failing_minor(call, finite, 0);
}

void ref_potrf(const struct blassay_call *call, int output, struct blassay_expected *elements)
{
    if (is_idle(call)) return;
    const struct ref_argument *a = ref_named(call, REF_A), *own = &call->arguments[output];
    if (is_info(call, output))
        *elements = expect_integer(right_info(call));
    else if (returned_info(call) != 0)
        expect_nothing_of(&own->after, elements);
    else if (own == a)
        judge_factor(call, elements);
    else
        judge_cholesky_solution(call, &a->after, elements);
}

/* U U^H, or L^H L. */
static struct factors factors_of_lauum(const struct blassay_call *call)
{
    const struct view *a = &ref_named(call, REF_A)->before;
    return a->structure->below == 0 ? factors_of(a, 'N', a, 'C') : factors_of(a, 'C', a, 'N');
}

struct ref_product *ref_lauum_prepare(const struct blassay_call *call)
{
    const struct factors factors = factors_of_lauum(call);
    return product_prepare(call, &factors, 1);
}

struct blassay_expected ref_lauum(const struct blassay_call *call, int output, int64_t row,
                                  int64_t col)
{
    if (is_info(call, output)) return expect_integer(0);
    const struct factors factors = factors_of_lauum(call);
    /* LAPACK takes the diagonal for real in some places, and not in others. */
    if (view_at(factors.a, row, row).im != 0 || view_at(factors.a, col, col).im != 0)
        return expect_anything();
    return expect_sum(call, product_at(call, &factors, call->product, row, col));
}
