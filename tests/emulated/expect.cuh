// Comparisons in kernels, which print their first mismatches and go on, and the data for them.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <initializer_list>

// NVIDIA's versions use __COUNTER__ too, so they must come before the checks are numbered.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

constexpr int first_check = __COUNTER__ + 1;
#define NEXT_CHECK (__COUNTER__ - first_check)

constexpr int max_checks = 1024;
constexpr unsigned mismatches_to_print = 3;
__device__ unsigned mismatches[max_checks];
__device__ bool has_run[max_checks];

#define OUT_OF_LINE static __device__ __attribute__((noinline))

OUT_OF_LINE unsigned thread_number()
{
    return blockIdx.x * blockDim.x + threadIdx.x;
}

OUT_OF_LINE void expect_bits(int check, const char *name, uint64_t got, uint64_t want)
{
    has_run[check] = true;
    if (got != want && atomicAdd(&mismatches[check], 1) < mismatches_to_print)
        printf("%s: thread %u got %#llx, not %#llx\n", name, thread_number(),
               static_cast<unsigned long long>(got), static_cast<unsigned long long>(want));
}

// All NaNs are alike. Zeros differ by their signs, unless some error is allowed.
OUT_OF_LINE void expect_value(int check, const char *name, double got, double want, double allowed)
{
    has_run[check] = true;
    const bool is_same = got == want ? !signbit(got) == !signbit(want) : got != got && want != want;
    const bool is_near = allowed > 0 && isfinite(want) && fabs(got - want) <= allowed;
    if (!is_same && !is_near && atomicAdd(&mismatches[check], 1) < mismatches_to_print)
        printf("%s: thread %u got %a, not %a\n", name, thread_number(), got, want);
}

#define EXPECT_BITS(got, want) expect_bits(NEXT_CHECK, #got, got, want)
#define EXPECT_VALUE(got, want) expect_value(NEXT_CHECK, #got, got, want, 0)
#define EXPECT_NEAR(got, want, relative)                                                           \
    expect_value(NEXT_CHECK, #got, got, want, fabs(double(want)) * (relative))

OUT_OF_LINE uint64_t random_bits(unsigned stream, unsigned index)
{
    uint64_t bits = (uint64_t(stream) << 32 | index) + 1;
    for (int round = 0; round < 3; round++) {
        bits *= 0x9e3779b97f4a7c15;
        bits ^= bits >> 31;
    }
    return bits;
}

// The thread's own number of a stream.
OUT_OF_LINE uint64_t random_bits(unsigned stream)
{
    return random_bits(stream, thread_number());
}

// Of any length, and often all ones or a tie for some rounding.
OUT_OF_LINE uint64_t random_integer(unsigned stream)
{
    const uint64_t choice = random_bits(stream + 100);
    const uint64_t digits = random_bits(stream) >> choice % 64 << (choice >> 8) % 64;
    const uint64_t nudged = digits + (choice >> 16) % 3 - 1;
    return choice >> 24 & 1 ? nudged : 0 - nudged;
}

enum Mode { rn, rz, ru, rd };

OUT_OF_LINE double whole(double value, Mode mode)
{
    return mode == rn   ? rint(value)
           : mode == rz ? trunc(value)
           : mode == ru ? ceil(value)
                        : floor(value);
}

struct Format {
    int fraction_bits, most_exponent;
};

OUT_OF_LINE double rounded_to(Format format, double value, Mode mode)
{
    if (value == 0 || !isfinite(value)) return value;
    const int unit = max(ilogb(value), 1 - format.most_exponent) - format.fraction_bits;
    const double result = ldexp(whole(ldexp(value, -unit), mode), unit);
    if (result == 0 || ilogb(result) <= format.most_exponent) return result;
    const bool overflows = mode == rn || mode == (value > 0 ? ru : rd);
    const double most = ldexp(2 - ldexp(1.0, -format.fraction_bits), format.most_exponent);
    return copysign(overflows ? INFINITY : most, value);
}

// `from_double` matters only to NaN.
template <class Integer>
OUT_OF_LINE Integer converted(double value, Mode mode, bool from_double = false)
{
    const int bits = 8 * sizeof(Integer);
    const bool is_signed = Integer(-1) < 1;
    const Integer top_bit = Integer(1ull << (bits - 1)), least = is_signed ? top_bit : 0;
    if (value != value) return bits == 64 || from_double ? top_bit : 0;
    if (whole(value, mode) >= ldexp(1.0, bits - is_signed)) return Integer(~least);
    return whole(value, mode) < double(least) ? least : Integer(whole(value, mode));
}

// `want` may use `mode`.
#define EXPECT_ROUNDINGS(expect, got, name, arguments, want)                                       \
    for (const Mode mode : {rn, rz, ru, rd})                                                       \
    expect(NEXT_CHECK, #name "_r?",                                                                \
           got(mode == rn   ? name##_rn arguments                                                  \
               : mode == rz ? name##_rz arguments                                                  \
               : mode == ru ? name##_ru arguments                                                  \
                            : name##_rd arguments),                                                \
           want)

OUT_OF_LINE void expect_exactly(int check, const char *name, double got, double want)
{
    expect_value(check, name, got, want, 0);
}

// A macro, because only at its place does NEXT_CHECK say how many checks there are.
#define report() report_on(NEXT_CHECK)

static int report_on(int checks)
{
    static unsigned counts[max_checks];
    static bool ran[max_checks];
    const cudaError_t errors[] = {cudaDeviceSynchronize(), cudaGetLastError(),
                                  cudaMemcpyFromSymbol(counts, mismatches, sizeof counts),
                                  cudaMemcpyFromSymbol(ran, has_run, sizeof ran)};
    int failed = 0;
    for (const cudaError_t error : errors) {
        if (error) return printf("%s\n", cudaGetErrorString(error)), 1;
    }
    for (int check = 0; check < checks; check++) {
        if (!ran[check]) printf("check %d never ran\n", check);
        failed += counts[check] || !ran[check];
    }
    printf("%d passed, %d failed\n", checks - failed, failed);
    return failed != 0;
}
