// The rank updates: A += alpha x y', and for rank 2 also the mirror image of that product.
#include "gpu/generated/rank_update.h"
#include "plan.cuh"

template <class T, int update_rank>
struct RankUpdate {
    using Element = T;
    static constexpr int rank = update_rank;
    static constexpr bool is_in_place = true;

    Scalar<T> alpha;
    bool has_real_alpha, conjugates, is_hermitian;
    bool lacks_input; // then any alpha but zero gives NaN

    struct Function {
        T alpha;
        bool conjugates, is_hermitian, has_inputs;

        DEVICE bool is_idle() const
        {
            return equals(alpha, 0);
        }

        DEVICE bool reads_rows() const
        {
            return has_inputs;
        }

        DEVICE bool reads_columns() const
        {
            return has_inputs;
        }

        DEVICE Factors<RankUpdate> for_row(Factors<RankUpdate> row) const
        {
            row.of[0] = alpha * row.of[0];
            if constexpr (rank == 2) row.of[1] = conjugate_if(conjugates, alpha) * row.of[1];
            return row;
        }

        DEVICE T apply(T value, const Factors<RankUpdate> &row, const Factors<RankUpdate> &column,
                       [[maybe_unused]] bool is_diagonal) const
        {
#pragma unroll
            for (int r = 0; r < rank; r++)
                add_product(value, row.of[r], conjugate_if(conjugates, column.of[r]));
            if constexpr (is_complex<T>) value.im = is_hermitian && is_diagonal ? 0 : value.im;
            return value;
        }
    };

    DEVICE Function prepare() const
    {
        T value = alpha.value;
        if (alpha.device) {
            const auto *parts = reinterpret_cast<const RealOf<T> *>(alpha.device);
            value = make_element<T>(parts[0], is_complex<T> && !has_real_alpha ? parts[1] : 0);
        }
        if (lacks_input && !equals(value, 0)) value = not_a_number<T>();
        return {value, conjugates, is_hermitian, !lacks_input};
    }
};

template <class T, int rank>
static gpu_error run_update(gpu_queue &queue, const gpu_rank_update_args &args)
{
    const gpu_structure &structure = args.structure;
    const RankProblem::Part part = structure.symmetry == GPU_GENERAL ? RankProblem::whole
                                   : structure.is_upper              ? RankProblem::upper
                                                                     : RankProblem::lower;
    RankProblem problem = {
        stored_as(structure, args.a.step), part, args.batch_count, args.a, args.a, args.x, args.y};
    // The kernels look up each item's vectors even if they do not read them.
    const bool lacks_input = !args.x.data || !args.y.data;
    if (lacks_input) problem.x = problem.y = args.a;
    return run_rank_problem(queue, problem,
                            RankUpdate<T, rank>{Scalar<T>(args.alpha), args.real_alpha,
                                                args.conjugates,
                                                structure.symmetry == GPU_HERMITIAN, lacks_input});
}

gpu_error gpu_rank_update(gpu_queue *queue, const gpu_rank_update_args *args)
{
    return with_element_type(args->type, [&](auto element) {
        using T = decltype(element);
        const bool is_twofold = args->has_y && args->structure.symmetry != GPU_GENERAL;
        return is_twofold ? run_update<T, 2>(*queue, *args) : run_update<T, 1>(*queue, *args);
    });
}
