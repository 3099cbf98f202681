/* Elements of a matrix product. */
#include <blassay_plugin/product.h>

/* Narrows the range to the columns in which some of these rows of the matrix, or of its transpose,
 * is not zero by structure. */
static void narrow(struct range *range, const struct structure *structure, bool transposed,
                   struct range rows)
{
    int64_t left = transposed ? structure->above : structure->below,
            right = transposed ? structure->below : structure->above;
    if (structure->symmetry >= BLASSAY_SYMMETRIC) left = right = left + right;
    if (rows.first - left > range->first) range->first = rows.first - left;
    if (rows.end + right < range->end) range->end = rows.end + right;
}

struct range terms_of(const struct factors *factors, struct range rows, struct range cols)
{
    struct range range = {0, factors->k};
    narrow(&range, factors->a->structure, factors->op_a != 'N', rows);
    narrow(&range, factors->b->structure, factors->op_b == 'N', cols);
    if (range.end < range.first) range.end = range.first;
    return range;
}

/* With a constant `element`, which stands for that of both factors, the sums stay in registers. */
static inline struct sum add_terms(const struct factors *factors, int64_t row, int64_t col,
                                   enum element element)
{
    const struct structure of_a = *factors->a->structure, of_b = *factors->b->structure;
    struct view left = *factors->a, right = *factors->b;
    left.structure = &of_a;
    right.structure = &of_b;
    if (element != MAX_ELEMENTS) left.element = right.element = element;
    long double re = 0, im = 0, size = 0;
    const struct range terms = terms_of_element(factors, row, col);
    for (int64_t i = terms.first; i < terms.end; i++) {
        const struct blassay_number a = view_op_at(&left, factors->op_a, row, i);
        const struct blassay_number b = view_op_at(&right, factors->op_b, i, col);
        if (element == ELEMENT_S || element == ELEMENT_D) {
            re += a.re * b.re;
            size += fabsl(a.re * b.re);
        } else {
            const struct blassay_number product = wide_multiply(a, b);
            re += product.re;
            im += product.im;
            size += wide_size(a) * wide_size(b);
        }
    }
    return (struct sum){{re, im}, size};
}

INLINES_ITS_CALLS static struct sum by_definition(const struct factors *factors, int64_t row,
                                                  int64_t col)
{
    switch (factors->a->element == factors->b->element ? factors->a->element : MAX_ELEMENTS) {
    case ELEMENT_S: return add_terms(factors, row, col, ELEMENT_S);
    case ELEMENT_D: return add_terms(factors, row, col, ELEMENT_D);
    default: return add_terms(factors, row, col, MAX_ELEMENTS);
    }
}

static bool meets_zero_times_special(const struct factors *factors, int64_t row, int64_t col)
{
    for (int64_t i = 0; i < factors->k; i++) {
        if (is_zero_times_special(view_op_at(factors->a, factors->op_a, row, i),
                                  view_op_at(factors->b, factors->op_b, i, col)))
            return true;
    }
    return false;
}

struct sum product_at(const struct blassay_call *call, const struct factors *factors,
                      const struct ref_product *prepared, int64_t row, int64_t col)
{
    const struct element_type *type = &element_types[call->arithmetic];
    struct sum sum =
        prepared ? product_look_up(prepared, row, col) : by_definition(factors, row, col);
    const struct range terms = terms_of_element(factors, row, col);
    sum.underflows = (double)(terms.end - terms.first) * type->parts;
    sum.roundings = growth_of(call, &sum, sum.underflows);
    if (factors->a->structure->is_permutation || factors->b->structure->is_permutation)
        sum.roundings = sum.underflows = 0;
    sum.is_undetermined = call->has_special_values && meets_zero_times_special(factors, row, col);
    return sum;
}

void allow_scaled_factors(struct blassay_expected *expected, enum element element,
                          struct blassay_number alpha, const struct factors *factors, int64_t row,
                          int64_t col)
{
    if (wide_equals(alpha, 1) || !wide_is_finite(expected->value)) return;
    const struct element_type *type = &element_types[element];
    const long double least_normal = type->least_subnormal / (2 * type->roundoff);
    const struct range terms = terms_of_element(factors, row, col);
    for (int64_t i = terms.first; i < terms.end; i++) {
        const long double sizes[] = {wide_size(view_op_at(factors->a, factors->op_a, row, i)),
                                     wide_size(view_op_at(factors->b, factors->op_b, i, col))};
        for (int first = 0; first < 2; first++) {
            const long double scaled = wide_size(alpha) * sizes[first], other = sizes[!first];
            /* With a small other factor, the loss is that of a product, and is allowed already. */
            if (scaled > 0 && scaled < least_normal && other > 1)
                expected->allowed += type->parts * type->least_subnormal * other;
            if (scaled <= type->largest || wide_size(alpha) <= 1) continue;
            expected->peak = fmaxl(expected->peak, scaled);
            expected->overflows = (struct blassay_overflows){true, true};
        }
    }
}
