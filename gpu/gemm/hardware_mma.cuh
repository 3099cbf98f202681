// The product of small matrices of doubles that are spread over the lanes of a warp.
//
// Here sums[i][j] += a[i] b[j], where a[i] is 16 by 4 and b[j] is 4 by 8. Lane 4g + t holds (g, t)
// and (g + 8, t) of each a, (t, g) of each b, and (g, 2t), (g, 2t + 1), (g + 8, 2t) and
// (g + 8, 2t + 1) of each sum.
#pragma once

#include "gpu/hardware.cuh"

// As shared_memory(). On sm_90 the compiler would otherwise derive the address anew at each use.
template <class T>
DEVICE T *shared_memory_in_register()
{
#ifdef __CUDA_ARCH__
    auto address = unsigned(__cvta_generic_to_shared(shared_memory<T>()));
    asm volatile("mov.u32 %0, %0;" : "+r"(address));
    return static_cast<T *>(__cvta_shared_to_generic(address));
#else
    return shared_memory<T>();
#endif
}

// Opens each kernel that needs queue.fast_doubles. Code for a card without FP64 tensor cores then
// leaves the rest out.
DEVICE void require_tensor_cores()
{
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
    __trap();
    __builtin_unreachable();
#elif !defined(__CUDACC__)
    if (!emu::card().has_fast_doubles) emu::trap("this card has no fast FP64 tensor cores");
#endif
}

// Called by a whole warp.
template <int rows, int cols>
DEVICE void warp_multiply_add(double (&sums)[rows][cols][4], const double (&a)[rows][2],
                              const double (&b)[cols])
{
#if __CUDA_ARCH__ >= 800
#pragma unroll
    for (int i = 0; i < rows; i++) {
#pragma unroll
        for (int j = 0; j < cols; j++) {
            double(&sum)[4] = sums[i][j];
#if __CUDA_ARCH__ >= 900
            asm volatile("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 "
                         "{%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
                         : "+d"(sum[0]), "+d"(sum[1]), "+d"(sum[2]), "+d"(sum[3])
                         : "d"(a[i][0]), "d"(a[i][1]), "d"(b[j]));
#else
            for (int half = 0; half < 2; half++)
                asm volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 "
                             "{%0, %1}, {%2}, {%3}, {%0, %1};"
                             : "+d"(sum[2 * half]), "+d"(sum[2 * half + 1])
                             : "d"(a[i][half]), "d"(b[j]));
#endif
        }
    }
#elif !defined(__CUDACC__)
    double offer[2 * rows + cols];
    static_assert(sizeof offer <= emu::Offers::max_bytes);
    std::memcpy(offer, a, sizeof a);
    std::memcpy(offer + 2 * rows, b, sizeof b);
    const emu::Offers &offers = emu::exchange(offer, sizeof offer);
    emu::multiply_add(&sums[0][0][0], offers, rows, cols);
#endif
}

// Two such products, for which sm_90 has one instruction.
template <int rows, int cols>
DEVICE void warp_multiply_add(double (&sums)[rows][cols][4], const double (&a)[2][rows][2],
                              const double (&b)[2][cols])
{
#if __CUDA_ARCH__ >= 900
#pragma unroll
    for (int i = 0; i < rows; i++) {
#pragma unroll
        for (int j = 0; j < cols; j++) {
            double(&sum)[4] = sums[i][j];
            asm volatile("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 "
                         "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                         : "+d"(sum[0]), "+d"(sum[1]), "+d"(sum[2]), "+d"(sum[3])
                         : "d"(a[0][i][0]), "d"(a[0][i][1]), "d"(a[1][i][0]), "d"(a[1][i][1]),
                           "d"(b[0][j]), "d"(b[1][j]));
        }
    }
#else
    warp_multiply_add(sums, a[0], b[0]);
    warp_multiply_add(sums, a[1], b[1]);
#endif
}
