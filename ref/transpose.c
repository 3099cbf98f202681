/* C(i,j) = A(j,i), conjugated or not, exactly. */
#include <blassay_plugin/bound.h>
#include <blassay_plugin/combination.h>

enum { TRANS, M, N, A };

struct blassay_expected ref_transpose(const struct blassay_call *call, int output, int64_t row,
                                      int64_t col)
{
    (void)output;
    const struct ref_argument *in = call->arguments;
    return expect_copy(view_op_at(&in[A].before, in[TRANS].number, row, col));
}

bool combine_transpose(const struct blassay_call *call, int output, struct combination *combination)
{
    (void)output;
    const struct ref_argument *in = call->arguments;
    return add_scaled(combination, (struct blassay_number){1}, &in[A], in[TRANS].number);
}
