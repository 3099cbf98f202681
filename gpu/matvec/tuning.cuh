// Thresholds of the matrix-vector kernels, chosen on an H100. Loads are in bytes of A, and loads
// and counts are for each multiprocessor.
#pragma once

// Below these, a call is as slow as its set-up, of which the kernel for lines has the least.
constexpr double light_load = 256e3, light_load_of_mirrored_triangle = 24e3;
constexpr int most_items_of_light_load = 16;

// Below these, the kernel for lines gives a thread only one round of loads.
constexpr double one_round_of_rows = 100e3, one_round_of_columns = 400e3;
constexpr double one_round_of_whole_rows = 200e3; // of a rectangle
constexpr double one_round_of_triangle = 30e3;    // by columns, in place

// Up to so many threads, scattering small items is faster than staging them. Staging is slowest
// for sums down columns that are longer than a warp.
constexpr int most_scattered_threads = 1024, most_scattered_threads_of_long_columns = 3072;

// A split aims at so many blocks, and at twice as many for a heavy load. A large triangle doubles
// that, because its blocks are unequal.
constexpr int blocks_of_split = 4;
constexpr double heavy_load = 750e3;

// Parts should stay in L2, which grows with the chip.
constexpr int part_bytes_per_multiprocessor = 256 << 10;

struct StagingTuning {
    int longest_sum = 160;
    int most_bytes = 56 << 10; // of a block's shared memory
    int most_item_bytes = 34 << 10;
    int group_bytes = 12 << 10, strip_bytes = 14 << 10;   // that a block aims at
    int longest_column = 256, longest_band_column = 1100; // in bytes, if there are strips
    int most_overlap = 48;                                // of strips, in columns
    int bytes_per_thread = 80;                            // and half as many below the next load
    double load_for_few_threads = 90e3;
};
constexpr StagingTuning staging_tuning{};
