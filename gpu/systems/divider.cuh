// The arithmetic that must be the same in all kernels of this folder.
#pragma once

#include "gpu/solve/arithmetic.cuh"
#include "hardware_systems.cuh"

// The sign, the exponent and the first bits of the significand.
template <class Real>
DEVICE uint32_t high_word(Real value)
{
    BitsOf<Real> bits;
    std::memcpy(&bits, &value, sizeof value);
    return uint32_t(bits >> (8 * sizeof value - 32));
}

// A power of two that brings `size` between 1 and 2, or as near as a normal number can.
template <class Real>
DEVICE Real normalizer(Real size)
{
    constexpr uint32_t one_step = sizeof(Real) == 4 ? 1 << 23 : 1 << 20;
    constexpr uint32_t exponents = 0x80000000 - one_step, largest = exponents - one_step;
    const uint32_t exponent = high_word(size) & exponents;
    const BitsOf<Real> bits = BitsOf<Real>(exponent < largest ? largest - exponent : one_step)
                              << (8 * sizeof size - 32);
    std::memcpy(&size, &bits, sizeof size);
    return size;
}

// For a divisor that has a safe reciprocal.
template <class T>
DEVICE T ordinary_reciprocal(T divisor)
{
    if constexpr (is_complex<T>)
        return scaled(
            conjugate_if(true, divisor),
            quick_reciprocal(multiply_add(divisor.re, divisor.re, divisor.im * divisor.im)));
    else
        return quick_reciprocal(divisor);
}

// Divides by multiplying with a reciprocal. Near the ends of the range, both sides are first scaled
// by a power of two.
template <class T>
struct Divider {
    RealOf<T> scale = 1;
    T factor = make_element<T>(1, 0);

    Divider() = default;

    DEVICE explicit Divider(T divisor) : factor(ordinary_reciprocal(divisor))
    {
        if (has_safe_reciprocal(divisor)) return;
        // A small divisor stays below 1, or the dividend could overflow where the quotient does
        // not.
        const RealOf<T> size = largest_part(divisor);
        scale = normalizer(size) * RealOf<T>(size < 1 ? 0.25 : 1);
        factor = reciprocal(scaled(divisor, scale));
    }

    DEVICE T operator()(T dividend) const
    {
        return scaled(dividend, scale) * factor;
    }
};

// The same operations as subtract_product.
template <class T>
DEVICE void subtract_product_if(bool condition, T &sum, T a, T b)
{
    if constexpr (is_complex<T>) {
        multiply_add_if(condition, -a.re, b.re, sum.re);
        multiply_add_if(condition, -a.re, b.im, sum.im);
        multiply_add_if(condition, a.im, b.im, sum.re);
        multiply_add_if(condition, -a.im, b.re, sum.im);
    } else {
        multiply_add_if(condition, -a, b, sum);
    }
}

// Multiplying by 1 + 0i would turn an infinite element into NaN.
template <class T>
DEVICE T times_alpha(T alpha, T value)
{
    return is_complex<T> && equals(alpha, 1) ? value : alpha * value;
}

// By this a pivot is chosen, as in LAPACK.
template <class T>
DEVICE RealOf<T> pivot_size(T value)
{
    if constexpr (is_complex<T>)
        return std::fabs(value.re) + std::fabs(value.im);
    else
        return std::fabs(value);
}

// The top 23 bits of a size, above 9 free ones. They order sizes roughly, and put NaN first.
template <class Real>
DEVICE uint32_t rough_size(Real size)
{
    return high_word(size) << 1 & ~0x1ffu;
}

// One step of Cholesky's method: the new diagonal element, and what scales its column.
template <class T>
struct Root {
    RealOf<T> value, inverse;
    bool exists;

    DEVICE explicit Root(T diagonal)
        : value(std::sqrt(real_part(diagonal))), inverse(inverse_root(real_part(diagonal))),
          exists(real_part(diagonal) > 0)
    {
    }
};
