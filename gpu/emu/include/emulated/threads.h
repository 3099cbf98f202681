// A thread's indexes, barriers, and the functions that the lanes of a warp call together.
#pragma once

#include "primitives.h"

extern const __device__ uint3 threadIdx __asm__("emu_thread_index");
extern const __device__ uint3 blockIdx __asm__("emu_block_index");
extern const __device__ dim3 blockDim __asm__("emu_block_dim");
extern const __device__ dim3 gridDim __asm__("emu_grid_dim");
extern "C" const __device__ unsigned emu_lane;
constexpr int warpSize = 32;

// Clang knows this name as an instruction of the GPU.
#define __syncthreads emu_syncthreads
EMU_DEVICE void __syncthreads()
{
    emu_block_barrier(false, emu_site());
}

EMU_DEVICE int __syncthreads_count(int condition)
{
    return emu_block_barrier(condition, emu_site());
}

EMU_DEVICE int __syncthreads_or(int condition)
{
    return __syncthreads_count(condition) != 0;
}

EMU_DEVICE int __syncthreads_and(int condition)
{
    return !__syncthreads_or(!condition);
}

EMU_DEVICE void __syncwarp(unsigned mask = ~0u)
{
    emu_warp_barrier(mask, emu_site());
}

EMU_DEVICE unsigned __activemask()
{
    return emu_active_lanes(emu_site());
}

EMU_DEVICE void __nanosleep(unsigned)
{
    emu_sleep();
}

[[noreturn]] EMU_DEVICE void __trap()
{
    emu_trap("__trap was called", emu_site());
}

namespace emu
{

EMU_DEVICE unsigned long long volume(dim3 size)
{
    return 1ull * size.x * size.y * size.z;
}

EMU_DEVICE unsigned long long flattened(uint3 index, dim3 size)
{
    return (1ull * index.z * size.y + index.y) * size.x + index.x;
}

template <class T>
EMU_DEVICE const emu_offers *exchange(unsigned mask, const T &offer)
{
    static_assert(sizeof offer <= emu_offers::max_bytes, "a lane cannot offer so much");
    return emu_exchange(mask, &offer, sizeof offer, emu_site());
}

template <class T>
EMU_DEVICE T offer_of(const emu_offers *offers, unsigned lane)
{
    return *reinterpret_cast<const T *>(offers->of_lane[lane]);
}

// What a lane that takes no part gives is undefined, so here it is all ones, which is NaN.
template <class T>
EMU_DEVICE T shuffle(unsigned mask, T value, unsigned from_lane)
{
    const emu_offers *offers = exchange(mask, value);
    if ((offers->lanes & mask) >> from_lane & 1) return offer_of<T>(offers, from_lane);
    __builtin_memset(static_cast<void *>(&value), 0xff, sizeof value);
    return value;
}

// The lanes that the four shuffles read. The hardware takes five bits of an index or a distance.

EMU_DEVICE unsigned indexed_lane(int index, int width)
{
    return (emu_lane & -width) | (index & (width - 1));
}

EMU_DEVICE unsigned lower_lane(unsigned distance, int width)
{
    return (emu_lane & (width - 1)) < distance % 32 ? emu_lane : emu_lane - distance % 32;
}

EMU_DEVICE unsigned higher_lane(unsigned distance, int width)
{
    return (emu_lane & (width - 1)) + distance % 32 < unsigned(width) ? emu_lane + distance % 32
                                                                      : emu_lane;
}

// It may lie in an earlier group of lanes, but not in a later one.
EMU_DEVICE unsigned opposite_lane(int bits, int width)
{
    const unsigned other = emu_lane ^ (bits & 31);
    return other <= (emu_lane | (width - 1)) ? other : emu_lane;
}

// Folds what the lanes of the mask offer, from the lowest: result = add(result, offer, lane).
template <class Result, class T, class Add>
EMU_DEVICE Result fold_lanes(unsigned mask, T offer, Result result, Add add)
{
    const emu_offers *offers = exchange(mask, offer);
    for (unsigned left = offers->lanes & mask; left; left &= left - 1)
        result = add(result, offer_of<T>(offers, __builtin_ctz(left)), __builtin_ctz(left));
    return result;
}

template <class T>
EMU_DEVICE unsigned lanes_with_same_bits(unsigned mask, T value)
{
    unsigned long long own = 0;
    __builtin_memcpy(&own, &value, sizeof value);
    return fold_lanes(mask, own, 0u, [own](unsigned lanes, unsigned long long other, int lane) {
        return lanes | unsigned(other == own) << lane;
    });
}

} // namespace emu

EMU_DEVICE unsigned __ballot_sync(unsigned mask, int condition)
{
    return emu::fold_lanes(mask, condition != 0, 0u, [](unsigned lanes, bool holds, int lane) {
        return lanes | unsigned(holds) << lane;
    });
}

EMU_DEVICE int __any_sync(unsigned mask, int condition)
{
    return __ballot_sync(mask, condition) != 0;
}

EMU_DEVICE int __all_sync(unsigned mask, int condition)
{
    return !__any_sync(mask, !condition);
}

#define EMU_SHUFFLES(T)                                                                            \
    EMU_DEVICE T __shfl_sync(unsigned mask, T value, int index, int width = warpSize)              \
    {                                                                                              \
        return emu::shuffle(mask, value, emu::indexed_lane(index, width));                         \
    }                                                                                              \
    EMU_DEVICE T __shfl_up_sync(unsigned mask, T value, unsigned distance, int width = warpSize)   \
    {                                                                                              \
        return emu::shuffle(mask, value, emu::lower_lane(distance, width));                        \
    }                                                                                              \
    EMU_DEVICE T __shfl_down_sync(unsigned mask, T value, unsigned distance, int width = warpSize) \
    {                                                                                              \
        return emu::shuffle(mask, value, emu::higher_lane(distance, width));                       \
    }                                                                                              \
    EMU_DEVICE T __shfl_xor_sync(unsigned mask, T value, int bits, int width = warpSize)           \
    {                                                                                              \
        return emu::shuffle(mask, value, emu::opposite_lane(bits, width));                         \
    }

#define EMU_WARP_FUNCTIONS(T)                                                                      \
    EMU_SHUFFLES(T)                                                                                \
    EMU_DEVICE unsigned __match_any_sync(unsigned mask, T value)                                   \
    {                                                                                              \
        return emu::lanes_with_same_bits(mask, value);                                             \
    }                                                                                              \
    EMU_DEVICE unsigned __match_all_sync(unsigned mask, T value, int *are_equal)                   \
    {                                                                                              \
        const unsigned same = __match_any_sync(mask, value);                                       \
        *are_equal = same == __ballot_sync(mask, true);                                            \
        return *are_equal ? same : 0;                                                              \
    }

EMU_WARP_FUNCTIONS(int)
EMU_WARP_FUNCTIONS(unsigned)
EMU_WARP_FUNCTIONS(long)
EMU_WARP_FUNCTIONS(unsigned long)
EMU_WARP_FUNCTIONS(long long)
EMU_WARP_FUNCTIONS(unsigned long long)
EMU_WARP_FUNCTIONS(float)
EMU_WARP_FUNCTIONS(double)
#undef EMU_WARP_FUNCTIONS

#define EMU_REDUCTION(name, T, start, formula)                                                     \
    EMU_DEVICE T name(unsigned mask, T value)                                                      \
    {                                                                                              \
        return emu::fold_lanes<T>(mask, value, start, [](T a, T b, int) { return formula; });      \
    }

EMU_REDUCTION(__reduce_add_sync, unsigned, 0, a + b)
EMU_REDUCTION(__reduce_add_sync, int, 0, int(unsigned(a) + unsigned(b)))
EMU_REDUCTION(__reduce_min_sync, unsigned, value, a < b ? a : b)
EMU_REDUCTION(__reduce_min_sync, int, value, a < b ? a : b)
EMU_REDUCTION(__reduce_max_sync, unsigned, value, a > b ? a : b)
EMU_REDUCTION(__reduce_max_sync, int, value, a > b ? a : b)
EMU_REDUCTION(__reduce_and_sync, unsigned, value, (a & b))
EMU_REDUCTION(__reduce_or_sync, unsigned, value, a | b)
EMU_REDUCTION(__reduce_xor_sync, unsigned, 0, a ^ b)
#undef EMU_REDUCTION
