// The four element types, their arithmetic, and how a kernel finds its scalars and operands.
#pragma once

#include "hardware.cuh"

#include <type_traits>

template <class Real>
struct alignas(2 * sizeof(Real)) Complex {
    Real re, im;
};

template <class T>
struct RealPart {
    using type = T;
};
template <class Real>
struct RealPart<Complex<Real>> {
    using type = Real;
};
template <class T>
using RealOf = typename RealPart<T>::type;
template <class T>
constexpr bool is_complex = !std::is_same_v<T, RealOf<T>>;
template <class T>
using DoubleOf = std::conditional_t<is_complex<T>, Complex<double>, double>;

template <class Real>
using BitsOf = std::conditional_t<sizeof(Real) == 4, uint32_t, uint64_t>;

// Numbers that are not negative have the same order as their bits, and NaN is above them all.
template <class Real>
DEVICE BitsOf<Real> bits_of(Real value)
{
    BitsOf<Real> bits;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}

// Calls `action` with a value of the element type, whose type is all that matters.
template <class Action>
static auto with_element_type(gpu_type type, Action action)
{
    switch (type) {
    case GPU_S: return action(float{});
    case GPU_D: return action(double{});
    case GPU_C: return action(Complex<float>{});
    default: return action(Complex<double>{});
    }
}

static inline int bytes_of(gpu_type type)
{
    return with_element_type(type, [](auto element) { return int(sizeof element); });
}

template <class T>
HOST_DEVICE T make_element(RealOf<T> re, [[maybe_unused]] RealOf<T> im)
{
    if constexpr (is_complex<T>)
        return {re, im};
    else
        return re;
}

// To the other precision, of real or of complex numbers.
template <class To, class From>
HOST_DEVICE To convert(From value)
{
    if constexpr (is_complex<To>)
        return {RealOf<To>(value.re), RealOf<To>(value.im)};
    else
        return To(value);
}

template <class T>
HOST_DEVICE T not_a_number()
{
    return make_element<T>(NAN, NAN);
}

template <class Real>
HOST_DEVICE Complex<Real> operator+(Complex<Real> a, Complex<Real> b)
{
    return {a.re + b.re, a.im + b.im};
}

template <class Real>
HOST_DEVICE Complex<Real> operator*(Complex<Real> a, Complex<Real> b)
{
    return {multiply_add(a.re, b.re, -(a.im * b.im)), multiply_add(a.re, b.im, a.im * b.re)};
}

template <class Real>
DEVICE void add_product(Real &sum, Real a, Real b)
{
    sum = multiply_add(a, b, sum);
}

template <class Real>
DEVICE void add_product(Complex<Real> &sum, Complex<Real> a, Complex<Real> b)
{
    sum.re = multiply_add(-a.im, b.im, multiply_add(a.re, b.re, sum.re));
    sum.im = multiply_add(a.im, b.re, multiply_add(a.re, b.im, sum.im));
}

template <class T>
HOST_DEVICE RealOf<T> real_part(T value)
{
    if constexpr (is_complex<T>)
        return value.re;
    else
        return value;
}

template <class T>
HOST_DEVICE T scaled(T value, RealOf<T> factor)
{
    if constexpr (is_complex<T>)
        return {value.re * factor, value.im * factor};
    else
        return value * factor;
}

template <class T>
HOST_DEVICE bool equals(T value, RealOf<T> real)
{
    if constexpr (is_complex<T>)
        return value.re == real && value.im == 0;
    else
        return value == real;
}

template <class T>
HOST_DEVICE T conjugate_if([[maybe_unused]] bool conjugate, T value)
{
    if constexpr (is_complex<T>) value.im = conjugate ? -value.im : value.im;
    return value;
}

template <int width = warp_size, class T>
DEVICE T element_of_lane(T value, int lane)
{
    if constexpr (is_complex<T>)
        return {shuffle<width>(value.re, lane), shuffle<width>(value.im, lane)};
    else
        return shuffle<width>(value, lane);
}

template <class T>
DEVICE T element_of_other_lane(T value, int lane_mask)
{
    if constexpr (is_complex<T>)
        return {shuffle_xor(value.re, lane_mask), shuffle_xor(value.im, lane_mask)};
    else
        return shuffle_xor(value, lane_mask);
}

// A kernel parameter that holds a scalar in either pointer mode.
template <class T>
struct Scalar {
    const T *device;
    T value;

    explicit Scalar(const gpu_scalar &scalar)
        : device(static_cast<const T *>(scalar.device)),
          value(make_element<T>(RealOf<T>(scalar.re), RealOf<T>(scalar.im)))
    {
    }

    DEVICE T load() const
    {
        return device ? *device : value;
    }
};

// The first element of one matrix or vector of a batch.
template <class T>
DEVICE T *item_of(const gpu_operand &operand, int64_t item)
{
    if (operand.indirect) return static_cast<T *const *>(operand.data)[item];
    return static_cast<T *>(operand.data) + item * operand.stride;
}

DEVICE int64_t integer_at(const gpu_integers &integers, int64_t index)
{
    return integers.bytes == sizeof(int) ? static_cast<const int *>(integers.data)[index]
                                         : static_cast<const int64_t *>(integers.data)[index];
}

// The value needs only the low word of a wide integer, which comes first.
DEVICE void set_integer(const gpu_integers &integers, int64_t index, int value)
{
    int *const words =
        reinterpret_cast<int *>(static_cast<char *>(integers.data) + index * integers.bytes);
    words[0] = value;
    if (integers.bytes > int(sizeof(int))) words[1] = value < 0 ? -1 : 0;
}

HOST_DEVICE gpu_integers integers_from(const gpu_integers &integers, int64_t index)
{
    return {static_cast<char *>(integers.data) + index * integers.bytes, integers.bytes};
}

// Where a vector's first element lies. With a negative increment, that is the last in memory.
HOST_DEVICE int64_t first_element(int64_t n, int64_t increment)
{
    return increment < 0 ? (1 - n) * increment : 0;
}

template <class T>
constexpr int chunk_length = chunk_bytes / int(sizeof(T));

// The elements that one access of the greatest width moves.
template <class T>
struct alignas(16) Pack {
    static constexpr int size = 16 / sizeof(T);
    T element[size];

    HOST_DEVICE static bool can_start_at(const void *address)
    {
        return reinterpret_cast<uintptr_t>(address) % 16 == 0;
    }
};

// Like a Pack, where the layout allows no wider access.
template <class T>
struct LoneElement {
    static constexpr int size = 1;
    T element[size];
};
