// dgmm: each element is multiplied by the factor of its row, or by that of its column.
#include "gpu/generated/dgmm.h"
#include "plan.cuh"

template <class T>
struct DiagonalProduct {
    using Element = T;
    static constexpr int rank = 1;
    static constexpr bool is_in_place = false;

    bool is_left;

    DEVICE DiagonalProduct prepare() const
    {
        return *this;
    }

    DEVICE static bool is_idle()
    {
        return false;
    }

    DEVICE bool reads_rows() const
    {
        return is_left;
    }

    DEVICE bool reads_columns() const
    {
        return !is_left;
    }

    DEVICE static Factors<DiagonalProduct> for_row(Factors<DiagonalProduct> row)
    {
        return row;
    }

    DEVICE T apply(T value, Factors<DiagonalProduct> row, Factors<DiagonalProduct> column,
                   bool) const
    {
        return (is_left ? row : column).of[0] * value;
    }
};

gpu_error gpu_dgmm(gpu_queue *queue, const gpu_dgmm_args *args)
{
    const gpu_structure whole = {GPU_FULL, GPU_GENERAL, false,       false,
                                 args->m,  args->n,     args->m - 1, args->n - 1};
    const RankProblem problem = {stored_as(whole, args->c.step),
                                 RankProblem::whole,
                                 args->batch_count,
                                 args->a,
                                 args->c,
                                 args->x,
                                 args->x};
    const bool is_left = args->x.op == GPU_OP_N;
    return with_element_type(args->type, [&](auto element) {
        return run_rank_problem(*queue, problem, DiagonalProduct<decltype(element)>{is_left});
    });
}
