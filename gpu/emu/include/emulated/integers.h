// CUDA's functions of integers.
#pragma once

#include "qualifiers.h"

EMU_DEVICE int __clz(int value)
{
    return value ? __builtin_clz(value) : 32;
}

EMU_DEVICE int __ffs(int value)
{
    return __builtin_ffs(value);
}

EMU_DEVICE int __popc(unsigned value)
{
    return __builtin_popcount(value);
}

EMU_DEVICE unsigned __umulhi(unsigned a, unsigned b)
{
    return unsigned(static_cast<unsigned long long>(a) * b >> 32);
}
