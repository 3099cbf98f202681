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
#if PTX_ARCH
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
#if PTX_ARCH && PTX_ARCH < 800
    __trap();
    __builtin_unreachable();
#elif defined(BLASSAY_EMULATED)
    if (emu_architecture() != 80 && emu_architecture() != 90)
        emu_trap("this card has no fast FP64 tensor cores", emu_site());
#endif
}

// Called by a whole warp.
template <int rows, int cols>
DEVICE void warp_multiply_add(double (&sums)[rows][cols][4], const double (&a)[rows][2],
                              const double (&b)[cols])
{
#if PTX_ARCH >= 800
#pragma unroll
    for (int i = 0; i < rows; i++) {
#pragma unroll
        for (int j = 0; j < cols; j++) {
            double(&sum)[4] = sums[i][j];
#if PTX_ARCH >= 900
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
#elif defined(BLASSAY_EMULATED)
    struct Offer {
        double a[rows][2], b[cols];
    } own;
    memcpy(own.a, a, sizeof a);
    memcpy(own.b, b, sizeof b);
    const emu_offers *offers = emu::exchange(~0u, own);
    const auto offer_of = [offers](unsigned lane) -> const Offer & {
        return *reinterpret_cast<const Offer *>(offers->of_lane[lane]);
    };
    const unsigned row = emu_lane / 4, col = emu_lane % 4 * 2;
    for (int step = 0; step < 4; step++) {
        const Offer &of_row = offer_of(4 * row + step);
        const Offer &left = offer_of(4 * col + step), &right = offer_of(4 * (col + 1) + step);
        for (int i = 0; i < rows; i++) {
            const double upper = of_row.a[i][0], lower = of_row.a[i][1];
            for (int j = 0; j < cols; j++) {
                sums[i][j][0] += upper * left.b[j];
                sums[i][j][1] += upper * right.b[j];
                sums[i][j][2] += lower * left.b[j];
                sums[i][j][3] += lower * right.b[j];
            }
        }
    }
#endif
}

// Two such products, for which sm_90 has one instruction.
template <int rows, int cols>
DEVICE void warp_multiply_add(double (&sums)[rows][cols][4], const double (&a)[2][rows][2],
                              const double (&b)[2][cols])
{
#if PTX_ARCH >= 900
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
