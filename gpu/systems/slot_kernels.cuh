// Batches of equal sizes, each item in a slot. If B has many columns, they are cut into pieces,
// each of which gets a slot and a copy of A.
#pragma once

#include "launchers.cuh"
#include "slot_work.cuh"

template <class T, Method method, int tile_cols, int longest = longest_small_side>
static __global__ void __launch_bounds__(SlotTuning<T>::most_threads, SlotTuning<T>::least_blocks)
    slots_kernel(int64_t first_block, Problem problem, SlotPlan plan, int64_t pieces,
                 Scalar<T> scalar)
{
    const SlotLayout &layout = plan.layout;
    const int64_t first = (first_block + blockIdx.x) * layout.slots;
    const Slots<T> slots{layout,
                         int(smaller<int64_t>(problem.batch_count * pieces - first, layout.slots))};
    const T alpha = method == Method::given_factors ? scalar.load() : make_element<T>(1, 0);
    slots.for_each_slot([&](int slot) {
        const bool is_cut = method == Method::given_factors && pieces > 1;
        const int64_t item = is_cut ? (first + slot) / pieces : first + slot;
        const int64_t col = is_cut ? (first + slot - item * pieces) * layout.columns : 0;
        slots.occupant(slot) = {{uintptr_t(problem.a.start<T>(item)), problem.a.operand.step},
                                {tile_cols ? uintptr_t(&Matrix<T>(problem.b, item)(0, col)) : 0,
                                 problem.b.operand.step},
                                item,
                                int(smaller<int64_t>(problem.columns - col, layout.columns)),
                                0};
    });
    sync_block();
    if (equals(alpha, 0))
        return walk_slots_of_b(slots, plan.b, problem, [](T *, T *global) { *global = T{}; });
    solve_in_slots<method, tile_cols, longest>(slots, plan, problem, alpha, [&](int64_t item) {
        return integers_from(problem.pivots, item * layout.n);
    });
}

template <class T, Method method>
static auto slots_kernel_for(int n, int columns, bool takes_columns)
{
    if constexpr (method == Method::lu)
        if (n > longest_small_side) return slots_kernel<T, method, 0, longest_side_of_slot>;
    if constexpr (method != Method::cholesky)
        if (takes_columns) return slots_kernel<T, method, whole_column>;
    if constexpr (method != Method::given_factors)
        if (!columns) return slots_kernel<T, method, 0>;
    return columns <= most_columns_by_rows ? slots_kernel<T, method, 1>
                                           : slots_kernel<T, method, SlotTuning<T>::tile_cols>;
}

template <class T>
static gpu_error launch_slots(gpu_queue &queue, const Problem &problem)
{
    using Tuning = SlotTuning<T>;
    const int n = int(problem.n), columns = columns_of_slot(queue, problem);
    const int64_t pieces = columns ? ceil_div(problem.columns, columns) : 1;
    const int64_t all_slots = problem.batch_count * pieces;
    const int slot_bytes = SlotLayout(sizeof(T), n, columns, 1).bytes;
    // A column is slower than a tile, so a multiprocessor needs many of them to stay busy.
    const bool takes_columns = (problem.is_triangular() || problem.inverts) &&
                               n > longest_side_of_tiles && columns >= least_whole_columns &&
                               2 * size_t(slot_bytes) <= queue.max_shared_bytes;
    const int tiles =
        takes_columns
            ? columns
            : count_tiles(n, columns, columns <= most_columns_by_rows ? 1 : Tuning::tile_cols);

    const int wanted =
        ((takes_columns ? Tuning::block_bytes_of_columns : slot_block_bytes) + slot_bytes / 3) /
        slot_bytes;
    const int slots =
        int(std::clamp<int64_t>(smaller(wanted, Tuning::most_threads / larger(tiles, 1)), 1,
                                ceil_div(all_slots, 2 * queue.multiprocessors)));
    const SlotLayout layout(sizeof(T), n, columns, slots);
    const int bytes_per_thread = takes_columns            ? bytes_per_whole_column
                                 : n > longest_small_side ? bytes_per_thread_of_large_slot
                                                          : Tuning::bytes_per_thread;
    const int for_bytes = smaller(layout.bytes / bytes_per_thread, Tuning::most_threads);
    const int threads =
        int(ceil_div(std::max({for_bytes / warp_size * warp_size, slots * tiles, n, columns}),
                     warp_size)) *
        warp_size;

    const auto kernel = !problem.factorizes
                            ? slots_kernel_for<T, Method::given_factors>(n, columns, takes_columns)
                        : problem.factors == FactorKind::lu
                            ? slots_kernel_for<T, Method::lu>(n, columns, takes_columns)
                            : slots_kernel_for<T, Method::cholesky>(n, columns, takes_columns);
    return launch_blocks(queue, kernel, ceil_div(all_slots, slots), threads, layout.bytes, problem,
                         SlotPlan(sizeof(T), layout, problem.b.transposed, threads), pieces,
                         Scalar<T>(problem.alpha));
}
