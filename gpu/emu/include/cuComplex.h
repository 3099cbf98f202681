/* Complex numbers, for C and C++. The functions of floats end in f. */
#pragma once

#include "vector_types.h"

#include <math.h>

typedef float2 cuFloatComplex, cuComplex;
typedef double2 cuDoubleComplex;

#define EMU_COMPLEX(T, Real, f)                                                                    \
    static EMU_HOST_DEVICE T make_##T(Real re, Real im)                                            \
    {                                                                                              \
        return make_##Real##2(re, im);                                                             \
    }                                                                                              \
    static EMU_HOST_DEVICE Real cuCreal##f(T a)                                                    \
    {                                                                                              \
        return a.x;                                                                                \
    }                                                                                              \
    static EMU_HOST_DEVICE Real cuCimag##f(T a)                                                    \
    {                                                                                              \
        return a.y;                                                                                \
    }                                                                                              \
    static EMU_HOST_DEVICE Real cuCabs##f(T a)                                                     \
    {                                                                                              \
        return hypot##f(a.x, a.y);                                                                 \
    }                                                                                              \
    static EMU_HOST_DEVICE T cuConj##f(T a)                                                        \
    {                                                                                              \
        return make_##T(a.x, -a.y);                                                                \
    }                                                                                              \
    static EMU_HOST_DEVICE T cuCadd##f(T a, T b)                                                   \
    {                                                                                              \
        return make_##T(a.x + b.x, a.y + b.y);                                                     \
    }                                                                                              \
    static EMU_HOST_DEVICE T cuCsub##f(T a, T b)                                                   \
    {                                                                                              \
        return make_##T(a.x - b.x, a.y - b.y);                                                     \
    }                                                                                              \
    static EMU_HOST_DEVICE T cuCmul##f(T a, T b)                                                   \
    {                                                                                              \
        return make_##T(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);                             \
    }                                                                                              \
    static EMU_HOST_DEVICE T cuCfma##f(T a, T b, T c)                                              \
    {                                                                                              \
        return make_##T(a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x);                 \
    }                                                                                              \
    /* Both are scaled first, so that the divisor's square neither overflows nor vanishes. */      \
    static EMU_HOST_DEVICE T cuCdiv##f(T a, T b)                                                   \
    {                                                                                              \
        const Real scale = 1 / (fabs##f(b.x) + fabs##f(b.y));                                      \
        const T top = {a.x * scale, a.y * scale}, bottom = {b.x * scale, b.y * scale};             \
        const T product = cuCmul##f(top, cuConj##f(bottom));                                       \
        const Real square = bottom.x * bottom.x + bottom.y * bottom.y;                             \
        return make_##T(product.x / square, product.y / square);                                   \
    }

EMU_COMPLEX(cuFloatComplex, float, f)
EMU_COMPLEX(cuDoubleComplex, double, )
#undef EMU_COMPLEX

static EMU_HOST_DEVICE cuComplex make_cuComplex(float re, float im)
{
    return make_cuFloatComplex(re, im);
}

static EMU_HOST_DEVICE cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex a)
{
    return make_cuDoubleComplex(a.x, a.y);
}

static EMU_HOST_DEVICE cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex a)
{
    return make_cuFloatComplex((float)a.x, (float)a.y);
}
