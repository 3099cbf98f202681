/* The products of BLAS levels 2 and 3. Each is a sum of at most two scaled products and the scaled
 * old output. A product is absent if alpha is zero or it has no terms, and the old output if beta
 * is zero. */
#include <blassay_plugin/combination.h>
#include <blassay_plugin/product.h>

struct update {
    int count;
    struct blassay_number alphas[2];
    struct factors factors[2];
    struct blassay_number beta;
    bool has_three_products; /* Complex products are made of three real ones, as in gemm3m. */
};

static struct blassay_number scalar_or(const struct blassay_call *call, enum ref_name name,
                                       long double otherwise)
{
    return ref_has(call, name) ? ref_named(call, name)->scalar
                               : (struct blassay_number){otherwise, 0};
}

static const struct view *operand(const struct blassay_call *call, enum ref_name name)
{
    return &ref_named(call, name)->before;
}

static void add_product(struct update *update, struct blassay_number alpha, const struct view *a,
                        int64_t op_a, const struct view *b, int64_t op_b)
{
    const struct factors factors = factors_of(a, op_a, b, op_b);
    if (wide_equals(alpha, 0) || factors.k == 0) return;
    update->alphas[update->count] = alpha;
    update->factors[update->count++] = factors;
}

/* alpha op(A) op(B) + beta C, for any structure of A, on either side; B may be a vector. */
static struct update multiplication(const struct blassay_call *call)
{
    struct update update = {.beta = scalar_or(call, REF_BETA, 0)};
    const struct blassay_number alpha = scalar_or(call, REF_ALPHA, 1);
    const struct view *a = operand(call, REF_A),
                      *b = operand(call, ref_has(call, REF_B) ? REF_B : REF_X);
    const int64_t op_a = ref_option(call, REF_TRANS, 'N'), op_b = ref_option(call, REF_TRANSB, 'N');
    if (ref_option(call, REF_SIDE, 'L') == 'L')
        add_product(&update, alpha, a, op_a, b, op_b);
    else
        add_product(&update, alpha, b, op_b, a, op_a);
    return update;
}

/* alpha U V' + beta C, where ' is `flip`. A missing V is U. If `is_twofold`, the mirror image of
 * the product is added too. */
static struct update rank_update(const struct blassay_call *call, int64_t flip, bool is_twofold)
{
    struct update update = {.beta = scalar_or(call, REF_BETA, 1)};
    const struct blassay_number alpha = ref_named(call, REF_ALPHA)->scalar;
    const enum ref_name first = ref_has(call, REF_X) ? REF_X : REF_A,
                        second = first == REF_X ? REF_Y : REF_B;
    const struct view *u = operand(call, first),
                      *v = ref_has(call, second) ? operand(call, second) : u;
    const bool transposed = ref_option(call, REF_TRANS, 'N') != 'N';
    const int64_t op_left = transposed ? flip : 'N', op_right = transposed ? 'N' : flip;
    add_product(&update, alpha, u, op_left, v, op_right);
    if (is_twofold)
        add_product(&update, flip == 'C' ? wide_conjugate(alpha) : alpha, v, op_left, u, op_right);
    return update;
}

/* The imaginary part is (Ar + Ai)(Br + Bi) - Ar Br - Ai Bi. The first of these sums has terms as
 * large as the whole product's, and so have the other two together. Two more roundings form the
 * factors, and four join the sums. */
static void charge_three_products(const struct blassay_call *call, struct sum *product,
                                  int64_t terms)
{
    product->roundings = 2 * growth_of(call, product, (double)terms) + 6;
    product->underflows = 3 * (double)terms;
}

/* The sum of an element's two parts may overflow, however small the other factor is. */
static void allow_sums_of_parts(struct blassay_expected *expected, const struct factors *factors,
                                int64_t row, int64_t col)
{
    for (int64_t i = 0; i < factors->k; i++) {
        expected->peak =
            fmaxl(expected->peak, wide_size(view_op_at(factors->a, factors->op_a, row, i)));
        expected->peak =
            fmaxl(expected->peak, wide_size(view_op_at(factors->b, factors->op_b, i, col)));
    }
}

INLINES_ITS_CALLS static struct blassay_expected expect_update(const struct blassay_call *call,
                                                               const struct update *update,
                                                               int output, int64_t row, int64_t col)
{
    const struct view *old = &call->arguments[output].before;
    const bool has_old = !wide_equals(update->beta, 0);
    const struct sum scaled_old =
        has_old ? sum_scale(call, update->beta, sum_of(view_at(old, row, col))) : (struct sum){0};
    struct sum sum = {0};
    for (int i = 0; i < update->count; i++) {
        struct sum product =
            product_at(call, &update->factors[i], product_number(call->product, i), row, col);
        if (update->has_three_products) charge_three_products(call, &product, update->factors[i].k);
        /* A running sum that starts from a larger old value may drop every term. */
        const double terms = product.underflows;
        if (terms > product.roundings &&
            scaled_old.size > wide_size(update->alphas[i]) * product.size)
            product.roundings = fmax(product.roundings, terms * lean_of(&product));
        product = sum_scale(call, update->alphas[i], product);
        /* The terms of both products may go through one running sum. */
        const double roundings = sum.roundings + product.roundings;
        sum = i ? sum_add(call, sum, product) : product;
        if (roundings > sum.roundings) sum.roundings = roundings;
    }
    if (has_old) sum = update->count ? sum_add(call, sum, scaled_old) : scaled_old;
    if (update->has_three_products && update->count) sum.peak = 2 * fmaxl(sum.peak, sum.size);
    struct blassay_expected expected = expect_sum(call, sum);
    for (int i = 0; call->has_extreme_values && i < update->count; i++)
        allow_scaled_factors(&expected, call->arithmetic, update->alphas[i], &update->factors[i],
                             row, col);
    if (old->structure->symmetry == BLASSAY_HERMITIAN && row == col) {
        /* The imaginary part is set to zero, unless the call may return at once. */
        const bool is_idle = !update->count && wide_equals(update->beta, 1);
        const struct position at = {row, col};
        const bool is_kept =
            is_idle &&
            wide_load(view_element_address(&call->arguments[output].after, at), old->element).im !=
                0;
        expected.value.im = is_kept ? wide_load(view_element_address(old, at), old->element).im : 0;
        expected.is_real = !is_kept;
    }
    return expected;
}

static struct ref_product *prepare_update(const struct blassay_call *call,
                                          const struct update *update)
{
    return product_prepare(call, update->factors, update->count);
}

/* Each term of a product is a column of op(A), weighted by a row of op(B). */
static bool combine_update(const struct update *update, struct combination *combination)
{
    combination->old_scalar = update->beta;
    for (int i = 0; i < update->count; i++) {
        const struct factors *factors = &update->factors[i];
        const struct strided a = strided_of(combination, factors->a, factors->op_a),
                             b = strided_of(combination, factors->b, factors->op_b);
        if (!a.first || !b.first) return false;
        for (int64_t term = 0; term < factors->k; term++) {
            const struct addend addend = {
                update->alphas[i],
                {a.first + term * a.col_bytes, a.row_bytes, 0, a.is_conjugated},
                {b.first + term * b.row_bytes, 0, b.col_bytes, b.is_conjugated}};
            if (!add_addend(combination, addend)) return false;
        }
    }
    return true;
}

#define DEFINE_UPDATE(reference, preparation, combiner, terms)                                     \
    struct blassay_expected reference(const struct blassay_call *call, int output, int64_t row,    \
                                      int64_t col)                                                 \
    {                                                                                              \
        const struct update update = terms;                                                        \
        return expect_update(call, &update, output, row, col);                                     \
    }                                                                                              \
    struct ref_product *preparation(const struct blassay_call *call)                               \
    {                                                                                              \
        const struct update update = terms;                                                        \
        return prepare_update(call, &update);                                                      \
    }                                                                                              \
    bool combiner(const struct blassay_call *call, int output, struct combination *combination)    \
    {                                                                                              \
        (void)output;                                                                              \
        const struct update update = terms;                                                        \
        return combine_update(&update, combination);                                               \
    }

DEFINE_UPDATE(ref_multiply, ref_multiply_prepare, combine_multiply, multiplication(call))
DEFINE_UPDATE(ref_rank, ref_rank_prepare, combine_rank, rank_update(call, 'T', false))
DEFINE_UPDATE(ref_rank_conjugate, ref_rank_conjugate_prepare, combine_rank_conjugate,
              rank_update(call, 'C', false))
DEFINE_UPDATE(ref_rank2, ref_rank2_prepare, combine_rank2, rank_update(call, 'T', true))
DEFINE_UPDATE(ref_rank2_conjugate, ref_rank2_conjugate_prepare, combine_rank2_conjugate,
              rank_update(call, 'C', true))

struct blassay_expected ref_multiply_mixed(const struct blassay_call *call, int output, int64_t row,
                                           int64_t col)
{
    const struct update update = multiplication(call);
    struct blassay_expected expected = expect_update(call, &update, output, row, col);
    allow_for_narrow_types(call, output, (double)update.factors[0].k, &expected);
    return expected;
}

struct blassay_expected ref_multiply_3m(const struct blassay_call *call, int output, int64_t row,
                                        int64_t col)
{
    struct update update = multiplication(call);
    update.has_three_products = true;
    struct blassay_expected expected = expect_update(call, &update, output, row, col);
    if (call->has_extreme_values && update.count)
        allow_sums_of_parts(&expected, update.factors, row, col);
    return expected;
}
