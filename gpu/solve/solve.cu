// Chooses the kernel of a triangular solve.
#include "solve.cuh"

#include "lanes.cuh"
#include "narrow.cuh"
#include "strips.cuh"

// Without a band, the rows are independent.
template <class T>
static __global__ void __launch_bounds__(diagonal_threads)
    solve_diagonal(int64_t first_block, System<T> system)
{
    int64_t row = (first_block + blockIdx.x) * diagonal_threads + threadIdx.x;
    const int64_t index = system.items > 1 ? row / system.n : 0;
    row -= index * system.n;
    if (index >= system.items || row >= system.n) return;
    const Item<T> item(system, index);
    const T dividend = item.load_x(row), divisor = item.diagonal(row);
    item.store_x(row, is_complex<T> && has_safe_reciprocal(divisor) ? dividend * reciprocal(divisor)
                                                                    : divide(dividend, divisor));
}

template <class T>
static gpu_error solve(gpu_queue &queue, const System<T> &system)
{
    if (system.band == 0) {
        queue.kernel = "solve_diagonal";
        if (system.has_unit_diagonal) return nullptr;
        return launch_blocks(queue, solve_diagonal<T>,
                             ceil_div(system.items * system.n, diagonal_threads), diagonal_threads,
                             0, system);
    }
    const int64_t per_multiprocessor = system.items / queue.multiprocessors;
    if (system.band <= SolveTuning<T>::max_narrow_band && system.n > warp_size)
        return launch_narrow(queue, system);
    if (system.n <= 8 || (system.band < warp_size && per_multiprocessor >= 8))
        return launch_lanes(queue, system, system.n);
    const int tiles = int(smaller<int64_t>(ceil_div(system.n, tile_side),
                                           per_multiprocessor >= 2 ? 1 : max_tiles_per_strip));
    return launch_strips(queue, system, tiles, per_multiprocessor < 1);
}

gpu_error solve_triangular(gpu_queue &queue, const gpu_triangular_args &args)
{
    return with_element_type(
        args.type, [&](auto element) { return solve(queue, System<decltype(element)>(args)); });
}
