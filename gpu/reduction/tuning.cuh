// Tuning of the reductions, chosen on an H100. A pack is 16 bytes of a vector.
#pragma once

constexpr int reduction_threads = 256;
constexpr int packs_in_flight = 4; // per thread, over all inputs
constexpr int gathered_packs_in_flight = 2;
constexpr int most_elements_in_flight = 8; // of vectors with gaps

// Vectors are shared until there are this many blocks, unless that leaves each too little.
struct Sharing {
    int blocks_per_multiprocessor, least_packs_per_block;
};

struct ReductionTuning {
    int packs_per_lane;      // a short vector gets enough lanes for this many each
    int most_packs_for_warp; // a longer vector gets whole blocks
    Sharing to_fill_chip;
    Sharing to_balance_load; // worth its longer final sum only if the blocks stay large
};

constexpr ReductionTuning reduction_tuning = {4, 512, {4, 256}, {16, 8192}};
