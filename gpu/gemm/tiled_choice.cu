// Chooses the kernel, the shape of its blocks and the split of k for a tiled gemm: it estimates the
// time of each way that makes sense, and takes the least.
#include "costs.cuh"
#include "tiling.cuh"

#include <utility>

namespace
{

constexpr int most_resident_blocks = 32, reserved_shared_bytes = 1024; // for each block
constexpr int flexible_stages = 3, panel_granule = 8;

// A factor as the kernel sees it: rows of op(A) or columns of op(B).
struct Side {
    int64_t lines, step;
    bool k_is_contiguous;
};

class Chooser
{
  public:
    Chooser(const gpu_queue &of_call, const gpu_gemm_args &call)
        : queue(of_call), args(call),
          bytes(bytes_of(call.type)), tall{call.m, call.a.step, call.a.op != GPU_OP_N},
          wide{call.n, call.b.step, call.b.op == GPU_OP_N}
    {
        if (tiles_the_transpose(args)) std::swap(tall, wide);
    }

    Tiling best{nullptr, {}, {}, INFINITY};

    void consider(const TiledKernel &kernel, BlockShape shape);

  private:
    const gpu_queue &queue;
    const gpu_gemm_args &args;
    int bytes;
    Side tall, wide;

    // A block's tile, and how many of them C has.
    struct Tiles {
        int rows, cols;
        double down, across;
    };

    bool is_wasteful(const TiledKernel &kernel, BlockShape shape) const;
    int depth_for(BlockShape shape, const Tiles &tiles, int bytes_per_warp, int64_t length) const;
    double memory_time(const Tiles &tiles, int terms, double slowness, double &of_reloads) const;
    void weigh(const TiledKernel &kernel, BlockShape shape, const Tiles &tiles, Split split);
};

// Whether warps would have nothing to do. The smallest block of the smallest shares always passes.
bool Chooser::is_wasteful(const TiledKernel &kernel, BlockShape shape) const
{
    if (kernel.is_pipelined)
        return shape.warps_down * kernel.rows / 2 - 16 >= tall.lines ||
               shape.warps_across * kernel.cols / 2 - 8 >= wide.lines;
    return (shape.warps_down - 1) * kernel.rows >= tall.lines ||
           (shape.warps_across - 1) * kernel.cols >= wide.lines ||
           (shape.warps_deep - 1) * panel_granule >= args.k || kernel.cols - 16 >= wide.lines;
}

// Cuts a sum into equal panels of about `bytes_per_warp`.
int Chooser::depth_for(BlockShape shape, const Tiles &tiles, int bytes_per_warp,
                       int64_t length) const
{
    const int round = panel_granule * shape.warps_deep;
    const int wanted = bytes_per_warp * shape.warps() / ((tiles.rows + tiles.cols) * bytes);
    const int most = std::clamp(wanted / round * round, larger(round, 64 / bytes), 1024);
    return int(ceil_div(ceil_div(length, ceil_div(length, most)), panel_granule)) * panel_granule;
}

double Chooser::memory_time(const Tiles &tiles, int terms, double slowness,
                            double &of_reloads) const
{
    const TiledCosts &cost = tiled_costs;
    const auto with_gaps = [&](int64_t run, int64_t step, double gap) {
        return run == step ? 1 : 1 + gap / double(run * bytes);
    };
    const auto of_factor = [&](const Side &side, int lines) {
        const bool straddles = side.k_is_contiguous && args.k >= cost.least_straddling_sum &&
                               side.step * bytes % (2 * sector_bytes) != 0;
        return double(side.lines) * with_gaps(side.k_is_contiguous ? terms : lines, side.step,
                                              straddles ? cost.straddling_gap : cost.gap_in_factor);
    };
    const double k = double(args.k), per_element = bytes * double(args.batch_count) /
                                                   cost.bytes_per_microsecond /
                                                   queue.multiprocessors;
    const double of_c =
        double(args.m) * double(args.n) * passes_over_c(args) *
        with_gaps(tiles_the_transpose(args) ? tiles.cols : tiles.rows, args.m, cost.gap_in_c);
    of_reloads = (double(tall.lines) * tiles.across + double(wide.lines) * tiles.down) * k *
                 cost.reload * slowness * per_element;
    return ((of_factor(tall, tiles.rows) + of_factor(wide, tiles.cols)) * k * slowness + of_c) *
           per_element;
}

void Chooser::weigh(const TiledKernel &kernel, BlockShape shape, const Tiles &tiles, Split split)
{
    const TiledCosts &cost = tiled_costs;
    const int shared_bytes = tiled_shared_bytes(args, kernel, shape, split.length);
    const int room = int(queue.max_shared_bytes), warps = shape.warps();
    if (shared_bytes > room) return;

    // The work of one block.
    const bool is_pipelined = kernel.is_pipelined;
    const int rows = shape.warps_down * kernel.rows, cols = shape.warps_across * kernel.cols;
    const double panels = std::ceil(double(split.length) / shape.depth);
    const double terms = is_pipelined ? panels * shape.depth : double(split.length);
    const double products =
        rows * cols * terms * (args.type == GPU_C || args.type == GPU_Z ? 4 : 1);
    const double copies =
        is_pipelined ? (rows + cols) * terms * (cost.pipelined_copy + bytes * cost.pipelined_byte)
                     : (tiles.rows + tiles.cols) * terms *
                               (cost.flexible_copy + bytes * cost.flexible_byte) +
                           warps * panels * cost.flexible_panel;
    const double busy = products * cost.product * kernel.cost + copies + warps * cost.warp +
                        rows * cols * shape.warps_deep * bytes * cost.sum_byte;
    const double waits = panels * (is_pipelined ? cost.pipelined_wait : cost.flexible_wait);
    const double alone = busy * cost.alone / warps;
    const double lifetime =
        (is_pipelined ? cost.pipelined_start
                      : cost.flexible_start + cost.flexible_term * terms / shape.warps_deep) +
        std::sqrt(waits * waits + alone * alone) +
        cost.finish * tiles.rows * tiles.cols / (warps * warp_size);

    // The blocks of one multiprocessor.
    const double items = double(args.batch_count), parts = split.parts.divisor;
    const double mean_blocks = tiles.down * tiles.across * items * parts / queue.multiprocessors;
    const double blocks = std::ceil(mean_blocks);
    const int may_reside =
        std::clamp(smaller(registers_per_multiprocessor / (kernel.registers * warps * warp_size),
                           room / (shared_bytes + reserved_shared_bytes)),
                   1, most_resident_blocks);
    const double resident = std::min<double>(blocks, may_reside);

    // Copies of less than 16 bytes pass through L1, which gets the room that shared memory leaves.
    const double taken = bytes < chunk_bytes ? resident * shared_bytes / room : 0;
    const double slowness = 1 + cost.few_warps / (resident * warps) +
                            taken * taken * taken * taken *
                                (tall.k_is_contiguous ? cost.small_l1_along_k : cost.small_l1);
    double reloads = 0;
    const double memory =
        memory_time(tiles, int(smaller<int64_t>(split.length, shape.depth)), slowness, reloads);

    double time =
        cost.launch + slowest_of({blocks * busy, std::ceil(blocks / may_reside) * lifetime, memory,
                                  memory * cost.busiest * blocks / mean_blocks, reloads,
                                  tiles.down * cost.shared_read});
    if (!split.is_whole())
        time += cost.adding + parts * cost.adding_part +
                double(args.m * args.n) * items * parts * bytes * cost.adding_byte /
                    cost.bytes_per_microsecond / queue.multiprocessors;
    if (time < best.microseconds) best = {&kernel, shape, split, time};
}

void Chooser::consider(const TiledKernel &kernel, BlockShape shape)
{
    if (is_wasteful(kernel, shape) || (is_small(args) && shape.warps_deep > 1)) return;
    const int rows = int(smaller<int64_t>(tall.lines, shape.warps_down * kernel.rows));
    const int cols = int(smaller<int64_t>(wide.lines, shape.warps_across * kernel.cols));
    const Tiles tiles{rows, cols, double(ceil_div(tall.lines, rows)),
                      double(ceil_div(wide.lines, cols))};
    const double whole_blocks = tiles.down * tiles.across * double(args.batch_count);
    int64_t last_parts = 0;
    for (const int blocks_per_multiprocessor : {0, 1, 2, 3, 4, 8}) {
        const int64_t parts = std::clamp<int64_t>(
            int64_t(blocks_per_multiprocessor * queue.multiprocessors / whole_blocks), 1,
            is_small(args) ? 1
                           : larger<int64_t>(args.k / (2 * panel_granule * shape.warps_deep), 1));
        if (parts == std::exchange(last_parts, parts)) continue;
        const Split split =
            split_into(args, parts, kernel.is_pipelined ? shape.depth : panel_granule);
        if (kernel.is_pipelined) {
            weigh(kernel, shape, tiles, split);
            continue;
        }
        shape.stages = flexible_stages;
        shape.depth = 0;
        for (const int bytes_per_warp : {1536, 3584}) {
            const int depth = depth_for(shape, tiles, bytes_per_warp, split.length);
            if (depth != std::exchange(shape.depth, depth)) weigh(kernel, shape, tiles, split);
        }
    }
}

} // namespace

Tiling choose_tiling(const gpu_queue &queue, const gpu_gemm_args &args)
{
    Chooser chooser(queue, args);
    for (const TiledKernel &kernel : tiled_kernels(args.type))
        if (kernel.uses_tensor_cores == queue.fast_doubles)
            for (const BlockShape shape : kernel.shapes)
                chooser.consider(kernel, shape);
    return chooser.best;
}
