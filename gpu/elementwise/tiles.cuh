// The elementwise kernel for small, narrow or untransposed matrices. A block copies one tile of
// each input into shared memory in that input's order, then writes the output's tile in its own.
#pragma once

#include "tile_addressing.cuh"

// Writes the address of each item's corner into shared memory, in one table for each
// operand. A different warp starts each table, so that the pointers of all operands are fetched at
// the same time.
template <class T, class Function, int inputs>
DEVICE void tabulate_corners(const Function &function, const Elementwise<inputs> &problem,
                             const Tile &tile, unsigned items)
{
    const auto fill = [&](const gpu_operand &operand, int table) {
        const unsigned first = (threadIdx.x + table * (tile_threads / 4)) % tile_threads;
#pragma unroll 1
        for (unsigned item = first; item < items; item += tile_threads)
            shared_memory<uintptr_t>()[table * items + item] =
                corner_address<T>(operand, tile, item);
    };
#pragma unroll
    for (int i = 0; i < inputs; i++)
        if (function.reads(i)) fill(problem.in[i], i);
    fill(problem.out, inputs);
    sync_block();
}

template <class Operation, class Unit, TileKind kind>
static __global__ void __launch_bounds__(tile_threads, tile_blocks_per_multiprocessor)
    elementwise_tiles(TileGrid grid, ProblemOf<Operation> problem, TilePlan<Operation::inputs> plan,
                      Operation operation)
{
    using T = typename Operation::Element;
    constexpr int inputs = Operation::inputs;
    const auto function = operation.prepare(0);
    const TileIndex index = grid.tile_of_block();
    if (index.row >= plan.rows.tiles) return;
    const Tile tile = find_tile(plan, index);
    const unsigned items = kind == TileKind::batched ? tile.items.extent.count : 1;
    tabulate_corners<T>(function, problem, tile, items);

    const auto global_tile = [&](const gpu_operand &operand, int table) {
        return GlobalTile<T, kind>(shared_memory<uintptr_t>() + table * items, operand.step,
                                   tile.stored_rows(operand.op));
    };
    const auto staged_tile = [&](int input) {
        return StagedTile<T>(plan.staged_at[input], problem.in[input].op, tile);
    };
#pragma unroll
    for (int i = 0; i < inputs; i++)
        if (function.reads(i))
            stage_tile<Unit>(global_tile(problem.in[i], i), tile, staged_tile(i));
    wait_for_staging();

    const GlobalTile<T, kind> output = global_tile(problem.out, inputs);
    for_each_place<T, Unit, kind>(tile, GPU_OP_N, [&](Place place) {
        // An unread input is loaded from shared memory too and then ignored, which is cheaper than
        // a branch.
        Unit units[inputs], result[1];
#pragma unroll
        for (int i = 0; i < inputs; i++)
            units[i] = staged_tile(i).template at<Unit>(place);
        apply_to_units(function, units, result);
        output.store(place, result[0]);
    });
}

template <class Unit, class Operation>
static gpu_error launch_tiles_by(gpu_queue &queue, const ProblemOf<Operation> &problem,
                                 const TilePlan<Operation::inputs> &plan, Operation operation)
{
    const bool batched = plan.items.whole.count > 1;
    queue.kernel = batched ? "batched_tiles" : "tiles";
    return launch_over_tiles(queue,
                             batched ? elementwise_tiles<Operation, Unit, TileKind::batched>
                                     : elementwise_tiles<Operation, Unit, TileKind::plain>,
                             {plan.rows.tiles, plan.cols.tiles, plan.items.tiles},
                             plan.shared_bytes, problem, plan, operation);
}

template <class Operation>
static gpu_error launch_tiles(gpu_queue &queue, const ProblemOf<Operation> &problem,
                              const TilePlan<Operation::inputs> &plan, Operation operation)
{
    using T = typename Operation::Element;
    if constexpr (sizeof(T) <= largest_packed_element)
        if (suits_packs<T>(problem, plan))
            return launch_tiles_by<Pack<T>>(queue, problem, plan, operation);
    return launch_tiles_by<LoneElement<T>>(queue, problem, plan, operation);
}
