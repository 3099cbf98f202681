/* C(i,j) = alpha op(A)(i,j) + beta op(B)(i,j), where a term with a zero scalar is absent. */
#include <blassay_plugin/bound.h>
#include <blassay_plugin/combination.h>

enum { TRANSA, TRANSB, M, N, ALPHA, A, LDA, BETA, B };

static inline struct sum term(const struct blassay_call *call, int scalar, int trans, int matrix,
                              int64_t row, int64_t col)
{
    const struct ref_argument *in = call->arguments;
    const struct blassay_number element =
        view_op_at(&in[matrix].before, in[trans].number, row, col);
    return sum_scale(call, in[scalar].scalar, sum_of(element));
}

INLINES_ITS_CALLS struct blassay_expected ref_geam(const struct blassay_call *call, int output,
                                                   int64_t row, int64_t col)
{
    (void)output;
    const bool has_a = !wide_equals(call->arguments[ALPHA].scalar, 0);
    const bool has_b = !wide_equals(call->arguments[BETA].scalar, 0);
    struct sum sum = {0};
    if (has_a) sum = term(call, ALPHA, TRANSA, A, row, col);
    if (has_b) {
        const struct sum b = term(call, BETA, TRANSB, B, row, col);
        sum = has_a ? sum_add(call, sum, b) : b;
    }
    return expect_sum(call, sum);
}

bool combine_geam(const struct blassay_call *call, int output, struct combination *combination)
{
    (void)output;
    const struct ref_argument *in = call->arguments;
    return add_scaled(combination, in[ALPHA].scalar, &in[A], in[TRANSA].number) &&
           add_scaled(combination, in[BETA].scalar, &in[B], in[TRANSB].number);
}
