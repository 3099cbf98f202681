// Adds up the sums of many threads in a fixed order: over a warp, a block, and several blocks.
#pragma once

#include "gpu/hardware.cuh"
#include "tuning.cuh"

constexpr int reduction_warps = reduction_threads / warp_size;

template <class Sum>
constexpr int words_in = sizeof(Sum) / sizeof(uint64_t);

// The total over each aligned group of `lanes` lanes, a power of two.
template <class Sum>
DEVICE Sum sum_over_lanes(Sum sum, int lanes)
{
    for (int mask = lanes / 2; mask > 0; mask /= 2) {
        uint64_t parts[words_in<Sum>];
        std::memcpy(parts, &sum, sizeof sum);
#pragma unroll
        for (uint64_t &part : parts)
            part = shuffle_xor(part, mask);
        Sum other;
        std::memcpy(&other, parts, sizeof other);
        sum.add(other);
    }
    return sum;
}

// The total reaches thread 0.
template <class Sum>
DEVICE Sum sum_over_block(Sum sum, Sum (&of_warp)[reduction_warps])
{
    sum = sum_over_lanes(sum, warp_size);
    if (threadIdx.x % warp_size == 0) of_warp[threadIdx.x / warp_size] = sum;
    sync_block();
    if (threadIdx.x == 0)
        for (int warp = 1; warp < reduction_warps; warp++)
            sum.add(of_warp[warp]);
    return sum;
}

// Where a block leaves its sum for another. Each word shows by itself that it has arrived, because
// a fence would slow a short call down. An empty word is zero, and a full one has its bits
// inverted. The one word that would give zero is a NaN, and travels as another NaN.
template <class Sum>
struct Mailbox {
    static constexpr int size = words_in<Sum>;
    volatile uint64_t words[size];

    DEVICE void post(const Sum &sum)
    {
        uint64_t bits[size];
        std::memcpy(bits, &sum, sizeof sum);
#pragma unroll
        for (int i = 0; i < size; i++)
            words[i] = bits[i] == UINT64_MAX ? 1 : ~bits[i];
    }

    // False if it is still on its way.
    DEVICE bool read(Sum &sum) const
    {
        uint64_t bits[size];
        bool has_all = true;
#pragma unroll
        for (int i = 0; i < size; i++) {
            const uint64_t word = words[i];
            has_all &= word != 0;
            bits[i] = ~word;
        }
        std::memcpy(&sum, bits, sizeof sum);
        return has_all;
    }

    DEVICE void empty()
    {
#pragma unroll
        for (int i = 0; i < size; i++)
            words[i] = 0;
    }
};

// The handle's scratch memory, for vectors that several blocks share. It is zero between launches.
template <class Sum>
struct Scratch {
    static constexpr int max_blocks = 8192;
    unsigned finished_blocks[max_blocks / 2]; // per vector
    Mailbox<Sum> of_block[max_blocks];
};

// This thread's share of the sums. All have been posted, so the wait ends whatever else is running.
template <class Sum>
DEVICE Sum collect(Mailbox<Sum> *boxes, int count)
{
    constexpr int at_once = 3;
    Sum total{};
#pragma unroll 1
    for (int first = int(threadIdx.x); first < count; first += at_once * reduction_threads) {
        Sum sums[at_once];
        for (bool has_all = false; !has_all;) {
            has_all = true;
#pragma unroll
            for (int i = 0; i < at_once; i++)
                has_all &=
                    boxes[first + i * reduction_threads < count ? first + i * reduction_threads
                                                                : first]
                        .read(sums[i]);
        }
#pragma unroll
        for (int i = 0; i < at_once; i++) {
            if (first + i * reduction_threads >= count) break;
            total.add(sums[i]);
            boxes[first + i * reduction_threads].empty();
        }
    }
    return total;
}
