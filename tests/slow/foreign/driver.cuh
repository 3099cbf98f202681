// What the drivers of other people's kernels share. Each case runs in a process of its own, because
// a fault in a kernel ends the process.
#pragma once

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <sys/wait.h>
#include <unistd.h>

inline int failed_cases;

// Each array is an allocation of its own, so that an access beyond it is reported.
template <class T = float>
T *array(size_t count, double least = -1, double most = 1)
{
    static std::mt19937 generator;
    T *values = nullptr;
    if (cudaMallocManaged(&values, count * sizeof(T))) abort();
    for (size_t i = 0; i < count; i++)
        values[i] = T(least + (most - least) * std::ldexp(generator(), -32));
    return values;
}

template <class T>
T *copy_of(const T *values, size_t count)
{
    return static_cast<T *>(memcpy(array<T>(count), values, count * sizeof(T)));
}

inline void wait_for_device()
{
    const cudaError_t launched = cudaGetLastError(), ran = cudaDeviceSynchronize();
    if (!launched && !ran) return;
    printf("  %s\n", cudaGetErrorString(launched ? launched : ran));
    exit(1);
}

// want(i) gives element i. The error allowed is relative to the largest of them.
template <class T, class Want>
void compare(const T *got, size_t count, double tolerance, Want want)
{
    wait_for_device();
    double largest = 0;
    for (size_t i = 0; i < count; i++) {
        if (std::isfinite(double(want(i)))) largest = std::fmax(largest, std::fabs(want(i)));
    }
    if (largest == 0) exit(printf("  zeros prove nothing\n"));
    for (size_t i = 0; i < count; i++) {
        const double value = float(got[i]);
        if (value == want(i) || std::fabs(value - want(i)) <= tolerance * largest) continue;
        exit(printf("  element %zu is %g, not %g\n", i, value, double(want(i))));
    }
}

template <class Case>
void run(const char *name, Case body)
{
    fflush(stdout);
    if (fork() == 0) {
        body();
        exit(0);
    }
    int status = 1;
    wait(&status);
    printf("%s %s\n", status ? "FAIL" : "ran", name);
    failed_cases += status != 0;
}
