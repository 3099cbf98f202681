// The bits of a 16-bit floating-point format, and how exact values are rounded to it.
#pragma once

#include "numbers.h"

namespace emu
{

template <int fraction_bits>
struct NarrowFormat {
    static constexpr int bias = (1 << (14 - fraction_bits)) - 1;
    static constexpr unsigned sign_bit = 0x8000, not_a_number = 0x7fff;
    static constexpr unsigned infinity = (2 * bias + 1) << fraction_bits;

    static EMU_ARITHMETIC float widen(unsigned short bits)
    {
        const unsigned size = bits & ~sign_bit, sign = (bits & sign_bit) << 16;
        if (bias == 127) return bits_as<float>(unsigned(bits) << 16);
        if (size > infinity) return bits_as<float>(0x7fffffff);
        if (size == infinity) return bits_as<float>(sign | 0x7f800000);
        if (size >> fraction_bits)
            return bits_as<float>(sign | ((size << (23 - fraction_bits)) + ((127 - bias) << 23)));
        const float step = bits_as<float>(sign | unsigned(128 - bias - fraction_bits) << 23);
        return float(size) * step;
    }

    static EMU_ARITHMETIC unsigned short narrow(double value, Rounding rounding)
    {
        using Bits = unsigned long long;
        if (value != value) return not_a_number;
        const Bits bits = bits_as<Bits>(value), leading_one = Bits(1) << 52;
        const unsigned sign = bits >> 63 ? sign_bit : 0;
        if (value == 0) return sign;
        if (__builtin_isinf(value)) return sign | infinity;

        // A subnormal result has the exponent of the least normal one, and fewer digits.
        const int exponent = int(bits >> 52 & 0x7ff) - 1023 + bias;
        const int lost = exponent < 1 ? 1 - exponent : 0;
        const int shift = lost > fraction_bits + 2 ? 63 : 52 - fraction_bits + lost;
        const Bits digits = bits % leading_one + leading_one, unit = Bits(1) << shift;
        const Bits kept = digits >> shift, rest = digits & (unit - 1);
        const bool is_nearest = rounding == Rounding::nearest;
        const bool is_away = rounding == (sign ? Rounding::down : Rounding::up);
        const bool carries = is_nearest ? rest + kept % 2 > unit / 2 : is_away && rest;
        const Bits size = (Bits(exponent + lost - 1) << fraction_bits) + kept + carries;
        return sign | (size < infinity ? size : infinity - !(is_nearest || is_away));
    }
};

// These keep a double's last digit odd if anything was lost, so that a second rounding to fewer
// digits gives what one rounding of the exact value would.

template <class Integer>
EMU_ARITHMETIC double sticky_double(Integer value)
{
    const unsigned long long bits = value, size = value < Integer(1) ? 0 - bits : bits;
    const unsigned long long low = size >> 53 ? size & 0x7ff : 0;
    const double magnitude = double((size - low) | (low ? 0x800 : 0));
    return value < Integer(1) ? 0 - magnitude : magnitude;
}

EMU_ARITHMETIC double sticky_sum(double a, double b)
{
    const double sum = a + b, error = fabs(a) > fabs(b) ? b - (sum - a) : a - (sum - b);
    if (!(fabs(error) > 0)) return sum;
    const long long toward_zero = bits_as<long long>(sum) - ((error < 0) != (sum < 0));
    return bits_as<double>(toward_zero | 1);
}

} // namespace emu
