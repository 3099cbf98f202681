// Solves with a diagonal matrix, whose rows are independent.
#pragma once

#include "arithmetic.cuh"
#include "system.cuh"
#include "tuning.cuh"

// Each item gets 2^log_lanes threads of a block, or several blocks.
template <class T>
static __global__ void __launch_bounds__(diagonal_threads)
    solve_diagonal(int64_t first_block, System<T> system, int log_lanes, int64_t blocks_per_item)
{
    constexpr int rows = SolveTuning<T>::diagonal_rows_per_thread;
    const int64_t block = first_block + blockIdx.x;
    const int64_t group = blocks_per_item == 1 ? block : block / blocks_per_item;
    const int64_t index = group * (diagonal_threads >> log_lanes) + (threadIdx.x >> log_lanes);
    if (index >= system.items) return;
    const Item<T> item(system, index);
    const int lanes = 1 << log_lanes;
    const int64_t first =
        (block - group * blocks_per_item) * diagonal_threads * rows + (threadIdx.x & (lanes - 1));

    T dividend[rows] = {}, divisor[rows];
#pragma unroll
    for (int i = 0; i < rows; i++) {
        const int64_t row = smaller<int64_t>(first + i * lanes, system.n - 1);
        if (first + i * lanes < system.n) dividend[i] = item.place_of(row);
        divisor[i] =
            *global_pointer<const T>(item.matrix + row * (system.down.step + system.across.step));
    }
#pragma unroll
    for (int i = 0; i < rows; i++) {
        if (first + i * lanes >= system.n) return;
        const T by = conjugate_if(system.is_conjugate, divisor[i]);
        item.place_of(first + i * lanes) = is_complex<T> && has_safe_reciprocal(by)
                                               ? dividend[i] * reciprocal(by)
                                               : divide(dividend[i], by);
    }
}

// A packed matrix is diagonal only if it has one row.
template <class T>
static gpu_error launch_diagonal(gpu_queue &queue, const System<T> &system)
{
    queue.kernel = "solve_diagonal";
    if (system.has_unit_diagonal) return nullptr;
    const int64_t threads = ceil_div(system.n, SolveTuning<T>::diagonal_rows_per_thread);
    const int log_lanes = log_of_lanes(threads, diagonal_threads);
    const int64_t blocks_per_item = ceil_div(threads, diagonal_threads);
    return launch_blocks(queue, solve_diagonal<T>,
                         ceil_div(system.items, diagonal_threads >> log_lanes) * blocks_per_item,
                         diagonal_threads, 0, system, log_lanes, blocks_per_item);
}
