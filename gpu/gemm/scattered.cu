// A few small products, scattered over the chip in small tiles of C. Such a call is as slow as one
// block, so a block loads all its terms at once, with many threads.
#include "scattered.cuh"

#include "gpu/async_copy.cuh"
#include "staged_tiles.cuh"

namespace
{

constexpr int tile_side = 16, most_threads = tile_side * tile_side, copies_of_thread = 4;

// For each multiprocessor. Beyond that, the tiles read the same lines too often.
int most_threads_of_call(gpu_type type)
{
    return type == GPU_C ? 3072 : type == GPU_D ? 2048 : 1536;
}

template <class T>
using SmallestWarpTile = WarpTile<is_complex<T> ? 1 : 2, 1, c_in_place>;

// A tile's part of a factor. In shared memory it keeps the orientation in which it is stored.
struct Panel {
    bool k_is_contiguous;
    Divisor rows;
    int cols, step;

    Panel(bool has_contiguous_k, int lines, int k)
        : k_is_contiguous(has_contiguous_k), rows(k_is_contiguous ? k : lines),
          cols(k_is_contiguous ? lines : k), step(int(rows.divisor) | k_is_contiguous)
    {
    }
};

struct Plan {
    Divisor down, across; // tiles
    Divisor rows;         // of a whole tile
    Panel a, b;
    bool on_tensor_cores;
    ProductTiling grid;
    int threads;
};

} // namespace

// Starts to copy `lines` lines of a factor.
template <class T>
DEVICE Factor<T> stage_lines(const gpu_operand &factor, const T *start, int first, int lines,
                             const Panel &panel, T *shared)
{
    const T *const corner = start + first * (panel.k_is_contiguous ? factor.step : 1);
#pragma unroll copies_of_thread
    for (unsigned i = threadIdx.x; i < panel.rows.divisor * panel.cols; i += blockDim.x) {
        unsigned col = i;
        const unsigned row = split(col, panel.rows);
        if (int(panel.k_is_contiguous ? col : row) < lines)
            async_copy<sizeof(T)>(shared + (row + col * panel.step),
                                  corner + (row + col * factor.step));
    }
    return {shared, panel.step, panel.k_is_contiguous, factor.op == GPU_OP_C};
}

template <class T, bool on_tensor_cores>
static __global__ void __launch_bounds__(most_threads)
    scattered_kernel(gpu_gemm_args args, Plan plan, Scalar<T> alpha, Scalar<T> beta)
{
    if (on_tensor_cores) require_tensor_cores();
    const Update<T> update{alpha.load(), beta.load()};
    if (!update.changes_c()) return;
    unsigned item = blockIdx.x;
    const int first_row = int(split(item, plan.down)) * tile_side;
    const int first_col = int(split(item, plan.across)) * tile_side;
    const Factor<T> unread{nullptr, 0, true, false};
    StagedProduct<T> tile{smaller(int(args.m) - first_row, tile_side),
                          smaller(int(args.n) - first_col, tile_side),
                          0,
                          unread,
                          unread,
                          item_of<T>(args.c, item) + (first_row + first_col * args.c.step),
                          int(args.c.step),
                          update};
    if (update.reads_factors()) {
        const T *const a = item_of<T>(args.a, item), *const b = item_of<T>(args.b, item);
        T *const shared = shared_memory<T>();
        tile.k = int(args.k);
        tile.a = stage_lines(args.a, a, first_row, tile.m, plan.a, shared);
        tile.b =
            stage_lines(args.b, b, first_col, tile.n, plan.b, shared + plan.a.cols * plan.a.step);
    }
    unsigned col = threadIdx.x;
    const int row = int(split(col, plan.rows));
    const bool has_element = row < tile.m && int(col) < tile.n;
    T *const element = has_element ? tile.c + (row + col * tile.ldc) : nullptr;
    if constexpr (on_tensor_cores) {
        using Tile = SmallestWarpTile<T>;
        if (has_element && update.reads_c()) prefetch_to_l2(element);
        wait_for_staging();
        const int warp = int(threadIdx.x / warp_size), warps_down = tile_side / Tile::rows;
        const int down = warp % warps_down, across = warp / warps_down;
        if (down * Tile::rows < tile.m && across * Tile::cols < tile.n)
            Tile::multiply(tile, plan.grid, down, across);
    } else {
        const T old = has_element && update.reads_c() ? *element : T{};
        wait_for_staging();
        if (!has_element) return;
        T sum{};
#pragma unroll 8
        for (int l = 0; l < tile.k; l++)
            add_product(sum, tile.a(row, l), tile.b(int(col), l));
        *element = update(sum, old);
    }
}

template <class T>
static Plan plan_scattering(const gpu_queue &queue, const gpu_gemm_args &args)
{
    const int k = int(args.k);
    const int rows = smaller(int(args.m), tile_side), cols = smaller(int(args.n), tile_side);
    Plan plan{Divisor(unsigned(ceil_div(args.m, tile_side))),
              Divisor(unsigned(ceil_div(args.n, tile_side))),
              Divisor(rows),
              {args.a.op != GPU_OP_N, rows, k},
              {args.b.op == GPU_OP_N, cols, k},
              uses_tensor_cores(queue, args),
              {},
              larger(rows * cols, (rows + cols) * k / copies_of_thread)};
    if (plan.on_tensor_cores) {
        plan.grid.spread_steps = count_spread_steps<T>(args.m, args.n, k, args.a.op, args.b.op);
        plan.grid.whole_steps = count_whole_steps<T>(plan.grid.spread_steps, k);
        for (Panel *panel : {&plan.a, &plan.b})
            panel->step = plan.grid.spread_steps
                              ? panel->step | 1
                              : conflict_free_step(sizeof(T), int(panel->rows.divisor),
                                                   panel->k_is_contiguous);
        using Tile = SmallestWarpTile<T>;
        plan.threads = larger(plan.threads, most_threads / (Tile::rows * Tile::cols) * warp_size);
    }
    plan.threads = smaller(int(ceil_div(plan.threads, warp_size)) * warp_size, most_threads);
    return plan;
}

bool suits_scattering(const gpu_queue &queue, const gpu_gemm_args &args)
{
    const Plan plan = with_element_type(
        args.type, [&](auto element) { return plan_scattering<decltype(element)>(queue, args); });
    const int threads_of_item = int(plan.down.divisor * plan.across.divisor) * plan.threads;
    // Offsets within a tile of C are 32 bits wide.
    return args.c.step <= INT32_MAX / (2 * tile_side) &&
           args.batch_count <=
               most_threads_of_call(args.type) * int64_t(queue.multiprocessors) / threads_of_item;
}

gpu_error gemm_scattered(gpu_queue &queue, const gpu_gemm_args &args)
{
    queue.kernel = "scattered";
    return with_element_type(args.type, [&](auto element) {
        using T = decltype(element);
        const Plan plan = plan_scattering<T>(queue, args);
        return launch(
            queue, plan.on_tensor_cores ? scattered_kernel<T, true> : scattered_kernel<T, false>,
            unsigned(args.batch_count) * plan.down.divisor * plan.across.divisor, plan.threads,
            (plan.a.cols * plan.a.step + plan.b.cols * plan.b.step) * sizeof(T), args, plan,
            Scalar<T>(args.alpha), Scalar<T>(args.beta));
    });
}
