// Conversions between integers, float and double, and casts of their bits.
#pragma once

#include "rounded_arithmetic.h"

EMU_ROUNDINGS(EMU_TO_INTEGER, __float2int, float, int, float)
EMU_ROUNDINGS(EMU_TO_INTEGER, __float2uint, float, unsigned, float)
EMU_ROUNDINGS(EMU_TO_INTEGER, __float2ll, float, long long, float)
EMU_ROUNDINGS(EMU_TO_INTEGER, __float2ull, float, unsigned long long, float)
EMU_ROUNDINGS(EMU_TO_INTEGER, __double2int, double, int, double)
EMU_ROUNDINGS(EMU_TO_INTEGER, __double2uint, double, unsigned, double)
EMU_ROUNDINGS(EMU_TO_INTEGER, __double2ll, double, long long, double)
EMU_ROUNDINGS(EMU_TO_INTEGER, __double2ull, double, unsigned long long, double)

// A host may convert an unsigned integer by a subtraction, which rounded down makes 0 into -0.
#define EMU_TO_REAL(name, rounding, From, Real)                                                    \
    EMU_DEVICE Real name(From value)                                                               \
    {                                                                                              \
        if (value == 0) return Real(value);                                                        \
        return emu::rounded<Real>(                                                                 \
            rounding, [](From a, From, From) { return Real(a); }, value);                          \
    }

EMU_ROUNDINGS(EMU_TO_REAL, __int2float, int, float)
EMU_ROUNDINGS(EMU_TO_REAL, __uint2float, unsigned, float)
EMU_ROUNDINGS(EMU_TO_REAL, __ll2float, long long, float)
EMU_ROUNDINGS(EMU_TO_REAL, __ull2float, unsigned long long, float)
EMU_ROUNDINGS(EMU_TO_REAL, __double2float, double, float)
EMU_ROUNDINGS(EMU_TO_REAL, __ll2double, long long, double)
EMU_ROUNDINGS(EMU_TO_REAL, __ull2double, unsigned long long, double)
EMU_TO_REAL(__int2double_rn, emu::Rounding::nearest, int, double)
EMU_TO_REAL(__uint2double_rn, emu::Rounding::nearest, unsigned, double)
#undef EMU_TO_REAL

#define EMU_BIT_CAST(name, From, To)                                                               \
    EMU_DEVICE To name(From value)                                                                 \
    {                                                                                              \
        return emu::bits_as<To>(value);                                                            \
    }

EMU_BIT_CAST(__float_as_int, float, int)
EMU_BIT_CAST(__float_as_uint, float, unsigned)
EMU_BIT_CAST(__int_as_float, int, float)
EMU_BIT_CAST(__uint_as_float, unsigned, float)
EMU_BIT_CAST(__double_as_longlong, double, long long)
EMU_BIT_CAST(__longlong_as_double, long long, double)
#undef EMU_BIT_CAST

EMU_DEVICE int __double2hiint(double value)
{
    return int(__double_as_longlong(value) >> 32);
}

EMU_DEVICE int __double2loint(double value)
{
    return int(__double_as_longlong(value));
}

EMU_DEVICE double __hiloint2double(int high, int low)
{
    return emu::bits_as<double>(static_cast<unsigned long long>(high) << 32 | unsigned(low));
}
