// Splits k among blocks, for a C that has too few tiles to fill the chip.
//
// A first kernel leaves the sum over each part of k in the handle's workspace. A second adds the
// parts in a fixed order and updates C, so every run gives the same bits.
#pragma once

#include "gemm.cuh"

// The terms of one item that a block sums.
struct PartOfSum {
    int64_t item, first, length;
};

struct Split {
    Divisor parts{1};
    int64_t length; // of each part but the last

    HOST_DEVICE bool is_whole() const
    {
        return parts.divisor == 1;
    }

    // The first kernel treats each part as an item of its own, whose C lies in the workspace.
    DEVICE PartOfSum part(int64_t index, int64_t k) const
    {
        if (is_whole()) return {index, 0, k};
        const int64_t item = parts.quotient(unsigned(index));
        const int64_t first = (index - item * parts.divisor) * length;
        return {item, first, smaller(length, k - first)};
    }

    // The scalars wait for the second kernel, but an alpha of zero still spares A and B.
    template <class T>
    DEVICE Update<T> update(const Scalar<T> &alpha, const Scalar<T> &beta) const
    {
        if (is_whole()) return {alpha.load(), beta.load()};
        return {make_element<T>(equals(alpha.load(), 0) ? 0 : 1, 0), T{}};
    }
};

// There may be fewer parts than wanted, since they must fit in the workspace and their length is a
// multiple of `granule`.
Split split_into(const gpu_gemm_args &args, int64_t wanted_parts, int granule);
// The arguments for the first kernel.
gpu_gemm_args into_workspace(const gpu_queue &queue, const gpu_gemm_args &args, Split split);
gpu_error add_parts(const gpu_queue &queue, const gpu_gemm_args &args, Split split);
