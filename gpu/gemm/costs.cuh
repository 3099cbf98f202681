// What the estimates of a gemm's time are made of. Times are in microseconds on one multiprocessor.
// The figures were fitted on an H100, so as to choose well among the kernels on random shapes. They
// do not predict a time closely.
#pragma once

#include "gemm.cuh"

#include <initializer_list>

struct DirectCosts {
    double launch = 2.6;
    double bytes_per_microsecond = 43100;
    double warp = 0.00708;  // setting one up
    double result = 0.00456; // each of a thread's elements of C
    double line = 0.000469; // of the cache that a load touches
    double byte = 0.000966; // of an element that a load brings
    double wait_for_one = 0.478; // each term, if a thread has one result
    double wait_for_four = 0.61;
    double longer_start = 0.388; // if it has four
};

struct TiledCosts {
    double launch = 4;

    // What keeps a multiprocessor busy.
    double product = 4.55e-6; // a real multiply-add, at a kernel's cost of 1
    double warp = 0.0896; // setting one up
    double sum = 0.000163; // passing one through shared memory
    double pipelined_copy = 2.07e-05; // of an element of a panel
    double flexible_copy = 9.78e-05;
    double flexible_panel = 0.0108; // for each warp

    // What a block waits for.
    double pipelined_start = 1.29;
    double flexible_start = 0.744;
    double pipelined_wait = 0.0567; // for each panel
    double flexible_wait = 0.903;
    double alone = 7.59; // how much longer its work takes, times its warps, than on a busy chip
    double finish = 0.0074; // each element of C that a thread updates

    // What memory takes.
    double bytes_per_microsecond = 30900;
    double reload = 0.618; // a byte from L2, against one from memory
    double gap_in_factor = 36.3; // the bytes that are lost between two runs
    double gap_in_c = 51.7;
    double small_l1 = 0.203; // the loss if shared memory takes all of L1's room
    double small_l1_along_k = 0.424;
    double few_warps = 0.18; // the loss with a single warp

    // The second kernel of a split.
    double adding = 1.69;
    double adding_part = 0.00397;
    double adding_byte = 2.35; // against one from memory
};

constexpr DirectCosts direct_costs{};
constexpr TiledCosts tiled_costs{};

// Limits that are nearly equal hinder each other, so this is a little more than the largest.
static inline double slowest_of(std::initializer_list<double> limits)
{
    double cubes = 0;
    for (const double limit : limits)
        cubes += limit * limit * limit;
    return std::cbrt(cubes);
}

// How many times C passes between memory and the chip. A beta on the device is seldom zero.
static inline int passes_over_c(const gpu_gemm_args &args)
{
    return args.beta.device || args.beta.re != 0 || args.beta.im != 0 ? 2 : 1;
}

static inline double bytes_moved(const gpu_gemm_args &args)
{
    const double m = double(args.m), n = double(args.n);
    return ((m + n) * double(args.k) + m * n * passes_over_c(args)) * double(args.batch_count) * bytes_of(args.type);
}
