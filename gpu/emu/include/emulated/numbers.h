// What the functions of all floating-point types share: bit casts, and rounding to integers.
#pragma once

#include "qualifiers.h"

#include <math.h>

namespace emu
{

enum class Rounding { nearest, toward_zero, up, down };

template <class To, class From>
EMU_HOST_DEVICE To bits_as(From value)
{
    static_assert(sizeof(To) == sizeof(From), "the sizes differ");
    To result;
    __builtin_memcpy(&result, &value, sizeof result);
    return result;
}

// A value out of range gives the nearest integer in range. NaN gives zero, but only the highest
// bit where either type has 64 bits.
template <class Integer, class Real>
EMU_ARITHMETIC Integer to_integer(Real value, Rounding rounding)
{
    const unsigned long long highest_bit = 1ull << (8 * sizeof(Integer) - 1);
    if (value != value) return Integer(sizeof(Integer) == 8 || sizeof(Real) == 8 ? highest_bit : 0);
    const Integer least = Integer(Integer(-1) > 0 ? 0 : highest_bit), most = Integer(~least);
    const double whole = rounding == Rounding::nearest ? rint(double(value))
                         : rounding == Rounding::up    ? ceil(double(value))
                         : rounding == Rounding::down  ? floor(double(value))
                                                       : double(value);
    return whole <= double(least) ? least : whole >= double(most) ? most : Integer(whole);
}

} // namespace emu

// Defines name_rn, name_rz, name_ru and name_rd.
#define EMU_ROUNDINGS(define, name, ...)                                                           \
    define(name##_rn, emu::Rounding::nearest, __VA_ARGS__)                                         \
        define(name##_rz, emu::Rounding::toward_zero, __VA_ARGS__)                                 \
            define(name##_ru, emu::Rounding::up, __VA_ARGS__)                                      \
                define(name##_rd, emu::Rounding::down, __VA_ARGS__)

#define EMU_TO_INTEGER(name, rounding, From, Integer, exact)                                       \
    EMU_HOST_DEVICE Integer name(From value)                                                       \
    {                                                                                              \
        return emu::to_integer<Integer>(exact(value), rounding);                                   \
    }
