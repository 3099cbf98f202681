/* B = alpha op(A), where op may also be R, which conjugates without transposing. */
#include <blassay_plugin/bound.h>

static bool transposes(const struct blassay_call *call)
{
    const int64_t trans = ref_named(call, REF_TRANS)->number;
    return trans == 'T' || trans == 'C';
}

static struct blassay_expected expect_scaled(const struct blassay_call *call,
                                             struct blassay_number element)
{
    const int64_t trans = ref_named(call, REF_TRANS)->number;
    if (trans == 'C' || trans == 'R') element = wide_conjugate(element);
    return expect_sum(call, sum_scale(call, ref_named(call, REF_ALPHA)->scalar, sum_of(element)));
}

INLINES_ITS_CALLS struct blassay_expected ref_omatcopy(const struct blassay_call *call, int output,
                                                       int64_t row, int64_t col)
{
    (void)output;
    return expect_scaled(
        call, view_op_at(&ref_named(call, REF_A)->before, transposes(call) ? 'T' : 'N', row, col));
}

/* A and B lie in the one vector AB. A row-major matrix is taken as its column-major transpose. */
INLINES_ITS_CALLS struct blassay_expected ref_imatcopy(const struct blassay_call *call, int output,
                                                       int64_t index, int64_t col)
{
    (void)col;
    enum { ORDER, TRANS, M, N, ALPHA, AB, LDA, LDB };
    const struct view *ab = &call->arguments[output].before;
    const int64_t lda = ref_number(call, LDA), ldb = ref_number(call, LDB);
    const struct position size =
        mirrored_if(ref_number(call, ORDER) == 'R',
                    (struct position){ref_number(call, M), ref_number(call, N)});
    const struct position source =
        mirrored_if(transposes(call), (struct position){index % ldb, index / ldb});
    if (source.row < size.row && source.col < size.col)
        return expect_scaled(call, view_at(ab, source.row + source.col * lda, 0));
    /* What was part of A may be overwritten. What is part of neither matrix must stay. */
    if (index % lda < size.row && index / lda < size.col) return expect_anything();
    return expect_copy(view_at(ab, index, 0));
}
