// The tilings that a handle chose lately. A choice can take longer than a small product does, and
// programs repeat their shapes.
#pragma once

#include "tiling.cuh"

#include <array>

struct gpu_tilings {
    // All that choose_tiling reads of a call. That of an unused place is all zeros.
    using Key = std::array<int64_t, 10>;
    static constexpr int place_bits = 8;
    struct {
        Key key;
        Tiling tiling;
    } places[1 << place_bits];
};

// The same as choose_tiling.
Tiling recall_tiling(const gpu_queue &queue, const gpu_gemm_args &args);
