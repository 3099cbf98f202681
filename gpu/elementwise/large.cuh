// The elementwise kernel for matrices that are large both ways, with a transposed input. Such
// inputs pass through shared memory, and the others wait in registers.
#pragma once

#include "problem.cuh"
#include "window.cuh"

// It is slow for two blocks to write parts of one sector. So if the output's columns do not start
// on sectors, a tile starts each column up to `skew` rows early, at the start of a sector, and
// stages that many more rows.
constexpr int most_skew = tile_warps;

template <class Operation>
struct LargeTile {
    using T = typename Operation::Element;
    static constexpr int rows = large_tiles[Operation::inputs - 1][size_class<T>].rows;
    static constexpr int cols = large_tiles[Operation::inputs - 1][size_class<T>].cols;
    using Buffer = TransposingBuffer<T, rows + most_skew, cols>;
};

template <class Operation>
static __global__ void __launch_bounds__(tile_threads)
    elementwise_large(TileGrid grid, ProblemOf<Operation> problem, int skew, Operation operation)
{
    using T = typename Operation::Element;
    constexpr int inputs = Operation::inputs;
    constexpr int rows = LargeTile<Operation>::rows, cols = LargeTile<Operation>::cols;
    const auto function = operation.prepare(0);
    const TileIndex tile = grid.tile_of_block();
    const int64_t m = problem.m, n = problem.n, row = tile.row * rows, col = tile.col * cols;
    if (row - skew >= m) return;

    uintptr_t in[inputs];
#pragma unroll
    for (int i = 0; i < inputs; i++)
        in[i] = item_address<T>(problem.in[i], tile.item, function.reads(i));
    const uintptr_t out = item_address<T>(problem.out, tile.item);

    // A thread's columns lie a whole number of sectors apart, so all of them start equally early.
    const unsigned column_start =
        unsigned(out / sizeof(T)) + thread_col() * unsigned(problem.out.step);
    const int early = int(column_start & skew);

    // A lone input is always transposed.
    const auto is_staged = [&](int i) { return inputs == 1 || problem.in[i].op != GPU_OP_N; };
    const auto buffer = [&](int i) {
        return shared_memory<typename LargeTile<Operation>::Buffer>() + (i > 0 && is_staged(0));
    };
    ThreadShare<T, rows, cols> shares[inputs] = {};
#pragma unroll
    for (int i = 0; i < inputs; i++) {
        const int64_t step = problem.in[i].step;
        if (!function.reads(i)) continue;
        if (is_staged(i))
            buffer(i)->stage(Window<T>(in[i], step, n, smaller(m, row + rows), col, row - skew));
        else
            shares[i].load(Window<T>(in[i], step, m, n, row - early, col));
    }
    wait_for_staging();
#pragma unroll
    for (int i = 0; i < inputs; i++)
        if (is_staged(i))
            shares[i] = buffer(i)->template read<rows>(skew - early, problem.in[i].op);
    ThreadShare<T, rows, cols> result[1];
    apply_to_units(function, shares, result);
    result[0].store(Window<T>(out, problem.out.step, m, n, row - early, col));
}

// For a pointer array the host cannot see the addresses, so only the leading dimension is
// considered.
template <class T, int inputs>
static int choose_skew(const Elementwise<inputs> &problem)
{
    constexpr int sector = sector_bytes / sizeof(T);
    static_assert(sector <= most_skew);
    const gpu_operand &out = problem.out;
    uintptr_t starts = out.step;
    if (!out.indirect) starts |= reinterpret_cast<uintptr_t>(out.data) / sizeof(T);
    if (!out.indirect && problem.batch_count > 1) starts |= out.stride;
    return starts % sector ? sector - 1 : 0;
}

template <class Operation>
static gpu_error launch_large(gpu_queue &queue, const ProblemOf<Operation> &problem,
                              Operation operation)
{
    using Large = LargeTile<Operation>;
    static_assert(Operation::inputs <= 2, "a buffer is found by looking at the first input only");
    int transposed = 0;
    for (const gpu_operand &input : problem.in)
        transposed += input.op != GPU_OP_N;
    const int skew = choose_skew<typename Operation::Element>(problem);
    const TileIndex tiles = {ceil_div(problem.m + skew, Large::rows),
                             ceil_div(problem.n, Large::cols), problem.batch_count};
    queue.kernel = skew ? "skewed_large_tiles" : "large_tiles";
    return launch_over_tiles(queue, elementwise_large<Operation>, tiles,
                             transposed * sizeof(typename Large::Buffer), problem, skew, operation);
}
