/* bfloat16: 8 bits of exponent and 7 of fraction. */
#pragma once

#include "cuda_fp16.h"

typedef struct __align__(2) __nv_bfloat16_raw
{
    unsigned short x;
}
__nv_bfloat16_raw;

typedef struct __align__(4) __nv_bfloat162_raw
{
    unsigned short x, y;
}
__nv_bfloat162_raw;

#ifdef __cplusplus
#include "emulated/narrow_format.h"

#define EMU_T __nv_bfloat16
#define EMU_PAIR __nv_bfloat162
#define EMU_RAW __nv_bfloat16_raw
#define EMU_RAW_PAIR __nv_bfloat162_raw
#define EMU_FRACTION_BITS 7
#define EMU_NAME(before, after) before##bfloat16##after
#ifdef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define EMU_HAS_CONVERSIONS 0
#else
#define EMU_HAS_CONVERSIONS 1
#endif
#include "emulated/narrow_types.h"

#ifdef __CUDA_NO_BFLOAT16_OPERATORS__
#define EMU_HAS_OPERATORS 0
#else
#define EMU_HAS_OPERATORS 1
#endif
#ifdef __CUDA_NO_BFLOAT162_OPERATORS__
#define EMU_HAS_PAIR_OPERATORS 0
#else
#define EMU_HAS_PAIR_OPERATORS 1
#endif
#include "emulated/narrow_functions.h"

EMU_HOST_DEVICE __nv_bfloat162 __bfloat162bfloat162(__nv_bfloat16 value)
{
    return {value, value};
}

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)
#endif
