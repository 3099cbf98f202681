// half and bfloat16. Each of the 65,536 values has a thread, and meets random others.
#pragma once

#include "floats.cuh"

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <type_traits>

template <class T>
static __device__ Format format_of()
{
    return std::is_same<T, half>::value ? Format{10, 15} : Format{7, 127};
}

OUT_OF_LINE double decoded(Format format, unsigned bits)
{
    const int one = 1 << format.fraction_bits, fraction = int(bits) % one;
    const int exponent = int(bits & 0x7fff) / one - format.most_exponent;
    const double size = exponent > format.most_exponent ? (fraction ? NAN : INFINITY)
                        : exponent == -format.most_exponent
                            ? ldexp(double(fraction), exponent + 1 - format.fraction_bits)
                            : ldexp(double(one + fraction), exponent - format.fraction_bits);
    return bits & 0x8000 ? -size : size;
}

template <class T>
OUT_OF_LINE T with_bits(uint64_t bits)
{
    T result;
    memcpy(static_cast<void *>(&result), &bits, sizeof result);
    return result;
}

template <class T>
OUT_OF_LINE double value_of(T value)
{
    unsigned short bits;
    memcpy(&bits, &value, sizeof bits);
    return decoded(format_of<T>(), bits);
}

// Halfway from a value to the next, or just beside that.
OUT_OF_LINE double near_a_tie(Format format, unsigned bits, int digits)
{
    const double low = decoded(format, bits), high = decoded(format, bits + 1);
    const double tie = isinf(high) ? low + (low - decoded(format, bits - 1)) / 2 : (low + high) / 2;
    return tie * (1 + ldexp(double(int(random_bits(1) % 3) - 1), -digits));
}

// Keeps the leading digits, and sets the last if any others were, which no later rounding can tell.
OUT_OF_LINE double leading_digits(uint64_t size, bool is_negative = false)
{
    int shift = 0;
    for (; size >> 20; shift++)
        size = size >> 1 | (size & 1);
    return ldexp(is_negative ? -double(size) : double(size), shift);
}

#define EXPECT_NARROWED(name, argument, exact)                                                     \
    EXPECT_ROUNDINGS(expect_exactly, value_of, name, (argument), rounded_to(format, exact, mode))

#define CONVERSION_CHECKS(T, name)                                                                 \
    static __global__ void check_##name##_conversions()                                            \
    {                                                                                              \
        const Format format = format_of<T>();                                                      \
        const unsigned bits = thread_number();                                                     \
        const T a = __ushort_as_##name(bits);                                                      \
        const double x = decoded(format, bits), y = near_a_tie(format, bits, 40);                  \
        const float tie = float(near_a_tie(format, bits, 22));                                     \
        EXPECT_VALUE(__##name##2float(a), x);                                                      \
        EXPECT_BITS(__##name##_as_short(a), short(bits));                                          \
        EXPECT_VALUE(value_of(__float2##name(float(x))), x);                                       \
        EXPECT_VALUE(value_of(__double2##name(y)), rounded_to(format, y, rn));                     \
        EXPECT_NARROWED(__float2##name, tie, tie);                                                 \
        EXPECT_INTEGERS(__##name##2int, a, converted<int>(x, mode));                               \
        if (!is_in_sample(bits)) return;                                                           \
        EXPECT_INTEGERS(__##name##2uint, a, converted<unsigned>(x, mode));                         \
        EXPECT_INTEGERS(__##name##2short, a, converted<short>(x, mode));                           \
        EXPECT_INTEGERS(__##name##2ushort, a, converted<unsigned short>(x, mode));                 \
        EXPECT_INTEGERS(__##name##2ll, a, converted<long long>(x, mode));                          \
        EXPECT_INTEGERS(__##name##2ull, a, converted<unsigned long long>(x, mode));                \
        EXPECT_BITS(__##name##2char_rz(a), converted<signed char>(x, rz));                         \
        EXPECT_BITS(__##name##2uchar_rz(a), converted<unsigned char>(x, rz));                      \
        const float any = float(any_real(2));                                                      \
        const uint64_t n = random_integer(3);                                                      \
        EXPECT_NARROWED(__float2##name, any, any);                                                 \
        EXPECT_NARROWED(__short2##name, short(n), short(n));                                       \
        EXPECT_NARROWED(__ushort2##name, uint16_t(n), uint16_t(n));                                \
        EXPECT_NARROWED(__int2##name, int(n), int(n));                                             \
        EXPECT_NARROWED(__uint2##name, unsigned(n), unsigned(n));                                  \
        EXPECT_NARROWED(__ll2##name, int64_t(n), leading_digits(n >> 63 ? 0 - n : n, n >> 63));    \
        EXPECT_NARROWED(__ull2##name, n, leading_digits(n));                                       \
        EXPECT_BITS(__##name##_as_ushort(__float2##name(float(x) * NAN)), 0x7fff);                 \
        const auto pair = __floats2##name##2_rn(float(x), 2);                                      \
        const auto other = __halves2##name##2(T(3), T(4));                                         \
        EXPECT_VALUE(__##name##22float2(pair).x, x);                                               \
        EXPECT_VALUE(__high2float(__lowhigh2highlow(pair)), x);                                    \
        EXPECT_VALUE(__low2float(__high2##name##2(pair)), 2);                                      \
        EXPECT_VALUE(value_of(__high2##name(__lows2##name##2(pair, other))), 3);                   \
        EXPECT_VALUE(value_of(__low2##name(__highs2##name##2(other, pair))), 4);                   \
        EXPECT_VALUE(value_of(__##name##2##name##2(a).y), x);                                      \
    }

// Every sign and exponent, with the lowest and highest fractions and some others.
OUT_OF_LINE bool is_in_sample(unsigned bits)
{
    return (bits + 1) % 128 < 3 || random_bits(9) % 32 == 0;
}

CONVERSION_CHECKS(half, half)
CONVERSION_CHECKS(nv_bfloat16, bfloat16)

OUT_OF_LINE double saturated(double value)
{
    return value >= 1 ? 1 : value > 0 ? value : 0;
}

#define EXPECT_NARROW(got, exact)                                                                  \
    expect_value(NEXT_CHECK, #got, value_of(got), rounded_to(format, exact, rn), 0)
// A card may be off by a unit in the last place.
#define EXPECT_NARROW_NEAR(got, exact)                                                             \
    expect_value(                                                                                  \
        NEXT_CHECK, #got, value_of(got), rounded_to(format, exact, rn),                            \
        ldexp(fmax(fabs(exact), ldexp(2.0, -format.most_exponent)), -format.fraction_bits))
#define EXPECT_COMPARISON(name, want)                                                              \
    expect_bits(NEXT_CHECK, "__h" #name " and its forms",                                          \
                __h##name(a, b) + __hb##name##2(Pair(a, a), Pair(b, b)) +                          \
                    int(value_of(__h##name##2(first, second).y)) +                                 \
                    (__h##name##2_mask(first, second) >> 16),                                      \
                (want) ? 3 + 0xffff : 0)

template <class T, class Pair>
static __global__ void check_narrow_arithmetic()
{
    const Format format = format_of<T>();
    const unsigned bits = thread_number(), choice = unsigned(random_bits(1));
    // Half of the partners are near in size, so that sums cancel and comparisons tie.
    const T a = with_bits<T>(bits),
            b = with_bits<T>(choice >> 31 ? choice : bits ^ (choice & 0x8083));
    const T c = with_bits<T>(random_bits(2));
    const double x = value_of(a), y = value_of(b), z = value_of(c);
    EXPECT_NARROW(a + b, x + y);
    EXPECT_NARROW(a * b, x * y);
    if (!is_in_sample(bits)) return;
    EXPECT_NARROW(a - b, x - y);
    EXPECT_NARROW_NEAR(a / b, x / y);
    EXPECT_NARROW(-a, -x);
    EXPECT_NARROW(__habs(a), fabs(x));
    EXPECT_NARROW(__hadd_sat(a, b), saturated(x + y));
    EXPECT_NARROW(__hmul_sat(a, b), saturated(x * y));
    EXPECT_NARROW(__hmin(a, b), x == y ? (signbit(x) ? x : y) : fmin(x, y));
    EXPECT_NARROW(__hmax(a, b), x == y ? (signbit(x) ? y : x) : fmax(x, y));
    if (x != y) EXPECT_NARROW(__hmax_nan(a, b), isnan(x) || isnan(y) ? NAN : fmax(x, y));
    EXPECT_BITS(__hisinf(a), isinf(x) ? (x < 0 ? -1 : 1) : 0);
    EXPECT_BITS(__hisnan(a), x != x);

    const double fused = x * y + z;
    if (!isfinite(fused) || (fused - z == x * y && fused - x * y == z)) {
        EXPECT_NARROW(__hfma(a, b, c), fused);
        EXPECT_NARROW(__hfma_sat(a, b, c), saturated(fused));
        EXPECT_NARROW(__hfma_relu(a, b, c), fused <= 0 ? 0 : fused);
    }
    // The product is a tie, which the least of all values must decide.
    const int digits = format.fraction_bits + 1;
    const double p = 1 + ldexp(1.0, -digits / 2), q = 1 + ldexp(1.0, digits / 2 - digits);
    EXPECT_NARROW(__hfma(T(p), T(q), with_bits<T>(1 | (bits & 0x8000))),
                  p * q + copysign(1e-9, decoded(format, bits & 0x8000)));

    const Pair first(c, a), second(a, b);
    EXPECT_NARROW((first + second).x, z + x);
    EXPECT_NARROW((first - second).y, x - y);
    EXPECT_NARROW((first * second).y, x * y);
    EXPECT_NARROW(__hfma2(first, Pair(T(1), T(2)), second).y, 2 * x + y);
    EXPECT_NARROW(__hcmadd(Pair(T(1), T(2)), Pair(T(3), T(4)), Pair(a, T(1))).y, 11);
    EXPECT_NARROW(__hcmadd(Pair(T(1), T(2)), Pair(T(3), T(4)), Pair(T(1), a)).x, -4);
    EXPECT_COMPARISON(eq, x == y);
    EXPECT_COMPARISON(ne, x < y || x > y);
    EXPECT_COMPARISON(lt, x < y);
    EXPECT_COMPARISON(le, x <= y);
    EXPECT_COMPARISON(gt, x > y);
    EXPECT_COMPARISON(ge, x >= y);
    EXPECT_COMPARISON(equ, !(x < y || x > y));
    EXPECT_COMPARISON(neu, x != y);
    EXPECT_COMPARISON(ltu, !(x >= y));
    EXPECT_COMPARISON(leu, !(x > y));
    EXPECT_COMPARISON(gtu, !(x <= y));
    EXPECT_COMPARISON(geu, !(x < y));
    EXPECT_BITS(a != b, x != y);
    EXPECT_BITS(first != second, z != x && x != y);
    EXPECT_BITS(first <= second, z <= x && x <= y);

    T counter = a;
    EXPECT_NARROW(counter++, x);
    EXPECT_NARROW(counter, x + 1);
    EXPECT_BITS(int(a), converted<int>(x, rz));
    EXPECT_BITS(bool(a), x != 0);
    EXPECT_NARROW(T(bits), bits);
    EXPECT_VALUE(value_of(half(a)), rounded_to({10, 15}, x, rn));
    EXPECT_VALUE(value_of(nv_bfloat16(a)), rounded_to({7, 127}, x, rn));

    EXPECT_NARROW(hceil(a), ceil(x));
    EXPECT_NARROW(hfloor(a), floor(x));
    EXPECT_NARROW(htrunc(a), trunc(x));
    EXPECT_NARROW(h2rint(first).y, rint(x));
    EXPECT_NARROW_NEAR(hsqrt(a), sqrt(x));
    EXPECT_NARROW_NEAR(hrsqrt(a), 1 / sqrt(x));
    EXPECT_NARROW_NEAR(hrcp(a), 1 / x);
    EXPECT_NARROW_NEAR(hexp(a), exp(x));
    EXPECT_NARROW_NEAR(hexp2(a), exp2(x));
    EXPECT_NARROW_NEAR(hexp10(a), exp10(x));
    EXPECT_NARROW_NEAR(hlog(a), log(x));
    EXPECT_NARROW_NEAR(hlog2(a), log2(x));
    EXPECT_NARROW_NEAR(hlog10(a), log10(x));
    EXPECT_NARROW_NEAR(hsin(a), sin(x));
    EXPECT_NARROW_NEAR(hcos(a), cos(x));
}

static void test_narrow_floats()
{
    check_half_conversions<<<256, 256>>>();
    check_bfloat16_conversions<<<256, 256>>>();
    check_narrow_arithmetic<half, half2><<<256, 256>>>();
    check_narrow_arithmetic<nv_bfloat16, nv_bfloat162><<<256, 256>>>();
}
