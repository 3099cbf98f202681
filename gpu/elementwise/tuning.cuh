// Tuning of the elementwise kernels, chosen on an H100.
#pragma once

#include "gpu/hardware.cuh"

constexpr int vector_threads = 256;

// A thread takes few bytes. The blocks that run together then touch a narrow range of addresses,
// which memory serves faster than a wide one. In a batch, it may have to wait for pointers first.
constexpr int units_per_thread(int unit_bytes, int inputs, bool batched)
{
    return (batched && inputs == 1 ? 32 : 16) / unit_bytes;
}

// The vector kernel starts sooner than the tiles do, but spends more instructions on an element.
constexpr int most_elements_by_columns = 1 << 21;

constexpr int tile_threads = 256;
// Asking for as many blocks as a multiprocessor can hold limits the registers of each thread.
constexpr int tile_blocks_per_multiprocessor = threads_per_multiprocessor / tile_threads;

constexpr int most_items_per_tile = 512;
constexpr int longest_unpadded_column = 4; // of a transposed input, in shared memory
constexpr int largest_packed_element = 4;  // in bytes; larger ones are as fast one at a time

// These limit the height of a band, in tiles. Two tiles on either side of a cut between bands run
// far apart in time, and more so in a wide matrix. So a wide matrix gets taller and fewer bands.
struct BandTuning {
    int per_tile_across, least, most;
};
constexpr BandTuning band_tuning = {4, 64, 512};

// The tables below go by the number of inputs, then by element size: 4, 8 and 16 bytes. Sizes are
// in elements.
template <class T>
constexpr int size_class = sizeof(T) / 8;

// Both sides are multiples of a warp's width.
struct LargeTileShape {
    int rows, cols;
};
constexpr LargeTileShape large_tiles[2][3] = {
    {{64, 64}, {32, 32}, {32, 32}},
    {{64, 64}, {64, 32}, {32, 32}},
};

// Shared memory and L1 share their storage, and unaligned loads must pass through L1. So a block
// should not stage more than about 16 KiB.
struct TileTuning {
    int whole_columns; // columns up to this long are not cut, so that stores stay contiguous
    int whole_rows;    // nor are rows up to this long; any other matrix is large
    int transposing;   // the size of a tile, if an input is transposed
    int straight;      // and if none is
};
constexpr TileTuning tile_tunings[2][3] = {
    {{160, 40, 4096, 4096}, {128, 32, 2048, 1024}, {64, 20, 1024, 512}},
    {{160, 40, 2048, 2048}, {128, 40, 1024, 1024}, {64, 20, 512, 512}},
};

// The side of the tiles that an in-place transpose swaps, by element size.
constexpr int swap_sides[3] = {64, 32, 32};
