// Chooses a kernel for a problem, and the order in which its threads walk.
#pragma once

#include "columns.cuh"
#include "items.cuh"

#include <functional>
#include <iterator>
#include <numeric>

// A warp should read on for this many slots, and a band of strips is this tall.
constexpr int run_slots = 256, band_slots = 16384;

static inline int64_t round_up(int64_t value, int64_t multiple)
{
    return ceil_div(value, multiple) * multiple;
}

static inline int64_t stored_elements(const RankProblem &problem)
{
    const int64_t rows = problem.stored.rows, cols = problem.stored.cols;
    return problem.part != RankProblem::whole ? rows * (cols + 1) / 2 : rows * cols;
}

// Whether every column of every item is known to start at a multiple of `bytes`.
template <class T>
static bool columns_are_aligned(const RankProblem &problem, int bytes)
{
    const gpu_operand &out = problem.out;
    const uintptr_t steps =
        (problem.stored.cols > 1 ? out.step : 0) | (problem.batch_count > 1 ? out.stride : 0);
    return bytes == sizeof(T) ||
           (!out.indirect && !problem.stored.curve &&
            (reinterpret_cast<uintptr_t>(out.data) | steps * sizeof(T)) % bytes == 0);
}

// Columns that are this far apart have the same address modulo `alignment` elements.
static inline int64_t period_of(const Stored<> &stored, int64_t alignment)
{
    if (alignment == 1) return 1;
    return stored.curve ? 2 * alignment : alignment / std::gcd(alignment, stored.step);
}

// Whether 32 bits hold every offset within an item, and the numbers of items and threads. The
// margins cover the columns that a thread computes an offset for, but does not touch.
static inline bool fits_in_int(const RankProblem &problem)
{
    const Stored<> &stored = problem.stored;
    const auto fits = [](double count, int64_t step) {
        return count * std::abs(double(step)) < 1.9e9;
    };
    const double cols = double(stored.cols);
    return fits(cols, problem.in.step) && fits(cols, problem.out.step) &&
           fits(cols, problem.y.step) && fits(double(stored.rows), problem.x.step) &&
           fits(1.5 * cols * double(problem.batch_count), stored.rows);
}

struct ColumnPlan {
    ColumnWalk walk;
    int64_t ranges[ColumnWalk::digit_count];

    int64_t threads() const
    {
        return std::accumulate(ranges, std::end(ranges), int64_t(1), std::multiplies<>());
    }
};

// A slot has `size` elements, and a thread takes `depth` columns.
template <class T>
static ColumnPlan plan_columns(const RankProblem &problem, int size, int depth)
{
    const Stored<> &stored = problem.stored;
    const bool is_triangle = problem.part != RankProblem::whole;
    int64_t slots =
        ceil_div(stored.rows, size) + !columns_are_aligned<T>(problem, size * sizeof(T));

    // Short columns are spaced further, so that a warp reads on from one into the next.
    int64_t spacing = 1;
    if (!is_triangle && slots < run_slots)
        spacing = round_up(ceil_div(run_slots, slots), line_bytes / (size * sizeof(T)));
    if (stored.cols < 4 * depth * spacing)
        spacing = ceil_div(stored.cols, depth * ceil_div(stored.cols, depth * spacing));
    spacing = smaller(round_up(spacing, period_of(stored, size)), stored.cols);

    ColumnWalk walk{};
    walk.spacing = int(spacing);
    int64_t groups = ceil_div(stored.cols, depth * spacing);
    if (is_triangle && groups > 1) {
        walk.last_group = int(groups - 1);
        walk.rise = int(ceil_div(depth * spacing, size));
        walk.shortest = walk.rise + (size > 1);
        slots = 2 * walk.shortest + (groups - 1) * walk.rise;
        groups = ceil_div(groups, 2);
    } else if (is_triangle) {
        walk.shortest = int(slots);
    }

    const int64_t strips = ceil_div(slots, run_slots);
    walk.strip_slots = int(
        strips == 1 ? slots : round_up(ceil_div(slots, strips), line_bytes / (size * sizeof(T))));
    const int64_t bands = ceil_div(strips, band_slots / run_slots);
    walk.band_strips = int(ceil_div(strips, bands));
    return {walk,
            {walk.strip_slots, spacing, walk.band_strips, groups, bands, problem.batch_count}};
}

template <class Operation, class Index, int size, int depth, int least_blocks>
static gpu_error launch_columns(gpu_queue &queue, const RankProblem &problem, Operation operation,
                                int threads = rank_threads)
{
    const ColumnPlan plan = plan_columns<typename Operation::Element>(problem, size, depth);
    queue.kernel = size > 1 ? "rank_packs" : "rank_columns";
    return launch_blocks(queue, rank_columns<Operation, Index, size, depth, least_blocks>,
                         ceil_div(plan.threads(), threads), threads, 0,
                         RankView<Operation, Index>(problem), plan.walk,
                         Digits<Index, ColumnWalk::digit_count>(plan.ranges), operation);
}

template <class Operation, int depth, int least_blocks>
static gpu_error launch_items(gpu_queue &queue, const RankProblem &problem, Operation operation)
{
    const int elements = int(stored_elements(problem));
    const int spacing = int(
        smaller(round_up(ceil_div(run_slots, elements), 8), ceil_div(problem.batch_count, depth)));
    const ItemWalk walk = {Digits<int, ItemWalk::digit_count>(
                               {elements, spacing, ceil_div(problem.batch_count, depth * spacing)}),
                           Divisor(problem.stored.rows), elements, spacing,
                           int(problem.batch_count)};
    queue.kernel = "rank_items";
    return launch_blocks(queue, rank_items<Operation, depth, least_blocks>,
                         ceil_div(walk.digits.threads, rank_threads), rank_threads, 0,
                         RankView<Operation, int>(problem), walk, operation);
}

template <class Operation>
static gpu_error run_rank_problem(gpu_queue &queue, const RankProblem &problem, Operation operation)
{
    using T = typename Operation::Element;
    constexpr int pack = Pack<T>::size;
    // A second pair of factors takes registers.
    constexpr int heavy = Operation::rank == 2;
    if (!fits_in_int(problem))
        return launch_columns<Operation, int64_t, 1, 4, 2>(queue, problem, operation);

    const bool is_triangle = problem.part != RankProblem::whole;
    if (problem.batch_count >= 8 && stored_elements(problem) <= (is_triangle ? 2080 : 64))
        return launch_items<Operation, 2 * pack, 4 - heavy - (pack == 4)>(queue, problem,
                                                                          operation);

    // A short call is fastest with many small blocks whose threads do little.
    const double bytes_per_multiprocessor = double(stored_elements(problem)) *
                                            double(problem.batch_count) * sizeof(T) /
                                            queue.multiprocessors;
    if (bytes_per_multiprocessor < 15e3)
        return launch_columns<Operation, int, 1, larger(pack, 2), 6 - 2 * heavy>(
            queue, problem, operation, rank_threads / 2);

    // Packs pay only in long calls, and where few columns end within one.
    if constexpr (Operation::is_in_place && pack > 1) {
        const bool is_long = problem.stored.rows * sizeof(T) >= 2048;
        const bool is_aligned = !is_triangle && problem.stored.rows % pack == 0 &&
                                columns_are_aligned<T>(problem, chunk_bytes);
        if ((is_long || is_aligned) && bytes_per_multiprocessor > 190e3)
            return launch_columns<Operation, int, pack, 4, 4 - heavy>(queue, problem, operation);
    }
    constexpr int depth = pack == 4 ? 8 : pack == 2 ? 6 : 4;
    return launch_columns<Operation, int, 1, depth, 4 - heavy + (pack == 4)>(queue, problem,
                                                                             operation);
}
