// gemm of any size: a block owns a tile of C and streams panels of A and B through shared memory.
#pragma once

#include "flexible.cuh"
#include "pipeline.cuh"

// A tile of C as it is stored.
template <class T>
struct TileOfC {
    static constexpr int prefetch_length = prefetch_bytes / int(sizeof(T));

    T *corner;
    int64_t step;
    int rows, cols;

    DEVICE TileOfC(const gpu_operand &c, bool transposed, const TilePlace &place)
        : corner(item_of<T>(c, place.item) +
                 (transposed ? place.col + place.row * c.step : place.row + place.col * c.step)),
          step(c.step), rows(transposed ? place.cols : place.rows),
          cols(transposed ? place.rows : place.cols)
    {
    }

    DEVICE void prefetch(const Walk &walk) const
    {
        const WalkStart start(walk);
        const int row = smaller(start.row * prefetch_length, rows - 1);
#pragma unroll 1
        for (int col = start.col; col < cols; col += walk.across)
            prefetch_to_l2(corner + row + col * step);
    }

    // Adds up the layers of sums. A thread makes several loads from C before its first store, so
    // that they overlap.
    template <int at_once>
    DEVICE void finish(const T *all_sums, const TiledPlan &plan, const Update<T> &update) const
    {
        const Walk &walk = plan.c_elements;
        const WalkStart start(walk);
        const uint64_t global_jump = uint64_t(step) * walk.across * sizeof(T);
        const int shared_jump = plan.c_step * walk.across;
        const bool reads_c = update.reads_c();
        if (start.col >= cols) return;
#pragma unroll 1
        for (int row = start.row; row < rows; row += int(walk.down.divisor)) {
            auto address = uintptr_t(corner + row + start.col * step);
            const T *of_sums = all_sums + row + start.col * plan.c_step;
#pragma unroll 1
            for (int cols_left = cols - start.col; cols_left > 0;
                 cols_left -= at_once * walk.across) {
                T *elements[at_once], old[at_once], sums[at_once];
                const auto is_inside = [&](int j) { return j == 0 || j * walk.across < cols_left; };
#pragma unroll
                for (int j = 0; j < at_once; j++, address += global_jump) {
                    elements[j] = global_pointer<T>(address);
                    old[j] = reads_c && is_inside(j) ? *elements[j] : T{};
                    sums[j] = is_inside(j) ? of_sums[j * shared_jump] : T{};
                }
#pragma unroll 1
                for (int layer = 1; layer < plan.warps_deep; layer++) {
#pragma unroll
                    for (int j = 0; j < at_once; j++)
                        if (is_inside(j))
                            sums[j] =
                                sums[j] + of_sums[layer * plan.layer_length + j * shared_jump];
                }
#pragma unroll
                for (int j = 0; j < at_once; j++)
                    if (is_inside(j)) *elements[j] = update(sums[j], old[j]);
                of_sums += at_once * shared_jump;
            }
        }
    }
};

template <class T, class Warp>
DEVICE void leave_sums(T *sums, const Warp &warp, WarpPlace place, int row_step, int col_step)
{
    sums += (place.row + lane_in_strip()) * row_step + (place.col + Warp::column(0)) * col_step;
#pragma unroll
    for (int j = 0; j < 2 * Warp::col_strips; j++)
#pragma unroll
        for (int i = 0; i < Warp::row_strips; i++)
            sums[i * strip_width * row_step + (Warp::column(j) - Warp::column(0)) * col_step] =
                warp.result(i, j);
}

template <class T, class Warp, int registers>
static __global__ void __launch_bounds__(Warp::most_threads, registers_per_multiprocessor /
                                                                 registers / Warp::most_threads)
    tiled_kernel(int64_t first_item, gpu_gemm_args args, TiledPlan plan, Scalar<T> alpha,
                 Scalar<T> beta)
{
    if (Warp::uses_tensor_cores) require_tensor_cores();
    let_next_kernel_start();
    const TilePlace place = place_tile(args, plan, first_item);
    unsigned layer = threadIdx.x / warp_size;
    const int warp_row = int(split(layer, plan.warps_down)) * Warp::row_strips * strip_width;
    const int warp_col = int(split(layer, plan.warps_across)) * Warp::col_strips * strip_width;
    const WarpPlace warp_place{warp_row, warp_col, int(layer), place.rows, place.cols};
    Warp warp(args, plan.a, plan.b, warp_place);

    const Update<T> update = plan.split.update(alpha, beta);
    if (!update.changes_c()) return;
    const auto prefetch_c = [&, reads_c = update.reads_c()] {
        if (reads_c) TileOfC<T>(args.c, plan.transposed, place).prefetch(plan.c_prefetches);
    };
    T *const shared = shared_memory_in_register<T>();
    if (update.reads_factors()) warp.sum_panels(shared, args, plan, place, warp_place, prefetch_c);

    // The scalars are read again, which leaves their registers to the products.
    const Update<T> last_update = plan.split.update(alpha, beta);
    const TileOfC<T> c(args.c, plan.transposed, place);
    sync_block();
    if (warp_place.is_inside()) {
        T *const of_layer = shared + layer * plan.layer_length;
        if (plan.transposed)
            leave_sums(of_layer, warp, warp_place, plan.c_step, 1);
        else
            leave_sums(of_layer, warp, warp_place, 1, plan.c_step);
    }
    sync_block();
    constexpr int at_once = Warp::col_strips == 1 || sizeof(T) == chunk_bytes ? 4 : 8;
    c.template finish<at_once>(shared, plan, last_update);
}
