// transpose: an elementwise copy of op(A), or in place a swap of tiles across the diagonal.
#include "copy.cuh"
#include "elementwise.cuh"
#include "gpu/generated/transpose.h"

template <class T>
constexpr int swap_side = swap_sides[size_class<T>];
template <class T>
using SwapBuffer = TransposingBuffer<T, swap_side<T>, swap_side<T>>;

// A block on or below the diagonal stages its tile and the mirror image before it stores either.
template <class T>
static __global__ void __launch_bounds__(tile_threads)
    swap_tiles(TileGrid grid, gpu_operand operand, int64_t n, gpu_op op)
{
    constexpr int side = swap_side<T>;
    const TileIndex tile = grid.tile_of_block();
    const int64_t row = tile.row * side, col = tile.col * side;
    if (row < col || row >= n) return;
    const uintptr_t matrix = item_address<T>(operand, tile.item);
    const Window<T> here(matrix, operand.step, n, n, row, col);
    const Window<T> there(matrix, operand.step, n, n, col, row);
    SwapBuffer<T> &for_here = shared_memory<SwapBuffer<T>>()[0];
    SwapBuffer<T> &for_there = shared_memory<SwapBuffer<T>>()[1];

    for_here.stage(there);
    if (row != col) for_there.stage(here);
    wait_for_staging();
    for_here.read(0, op).store(here);
    if (row != col) for_there.read(0, op).store(there);
}

template <class T>
static gpu_error launch_swap(gpu_queue &queue, const gpu_transpose_args &args)
{
    const int64_t tiles = ceil_div(args.n, swap_side<T>);
    queue.kernel = "swap_tiles";
    return launch_over_tiles(queue, swap_tiles<T>, {tiles, tiles, args.batch_count},
                             2 * sizeof(SwapBuffer<T>), args.c, args.n, args.a.op);
}

gpu_error gpu_transpose(gpu_queue *queue, const gpu_transpose_args *args)
{
    const Elementwise<1> problem{args->m, args->n, args->batch_count, {args->a}, args->c};
    const bool in_place = args->a.data == args->c.data;
    return with_element_type(args->type, [&](auto element) {
        using T = decltype(element);
        if (!in_place) return run_elementwise(*queue, problem, Copy<T>{});
        if (is_large<T>(problem)) return launch_swap<T>(*queue, *args);
        // A tile is read before it is written, so whole items are safe in place.
        const TilePlan<1> plan = plan_tiles<T>(*queue, problem);
        const bool cuts_items = plan.rows.tiles > 1 || plan.cols.tiles > 1;
        if (cuts_items) return launch_swap<T>(*queue, *args);
        return launch_tiles(*queue, problem, plan, Copy<T>{});
    });
}
