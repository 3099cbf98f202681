// Cuts an elementwise problem into tiles of rows by columns by items, and lays out a tile's
// shared memory.
#pragma once

#include "problem.cuh"
#include "tuning.cuh"

#include <algorithm>

// Divides a byte offset within a tile by a size of 4 bytes or more, in one multiplication. The
// result is exact for offsets below 64 KiB, and no operand's tile is larger.
struct Reciprocal {
    unsigned multiplier;

    Reciprocal() = default;
    explicit Reciprocal(size_t bytes) : multiplier(UINT32_MAX / unsigned(bytes) + 1) {}

    DEVICE unsigned times(unsigned offset) const
    {
        return multiply_high(offset, multiplier);
    }
};

// A tile's size along one dimension.
struct Extent {
    unsigned count;
    Reciprocal per_byte; // of that many elements
};

// How one dimension is cut.
struct Cut {
    int64_t tiles;
    Extent whole, last;
};

template <class T>
static Cut cut(int64_t size, unsigned extent)
{
    const int64_t tiles = ceil_div(size, extent);
    const auto last = unsigned(size - (tiles - 1) * extent);
    return {tiles, {extent, Reciprocal(extent * sizeof(T))}, {last, Reciprocal(last * sizeof(T))}};
}

template <int inputs>
struct TilePlan {
    Cut rows, cols, items;
    Reciprocal per_item_byte;
    // Shared memory holds one table of addresses per operand, then the inputs' tiles.
    unsigned staged_at[inputs], shared_bytes;
};

// Returns the distance between staged columns, in elements. A transposed input is read across its
// columns, and an odd distance avoids bank conflicts. Very short columns are not padded, because
// the gaps would cost more than the conflicts.
HOST_DEVICE unsigned transposed_pitch(unsigned column_length)
{
    return column_length <= longest_unpadded_column ? column_length : column_length | 1;
}

struct TileShape {
    int rows, cols, items;
};

// An extent near `wanted` that cuts `size` evenly, at whole sectors or cache lines if it can.
template <class T>
static int even_extent(int64_t size, int wanted)
{
    constexpr int sector = sector_bytes / sizeof(T), line = line_bytes / sizeof(T);
    if (size <= wanted) return int(size);
    if (wanted < sector) return wanted;
    const int64_t tiles = ceil_div(size, wanted);
    if (tiles > 8 && wanted >= line) return (wanted + line / 2) / line * line;
    return int(smaller(size, ceil_div(ceil_div(size, tiles), sector) * sector));
}

template <class T, int inputs>
static const TileTuning &tuning_for(const Elementwise<inputs> &problem)
{
    int inputs_read = 0;
    for (const gpu_operand &input : problem.in)
        inputs_read += input.data != nullptr;
    return tile_tunings[inputs_read > 1][size_class<T>];
}

// Whether a tile would have to cut both rows and columns, which is left to the large tiles.
template <class T, int inputs>
static bool is_large(const Elementwise<inputs> &problem)
{
    const TileTuning &tuning = tuning_for<T>(problem);
    return problem.transposes() && problem.m > tuning.whole_columns &&
           problem.n > tuning.whole_rows;
}

template <class T, int inputs>
static TileShape choose_tile(const gpu_queue &queue, const Elementwise<inputs> &problem)
{
    const TileTuning &tuning = tuning_for<T>(problem);
    const int64_t m = problem.m, n = problem.n;
    // A small problem gets smaller tiles, so that it still fills the chip.
    const int usual = problem.transposes() ? tuning.transposing : tuning.straight;
    const double share =
        double(m) * double(n) * double(problem.batch_count) / (4 * queue.multiprocessors);
    const int size = usual / (share >= usual ? 1 : 2 * share >= usual ? 2 : 4);
    const auto count_to_fill = [&](int64_t each) { return int((size + each / 2) / each); };
    if (m * n <= size) {
        const int items = smaller(count_to_fill(m * n), most_items_per_tile);
        return {int(m), int(n), even_extent<T>(problem.batch_count, items)};
    }
    if (!problem.transposes() || m <= tuning.whole_columns) {
        const int rows = even_extent<T>(m, size);
        return {rows, even_extent<T>(n, count_to_fill(rows)), 1};
    }
    return {even_extent<T>(m, count_to_fill(n)), int(n), 1};
}

// An input that is never read gets no room of its own. The kernel loads its values from the first
// tile's room, and ignores them.
template <class T, int inputs>
static void lay_out_shared_memory(TilePlan<inputs> &plan, const Elementwise<inputs> &problem)
{
    const int64_t rows = plan.rows.whole.count, cols = plan.cols.whole.count;
    const int64_t items = plan.items.whole.count;
    const auto whole_lines = [](int64_t bytes) {
        return unsigned(ceil_div(bytes, line_bytes) * line_bytes);
    };
    const auto tile_bytes = [&](gpu_op op) {
        const int64_t width = op == GPU_OP_N ? cols : transposed_pitch(cols);
        return whole_lines(items * rows * width * int(sizeof(T)));
    };
    const unsigned tables = whole_lines((inputs + 1) * items * int(sizeof(uintptr_t)));
    unsigned end = tables;
    for (int i = 0; i < inputs; i++) {
        plan.staged_at[i] = problem.in[i].data ? end : tables;
        if (problem.in[i].data) end += tile_bytes(problem.in[i].op);
    }
    plan.shared_bytes = std::max(end, tables + tile_bytes(GPU_OP_N));
}

template <class T, int inputs>
static TilePlan<inputs> plan_tiles(const gpu_queue &queue, const Elementwise<inputs> &problem)
{
    const TileShape shape = choose_tile<T>(queue, problem);
    TilePlan<inputs> plan{};
    plan.rows = cut<T>(problem.m, shape.rows);
    plan.cols = cut<T>(problem.n, shape.cols);
    plan.items = cut<T>(problem.batch_count, shape.items);
    plan.per_item_byte = Reciprocal(sizeof(T) * shape.rows * shape.cols);
    lay_out_shared_memory<T>(plan, problem);
    return plan;
}

// Tells whether the output and the untransposed inputs are made of aligned packs, as far as the
// host can see. Transposed inputs with unpadded columns rule packs out, because reading across them
// would cause bank conflicts.
template <class T, int inputs>
static bool suits_packs(const Elementwise<inputs> &problem, const TilePlan<inputs> &plan)
{
    constexpr int size = Pack<T>::size;
    if (plan.rows.whole.count % size || plan.rows.last.count % size) return false;
    return problem.all_operands([&](const gpu_operand &operand) {
        if (operand.op != GPU_OP_N) return problem.n > longest_unpadded_column;
        if (problem.n > 1 && operand.step % size) return false;
        if (operand.indirect) return true;
        return Pack<T>::can_start_at(operand.data) &&
               (problem.batch_count == 1 || operand.stride % size == 0);
    });
}
