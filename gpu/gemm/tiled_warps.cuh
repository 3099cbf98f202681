// How a warp of the tiled kernel sums its share of a tile: on the FP64 tensor cores, or in the
// type's own arithmetic.
//
// A lane's results lie in the rows lane_in_strip() + 8 i and the columns column(j). add_terms takes
// `depth` terms from `first` on, of which only those below `end` exist unless `whole` is set.
#pragma once

#include "tile_places.cuh"

// Where a warp stands in its block's tile, and how much of that tile lies inside C.
struct WarpPlace {
    int row, col, layer, rows_inside, cols_inside;

    DEVICE bool is_inside() const
    {
        return row < rows_inside && col < cols_inside;
    }
};

template <class T, int strips_down, int strips_across>
struct TensorWarp {
    using Element = T;
    static constexpr bool uses_tensor_cores = true;
    static constexpr int row_strips = strips_down, col_strips = strips_across;
    static constexpr int depth = is_complex<T> ? mma_depth : 2 * mma_depth;

    PanelLines<T, row_strips> left;
    PanelLines<T, col_strips> right;
    MmaSums<T, row_strips, col_strips> sums;

    DEVICE TensorWarp(const gpu_gemm_args &args, const PanelLayout &a, const PanelLayout &b,
                      WarpPlace place)
        : left(a, args.a.op, place.row + lane_in_strip(), strip_width, place.rows_inside,
               lane_in_depth()),
          right(b, args.b.op, place.col + lane_in_strip(), strip_width, place.cols_inside,
                lane_in_depth())
    {
    }

    template <bool whole>
    DEVICE void add_terms(const T *stage, int first, int end)
    {
        constexpr int steps = whole ? depth / mma_depth : 1;
        T a[steps][row_strips], b[steps][col_strips];
        if constexpr (whole) {
#pragma unroll
            for (int step = 0; step < steps; step++) {
                left.read(a[step], stage, first + step * mma_depth);
                right.read(b[step], stage, first + step * mma_depth);
            }
#pragma unroll
            for (int step = 0; step < steps; step++)
                sums.add_products(a[step], b[step]);
        } else {
#pragma unroll 1
            for (int term = first; term < end; term += mma_depth) {
                left.read(a[0], stage, term, term + lane_in_depth() < end);
                right.read(b[0], stage, term, term + lane_in_depth() < end);
                sums.add_products(a[0], b[0]);
            }
        }
    }

    static DEVICE int column(int j)
    {
        return result_column(j);
    }

    DEVICE T result(int i, int j) const
    {
        return sums.result(i, j);
    }
};

template <class T, int strips_down, int strips_across>
struct PlainWarp {
    using Element = T;
    static constexpr bool uses_tensor_cores = false;
    static constexpr int row_strips = strips_down, col_strips = strips_across, depth = 4;
    static constexpr int lanes_across = warp_size / strip_width;
    static constexpr int cols_of_lane = col_strips * strip_width / lanes_across;

    PanelLines<T, row_strips> left;
    PanelLines<T, cols_of_lane> right;
    T sums[row_strips][cols_of_lane] = {};

    DEVICE PlainWarp(const gpu_gemm_args &args, const PanelLayout &a, const PanelLayout &b,
                     WarpPlace place)
        : left(a, args.a.op, place.row + lane_in_strip(), strip_width, place.rows_inside, 0),
          right(b, args.b.op, place.col + column(0), lanes_across, place.cols_inside, 0)
    {
    }

    template <bool whole>
    DEVICE void add_terms(const T *stage, int first, int end)
    {
#pragma unroll(whole ? depth : 1)
        for (int step = 0; step < (whole ? depth : end - first); step++) {
            T a[row_strips], b[cols_of_lane];
            left.read(a, stage, first + step);
            right.read(b, stage, first + step);
#pragma unroll
            for (int i = 0; i < row_strips; i++)
#pragma unroll
                for (int j = 0; j < cols_of_lane; j++)
                    add_product(sums[i][j], a[i], b[j]);
        }
    }

    static DEVICE int column(int j)
    {
        return int(threadIdx.x) % lanes_across + j * lanes_across;
    }

    DEVICE T result(int i, int j) const
    {
        return sums[i][j];
    }
};
