// What the drivers of other people's kernels share. Each case runs in a process of its own, because
// a fault in a kernel ends the process.
#pragma once

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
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

// A kernel that is known to have a race must be stopped for it, at the site given.
template <class Case>
void run(const char *name, Case body, const char *site_of_race = nullptr)
{
    FILE *messages = tmpfile();
    fflush(stdout);
    if (fork() == 0) {
        dup2(fileno(messages), STDERR_FILENO);
        body();
        exit(0);
    }
    int status = 1;
    wait(&status);
    char said[2000] = "";
    rewind(messages);
    fread(said, 1, sizeof said - 1, messages);
    fclose(messages);
    const bool is_right = site_of_race
                              ? strstr(said, "race on shared memory") && strstr(said, site_of_race)
                              : status == 0;
    printf("%s %s\n%s",
           !is_right      ? "FAIL"
           : site_of_race ? "race"
                          : "ran",
           name, is_right ? "" : said);
    failed_cases += !is_right;
}
