// How a tiled gemm is cut up, and which tile a block takes.
#pragma once

#include "panels.cuh"
#include "split.cuh"

constexpr int prefetch_bytes = line_bytes / 2; // how far apart the prefetches of C are

struct BlockShape {
    int warps_down, warps_across, warps_deep;
    int depth = 0; // of a panel; a multiple of 8
    int stages = 0;

    int warps() const
    {
        return warps_down * warps_across * warps_deep;
    }
};

// Tiles go across bands of rows, so that those which run together share their panels in L2.
struct TileOrder {
    Divisor per_item{1}, per_band{1}, band_height{1}, last_band_height{1};
    unsigned whole_bands;
};

struct TiledPlan {
    // If set, the arguments describe the transposed product, and the tile is turned back in shared
    // memory.
    bool transposed;
    int rows, cols, depth; // of a tile, and of a panel along k
    Divisor warps_down{1}, warps_across{1};
    int warps_deep; // Each of these layers of warps sums its own share of the terms.
    int stages, stage_length;
    PanelLayout a, b;
    Walk c_elements, c_prefetches;
    int c_step, layer_length; // of the sums in shared memory
    TileOrder order;
    Split split;
    int shared_bytes;
};

// A block's tile, and how much of it lies inside the product.
struct TilePlace {
    int64_t item, row, col;
    int rows, cols;
};

DEVICE TilePlace place_tile(const gpu_gemm_args &args, const TiledPlan &plan, int64_t first_item)
{
    const TileOrder &order = plan.order;
    unsigned item = blockIdx.x, band = split(item, order.per_item);
    unsigned across = split(band, order.per_band);
    const unsigned down =
        band * order.band_height.divisor +
        split(across, band < order.whole_bands ? order.band_height : order.last_band_height);
    const int64_t row = int64_t(down) * plan.rows, col = int64_t(across) * plan.cols;
    return {first_item + item, row, col, int(smaller<int64_t>(args.m - row, plan.rows)),
            int(smaller<int64_t>(args.n - col, plan.cols))};
}
