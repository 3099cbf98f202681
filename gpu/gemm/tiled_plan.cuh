// Lays out a tiled gemm, given the shape of its blocks, and launches it.
#pragma once

#include "tiled.cuh"

#include <utility>

template <class T>
struct TiledKernel {
    void (*function)(int64_t, gpu_gemm_args, TiledPlan, Scalar<T>, Scalar<T>);
    int rows, cols; // of a warp's share
    int registers;  // of a thread
    BlockShape shape; // all zeros unless it is pipelined

    bool is_pipelined() const
    {
        return shape.stages > 0;
    }
};

template <class T, class Warp, int registers>
static constexpr TiledKernel<T> tiled()
{
    return {tiled_kernel<T, Warp, registers>, Warp::row_strips * strip_width,
            Warp::col_strips * strip_width, registers, Warp::shape};
}

// The product of op(B)'s transpose and op(A)'s. A factor's op now tells only whether to conjugate.
static gpu_gemm_args with_factors_exchanged(gpu_gemm_args args)
{
    std::swap(args.m, args.n);
    std::swap(args.a, args.b);
    return args;
}

static Walk plan_walk(int rows, int threads)
{
    const int down = smaller(rows, threads);
    return {Divisor(down), threads / down};
}

// Places a panel of `lines` by `terms` at the end of the stage.
template <class T>
static PanelLayout plan_panel(TiledPlan &plan, const gpu_operand &factor, bool k_is_contiguous,
                              int64_t all_lines, int lines, int terms, int threads, bool may_be_dense)
{
    const int rows = k_is_contiguous ? terms : lines, cols = k_is_contiguous ? lines : terms;
    // Longer columns need padding against bank conflicts.
    constexpr int most_dense_rows = 15;
    PanelLayout layout{};
    layout.k_is_contiguous = k_is_contiguous;
    layout.dense = may_be_dense && ((k_is_contiguous && all_lines == 1) ||
                   (factor.step == rows && rows <= most_dense_rows && rows % 8 != 0));
    layout.start = plan.stage_length;
    layout.step = layout.dense || rows <= mma_depth ? rows
                                                    : conflict_free_step<T>(rows, k_is_contiguous);
    layout.whole_chunks = layout.dense || (factor.step | layout.step) % chunk_length<T> == 0;
    layout.bytes_to_next = uint64_t(k_is_contiguous ? 1 : factor.step) * plan.depth * sizeof(T);
    const int run = layout.dense ? rows * cols : rows;
    layout.by_elements = plan_walk(run, threads);
    layout.by_chunks = plan_walk(int(ceil_div(run, chunk_length<T>)), threads);
    plan.stage_length += int(ceil_div(layout.step * cols, chunk_length<T>)) * chunk_length<T>;
    return layout;
}

static TileOrder plan_order(int64_t down, int64_t across)
{
    const int64_t height = smaller<int64_t>(down, 16);
    return {Divisor(unsigned(down * across)), Divisor(unsigned(height * across)),
            Divisor(unsigned(height)), Divisor(unsigned(std::max<int64_t>(down % height, 1))),
            unsigned(down / height)};
}

template <class T>
static TiledPlan plan_tiles(const gpu_gemm_args &args, const TiledKernel<T> &kernel,
                            BlockShape shape, bool transposed, Split split)
{
    const int64_t m = transposed ? args.n : args.m, n = transposed ? args.m : args.n;
    const int threads = shape.warps_down * shape.warps_across * shape.warps_deep * warp_size;
    TiledPlan plan{};
    plan.transposed = transposed;
    plan.rows = int(smaller<int64_t>(m, shape.warps_down * kernel.rows));
    plan.cols = int(smaller<int64_t>(n, shape.warps_across * kernel.cols));
    plan.depth = shape.depth;
    plan.warps_down = Divisor(shape.warps_down);
    plan.warps_across = Divisor(shape.warps_across);
    plan.warps_deep = shape.warps_deep;
    const int c_rows = transposed ? plan.cols : plan.rows;
    const int c_cols = transposed ? plan.rows : plan.cols;
    // A pipelined kernel fills whole panels, and all its stages, however small the product is.
    const bool trims = !kernel.is_pipelined();
    const int64_t panels = ceil_div(split.length, plan.depth);
    plan.stages = trims ? int(smaller<int64_t>(shape.stages, panels + 1)) : shape.stages;
    const int terms = trims ? int(smaller<int64_t>(split.length, plan.depth)) : plan.depth;
    const int rows = trims ? plan.rows : shape.warps_down * kernel.rows;
    const int cols = trims ? plan.cols : shape.warps_across * kernel.cols;
    plan.a = plan_panel<T>(plan, args.a, args.a.op != GPU_OP_N, args.m, transposed ? cols : rows, terms,
                           threads, trims);
    plan.b = plan_panel<T>(plan, args.b, args.b.op == GPU_OP_N, args.n, transposed ? rows : cols, terms,
                           threads, trims);
    if (transposed) std::swap(plan.a, plan.b);

    plan.c_elements = plan_walk(c_rows, threads);
    plan.c_prefetches = plan_walk(int(ceil_div(c_rows, TileOfC<T>::prefetch_length)), threads);
    // The warps that lie inside C leave all their sums. Neighbouring lanes write columns that are
    // two apart, which a column length of an odd number of chunks keeps in different banks.
    const int sums_down = int(ceil_div(plan.rows, kernel.rows)) * kernel.rows;
    const int sums_across = int(ceil_div(plan.cols, kernel.cols)) * kernel.cols;
    plan.c_step = (transposed ? sums_across : sums_down) + chunk_length<T>;
    plan.layer_length = plan.c_step * (transposed ? sums_down : sums_across);
    plan.order = plan_order(ceil_div(m, plan.rows), ceil_div(n, plan.cols));
    plan.split = split;
    const int64_t stages = trims ? smaller<int64_t>(plan.stages, panels) : plan.stages;
    plan.shared_bytes =
        int(larger<int64_t>(stages * plan.stage_length, plan.warps_deep * plan.layer_length) * sizeof(T));
    return plan;
}

template <class T>
static gpu_error launch_tiled(gpu_queue &queue, const gpu_gemm_args &args,
                              const TiledKernel<T> &kernel, const TiledPlan &plan)
{
    queue.kernel = plan.split.is_whole() ? "tiled" : "split_tiled";
    const unsigned tiles = plan.order.per_item.divisor;
    const unsigned warps = plan.warps_down.divisor * plan.warps_across.divisor * plan.warps_deep;
    return multiply_in_parts(queue, args, plan.split, [&](const gpu_gemm_args &parts) {
        const int64_t most_items = INT32_MAX / tiles;
        gpu_error error = nullptr;
        for (int64_t first = 0; first < parts.batch_count && !error; first += most_items)
            error = launch(queue, kernel.function,
                           unsigned(smaller(parts.batch_count - first, most_items)) * tiles,
                           warps * warp_size, plan.shared_bytes, first,
                           plan.transposed ? with_factors_exchanged(parts) : parts, plan,
                           Scalar<T>(args.alpha), Scalar<T>(args.beta));
        return error;
    });
}
