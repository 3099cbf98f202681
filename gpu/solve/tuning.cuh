// Sizes and thresholds of the solves, chosen on an H100.
#pragma once

#include "gpu/element.cuh"

constexpr int tile_side = warp_size;
constexpr int max_tiles_per_strip = 4;
constexpr int threads_per_row = 4; // of a strip

template <class T>
struct SolveTuning {
    // The unknowns that a warp finds between two rounds of shuffles, and the steps in a loop's
    // body.
    static constexpr int rows_per_step = 4;
    static constexpr int unrolled_steps = 8;
    // The columns of a panel, and the threads that share each of its rows.
    static constexpr int panel_cols = 512 / sizeof(T);
    static constexpr int parts = sizeof(T) == 4 ? 16 : 8;
    static constexpr int near_panels = 256 / panel_cols;

    static constexpr int diagonal_rows_per_thread = 16 / sizeof(T);

    static constexpr int max_narrow_band = sizeof(T) == 16 ? 4 : 8;
    static constexpr int narrow_rows = sizeof(T) == 16 ? 64 : 128; // of a chunk
    static constexpr int narrow_unrolled_rows = is_complex<T> ? 16 : 32;
};

// A block that waits for a panel that is not near its triangle sleeps so long between looks.
constexpr unsigned distant_nanoseconds = 200;

constexpr int narrow_chunks = 6; // in shared memory at a time
constexpr int narrow_blocks_per_multiprocessor = 5;
constexpr int lanes_threads = 128;
constexpr int diagonal_threads = 256;
