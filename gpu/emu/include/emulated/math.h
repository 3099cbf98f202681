// CUDA's mathematical functions that the C library lacks.
#pragma once

#include "c_library.h"

static EMU_HOST_DEVICE float rsqrtf(float value)
{
    return float(1 / sqrt(double(value)));
}

static EMU_HOST_DEVICE float rsqrt(float value)
{
    return rsqrtf(value);
}

static EMU_HOST_DEVICE double rsqrt(double value)
{
    return 1 / sqrt(value);
}
