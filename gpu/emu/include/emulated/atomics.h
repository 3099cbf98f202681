// Atomic functions and fences. One thread runs at a time, so all scopes are the same.
#pragma once

#include "primitives.h"

namespace emu
{

// Replaces the value at the address by change(value), and returns the old one.
template <class T, class Change>
EMU_DEVICE T atomically(T *address, Change change, emu_atomic_kind kind = EMU_ACCUMULATES)
{
    T *const checked = static_cast<T *>(emu_atomic(address, sizeof(T), kind, emu_site()));
    const T old = *checked;
    *checked = change(old);
    return old;
}

// Signed sums wrap around too.
template <class T>
EMU_DEVICE T wrapped_sum(T a, T b)
{
    return T(static_cast<unsigned long long>(a) + static_cast<unsigned long long>(b));
}

EMU_DEVICE float flushed(float value)
{
    return __builtin_fabsf(value) < 0x1p-126f ? __builtin_copysignf(0, value) : value;
}

// In global memory, a card takes subnormal terms and sums for zeros.
EMU_DEVICE float atomic_sum(const float *address, float a, float b)
{
    return emu_is_shared(address) ? a + b : flushed(flushed(a) + flushed(b));
}

} // namespace emu

#define EMU_SCOPES(define, name, ...)                                                              \
    define(name, __VA_ARGS__) define(name##_block, __VA_ARGS__) define(name##_system, __VA_ARGS__)
#define EMU_ATOMIC(name, T, formula)                                                               \
    EMU_DEVICE T name(T *address, T value)                                                         \
    {                                                                                              \
        return emu::atomically(address, [=](T old) -> T { return formula; });                      \
    }
#define EMU_EXTREME(name, T, beats)                                                                \
    EMU_DEVICE T name(T *address, T value)                                                         \
    {                                                                                              \
        return emu::atomically(                                                                    \
            address, [=](T old) { return value beats old ? value : old; }, EMU_COMPARES);          \
    }
#define EMU_EXCHANGE(name, T)                                                                      \
    EMU_DEVICE T name(T *address, T value)                                                         \
    {                                                                                              \
        return emu::atomically(                                                                    \
            address, [value](T) { return value; }, EMU_REPLACES);                                  \
    }
#define EMU_COMPARE_AND_SWAP(name, T)                                                              \
    EMU_DEVICE T name(T *address, T expected, T value)                                             \
    {                                                                                              \
        return emu::atomically(                                                                    \
            address, [=](T old) { return old == expected ? value : old; }, EMU_COMPARES);          \
    }
#define EMU_ORDERED_ATOMICS(T)                                                                     \
    EMU_SCOPES(EMU_EXTREME, atomicMin, T, <)                                                       \
    EMU_SCOPES(EMU_EXTREME, atomicMax, T, >)                                                       \
    EMU_SCOPES(EMU_ATOMIC, atomicAnd, T, (old & value))                                            \
    EMU_SCOPES(EMU_ATOMIC, atomicOr, T, old | value)                                               \
    EMU_SCOPES(EMU_ATOMIC, atomicXor, T, old ^ value)
#define EMU_INTEGER_ATOMICS(T)                                                                     \
    EMU_ORDERED_ATOMICS(T)                                                                         \
    EMU_SCOPES(EMU_ATOMIC, atomicAdd, T, emu::wrapped_sum(old, value))                             \
    EMU_SCOPES(EMU_EXCHANGE, atomicExch, T)                                                        \
    EMU_SCOPES(EMU_COMPARE_AND_SWAP, atomicCAS, T)

EMU_INTEGER_ATOMICS(int)
EMU_INTEGER_ATOMICS(unsigned)
EMU_INTEGER_ATOMICS(unsigned long long)
EMU_ORDERED_ATOMICS(long long)
EMU_SCOPES(EMU_ATOMIC, atomicSub, int, int(unsigned(old) - unsigned(value)))
EMU_SCOPES(EMU_ATOMIC, atomicSub, unsigned, old - value)
EMU_SCOPES(EMU_ATOMIC, atomicInc, unsigned, old >= value ? 0 : old + 1)
EMU_SCOPES(EMU_ATOMIC, atomicDec, unsigned, old == 0 || old > value ? value : old - 1)
EMU_SCOPES(EMU_ATOMIC, atomicAdd, float, emu::atomic_sum(address, old, value))
EMU_SCOPES(EMU_ATOMIC, atomicAdd, double, old + value)
EMU_SCOPES(EMU_EXCHANGE, atomicExch, float)
EMU_COMPARE_AND_SWAP(atomicCAS, unsigned short)

#undef EMU_SCOPES
#undef EMU_ATOMIC
#undef EMU_EXTREME
#undef EMU_EXCHANGE
#undef EMU_COMPARE_AND_SWAP
#undef EMU_ORDERED_ATOMICS
#undef EMU_INTEGER_ATOMICS

EMU_DEVICE void __threadfence_block()
{
    emu_fence();
}

EMU_DEVICE void __threadfence()
{
    emu_fence();
}

EMU_DEVICE void __threadfence_system()
{
    emu_fence();
}
