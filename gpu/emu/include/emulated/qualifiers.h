/* CUDA's qualifiers. To a host compiler they mean nothing. */
#pragma once

/* NOLINTBEGIN(bugprone-reserved-identifier): these are CUDA's names */
#ifdef __CUDACC__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ _Pragma("GCC error \"__managed__ is not emulated; use cudaMallocManaged\"")
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#else
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#define __launch_bounds__(...)
#endif

#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)
#define __grid_constant__
#define __maxnreg__(registers)
#define CUDARTAPI
#define CUDART_CB

/* Inlining changes no result, so the compiler is left to choose. The C++ library has the second of
 * these names inside attributes, where only an empty macro does no harm. */
#define __forceinline__ __inline__
#define __noinline__
/* NOLINTEND(bugprone-reserved-identifier) */

/* The functions of these headers are always inlined, so that a fault in one is reported at the
 * user's line. */
#define EMU_INLINED __attribute__((always_inline))
#define EMU_DEVICE __device__ __inline__ EMU_INLINED
#define EMU_HOST_DEVICE __host__ EMU_DEVICE
/* A long function that touches no memory can have no fault, and inlining it would slow builds. */
#define EMU_ARITHMETIC __host__ __device__ __inline__
