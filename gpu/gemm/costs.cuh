// What the estimates of a gemm's time are made of. Times are in microseconds on one multiprocessor.
// The figures were fitted on an H100, so as to choose well among the kernels on random shapes. They
// do not predict a time closely.
#pragma once

#include "gemm.cuh"

#include <initializer_list>

struct DirectCosts {
    double launch = 3.75;
    double bytes_per_microsecond = 33300;
    double warp = 0.0128;          // setting one up
    double result = 0.00438;       // each of a thread's elements of C
    double line = 0.000148;        // of the cache that a load touches
    double evicted_line = 0.00052; // the same, if L1 cannot hold the lines of all the warps
    double byte = 0.000802;        // of an element that a load brings
    double wait_for_one = 0.287;   // each term, if a thread has one result
    double wait_for_four = 0.359;
    double longer_start = 0.684; // if it has four
};

struct TiledCosts {
    double launch = 4;

    // What keeps a multiprocessor busy.
    double product = 4.55e-6;         // a real multiply-add, at a kernel's cost of 1
    double warp = 0.0893;             // setting one up
    double sum_byte = 3.29e-05;       // of a sum that passes through shared memory
    double pipelined_copy = 1.68e-05; // of an element of a panel
    double flexible_copy = 6.5e-05;
    double pipelined_byte = 2.2e-06; // of the same
    double flexible_byte = 7.69e-06;
    double flexible_panel = 0.0126; // for each warp

    // What a block waits for.
    double pipelined_start = 1.08;
    double flexible_start = 0.516;
    double pipelined_wait = 0.0635; // for each panel
    double flexible_wait = 0.922;
    double flexible_term = 0.0124; // that a warp sums
    double alone = 6.33;    // how much longer its work takes, times its warps, than on a busy chip
    double finish = 0.0268; // each element of C that a thread updates

    // What memory takes.
    double bytes_per_microsecond = 42200;
    double busiest = 0.798;      // how much it matters that some multiprocessors have a block more
    double reload = 0.829;       // a byte from L2, against one from memory
    double gap_in_factor = 44.1; // the bytes that are lost between two runs
    double gap_in_c = 91.3;
    double small_l1 = 0.624; // the loss if shared memory takes all of L1's room
    double small_l1_along_k = 0.716;
    double few_warps = 0.11; // the loss with a single warp

    // The second kernel of a split.
    double adding = 1.76;
    double adding_part = 0.00437;
    double adding_byte = 2.91; // against one from memory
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
    return ((m + n) * double(args.k) + m * n * passes_over_c(args)) * double(args.batch_count) *
           bytes_of(args.type);
}
