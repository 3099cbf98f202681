// Functions of float and double: roundings, conversions, mathematics and complex numbers.
#pragma once

#include "expect.cuh"

#include <cuComplex.h>
#include <math_constants.h>

// With a magnitude between 2^-spread and 2^spread.
OUT_OF_LINE double random_real(unsigned stream, int spread)
{
    const uint64_t bits = random_bits(stream);
    const double size =
        ldexp(1 + ldexp(double(bits >> 12), -52), int(bits % 1024) % (2 * spread) - spread);
    return bits & 1024 ? -size : size;
}

// Integers, ties, values of any size, and those that are not finite.
OUT_OF_LINE double any_real(unsigned stream)
{
    const double special[] = {0, -0.0, HUGE_VAL, -HUGE_VAL, NAN, 0x1p31, -0x1p63, 0x1p64};
    const uint64_t choice = random_bits(stream + 200);
    switch (choice % 8) {
    case 0: return special[choice / 8 % 8];
    case 1: return double(int(choice >> 57) - 64) / 2;
    case 2: return double(int64_t(random_integer(stream)));
    case 3: return random_real(stream, 160);
    default: return random_real(stream, 40);
    }
}

// The exact result is `nearest` plus something of the sign of `error`.
template <class T>
OUT_OF_LINE T directed(T nearest, double error, Mode mode)
{
    const bool is_up = mode == ru || (mode == rz && nearest < 0);
    if (mode == rn || error == 0 || is_up != (error > 0)) return nearest;
    return nextafter(nearest, T(is_up ? INFINITY : -INFINITY));
}

template <class Real, class Integer>
OUT_OF_LINE Real from_integer(Integer value, Mode mode)
{
    const Real nearest = Real(value);
    if (nearest >= ldexp(1.0, 8 * int(sizeof value) - (Integer(-1) < 1)))
        return directed(nearest, -1, mode);
    return directed(nearest, (value > Integer(nearest)) - (value < Integer(nearest)), mode);
}

#define EXPECT_REALS(name, arguments, want)                                                        \
    EXPECT_ROUNDINGS(expect_exactly, double, name, arguments, want)
#define EXPECT_INTEGERS(name, argument, want)                                                      \
    EXPECT_ROUNDINGS(expect_bits, uint64_t, name, (argument), want)

static __global__ void check_rounded_arithmetic()
{
    // Double holds these results, or enough of them to round once more.
    const Format single = {23, 127};
    const float a = float(any_real(1)), b = float(any_real(2));
    const float p = float(random_real(3, 12)), q = float(random_real(4, 12));
    const float r = float(random_real(5, 2)), s = float(random_real(6, 2)),
                t = float(random_real(7, 1));
    EXPECT_REALS(__fadd, (p, q), rounded_to(single, double(p) + q, mode));
    EXPECT_REALS(__fsub, (p, q), rounded_to(single, double(p) - q, mode));
    EXPECT_REALS(__fmul, (a, b), rounded_to(single, double(a) * b, mode));
    EXPECT_REALS(__fdiv, (a, b), rounded_to(single, double(a) / b, mode));
    EXPECT_REALS(__frcp, (a), rounded_to(single, 1 / double(a), mode));
    EXPECT_REALS(__fsqrt, (a), rounded_to(single, sqrt(double(a)), mode));
    EXPECT_REALS(__fmaf, (r, s, t), rounded_to(single, double(r) * s + t, mode));
    EXPECT_REALS(__fsub, (p, p), mode == rd ? -0.0 : 0.0);

    const double x = random_real(8, 40), y = random_real(9, 40), sum = x + y, size = fabs(x);
    const double error_of_sum = size > fabs(y) ? x - sum + y : y - sum + x;
    const double product = __dmul_rn(x, y), tiny = ldexp(copysign(1.0, y), -200);
    EXPECT_REALS(__dadd, (x, y), directed(sum, error_of_sum, mode));
    EXPECT_REALS(__dsub, (x, -y), directed(sum, error_of_sum, mode));
    EXPECT_REALS(__dmul, (x, y), directed(x * y, fma(x, y, -product), mode));
    EXPECT_REALS(__ddiv, (x, y), directed(x / y, fma(-(x / y), y, x) * y, mode));
    EXPECT_REALS(__drcp, (y), directed(1 / y, fma(-(1 / y), y, 1.0) * y, mode));
    EXPECT_REALS(__dsqrt, (size), directed(sqrt(size), fma(-sqrt(size), sqrt(size), size), mode));
    EXPECT_REALS(__fma, (p, q, tiny), directed(double(p) * q, tiny, mode));
}

static __global__ void check_conversions()
{
    using Long = long long;
    using UnsignedLong = unsigned long long;
    const double x = any_real(1);
    const float a = float(x), b = float(any_real(2));
    EXPECT_INTEGERS(__float2int, a, converted<int>(a, mode));
    EXPECT_INTEGERS(__float2uint, a, converted<unsigned>(a, mode));
    EXPECT_INTEGERS(__float2ll, a, converted<Long>(a, mode));
    EXPECT_INTEGERS(__float2ull, a, converted<UnsignedLong>(a, mode));
    EXPECT_INTEGERS(__double2int, x, converted<int>(x, mode, true));
    EXPECT_INTEGERS(__double2uint, x, converted<unsigned>(x, mode, true));
    EXPECT_INTEGERS(__double2ll, x, converted<Long>(x, mode));
    EXPECT_INTEGERS(__double2ull, x, converted<UnsignedLong>(x, mode));
    EXPECT_REALS(__double2float, (x), rounded_to({23, 127}, x, mode));

    const UnsignedLong n = random_integer(3);
    EXPECT_REALS(__int2float, (int(n)), from_integer<float>(int(n), mode));
    EXPECT_REALS(__uint2float, (unsigned(n)), from_integer<float>(unsigned(n), mode));
    EXPECT_REALS(__ll2float, (Long(n)), from_integer<float>(Long(n), mode));
    EXPECT_REALS(__ull2float, (n), from_integer<float>(n, mode));
    EXPECT_REALS(__ll2double, (Long(n)), from_integer<double>(Long(n), mode));
    EXPECT_REALS(__ull2double, (n), from_integer<double>(n, mode));

    EXPECT_BITS(__float_as_uint(-1.5f), 0xbfc00000);
    EXPECT_VALUE(__int_as_float(__float_as_int(a)), a);
    EXPECT_BITS(__double2hiint(1.5), 0x3ff80000);
    EXPECT_VALUE(__hiloint2double(__double2hiint(x), __double2loint(x)), x);
    EXPECT_VALUE(__longlong_as_double(__double_as_longlong(x)), x);
    EXPECT_VALUE(__saturatef(a), a >= 1 ? 1 : a > 0 ? a : 0);
    EXPECT_BITS(!__isnanf(a) + !__isinf(x) + !__finitef(a), (a == a) + !isinf(x) + !isfinite(a));
    if (a != b) EXPECT_VALUE(min(a, b), fminf(a, b));
    if (a != b) EXPECT_VALUE(max(a, double(b)), fmaxf(a, b));
    const float zero = __uint_as_float(threadIdx.x << 31);
    EXPECT_VALUE(min(zero, -zero), -0.0);
    EXPECT_VALUE(max(zero, -zero), 0.0);
}

// The bounds leave room for a card's documented errors.
static __global__ void check_mathematics()
{
    const double fine = 0x1p-48, coarse = 0x1p-20, pi = 4 * atan(1.0);
    const double x = fabs(random_real(1, 3)), y = random_real(2, 3), part = x / 8;
    const double count = threadIdx.x, tail = ldexp(part, -7 * int(threadIdx.x));
    const float a = float(x), b = float(y);
    EXPECT_NEAR(rsqrt(x), 1 / sqrt(x), fine);
    EXPECT_NEAR(rsqrtf(a), 1 / sqrt(x), coarse);
    EXPECT_NEAR(__frsqrt_rn(a), 1 / sqrt(x), coarse);
    EXPECT_NEAR(rcbrt(y), 1 / cbrt(y), fine);
    EXPECT_NEAR(rhypot(x * 1e300, y * 1e300), 1e-300 / hypot(x, y), fine);
    EXPECT_NEAR(norm3d(x * 1e-300, y * 1e-300, 0), 1e-300 * hypot(x, y), fine);
    EXPECT_NEAR(rnorm4df(a, b, 1, 2), 1 / sqrt(x * x + y * y + 5), coarse);
    const float values[] = {a, b, 3};
    EXPECT_NEAR(normf(3, values), sqrt(x * x + y * y + 9), coarse);
    EXPECT_VALUE(norm3d(NAN, INFINITY, x), INFINITY);
    EXPECT_VALUE(rhypot(0 * x, 0), INFINITY);

    const double angle = rint(ldexp(part, 30)) * 0x1p-32, sign = threadIdx.x % 2 ? -1 : 1;
    EXPECT_NEAR(sinpi(count + angle), sign * sin(pi * angle), fine);
    EXPECT_NEAR(sinpi(-count - 0.5 - angle), -sign * cos(pi * angle), fine);
    EXPECT_NEAR(cospi(count - angle), sign * cos(pi * angle), fine);
    EXPECT_NEAR(cospi(count + 0.5 - angle), sign * sin(pi * angle), fine);
    EXPECT_VALUE(sinpi(count), 0.0);
    EXPECT_VALUE(sinpif(-float(count)), -0.0);
    EXPECT_VALUE(cospi(count + 0.5), 0.0);
    float sine, cosine;
    sincospif(float(angle), &sine, &cosine);
    EXPECT_NEAR(sine / cosine, tan(pi * angle), coarse);
    sincos(a, &sine, &cosine);
    EXPECT_NEAR(sine / cosine, tan(double(a)), coarse);

    EXPECT_NEAR(erf(erfinv(sign * part)), sign * part, fine);
    EXPECT_NEAR(erfc(erfcinv(2 * part)), 2 * part, 8 * fine);
    // Out there, erfc magnifies an error 1400 times.
    EXPECT_NEAR(erfc(erfcinv(tail)), tail, 1400 * fine);
    EXPECT_NEAR(normcdf(normcdfinv(tail)), tail, 1400 * fine);
    EXPECT_NEAR(normcdf(y), erfc(-y / sqrt(2.0)) / 2, 64 * fine);
    EXPECT_NEAR(erfcx(y), exp(y * y) * erfc(y), 64 * fine);
    EXPECT_NEAR(erfcx(30.0), 0.018795888861416751, fine);
    EXPECT_NEAR(normcdf(-30.0), 4.9067139271481871e-198, fine);
    EXPECT_VALUE(erfinv(sign), sign * INFINITY);
    EXPECT_VALUE(erfinvf(1 + a), NAN);
    EXPECT_VALUE(normcdfinv(0 * x), -INFINITY);

    EXPECT_NEAR(__expf(b), exp(y), 4 * coarse);
    EXPECT_NEAR(__exp10f(b), exp10(y), 4 * coarse);
    EXPECT_NEAR(__logf(a + 2), log(x + 2), coarse);
    EXPECT_NEAR(__log2f(a + 2), log2(x + 2), coarse);
    EXPECT_NEAR(__log10f(a + 2), log10(x + 2), coarse);
    EXPECT_NEAR(__sinf(a / 8 + 1), sin(part + 1), coarse);
    EXPECT_NEAR(__cosf(a / 8), cos(part), coarse);
    EXPECT_NEAR(__powf(a, b), pow(x, y), 16 * coarse);
    EXPECT_VALUE(__powf(-a, 2), NAN);
    EXPECT_NEAR(__fdividef(a, b), x / y, coarse);
    EXPECT_VALUE(__fdividef(a, 0x1p127f + a), 0.0);

    EXPECT_NEAR(CUDART_PI, pi, fine);
    EXPECT_NEAR(CUDART_PI_LO, sin(CUDART_PI_HI), fine);
    EXPECT_NEAR(CUDART_L2E_F, 1 / log(2.0), coarse);
    EXPECT_NEAR(CUDART_SQRT_2OPI, sqrt(2 / pi), fine);
    EXPECT_VALUE(CUDART_MIN_DENORM_F, 0x1p-149);
    EXPECT_BITS(__float_as_uint(CUDART_NAN_F), 0x7fffffff);
}

static __global__ void check_complex_numbers()
{
    const double n = threadIdx.x + 1;
    const cuDoubleComplex a = make_cuDoubleComplex(3 * n, 4 * n), b = make_cuDoubleComplex(1, -2);
    EXPECT_VALUE(cuCreal(cuCmul(a, b)), 11 * n);
    EXPECT_VALUE(cuCimag(cuCmul(a, cuConj(b))), 10 * n);
    EXPECT_VALUE(cuCimag(cuCsub(cuCadd(a, a), b)), 8 * n + 2);
    EXPECT_VALUE(cuCreal(cuCfma(a, b, b)), 11 * n + 1);
    EXPECT_VALUE(cuCimag(cuCfma(a, b, b)), -2 * n - 2);
    const cuComplex huge = make_cuComplex(1e30f, -2e30f), c = cuComplexDoubleToFloat(a);
    EXPECT_NEAR(cuCabsf(huge), sqrt(5e60), 1e-6);
    EXPECT_NEAR(cuCrealf(cuCdivf(c, huge)), -1e-30 * n, 1e-6);
    EXPECT_NEAR(cuComplexFloatToDouble(cuCdivf(c, huge)).y, 2e-30 * n, 1e-6);
}

static void test_floats()
{
    check_rounded_arithmetic<<<16, 128>>>();
    check_conversions<<<32, 128>>>();
    check_mathematics<<<8, 128>>>();
    check_complex_numbers<<<1, 8>>>();
}
