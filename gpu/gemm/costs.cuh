// What the estimates of a gemm's time are made of. Times are in microseconds on one multiprocessor.
// The figures were fitted on an H100, so as to choose well among the kernels on random shapes. They
// do not predict a time closely.
#pragma once

#include "gemm.cuh"

#include <initializer_list>

constexpr int longest_direct_sum = 64; // for which its estimate was fitted

struct DirectCosts {
    double launch = 3.7;
    double bytes_per_microsecond = 32000;
    double warp = 0.0121;           // setting one up
    double result = 0.0048;         // each of a thread's elements of C
    double line = 0.000306;         // of the cache that a load touches
    double evicted_line = 0.000591; // the same, if L1 cannot hold the lines of all the warps
    double byte = 0.000765;         // of an element that a load brings
    double wait_for_one = 0.268;    // each term, if a thread has one result
    double wait_for_four = 0.374;
    double longer_start = 0.551; // if it has four
};

struct TiledCosts {
    double launch = 4;

    // What keeps a multiprocessor busy.
    double product = 4.55e-6;         // a real multiply-add, at a kernel's cost of 1
    double warp = 0.0863;             // setting one up
    double sum_byte = 3.57e-05;       // of a sum that passes through shared memory
    double pipelined_copy = 1.93e-05; // of an element of a panel
    double flexible_copy = 6.03e-05;
    double pipelined_byte = 2.37e-06; // of the same
    double flexible_byte = 8.47e-06;
    double flexible_panel = 0.0104; // for each warp

    // What a block waits for.
    double pipelined_start = 0.934;
    double flexible_start = 0.489;
    double pipelined_wait = 0.0653; // for each panel
    double flexible_wait = 0.961;
    double flexible_term = 0.013; // that a warp sums
    double alone = 6.27;    // how much longer its work takes, times its warps, than on a busy chip
    double finish = 0.0305; // each element of C that a thread updates

    // What memory takes.
    double bytes_per_microsecond = 48000;
    double busiest = 0.987;      // how much it matters that some multiprocessors have a block more
    double reload = 0.93;        // a byte from L2, against one from memory
    double gap_in_factor = 47.1; // the bytes that are lost between two runs
    double straddling_gap = 70;  // the same in long columns that start within a pair of sectors
    int least_straddling_sum = 256;
    double gap_in_c = 111;
    double shared_read = 0.004; // L2 serves the blocks that read the same panel one at a time
    double small_l1 = 0.743;    // the loss if shared memory takes all of L1's room
    double small_l1_along_k = 0.747;
    double few_warps = 0.1; // the loss with a single warp

    // The second kernel of a split.
    double adding = 1.9;
    double adding_part = 0.00392;
    double adding_byte = 3.23; // against one from memory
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
    return is_zero_on_host(args.beta) ? 1 : 2;
}

// Such a product is limited by the instructions that set a thread up, unless each has many results.
static inline bool is_large_outer_product(const gpu_queue &queue, const gpu_gemm_args &args)
{
    const double results = double(args.m) * double(args.n) * double(args.batch_count);
    // A is read again for every few columns, so it must stay in L2.
    const int64_t apart = args.a.op == GPU_OP_N ? 1 : smaller<int64_t>(args.a.step, sector_bytes);
    const double bytes_of_a = double(args.m) * double(apart) * bytes_of(args.type);
    return bytes_of_a < 60e3 * queue.multiprocessors && args.k == 1 && args.type != GPU_Z &&
           args.m >= 16 && args.n >= 8 && results > 8e3 * queue.multiprocessors;
}

static inline double bytes_moved(const gpu_gemm_args &args)
{
    const double m = double(args.m), n = double(args.n);
    return ((m + n) * double(args.k) + m * n * passes_over_c(args)) * double(args.batch_count) *
           bytes_of(args.type);
}
