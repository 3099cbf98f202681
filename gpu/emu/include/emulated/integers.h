// CUDA's functions of integers.
#pragma once

#include "qualifiers.h"

#define EMU_FUNCTION(Result, name, parameters, formula)                                            \
    EMU_DEVICE Result name parameters                                                              \
    {                                                                                              \
        return Result(formula);                                                                    \
    }

namespace emu
{

using Signed64 = long long;
using Unsigned64 = unsigned long long;

EMU_FUNCTION(Unsigned64, joined, (unsigned low, unsigned high), Unsigned64(high) << 32 | low)
EMU_FUNCTION(Signed64, low_24_bits, (int x), int(unsigned(x) << 8) >> 8)

} // namespace emu

EMU_FUNCTION(int, __clz, (int x), x ? __builtin_clz(x) : 32)
EMU_FUNCTION(int, __clzll, (long long x), x ? __builtin_clzll(x) : 64)
EMU_FUNCTION(int, __ffs, (int x), __builtin_ffs(x))
EMU_FUNCTION(int, __ffsll, (long long x), __builtin_ffsll(x))
EMU_FUNCTION(int, __popc, (unsigned x), __builtin_popcount(x))
EMU_FUNCTION(int, __popcll, (unsigned long long x), __builtin_popcountll(x))
EMU_FUNCTION(unsigned, __brev, (unsigned x), __builtin_bitreverse32(x))
EMU_FUNCTION(emu::Unsigned64, __brevll, (unsigned long long x), __builtin_bitreverse64(x))

EMU_FUNCTION(int, __mul24, (int a, int b), emu::low_24_bits(a) * emu::low_24_bits(b))
EMU_FUNCTION(unsigned, __umul24, (unsigned a, unsigned b), (a & 0xffffff) * (b & 0xffffff))
EMU_FUNCTION(int, __mulhi, (int a, int b), emu::Signed64(a) * b >> 32)
EMU_FUNCTION(unsigned, __umulhi, (unsigned a, unsigned b), emu::Unsigned64(a) * b >> 32)
EMU_FUNCTION(emu::Signed64, __mul64hi, (long long a, long long b), __int128_t(a) * b >> 64)
EMU_FUNCTION(emu::Unsigned64, __umul64hi, (unsigned long long a, unsigned long long b),
             __uint128_t(a) * b >> 64)

EMU_FUNCTION(int, __hadd, (int a, int b), (emu::Signed64(a) + b) >> 1)
EMU_FUNCTION(int, __rhadd, (int a, int b), (emu::Signed64(a) + b + 1) >> 1)
EMU_FUNCTION(unsigned, __uhadd, (unsigned a, unsigned b), (emu::Signed64(a) + b) >> 1)
EMU_FUNCTION(unsigned, __urhadd, (unsigned a, unsigned b), (emu::Signed64(a) + b + 1) >> 1)
EMU_FUNCTION(unsigned, __sad, (int a, int b, unsigned c), __builtin_llabs(emu::Signed64(a) - b) + c)
EMU_FUNCTION(unsigned, __usad, (unsigned a, unsigned b, unsigned c), (a > b ? a - b : b - a) + c)

// The shift wraps around at 32, or with `c` it is clamped to 32.
EMU_FUNCTION(unsigned, __funnelshift_l, (unsigned low, unsigned high, unsigned shift),
             emu::joined(low, high) << shift % 32 >> 32)
EMU_FUNCTION(unsigned, __funnelshift_lc, (unsigned low, unsigned high, unsigned shift),
             shift < 32 ? __funnelshift_l(low, high, shift) : low)
EMU_FUNCTION(unsigned, __funnelshift_r, (unsigned low, unsigned high, unsigned shift),
             emu::joined(low, high) >> shift % 32)
EMU_FUNCTION(unsigned, __funnelshift_rc, (unsigned low, unsigned high, unsigned shift),
             shift < 32 ? __funnelshift_r(low, high, shift) : high)
#undef EMU_FUNCTION

// Three bits of each of the selector's four low digits choose one of the eight bytes.
EMU_DEVICE unsigned __byte_perm(unsigned low, unsigned high, unsigned selector)
{
    unsigned result = 0;
    for (int i = 0; i < 4; i++)
        result |= unsigned(emu::joined(low, high) >> 8 * (selector >> 4 * i & 7) & 0xff) << 8 * i;
    return result;
}

// The position of the offset-th set bit from `base`, downwards if the offset is negative.
EMU_DEVICE unsigned __fns(unsigned mask, unsigned base, int offset)
{
    if (offset == 0) return mask >> base & 1 ? base : ~0u;
    const int step = offset > 0 ? 1 : -1;
    for (unsigned position = base; position < 32; position += step) {
        if (mask >> position & 1) offset -= step;
        if (offset == 0) return position;
    }
    return ~0u;
}
