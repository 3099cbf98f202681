// Arithmetic that names its rounding, such as __fadd_rz. The host's processor does the rounding.
#pragma once

#include "c_library.h"
#include "numbers.h"

#include <fenv.h>

extern "C" __device__ int fesetround(int);

namespace emu
{

// The volatile variables keep the operation between the two changes of mode.
template <class Result, class T, class Operation>
EMU_DEVICE Result rounded(Rounding rounding, Operation operation, T a, T b = 0, T c = 0)
{
    if (rounding == Rounding::nearest) return operation(a, b, c);
    const volatile T first = a, second = b, third = c;
    fesetround(rounding == Rounding::up     ? FE_UPWARD
               : rounding == Rounding::down ? FE_DOWNWARD
                                            : FE_TOWARDZERO);
    const volatile Result result = operation(first, second, third);
    fesetround(FE_TONEAREST);
    return result;
}

} // namespace emu

#define EMU_UNARY(name, rounding, T, formula)                                                      \
    EMU_DEVICE T name(T x)                                                                         \
    {                                                                                              \
        return emu::rounded<T>(                                                                    \
            rounding, [](T a, T, T) { return formula; }, x);                                       \
    }
#define EMU_BINARY(name, rounding, T, formula)                                                     \
    EMU_DEVICE T name(T x, T y)                                                                    \
    {                                                                                              \
        return emu::rounded<T>(                                                                    \
            rounding, [](T a, T b, T) { return formula; }, x, y);                                  \
    }
#define EMU_TERNARY(name, rounding, T, formula)                                                    \
    EMU_DEVICE T name(T x, T y, T z)                                                               \
    {                                                                                              \
        return emu::rounded<T>(                                                                    \
            rounding, [](T a, T b, T c) { return formula; }, x, y, z);                             \
    }

EMU_ROUNDINGS(EMU_BINARY, __fadd, float, a + b)
EMU_ROUNDINGS(EMU_BINARY, __fsub, float, a - b)
EMU_ROUNDINGS(EMU_BINARY, __fmul, float, (a * b))
EMU_ROUNDINGS(EMU_BINARY, __fdiv, float, a / b)
EMU_ROUNDINGS(EMU_UNARY, __frcp, float, 1 / a)
EMU_ROUNDINGS(EMU_UNARY, __fsqrt, float, sqrtf(a))
EMU_ROUNDINGS(EMU_TERNARY, __fmaf, float, fmaf(a, b, c))
EMU_ROUNDINGS(EMU_TERNARY, __fmaf_ieee, float, fmaf(a, b, c))
EMU_ROUNDINGS(EMU_BINARY, __dadd, double, a + b)
EMU_ROUNDINGS(EMU_BINARY, __dsub, double, a - b)
EMU_ROUNDINGS(EMU_BINARY, __dmul, double, (a * b))
EMU_ROUNDINGS(EMU_BINARY, __ddiv, double, a / b)
EMU_ROUNDINGS(EMU_UNARY, __drcp, double, 1 / a)
EMU_ROUNDINGS(EMU_UNARY, __dsqrt, double, sqrt(a))
EMU_ROUNDINGS(EMU_TERNARY, __fma, double, fma(a, b, c))
#undef EMU_UNARY
#undef EMU_BINARY
#undef EMU_TERNARY

EMU_DEVICE float __frsqrt_rn(float value)
{
    return float(1 / sqrt(double(value)));
}
