// The fast functions of floats. They have a card's special cases here, but not its larger errors.
#pragma once

#include "c_library.h"

#define EMU_FAST(name, accurate)                                                                   \
    static EMU_DEVICE float name(float value)                                                      \
    {                                                                                              \
        return accurate(value);                                                                    \
    }

EMU_FAST(__expf, expf)
EMU_FAST(__exp10f, exp10f)
EMU_FAST(__logf, logf)
EMU_FAST(__log2f, log2f)
EMU_FAST(__log10f, log10f)
EMU_FAST(__sinf, sinf)
EMU_FAST(__cosf, cosf)
EMU_FAST(__tanf, tanf)
EMU_FAST(__tanhf, tanhf)
#undef EMU_FAST

static EMU_DEVICE void __sincosf(float value, float *sine, float *cosine)
{
    *sine = sinf(value);
    *cosine = cosf(value);
}

// A negative base gives NaN.
static EMU_DEVICE float __powf(float base, float exponent)
{
    return float(exp2(exponent * log2(double(base))));
}

// The reciprocal of a huge divisor counts as zero.
EMU_DEVICE float __fdividef(float a, float b)
{
    return fabsf(b) > 0x1p126f ? a * copysignf(0, b) : a / b;
}

EMU_DEVICE float fdividef(float a, float b)
{
    return a / b;
}

// NaN gives zero.
EMU_DEVICE float __saturatef(float value)
{
    return value > 1 ? 1 : value > 0 ? value : 0;
}
