/* op(A) X = alpha B or X op(A) = alpha B for a triangular A, judged by its residual: each element
 * must follow from the others as they were computed. The bound then needs no condition number. */
#include <blassay_plugin/product.h>

static enum ref_name unknown_of(const struct blassay_call *call)
{
    return ref_has(call, REF_B) ? REF_B : REF_X;
}

static bool is_on_left(const struct blassay_call *call)
{
    return ref_option(call, REF_SIDE, 'L') == 'L';
}

static struct blassay_number alpha_of(const struct blassay_call *call)
{
    return ref_has(call, REF_ALPHA) ? ref_named(call, REF_ALPHA)->scalar
                                    : (struct blassay_number){1, 0};
}

static struct factors residual_factors(const struct blassay_call *call)
{
    const struct view *a = &ref_named(call, REF_A)->before,
                      *x = &ref_named(call, unknown_of(call))->after;
    const int64_t op = ref_named(call, REF_TRANS)->number;
    return is_on_left(call) ? factors_of(a, op, x, 'N') : factors_of(x, 'N', a, op);
}

struct ref_product *ref_solve_prepare(const struct blassay_call *call)
{
    const struct factors factors = residual_factors(call);
    return product_prepare(call, &factors, !wide_equals(alpha_of(call), 0));
}

/* Whether an element may leave the range: on the way to it, or after one that it follows from. */
static bool may_overflow(const struct blassay_call *call, long double right_size, int64_t row,
                         int64_t col)
{
    const struct view *a = &ref_named(call, REF_A)->before,
                      *x = &ref_named(call, unknown_of(call))->after;
    const int64_t own = is_on_left(call) ? row : col;
    const bool goes_down = is_on_left(call) != (ref_named(call, REF_TRANS)->number == 'N');
    const struct structure *band = a->structure;
    const int64_t first = own - (goes_down ? band->above : band->below),
                  last = own + (goes_down ? band->below : band->above);
    long double size = right_size;
    for (int64_t i = first < 0 ? 0 : first; i <= last && i < band->rows; i++) {
        if (i == own) continue;
        size += wide_size(goes_down ? view_at(a, i, own) : view_at(a, own, i)) *
                wide_size(is_on_left(call) ? view_at(x, i, col) : view_at(x, row, i));
    }
    /* alpha may be applied last. */
    size /= fminl(1, wide_modulus(alpha_of(call)));
    const long double diagonal = wide_modulus(view_at(a, own, own));
    /* The division may go by way of a reciprocal. From the right, even the reference BLAS's does.
     */
    const long double dividend = call->divides_directly && is_on_left(call) ? size : fmaxl(size, 1);
    return !(diagonal > 0 && size <= element_types[call->arithmetic].largest &&
             dividend <= element_types[call->arithmetic].largest * diagonal);
}

struct blassay_expected ref_solve(const struct blassay_call *call, int output, int64_t row,
                                  int64_t col)
{
    if (wide_equals(alpha_of(call), 0)) return expect_copy((struct blassay_number){0});
    const struct ref_argument *unknown = &call->arguments[output];
    const struct sum right =
        sum_scale(call, alpha_of(call), sum_of(view_at(&unknown->before, row, col)));
    if (wide_has_nan(right.value)) return (struct blassay_expected){.value = {NAN, NAN}};

    const struct factors factors = residual_factors(call);
    struct sum left = product_at(call, &factors, call->product, row, col);
    /* The diagonal's term outweighs the rest, but that does not make theirs a sum of one sign. */
    left.roundings = growth(call, left.underflows, 0);
    left.value = (struct blassay_number){-left.value.re, -left.value.im};
    const struct sum residual = sum_add(call, right, left);
    const struct blassay_number got = view_at(&unknown->after, row, col);
    /* With finite data, the blame for NaN or infinity falls on the first element that holds it. */
    if (!wide_is_finite(residual.value))
        return call->has_special_values || wide_is_finite(got) ||
                       may_overflow(call, right.size, row, col)
                   ? expect_anything()
                   : expect_finite();

    const int64_t at = is_on_left(call) ? row : col;
    const struct blassay_number diagonal =
        view_op_at(&ref_named(call, REF_A)->before, ref_named(call, REF_TRANS)->number, at, at);
    if (wide_equals(diagonal, 0)) return expect_anything();
    const struct element_type *type = &element_types[call->arithmetic];
    /* Dividing by way of a reciprocal takes up to three roundings a part. */
    const long double allowed =
        (residual.roundings + 3 * type->parts) * type->roundoff * residual.size +
        (residual.underflows + 1) * type->least_subnormal;
    const struct blassay_number step = wide_divide(residual.value, diagonal);
    return (struct blassay_expected){.value = wide_add(got, step),
                                     .allowed =
                                         allowed / wide_modulus(diagonal) + type->least_subnormal};
}
