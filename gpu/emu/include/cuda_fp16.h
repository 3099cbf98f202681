/* Half precision: 5 bits of exponent and 10 of fraction. */
#pragma once

#include "vector_types.h"

typedef struct __align__(2) __half_raw
{
    unsigned short x;
}
__half_raw;

typedef struct __align__(4) __half2_raw
{
    unsigned short x, y;
}
__half2_raw;

#ifdef __cplusplus
#include "emulated/narrow_format.h"

#define EMU_T __half
#define EMU_PAIR __half2
#define EMU_RAW __half_raw
#define EMU_RAW_PAIR __half2_raw
#define EMU_FRACTION_BITS 10
#define EMU_NAME(before, after) before##half##after
#ifdef __CUDA_NO_HALF_CONVERSIONS__
#define EMU_HAS_CONVERSIONS 0
#else
#define EMU_HAS_CONVERSIONS 1
#endif
#include "emulated/narrow_types.h"

#ifdef __CUDA_NO_HALF_OPERATORS__
#define EMU_HAS_OPERATORS 0
#else
#define EMU_HAS_OPERATORS 1
#endif
#ifdef __CUDA_NO_HALF2_OPERATORS__
#define EMU_HAS_PAIR_OPERATORS 0
#else
#define EMU_HAS_PAIR_OPERATORS 1
#endif
#include "emulated/narrow_functions.h"

EMU_HOST_DEVICE __half2 __half2half2(__half value)
{
    return {value, value};
}

typedef __half half, __nv_half, nv_half;
typedef __half2 half2, __nv_half2, nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;

#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
#endif
