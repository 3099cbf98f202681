// The main loop of a tiled gemm whose blocks are shaped at run time.
//
// Only a warp's share of the tile is fixed at compile time. The depth of a panel and the numbers of
// warps down the tile, across it and along k are not, so a few kernels serve small, narrow and deep
// products.
#pragma once

#include "tiled_warps.cuh"

constexpr int most_flexible_stages = 4;

// Waits until at most `groups` of this thread's groups of copies are under way.
DEVICE void wait_for_all_but(int groups)
{
    static_assert(most_flexible_stages == 4);
    if (groups == 0)
        async_wait<0>();
    else if (groups == 1)
        async_wait<1>();
    else
        async_wait<2>();
}

template <class Warp>
struct FlexibleWarp : Warp {
    using Warp::Warp;

    static constexpr int most_threads = 256;

    template <class T>
    DEVICE void multiply(const T *stage, int terms, int layer, int layers)
    {
        int first = layer * Warp::depth;
#pragma unroll 1
        for (; first + Warp::depth <= terms; first += layers * Warp::depth)
            this->template add_terms<true>(stage, first, terms);
        this->template add_terms<false>(stage, first, terms);
    }

    template <class T, class Prefetch>
    DEVICE void sum_panels(T *stages, const gpu_gemm_args &args, const TiledPlan &plan,
                           const TilePlace &place, WarpPlace own, Prefetch prefetch_c)
    {
        const PartOfSum part = plan.split.part(place.item, args.k);
        Panels<T> a(plan.a, args.a, part.item, place.row, place.rows, part.first);
        Panels<T> b(plan.b, args.b, part.item, place.col, place.cols, part.first);
        const int terms_ahead = (plan.stages - 1) * plan.depth;
        int filling = 0;
        bool is_full = false; // The first rounds only start copies.
#pragma unroll 1
        for (int64_t to_load = part.length; to_load > -terms_ahead; to_load -= plan.depth) {
            const int terms = int(smaller<int64_t>(to_load, plan.depth));
            const int oldest = filling + 1 == plan.stages ? 0 : filling + 1;
            is_full |= oldest == 0;
            if (is_full) {
                wait_for_all_but(plan.stages - 2);
                sync_block();
            }
            if (terms > 0) {
                a.start_loading_next(stages + filling * plan.stage_length, terms);
                b.start_loading_next(stages + filling * plan.stage_length, terms);
                if (to_load == terms) prefetch_c();
            }
            async_commit();
            if (is_full && own.is_inside())
                multiply(stages + oldest * plan.stage_length,
                         smaller(terms + terms_ahead, plan.depth), own.layer, plan.warps_deep);
            filling = oldest;
        }
    }
};
