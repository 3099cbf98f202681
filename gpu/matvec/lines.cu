// A matrix times a vector, straight from global memory. A block takes a strip of lines and a part
// of their terms. Neighbouring threads read neighbouring elements of a column.
#include "parts.cuh"

#include <algorithm>

namespace
{

constexpr int most_threads = 256;

// A thread has one line, or several if all have the same terms; they then share each element of x
// that it loads. Either way it has 64 bytes of A in flight.
template <class T>
constexpr int lines_if_several = sizeof(T) == 16 ? 2 : 4;
template <class T, int lines_per_thread>
constexpr int terms_in_flight = 64 / int(sizeof(T)) / lines_per_thread;

// For both, threads lie as they do for columns, and fetch the rest of a line from its row.
enum class Sums { rows, columns, both };

struct Plan {
    bool several_lines;
    int across, members; // threads across the lines, and along each
    Parts parts;
    bool parts_come_first; // in the order of the blocks; the strips with the most terms then lead
};

// The kernel's parameters. A short call is as slow as its set-up, so the host prepares what it can.
template <class T, class Index>
struct Lines {
    gpu_operand a;
    Columns<T, Index> columns;
    Strided<T, Index> x, y;
    Scalar<T> alpha, beta;
    T *parts;          // null if no line waits
    int slots_of_item; // in each part
    Index first_line, end_line, terms, back, ahead;
    Index strip_origin, strip_step; // lead from a block's index to its first line
    float share; // of a strip's terms that one part takes, rounded up; 0 for all of them
    bool parts_come_first, conjugates, is_upper;
    Diagonal diagonal;
};

} // namespace

template <class T, class Index, Sums kind, int count>
static __global__ void __launch_bounds__(most_threads, 4) lines_kernel(Lines<T, Index> job)
{
    constexpr int in_flight = terms_in_flight<T, count>;
    constexpr bool sums_columns = kind != Sums::rows;
    let_next_kernel_start();
    const Update<T> update{job.alpha.load(), job.beta.load()};
    const T *const a =
        global_pointer<T>(uintptr_t(item_of<T>(job.a, blockIdx.z))) + job.columns.origin;
    T *const x = job.x.start(blockIdx.z), *const y = job.y.start(blockIdx.z);
    const int across = int(sums_columns ? blockDim.y : blockDim.x);
    const int members = int(sums_columns ? blockDim.x : blockDim.y);
    const int member = int(sums_columns ? threadIdx.x : threadIdx.y);
    const int part = int(job.parts_come_first ? blockIdx.x : blockIdx.y);
    const Index first_line =
        job.strip_origin + Index(job.parts_come_first ? blockIdx.y : blockIdx.x) * job.strip_step;
    const Index own_line = first_line + Index(sums_columns ? threadIdx.y : threadIdx.x);

    // The strip's terms are cut into equal parts, at multiples of a warp's width.
    Index first = 0, end = job.terms;
    if (count == 1) {
        first = larger<Index>(first_line - job.back, 0);
        end = smaller(first_line + across, end - job.ahead) + job.ahead;
    }
    if (job.share > 0) {
        const Index length = (Index(float(end - first) * job.share) | (warp_size - 1)) + 1;
        first += part * length;
        end = smaller(first + length, end);
    }
    const Index own_first = count == 1 ? larger(own_line - job.back, first) : first;
    if (count == 1) end = smaller(own_line + 1, end - job.ahead) + job.ahead;
    if (own_line >= job.end_line || !update.reads_factors()) end = 0;

    // Lines beyond the edge repeat the last one, so that their loads need no test.
    const T *starts[count];
    T sums[count] = {}, old[count] = {};
#pragma unroll
    for (int i = 0; i < count; i++) {
        const Index line = smaller(own_line + i * across, job.end_line - 1);
        starts[i] = sums_columns ? job.columns.cross(a, line) : a + line;
        if (member == 0 && !job.parts && update.reads_c()) old[i] = job.y.at(y, line);
    }
    if (count == 1 && job.diagonal != Diagonal::with_others && member + part == 0 &&
        own_line < job.end_line && update.reads_factors())
        sums[0] = diagonal_term(job.diagonal, job.columns.cross(a + own_line, own_line),
                                job.x.at(x, own_line));

    const auto is_in_column = [&](Index term) {
        return kind == Sums::both ? (term < own_line) == job.is_upper : sums_columns;
    };
    // Across rows, all lines start at one column, so that a warp reads along it.
#pragma unroll 1
    for (Index term = (sums_columns ? own_first : first) + member; term < end;) {
        T elements[in_flight][count] = {}, factors[in_flight] = {};
        bool conjugates[in_flight];
#pragma unroll
        for (int t = 0; t < in_flight; t++, term += members) {
            conjugates[t] = job.conjugates && is_in_column(term);
            if (term >= end || (!sums_columns && count == 1 && term < own_first)) continue;
            if (kind == Sums::both && term == own_line) continue;
#pragma unroll
            for (int i = 0; i < count; i++)
                elements[t][i] =
                    *(is_in_column(term)
                          ? starts[i] + term
                          : job.columns.cross(sums_columns ? a + own_line : starts[i], term));
            factors[t] = job.x.at(x, term);
        }
#pragma unroll
        for (int t = 0; t < in_flight; t++)
#pragma unroll
            for (int i = 0; i < count; i++)
                add_product(sums[i], conjugate_if(conjugates[t], elements[t][i]), factors[t]);
    }

    sum_over_members(sums, member, members, sums_columns ? 1 : across);
    if (member > 0 || !update.changes_c()) return;
    const int first_slot = (part * int(gridDim.z) + int(blockIdx.z)) * job.slots_of_item;
#pragma unroll
    for (int i = 0; i < count; i++) {
        const Index line = own_line + i * across;
        if (line >= job.end_line) break;
        if (job.parts)
            job.parts[first_slot + int(line - job.first_line)] = sums[i];
        else
            job.y.at(y, line) = update(sums[i], old[i]);
    }
}

// Spreads `wanted` things over as few rounds of at most `most` as it takes, evenly.
static int evenly(int64_t wanted, int most)
{
    return int(ceil_div(wanted, ceil_div(wanted, most)));
}

namespace
{

// Shapes a block. A group is the lines of one thread.
struct Shaping {
    const gpu_queue &queue;
    const Product &product;
    bool is_small;
    int count, in_flight; // a thread's lines, and the terms of each that it loads at once

    int64_t groups() const
    {
        return ceil_div(product.lines, count);
    }

    int64_t blocks_with(int across) const
    {
        return ceil_div(groups(), across) * product.batch_count;
    }

    // In a long call, a thread should have a few rounds of loads.
    int members_for(int64_t length, int least, int most) const
    {
        const int64_t needed = ceil_div(length, in_flight), rounds = is_small ? 1 : 4;
        return evenly(needed, int(std::clamp<int64_t>(ceil_div(needed, rounds), least, most)));
    }

    void shape_for_rows(Plan &plan, int bytes) const
    {
        const int64_t terms = product.longest_sum();
        int across = is_small || count > 1 || terms < 16 * warp_size ? warp_size : 512 / bytes;
        if (!is_small && groups() <= 2 * warp_size) across = int(groups());
        while (is_small && across * bytes > sector_bytes &&
               blocks_with(across) < queue.multiprocessors)
            across /= 2;
        across = int(smaller<int64_t>(across, groups()));
        // The rows of a band start at different columns, and a strip goes through them all.
        const int overhang = terms < product.terms ? across * count : 0;
        plan.members = members_for(terms + overhang, 1, most_threads / across);
        while (!overhang && 2 * across * plan.members <= most_threads && across < groups() &&
               blocks_with(2 * across) >= 2 * queue.multiprocessors)
            across *= 2;
        plan.across = across;
    }

    void shape_for_columns(Plan &plan, int bytes) const
    {
        // A scattered x is dear to gather, so a block's lines share it through L1.
        const int sharing = is_small || std::abs(product.x.step) == 1 || groups() == 1 ? 1
                            : groups() == 2                                            ? 2
                            : groups() < 16                                            ? 4
                                                                                       : 8;
        plan.members =
            members_for(product.longest_sum(), 2 * sector_bytes / bytes, most_threads / sharing);
        if (plan.members > warp_size)
            plan.members = int(ceil_div(plan.members, warp_size)) * warp_size;
        plan.across = evenly(groups(), most_threads / plan.members);
        while (plan.across > 1 && plan.across * plan.members > 2 * warp_size &&
               blocks_with(plan.across) < queue.multiprocessors)
            plan.across = (plan.across + 1) / 2;
    }
};

} // namespace

template <class T>
static Plan plan_lines(const gpu_queue &queue, const Product &product)
{
    constexpr int several = lines_if_several<T>;
    const int64_t lines = product.lines, multiprocessors = queue.multiprocessors;
    const double bytes = bytes_per_multiprocessor(queue, product);
    const bool is_triangle = product.fills_triangle();
    const double of_rows = product.is_rectangle() ? one_round_of_whole_rows : one_round_of_rows;
    const bool is_small = bytes < (!product.sums_columns                ? of_rows
                                   : product.is_in_place && is_triangle ? one_round_of_triangle
                                                                        : one_round_of_columns);

    Plan plan{};
    plan.several_lines = product.is_rectangle() && product.sums_rows && is_narrow(product) &&
                         lines >= 2 * several &&
                         (!is_small || lines * product.batch_count >= 1024 * multiprocessors);
    const Shaping shaping{queue, product, is_small, plan.several_lines ? several : 1,
                          plan.several_lines ? terms_in_flight<T, several> : terms_in_flight<T, 1>};
    if (product.sums_columns)
        shaping.shape_for_columns(plan, sizeof(T));
    else
        shaping.shape_for_rows(plan, sizeof(T));

    // A split costs a second kernel, which a product in place needs anyway.
    const int strip = plan.across * shaping.count;
    const int64_t blocks = shaping.blocks_with(plan.across);
    const int64_t rounds = ceil_div(product.longest_sum(), plan.members * shaping.in_flight);
    const int64_t wanted_blocks = (multiprocessors * blocks_of_split)
                                  << ((bytes >= heavy_load) + (is_triangle && !is_small));
    int64_t parts = 1;
    if (product.is_in_place || (rounds > 4 && blocks < 4 * multiprocessors))
        parts = smaller(wanted_blocks / blocks, rounds / (is_small ? 1 : 3));
    parts = std::clamp<int64_t>(parts, 1, most_blocks_on_short_side);
    plan.parts = {int(parts), strip, parts > 1 || product.is_in_place ? strip : 0, 0};
    plan.parts_come_first = ceil_div(lines, strip) <= most_blocks_on_short_side && is_triangle;
    return plan;
}

template <class T, class Index, Sums kind, int count = 1>
static gpu_error launch_lines(const gpu_queue &queue, const Product &window, Scalars scalars,
                              const Plan &plan)
{
    const Parts &parts = plan.parts;
    const Reach reach =
        kind == Sums::both ? window.whole_reach() : window.reach(window.sums_columns);
    const auto strips = unsigned(parts.strips(window));
    const bool goes_backwards = plan.parts_come_first && reach.back > reach.ahead;
    const Lines<T, Index> job{
        window.a,
        Columns<T, Index>(window.matrix),
        {window.x, window.terms},
        {window.y, window.lines},
        Scalar<T>(scalars.alpha),
        Scalar<T>(scalars.beta),
        parts.waiting ? static_cast<T *>(queue.workspace) : nullptr,
        parts.waiting ? int(strips) * parts.strip : 0,
        Index(window.first_line),
        Index(window.end_line),
        Index(window.terms),
        Index(reach.back),
        Index(reach.ahead),
        Index(window.first_line + (goes_backwards ? int64_t(strips - 1) * parts.strip : 0)),
        goes_backwards ? -parts.strip : parts.strip,
        // The margin is for the roundings of single precision.
        parts.count > 1 ? float((1 + 0x1p-21) / parts.count) : 0,
        plan.parts_come_first,
        window.conjugates_columns,
        window.structure.is_upper,
        window.diagonal};
    const auto items = unsigned(window.batch_count);
    const dim3 grid =
        plan.parts_come_first ? dim3(parts.count, strips, items) : dim3(strips, parts.count, items);
    const size_t shared_bytes = plan.members > 1 ? parts.strip * plan.members * sizeof(T) : 0;
    const dim3 block =
        kind == Sums::rows ? dim3(plan.across, plan.members) : dim3(plan.members, plan.across);
    const gpu_error error =
        launch(queue, lines_kernel<T, Index, kind, count>, grid, block, shared_bytes, job);
    return error || !parts.waiting ? error : add_parts(queue, window, scalars, parts);
}

template <class T, class Index>
static auto launcher_for(Sums kind)
{
    return kind == Sums::rows      ? launch_lines<T, Index, Sums::rows>
           : kind == Sums::columns ? launch_lines<T, Index, Sums::columns>
                                   : launch_lines<T, Index, Sums::both>;
}

gpu_error multiply_lines(gpu_queue &queue, const Product &product, Scalars scalars)
{
    return with_element_type(product.type, [&](auto element) {
        using T = decltype(element);
        Product planned = product;
        if (product.is_small()) planned.batch_count = nominal_batch_count;
        const Plan plan = plan_lines<T>(queue, planned);
        const Sums kind = !product.sums_columns ? Sums::rows
                          : product.sums_rows   ? Sums::both
                                                : Sums::columns;
        const auto launch_window = plan.several_lines
                                       ? launch_lines<T, int, Sums::rows, lines_if_several<T>>
                                   : is_narrow(product) ? launcher_for<T, int>(kind)
                                                        : launcher_for<T, int64_t>(kind);
        static const char *const names[][2] = {
            {"rows", "split_rows"}, {"columns", "split_columns"}, {"both_ways", "split_both_ways"}};
        queue.kernel = names[int(kind)][plan.parts.count > 1];
        return in_windows(
            queue, product, plan.parts, most_blocks_on_short_side,
            [&](const Product &window) { return launch_window(queue, window, scalars, plan); });
    });
}
