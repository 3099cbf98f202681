// The C library's functions that kernels may call. The mathematics is the host's own.
#pragma once

#include "primitives.h"

#define EMU_UNARY(name)                                                                            \
    __device__ double name(double);                                                                \
    __device__ float name##f(float);
#define EMU_BINARY(name)                                                                           \
    __device__ double name(double, double);                                                        \
    __device__ float name##f(float, float);
#define EMU_UNARY_TO(Result, name)                                                                 \
    __device__ Result name(double);                                                                \
    __device__ Result name##f(float);
#define EMU_WITH(Second, name)                                                                     \
    __device__ double name(double, Second);                                                        \
    __device__ float name##f(float, Second);

// clang-format off
extern "C" {
EMU_UNARY(acos) EMU_UNARY(acosh) EMU_UNARY(asin) EMU_UNARY(asinh) EMU_UNARY(atan) EMU_UNARY(atanh)
EMU_UNARY(cbrt) EMU_UNARY(ceil) EMU_UNARY(cos) EMU_UNARY(cosh) EMU_UNARY(erf) EMU_UNARY(erfc)
EMU_UNARY(exp) EMU_UNARY(exp10) EMU_UNARY(exp2) EMU_UNARY(expm1) EMU_UNARY(fabs) EMU_UNARY(floor)
EMU_UNARY(j0) EMU_UNARY(j1) EMU_UNARY(lgamma) EMU_UNARY(log) EMU_UNARY(log10) EMU_UNARY(log1p)
EMU_UNARY(log2) EMU_UNARY(logb) EMU_UNARY(nearbyint) EMU_UNARY(rint) EMU_UNARY(round) EMU_UNARY(sin)
EMU_UNARY(sinh) EMU_UNARY(sqrt) EMU_UNARY(tan) EMU_UNARY(tanh) EMU_UNARY(tgamma) EMU_UNARY(trunc)
EMU_UNARY(y0) EMU_UNARY(y1)
EMU_BINARY(atan2) EMU_BINARY(copysign) EMU_BINARY(fdim) EMU_BINARY(fmax) EMU_BINARY(fmin)
EMU_BINARY(fmod) EMU_BINARY(hypot) EMU_BINARY(nextafter) EMU_BINARY(pow) EMU_BINARY(remainder)
EMU_UNARY_TO(int, ilogb) EMU_UNARY_TO(long, lrint) EMU_UNARY_TO(long, lround)
EMU_UNARY_TO(long long, llrint) EMU_UNARY_TO(long long, llround)
EMU_WITH(int *, frexp) EMU_WITH(int, ldexp) EMU_WITH(int, scalbn) EMU_WITH(long, scalbln)
    // clang-format on

    __device__ double fma(double, double, double);
__device__ float fmaf(float, float, float);
__device__ double modf(double, double *);
__device__ float modff(float, float *);
__device__ double remquo(double, double, int *);
__device__ float remquof(float, float, int *);
__device__ void sincos(double, double *, double *);
__device__ void sincosf(float, float *, float *);
__device__ double jn(int, double);
__device__ float jnf(int, float);
__device__ double yn(int, double);
__device__ float ynf(int, float);
__device__ double nan(const char *);
__device__ float nanf(const char *);
__device__ int printf(const char *, ...);
}
#undef EMU_UNARY
#undef EMU_BINARY
#undef EMU_UNARY_TO
#undef EMU_WITH

// The C++ library's other overloads are constexpr, which makes them the device's too.

static EMU_DEVICE float frexp(float value, int *exponent)
{
    return frexpf(value, exponent);
}

static EMU_DEVICE float modf(float value, float *whole)
{
    return modff(value, whole);
}

static EMU_DEVICE float remquo(float a, float b, int *quotient)
{
    return remquof(a, b, quotient);
}

static EMU_DEVICE int abs(int value)
{
    return __builtin_abs(value);
}

static EMU_DEVICE long abs(long value)
{
    return __builtin_labs(value);
}

static EMU_DEVICE long long abs(long long value)
{
    return __builtin_llabs(value);
}

static EMU_DEVICE long labs(long value)
{
    return __builtin_labs(value);
}

static EMU_DEVICE long long llabs(long long value)
{
    return __builtin_llabs(value);
}

static EMU_DEVICE void *memcpy(void *to, const void *from, size_t bytes)
{
    return __builtin_memcpy(to, from, bytes);
}

static EMU_DEVICE void *memset(void *to, int byte, size_t bytes)
{
    return __builtin_memset(to, byte, bytes);
}

static EMU_DEVICE void *malloc(size_t bytes)
{
    return emu_heap_allocate(bytes);
}

static EMU_DEVICE void free(void *memory)
{
    emu_heap_free(memory, emu_site());
}

// glibc's assert calls this.
[[noreturn]] static EMU_DEVICE void __assert_fail(const char *assertion, const char *, unsigned,
                                                  const char *)
{
    emu_fail_assertion(assertion, emu_site());
}

// nvcc includes these too, and programs count on it.
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <new>
#include <utility>

// These count the host's cycles.

static EMU_DEVICE long long clock64()
{
    return static_cast<long long>(__builtin_readcyclecounter());
}

static EMU_DEVICE clock_t clock()
{
    return clock_t(clock64());
}
