// Shuffles, votes, matches, reductions and the barriers that count.
#pragma once

#include "expect.cuh"

#include <cuda_fp16.h>

// What a lane of the thread's own warp holds.
OUT_OF_LINE int value_in_lane(unsigned lane)
{
    return int(random_bits(1, thread_number() / 32 * 32 + lane));
}

static __global__ void check_shuffles()
{
    const unsigned lane = threadIdx.x % 32, all = ~0u;
    const int own = value_in_lane(lane);
    for (unsigned width = 1; width <= 32; width *= 2) {
        const unsigned start = lane / width * width, place = lane % width, step = blockIdx.x;
        const int index = int(random_bits(2) % 100) - 50;
        EXPECT_BITS(__shfl_sync(all, own, index, width), value_in_lane(start + index % width));
        EXPECT_BITS(__shfl_up_sync(all, own, step, width),
                    value_in_lane(place >= step ? lane - step : lane));
        EXPECT_BITS(__shfl_down_sync(all, own, step, width),
                    value_in_lane(place + step < width ? lane + step : lane));
        EXPECT_BITS(__shfl_xor_sync(all, own, step, width),
                    value_in_lane((lane ^ step) < start + width ? lane ^ step : lane));
    }
    EXPECT_VALUE(__shfl_xor_sync(all, own / 3.0, 1), value_in_lane(lane ^ 1) / 3.0);
    EXPECT_VALUE(__high2float(__shfl_sync(all, __floats2half2_rn(0, float(lane)), 5)), 5);
    EXPECT_VALUE(float(__shfl_down_sync(all, half(lane), 0)), lane);
}

// The warp splits into two groups at random.
static __global__ void check_votes()
{
    const unsigned lane = threadIdx.x % 32, split = value_in_lane(32) * (blockIdx.x % 4);
    const unsigned mask = split >> lane & 1 ? split : ~split, kinds = blockIdx.x % 3 + 1;
    const int own = value_in_lane(lane);
    unsigned odd = 0, same = 0, sum = 0, bits_of_all = ~0u, bits_of_any = 0, parity = 0, most = 0;
    int least = own;
    for (unsigned other = 0; other < 32; other++) {
        if (!(mask >> other & 1)) continue;
        const int value = value_in_lane(other);
        odd |= unsigned(value % kinds != 0) << other;
        same |= unsigned(value % kinds == own % kinds) << other;
        sum += value;
        bits_of_all &= value | split;
        bits_of_any |= value & split;
        parity ^= value;
        least = min(least, value);
        most = max(most, unsigned(value));
    }
    EXPECT_BITS(__ballot_sync(mask, own % kinds), odd);
    EXPECT_BITS(__any_sync(mask, own % kinds), odd != 0);
    EXPECT_BITS(__all_sync(mask, own % kinds == 0), odd == 0);
    EXPECT_BITS(__match_any_sync(mask, double(own % kinds)), same);
    int are_equal = -1;
    EXPECT_BITS(__match_all_sync(mask, own % kinds, &are_equal), same == mask ? mask : 0);
    EXPECT_BITS(are_equal, same == mask);
    EXPECT_BITS(__shfl_sync(mask, own, __ffs(mask) - 1), value_in_lane(__ffs(mask) - 1));
    EXPECT_BITS(__reduce_add_sync(mask, own), int(sum));
    EXPECT_BITS(__reduce_min_sync(mask, own), least);
    EXPECT_BITS(__reduce_max_sync(mask, unsigned(own)), most);
    EXPECT_BITS(__reduce_and_sync(mask, own | split), bits_of_all);
    EXPECT_BITS(__reduce_or_sync(mask, own & split), bits_of_any);
    EXPECT_BITS(__reduce_xor_sync(mask, own), parity);
    EXPECT_BITS(__activemask() >> lane & 1, 1);

    const unsigned count = blockIdx.x * 4;
    EXPECT_BITS(__syncthreads_count(threadIdx.x < count), min(count, blockDim.x));
    EXPECT_BITS(__syncthreads_or(threadIdx.x < count) != 0, count > 0);
    EXPECT_BITS(__syncthreads_and(threadIdx.x < count) != 0, count >= blockDim.x);
}

static void test_warps()
{
    check_shuffles<<<32, 32>>>();
    check_votes<<<24, 64>>>();
}
