// Atomic functions, in global and in shared memory.
#pragma once

#include "expect.cuh"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

struct Totals {
    int sum, least, swapped, compared;
    unsigned most, up, down, bits_of_all, bits_of_any, parity;
    unsigned long long wide;
    long long wide_least;
    float real, tiny;
    double precise;
    half narrow;
    unsigned short small;
    nv_bfloat162 pair;
};

__device__ Totals global_totals;
__device__ half never_written;

static __global__ void check_atomics(bool is_shared)
{
    __shared__ Totals shared_totals;
    Totals &t = is_shared ? shared_totals : global_totals;
    const int own = int(threadIdx.x), count = int(blockDim.x);
    if (own == 0) {
        memset(static_cast<void *>(&t), 0, sizeof t);
        t.bits_of_all = ~0u;
    }
    __syncthreads();
    EXPECT_BITS(atomicAdd(&t.wide, 1ull << 33) >> 33 < unsigned(count), true);
    atomicAdd(&t.sum, 3 * own);
    atomicSub(&t.sum, own);
    atomicMin(&t.least, 5 - own);
    atomicMin(&t.wide_least, -(1ll << 40) * own);
    atomicMax_block(&t.most, 0u - own);
    atomicInc(&t.up, 9);
    atomicDec(&t.down, 9);
    atomicAnd(&t.bits_of_all, ~(1u << own % 8));
    atomicOr(&t.bits_of_any, 1u << own % 12);
    atomicXor(&t.parity, 1u << own % 5);
    atomicAdd(&t.real, 0.5f);
    atomicAdd(&t.tiny, 0x1p-140f);
    atomicAdd(&t.precise, 1 + 0x1p-40);
    atomicAdd(&t.narrow, half(0.25f));
    atomicAdd(&t.pair, __floats2bfloat162_rn(1, -2));
    const int firsts_to_swap = __syncthreads_count(atomicExch(&t.swapped, own + 1) == 0);
    const int winners = __syncthreads_count(atomicCAS(&t.compared, 0, own + 1) == 0);
    const int small_winners =
        __syncthreads_count(atomicCAS(&t.small, uint16_t(0), uint16_t(7)) == 0);

    EXPECT_BITS(t.wide, uint64_t(count) << 33);
    EXPECT_BITS(t.sum, count * (count - 1));
    EXPECT_BITS(t.least, 6 - count);
    EXPECT_BITS(t.wide_least, -(1ll << 40) * (count - 1));
    EXPECT_BITS(t.most, ~0u);
    EXPECT_BITS(t.up, count % 10);
    EXPECT_BITS(t.down, 10 - count % 10);
    EXPECT_BITS(t.bits_of_all, 0xffffff00);
    EXPECT_BITS(t.bits_of_any, 0xfff);
    EXPECT_BITS(t.parity, 0xf); // of 64 threads, 13 flip each of four bits, and 12 the fifth
    EXPECT_VALUE(t.real, count / 2.0);
    EXPECT_VALUE(t.tiny, is_shared ? count * 0x1p-140 : 0);
    EXPECT_VALUE(t.precise, count * (1 + 0x1p-40));
    EXPECT_VALUE(float(t.narrow), count / 4.0);
    EXPECT_VALUE(__high2float(t.pair), -2 * count);
    EXPECT_BITS(firsts_to_swap, 1);
    EXPECT_BITS(winners, 1);
    EXPECT_BITS(small_winners, 1);
    EXPECT_BITS(__isShared(&t), is_shared);
    EXPECT_VALUE(float(__ldg(&never_written)), 0);
}

static void test_atomics()
{
    check_atomics<<<1, 64>>>(false);
    check_atomics<<<1, 64>>>(true);
}
