// The rows of op(A), or the columns of op(B), that a tile of C needs. They are copied to shared
// memory one panel at a time, and a panel keeps the orientation in which the matrix is stored.
#pragma once

#include "gpu/async_copy.cuh"
#include "gpu/hardware_streaming.cuh"
#include "mma.cuh"

// How a block's threads share out a matrix: `down` of them lie along each of `across` columns.
struct Walk {
    Divisor down{1};
    int across;
};

// The first row and column of a thread on a walk. A thread that is left over has no column.
struct WalkStart {
    int row, col;

    DEVICE explicit WalkStart(const Walk &walk)
    {
        unsigned column = threadIdx.x;
        row = int(split(column, walk.down));
        col = int(column) < walk.across ? int(column) : INT32_MAX / 2;
    }
};

// Lengths are in elements.
struct PanelLayout {
    bool k_is_contiguous;
    bool dense;        // Neither copy has gaps between its columns, so the panel moves as one.
    bool whole_chunks; // If the first column is aligned, all are, in both copies.
    int start, step;
    uint64_t bytes_to_next; // panel, in global memory
    Walk by_elements, by_chunks;
};

template <class T>
DEVICE const T *corner_of(const PanelLayout &layout, const gpu_operand &factor, int64_t item,
                          int64_t line, int64_t term)
{
    return item_of<const T>(factor, item) + (layout.k_is_contiguous ? term : line) +
           (layout.k_is_contiguous ? line : term) * factor.step;
}

// Addresses in global memory are kept as integers, because one that is never read may overflow.
template <class T>
struct Panels {
    static constexpr int chunk = chunk_length<T>;

    const PanelLayout &layout;
    const int64_t &step;
    int extent;
    bool aligned;
    int first_row, first_col, in_stage; // of this thread's first piece
    uintptr_t next;                     // the same in global memory

    DEVICE Panels(const PanelLayout &of_panel, const gpu_operand &factor, int64_t item,
                  int64_t first_line, int lines, int64_t first_term)
        : layout(of_panel), step(factor.step), extent(lines)
    {
        const T *corner = corner_of<T>(layout, factor, item, first_line, first_term);
        aligned = chunk == 1 || (layout.whole_chunks && Pack<T>::can_start_at(corner));
        const WalkStart start(aligned ? layout.by_chunks : layout.by_elements);
        first_row = aligned ? start.row * chunk : start.row;
        first_col = start.col;
        in_stage = int(layout.start + first_row + unsigned(first_col) * layout.step);
        next = uintptr_t(corner) + (first_row + unsigned(first_col) * uint64_t(step)) * sizeof(T);
    }

    template <int width>
    DEVICE void start_loading(T *stage, int rows, int cols, const Walk &walk) const
    {
        constexpr int bytes = width * sizeof(T), at_once = 4;
        const uint64_t global_jump = uint64_t(step) * walk.across * sizeof(T);
        const int shared_jump = layout.step * walk.across;
#pragma unroll 1
        for (int below = 0; first_row + below < rows; below += int(walk.down.divisor) * width) {
            uintptr_t from = next + unsigned(below) * sizeof(T);
            T *to = stage + in_stage + below;
            int col = first_col;
            const auto advance = [&] {
                from += global_jump;
                to += shared_jump;
            };
            const int rows_left = rows - first_row - below;
            if (width > 1 && rows_left < width) {
#pragma unroll 1
                for (; col < cols; col += walk.across, advance())
#pragma unroll
                    for (int i = 0; i < width - 1; i++)
                        if (i < rows_left)
                            async_copy<sizeof(T)>(to + i, global_pointer<T>(from) + i);
                break;
            }
#pragma unroll 1
            for (; col + (at_once - 1) * walk.across < cols; col += at_once * walk.across) {
#pragma unroll
                for (int i = 0; i < at_once; i++, advance())
                    async_copy<bytes>(to, global_pointer<T>(from));
            }
#pragma unroll 1
            for (; col < cols; col += walk.across, advance())
                async_copy<bytes>(to, global_pointer<T>(from));
        }
    }

    // Every panel but the last is whole chunks deep, so the next one is aligned like it.
    DEVICE void start_loading_next(T *stage, int terms)
    {
        const int rows = layout.dense ? terms * extent : layout.k_is_contiguous ? terms : extent;
        const int cols = layout.dense ? 1 : layout.k_is_contiguous ? extent : terms;
        if (first_col < cols) {
            if (chunk == 1 || aligned)
                start_loading<chunk>(stage, rows, cols, layout.by_chunks);
            else
                start_loading<1>(stage, rows, cols, layout.by_elements);
        }
        next += layout.bytes_to_next;
    }
};

// What one lane reads of each panel: `count` evenly spaced rows of op(A) or columns of op(B). Those
// beyond the edge repeat the last one, and their results are dropped.
template <class T, int count>
struct PanelLines {
    int starts[count], inner_step; // in bytes
    bool conjugate;

    DEVICE PanelLines(const PanelLayout &layout, gpu_op op, int first, int spacing, int edge,
                      int first_term)
        : inner_step((layout.k_is_contiguous ? 1 : layout.step) * int(sizeof(T))),
          conjugate(op == GPU_OP_C)
    {
        const int outer_step = layout.k_is_contiguous ? layout.step : 1;
#pragma unroll
        for (int i = 0; i < count; i++)
            starts[i] = (layout.start + smaller(first + i * spacing, edge - 1) * outer_step) *
                            int(sizeof(T)) +
                        first_term * inner_step;
    }

    DEVICE void read(T (&values)[count], const T *stage, int term, bool inside = true) const
    {
        const char *const of_term = reinterpret_cast<const char *>(stage) + term * inner_step;
#pragma unroll
        for (int i = 0; i < count; i++) {
            values[i] = inside ? *reinterpret_cast<const T *>(of_term + starts[i]) : T{};
            if constexpr (is_complex<T>) values[i].im = negate_if(conjugate, values[i].im);
        }
    }
};
