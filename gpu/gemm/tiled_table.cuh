// Makes the rows of the tables of tiled kernels.
#pragma once

#include "tiled.cuh"
#include "tiling.cuh"

#include <utility>

// The product of op(B)'s transpose and op(A)'s. A factor's op now tells only whether to conjugate.
static inline gpu_gemm_args with_factors_exchanged(gpu_gemm_args args)
{
    std::swap(args.m, args.n);
    std::swap(args.a, args.b);
    return args;
}

template <class Warp, int registers>
static gpu_error launch_tiled(const gpu_queue &queue, const gpu_gemm_args &args,
                              const TiledPlan &plan)
{
    using T = typename Warp::Element;
    const unsigned tiles = plan.order.per_item.divisor;
    const unsigned warps = plan.warps_down.divisor * plan.warps_across.divisor * plan.warps_deep;
    const int64_t most_items = INT32_MAX / tiles;
    gpu_error error = nullptr;
    for (int64_t first = 0; first < args.batch_count && !error; first += most_items)
        error = launch(queue, tiled_kernel<T, Warp, registers>,
                       unsigned(smaller(args.batch_count - first, most_items)) * tiles,
                       warps * warp_size, plan.shared_bytes, first,
                       plan.transposed ? with_factors_exchanged(args) : args, plan,
                       Scalar<T>(args.alpha), Scalar<T>(args.beta));
    return error;
}

template <class Warp, int registers>
static constexpr TiledKernel describe_kernel(bool is_pipelined, Table<BlockShape> shapes,
                                             double cost)
{
    return {launch_tiled<Warp, registers>,
            Warp::row_strips * strip_width,
            Warp::col_strips * strip_width,
            registers,
            Warp::uses_tensor_cores,
            is_pipelined,
            shapes,
            cost};
}

template <class Warp>
constexpr BlockShape shape_of[] = {Warp::shape};

template <class Warp, int registers>
static constexpr TiledKernel pipelined(double cost)
{
    return describe_kernel<Warp, registers>(true, shape_of<Warp>, cost);
}

template <class Warp, int registers>
static constexpr TiledKernel flexible(Table<BlockShape> shapes, double cost)
{
    return describe_kernel<FlexibleWarp<Warp>, registers>(false, shapes, cost);
}

// Warps down the tile, across it, and along k. The smaller a warp's share is, the more ways there
// are to make a good block of it.
constexpr BlockShape of_small_shares[] = {{1, 1, 1}, {1, 1, 2}, {1, 1, 4}, {1, 1, 8},
                                          {2, 1, 1}, {2, 1, 4}, {4, 1, 1}, {4, 1, 2},
                                          {8, 1, 1}, {1, 2, 4}, {2, 2, 1}, {2, 2, 2}};
constexpr BlockShape of_medium_shares[] = {{1, 1, 4}, {2, 1, 2}, {4, 1, 1}, {2, 2, 1}};
constexpr BlockShape of_large_shares[] = {{2, 2, 1}, {4, 1, 1}};
