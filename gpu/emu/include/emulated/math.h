// CUDA's mathematical functions that the C library lacks. Those of floats are computed in double.
#pragma once

#include "c_library.h"

namespace emu
{

constexpr double pi = 3.14159265358979323846, slope_of_erf = 1.12837916709551257390;

// sin(pi x) for x in [0, 1], from the quarter of a period that is nearest.
EMU_ARITHMETIC double sine_of_half_turn(double x)
{
    if (x > 0.5) x = 1 - x;
    return x > 0.25 ? cos(pi * (0.5 - x)) : sin(pi * x);
}

EMU_ARITHMETIC double sinpi(double x)
{
    const double rest = fmod(fabs(x), 2.0);
    return copysign(1.0, x) * (rest > 1 ? -sine_of_half_turn(rest - 1) : sine_of_half_turn(rest));
}

EMU_ARITHMETIC double cospi(double x)
{
    const double rest = fabs(remainder(x, 2.0));
    return rest < 0.25 ? cos(pi * rest) : sinpi(0.5 - rest);
}

// exp(x * x) erfc(x). Before erfc underflows, its asymptotic series takes over.
EMU_ARITHMETIC double erfcx(double x)
{
    const double square = x * x;
    if (x < -27) return HUGE_VAL;
    if (x < 25) return exp(square) * erfc(x) * (1 + fma(x, x, -square));
    double sum = 1;
    for (int odd = 15; odd > 0; odd -= 2)
        sum = 1 - sum * odd / (2 * square);
    return slope_of_erf / 2 * sum / x;
}

// Both inverses use Newton's method, which has converged by then from these starting points.
constexpr int newton_steps = 7;

// For |y| up to 1/2.
EMU_ARITHMETIC double inverse_of_small_erf(double y)
{
    double x = y / slope_of_erf;
    for (int i = 0; i < newton_steps && y != 0; i++)
        x -= (erf(x) - y) * exp(x * x) / slope_of_erf;
    return x;
}

// For y up to 1/2. It solves log erfc(x) = log y.
EMU_ARITHMETIC double inverse_of_small_erfc(double y)
{
    double x = sqrt(-log(y));
    for (int i = 0; i < newton_steps && y != 0; i++)
        x += (log(erfcx(x)) - fma(x, x, log(y))) * erfcx(x) / slope_of_erf;
    return x;
}

EMU_ARITHMETIC double erfinv(double y)
{
    return fabs(y) <= 0.5 ? inverse_of_small_erf(y)
                          : copysign(inverse_of_small_erfc(1 - fabs(y)), y);
}

EMU_ARITHMETIC double erfcinv(double y)
{
    return y < 0.5 ? inverse_of_small_erfc(y) : erfinv(1 - y);
}

// Far out, erfc would magnify the rounding of its argument, so that is corrected for.
EMU_ARITHMETIC double normcdf(double x)
{
    const double high = -0.70710678118654757, low = 4.8336466567264567e-17, t = x * high;
    const double error = fabs(x) < 40 ? fma(x, high, -t) + x * low : 0;
    return (erfc(t) - error * slope_of_erf * exp(-t * t)) / 2;
}

} // namespace emu

#define EMU_UNARY(qualifiers, name, formula)                                                       \
    static qualifiers double name(double x)                                                        \
    {                                                                                              \
        return formula;                                                                            \
    }                                                                                              \
    static qualifiers float name##f(float x)                                                       \
    {                                                                                              \
        return float(name(double(x)));                                                             \
    }                                                                                              \
    static EMU_HOST_DEVICE float name(float x)                                                     \
    {                                                                                              \
        return name##f(x);                                                                         \
    }

// A new glibc has the host's version of these.
#if __GLIBC_PREREQ(2, 41)
EMU_UNARY(EMU_DEVICE, sinpi, emu::sinpi(x))
EMU_UNARY(EMU_DEVICE, cospi, emu::cospi(x))
#else
EMU_UNARY(EMU_HOST_DEVICE, sinpi, emu::sinpi(x))
EMU_UNARY(EMU_HOST_DEVICE, cospi, emu::cospi(x))
#endif
#if __GLIBC_PREREQ(2, 42)
EMU_UNARY(EMU_DEVICE, rsqrt, 1 / sqrt(x))
#else
EMU_UNARY(EMU_HOST_DEVICE, rsqrt, 1 / sqrt(x))
#endif
EMU_UNARY(EMU_HOST_DEVICE, rcbrt, 1 / cbrt(x))
EMU_UNARY(EMU_HOST_DEVICE, erfcx, emu::erfcx(x))
EMU_UNARY(EMU_HOST_DEVICE, erfinv, emu::erfinv(x))
EMU_UNARY(EMU_HOST_DEVICE, erfcinv, emu::erfcinv(x))
EMU_UNARY(EMU_HOST_DEVICE, normcdf, emu::normcdf(x))
EMU_UNARY(EMU_HOST_DEVICE, normcdfinv, 0 - sqrt(2.0) * emu::erfcinv(2 * x))
#undef EMU_UNARY

#define EMU_SINE_AND_COSINE(name, T, sine_of, cosine_of)                                           \
    static EMU_HOST_DEVICE void name(T x, T *sine, T *cosine)                                      \
    {                                                                                              \
        *sine = T(sine_of(x));                                                                     \
        *cosine = T(cosine_of(x));                                                                 \
    }

EMU_SINE_AND_COSINE(sincos, float, sinf, cosf)
EMU_SINE_AND_COSINE(sincospi, double, emu::sinpi, emu::cospi)
EMU_SINE_AND_COSINE(sincospi, float, emu::sinpi, emu::cospi)
EMU_SINE_AND_COSINE(sincospif, float, emu::sinpi, emu::cospi)
#undef EMU_SINE_AND_COSINE

static EMU_HOST_DEVICE float exp10(float x)
{
    return exp10f(x);
}

namespace emu
{

// The length of a vector, or its reciprocal. The scaling lets no square overflow or vanish.
template <class T>
EMU_DEVICE T length(bool is_reciprocal, int count, const T *values)
{
    double largest = 0, sum = 0;
    for (int i = 0; i < count; i++)
        largest = fmax(largest, fabs(double(values[i])));
    if (largest == HUGE_VAL) return is_reciprocal ? 0 : T(largest);
    const int exponent = largest > 0 ? ilogb(largest) : 0;
    for (int i = 0; i < count; i++) {
        const double scaled = ldexp(double(values[i]), -exponent);
        sum = fma(scaled, scaled, sum);
    }
    return T(is_reciprocal ? ldexp(1 / sqrt(sum), -exponent) : ldexp(sqrt(sum), exponent));
}

template <class T>
EMU_DEVICE T length_of(bool is_reciprocal, T a, T b, T c = 0, T d = 0)
{
    const T values[] = {a, b, c, d};
    return length(is_reciprocal, 4, values);
}

} // namespace emu

#define EMU_LENGTHS(T, is_reciprocal, of_three, of_four, of_many)                                  \
    static EMU_DEVICE T of_three(T a, T b, T c)                                                    \
    {                                                                                              \
        return emu::length_of(is_reciprocal, a, b, c);                                             \
    }                                                                                              \
    static EMU_DEVICE T of_four(T a, T b, T c, T d)                                                \
    {                                                                                              \
        return emu::length_of(is_reciprocal, a, b, c, d);                                          \
    }                                                                                              \
    static EMU_DEVICE T of_many(int count, const T *values)                                        \
    {                                                                                              \
        return emu::length(is_reciprocal, count, values);                                          \
    }

EMU_LENGTHS(double, false, norm3d, norm4d, norm)
EMU_LENGTHS(double, true, rnorm3d, rnorm4d, rnorm)
EMU_LENGTHS(float, false, norm3df, norm4df, normf)
EMU_LENGTHS(float, true, rnorm3df, rnorm4df, rnormf)
#undef EMU_LENGTHS

static EMU_DEVICE double rhypot(double a, double b)
{
    return emu::length_of(true, a, b);
}

static EMU_DEVICE float rhypotf(float a, float b)
{
    return emu::length_of(true, a, b);
}

#define EMU_CLASS(of_double, of_float, test)                                                       \
    static EMU_DEVICE int of_double(double x)                                                      \
    {                                                                                              \
        return test(x) != 0;                                                                       \
    }                                                                                              \
    static EMU_DEVICE int of_float(float x)                                                        \
    {                                                                                              \
        return test(x) != 0;                                                                       \
    }

EMU_CLASS(__isnan, __isnanf, __builtin_isnan)
EMU_CLASS(__isinf, __isinff, __builtin_isinf)
EMU_CLASS(__finite, __finitef, __builtin_isfinite)
EMU_CLASS(__signbit, __signbitf, __builtin_signbit)
#undef EMU_CLASS
