// A matrix times a vector, straight from global memory. A block takes a strip of lines and a part
// of their terms. Neighbouring threads read neighbouring elements of a column.
#include "gpu/hardware_streaming.cuh"
#include "parts.cuh"

#include <algorithm>

namespace
{

constexpr int most_threads = 256;

// A thread has several lines, which share each element of x that it loads, or one line. Either way
// it has 64 bytes of A in flight.
template <class T>
constexpr int lines_if_several = sizeof(T) == 16 ? 2 : 4;
template <class T, int lines_per_thread>
constexpr int terms_in_flight = 64 / int(sizeof(T)) / lines_per_thread;

struct Plan {
    bool several_lines;
    int across, members; // threads across the lines, and along each
    Divisor fastest{1};     // whichever of those runs down the columns
    Parts parts;
    WideDivisor strips{1};
    Divisor narrow_strips{1}, part_count{1};
    bool parts_come_first; // in the order of the blocks; the strips with the most terms then lead
    float share;           // of a strip's terms that one part takes, rounded up
};

// A block's terms, and one of its lines. Indexes count from the block's first term.
struct Span {
    unsigned first, length;

    DEVICE bool has(unsigned term) const
    {
        return term - first < length;
    }
};

} // namespace

// The elements of one row that a thread reads. In a packed matrix, their distance changes evenly.
template <class T>
struct AlongRow {
    const T *element;
    int64_t distance;
    int change;

    DEVICE AlongRow(const T *row, const Stored<> &matrix, int64_t col, int cols_apart)
        : element(row + matrix.column(col)),
          distance(matrix.column(col + cols_apart) - matrix.column(col)),
          change(matrix.curve * cols_apart * cols_apart)
    {
    }

    DEVICE void advance()
    {
        element += distance;
        distance += change;
    }
};

template <class T, bool sums_columns, int count>
static __global__ void __launch_bounds__(most_threads, 4)
    lines_kernel(int64_t first_block, Product product, Plan plan, T *workspace, Scalar<T> alpha,
                 Scalar<T> beta)
{
    constexpr int in_flight = terms_in_flight<T, count>;
    let_next_kernel_start();
    const Update<T> update{alpha.load(), beta.load()};

    uint64_t item = first_block + blockIdx.x, strip;
    unsigned part = 0;
    if (item >> 31) {
        strip = split(item, plan.strips);
    } else {
        auto rest = unsigned(item);
        if (plan.parts_come_first) part = split(rest, plan.part_count);
        strip = split(rest, plan.narrow_strips);
        if (!plan.parts_come_first) part = split(rest, plan.part_count);
        item = rest;
    }
    const Reach reach = product.reach(sums_columns);
    if (plan.parts_come_first && reach.back > reach.ahead) strip = plan.strips.divisor - 1 - strip;
    const int64_t first_line = product.first_line + int64_t(strip) * plan.parts.strip;
    const int lines = int(smaller<int64_t>(product.end_line - first_line, plan.parts.strip));

    // The strip's terms are cut into equal parts, at multiples of a warp's width.
    int64_t first_term = larger<int64_t>(first_line - reach.back, 0);
    int64_t terms = smaller(first_line + lines + reach.ahead, product.terms) - first_term;
    if (plan.parts.count > 1) {
        const int64_t length = (int64_t(float(terms) * plan.share) / warp_size + 1) * warp_size;
        first_term += part * length;
        terms = smaller(terms - part * length, length);
    }
    const int end = update.reads_factors() ? int(larger<int64_t>(terms, 0)) : 0;
    const auto in_part = [&](int64_t term) {
        return int(larger<int64_t>(smaller<int64_t>(term - first_term, end), -plan.parts.strip));
    };
    const int begin_of_first = in_part(first_line - reach.back);
    const int end_of_first = in_part(first_line + reach.ahead + 1);

    unsigned slowest = threadIdx.x;
    const int fastest = int(split(slowest, plan.fastest));
    const int own_line = sums_columns ? int(slowest) : fastest;
    const int member = sums_columns ? fastest : int(slowest);
    const T *const a = global_pointer<T>(uintptr_t(item_of<T>(product.a, item)));
    const VectorView<const T> x(product.x, item, product.terms);
    const VectorView<T> y(product.y, item, product.lines);

    Span spans[count];
    const T *columns[count];
    T sums[count] = {}, old[count] = {};
#pragma unroll
    for (int i = 0; i < count; i++) {
        const int line = own_line + i * plan.across;
        const int first = larger(begin_of_first + line, 0);
        const int last = line < lines ? smaller(end_of_first + line, end) : 0;
        spans[i] = {unsigned(first), unsigned(larger(last - first, 0))};
        if (sums_columns) columns[i] = a + product.matrix.column(first_line + line) + first_term;
        if (member == 0 && line < lines && !plan.parts.waiting && update.reads_c())
            old[i] = y[first_line + line];
    }

    AlongRow<T> row(a + first_line + own_line, product.matrix, first_term + member, plan.members);
    const T *of_x = x.first + (first_term + member) * x.step;
    const int64_t x_distance = plan.members * x.step;
#pragma unroll 1
    for (int first = member; first < end; first += in_flight * plan.members) {
        T elements[in_flight][count] = {}, factors[in_flight] = {};
#pragma unroll
        for (int t = 0; t < in_flight; t++) {
            const int term = first + t * plan.members;
#pragma unroll
            for (int i = 0; i < count; i++)
                if (spans[i].has(term))
                    elements[t][i] = sums_columns ? columns[i][term] : row.element[i * plan.across];
            if (term < end) factors[t] = *of_x;
            of_x += x_distance;
            row.advance();
        }
#pragma unroll
        for (int t = 0; t < in_flight; t++) {
#pragma unroll
            for (int i = 0; i < count; i++) {
                // Adding zero instead would not do, since x may be infinite.
                if (spans[i].has(first + t * plan.members))
                    add_product(
                        sums[i],
                        conjugate_if(sums_columns && product.conjugates_columns, elements[t][i]),
                        factors[t]);
            }
        }
    }

    sum_over_members(sums, member, plan.members, sums_columns ? 1 : plan.across);
    if (member > 0 || !update.changes_c()) return;
#pragma unroll
    for (int i = 0; i < count; i++) {
        if (own_line + i * plan.across >= lines) break;
        const int64_t line = first_line + own_line + i * plan.across;
        if (product.diagonal != Diagonal::with_others && part == 0 && update.reads_factors())
            sums[i] = sums[i] + diagonal_term(product.diagonal,
                                              a + product.matrix.column(line) + line, x[line]);
        if (plan.parts.waiting)
            workspace[((part * product.batch_count + item) * plan.strips.divisor) * plan.parts.strip +
                      (line - product.first_line)] = sums[i];
        else
            y[line] = update(sums[i], old[i]);
    }
}

// Spreads `wanted` things over as few rounds of at most `most` as it takes, evenly.
static int evenly(int64_t wanted, int most)
{
    return int(ceil_div(wanted, ceil_div(wanted, most)));
}

template <class T>
static Plan plan_lines(const gpu_queue &queue, const Product &product)
{
    constexpr int several = lines_if_several<T>;
    const int64_t lines = product.lines, terms = product.longest_sum();
    const bool is_triangle = product.structure.symmetry != GPU_GENERAL && terms > lines / 2;
    const double bytes =
        double(lines) * double(terms) * double(product.batch_count) * sizeof(T) / (1 + is_triangle);
    const bool is_small = bytes < double(queue.multiprocessors) * KNOB("SMALL_KB", 96) * 1024;
    const bool is_narrow_band = terms < product.terms && terms < 16 * warp_size;
    const int threads = int(KNOB("THREADS", most_threads));
    const int steps = int(KNOB("STEPS", is_small ? 1 : 4));

    Plan plan{};
    plan.several_lines = KNOB("SEVERAL", !is_small && !is_narrow_band && lines >= 4 * several);
    const int count = plan.several_lines ? several : 1;
    const int in_flight = plan.several_lines ? terms_in_flight<T, several> : terms_in_flight<T, 1>;
    const int64_t groups = ceil_div(lines, count);
    const auto members_for = [&](int64_t length, int least, int most) {
        const int64_t needed = ceil_div(length, in_flight);
        return evenly(needed, int(std::clamp<int64_t>(ceil_div(needed, steps), smaller(least, most), most)));
    };
    const auto blocks_with = [&](int across) {
        return ceil_div(groups, across) * product.batch_count;
    };
    if (product.sums_rows) {
        int across = groups <= KNOB("WHOLE", 64) && !is_small ? int(groups) : int(KNOB("ACROSS", warp_size));
        while (is_small && across * int(sizeof(T)) > KNOB("LEAST_RUN", sector_bytes) && blocks_with(across) < queue.multiprocessors)
            across /= 2;
        across = int(smaller<int64_t>(smaller(across, threads), groups));
        const int overhang = terms < product.terms ? across * count : 0;
        plan.members = members_for(terms + overhang, 1, threads / across);
        while (!overhang && 2 * across * plan.members <= threads && across < groups &&
               blocks_with(2 * across) >= 2 * queue.multiprocessors)
            across *= 2;
        plan.across = across;
    } else {
        const int few = int(smaller<int64_t>(groups, is_small ? 1 : KNOB("FEW", 4)));
        plan.members = members_for(terms, int(KNOB("LEAST_DOWN", 64)) / sizeof(T), threads / few);
        if (plan.members > warp_size)
            plan.members = smaller(int(ceil_div(plan.members, warp_size)), larger(threads / few / warp_size, 1)) * warp_size;
        plan.across = evenly(groups, threads / plan.members);
        while (plan.across > 1 && plan.across * plan.members > 2 * warp_size && blocks_with(plan.across) < queue.multiprocessors)
            plan.across = (plan.across + 1) / 2;
    }
    plan.fastest = Divisor(product.sums_rows ? plan.across : plan.members);

    const int strip = plan.across * count;
    const int64_t blocks = blocks_with(plan.across);
    const int64_t rounds = ceil_div(terms, plan.members * in_flight);
    int64_t parts = 1;
    if (product.is_in_place || (rounds > KNOB("UNSPLIT_ROUNDS", 4) && blocks < queue.multiprocessors * KNOB("UNSPLIT_BLOCKS", 4)))
        parts = smaller(queue.multiprocessors * KNOB("BLOCKS", 16) / blocks, rounds / KNOB("LEAST_ROUNDS", is_small ? 1 : 3));
    // Indexes within a part have 32 bits.
    parts = larger(parts, ceil_div(terms + strip, 1 << 30));
    plan.parts = {int(parts), strip, parts > 1 || product.is_in_place ? strip : 0, 0};
    plan.part_count = Divisor(unsigned(parts));
    plan.parts_come_first = KNOB("PARTS_FIRST", is_triangle || product.sums_columns);
    // The margin is for the roundings of single precision.
    plan.share = float((1 + 0x1p-21) / double(parts));
    return plan;
}

template <class T>
static gpu_error launch_lines(gpu_queue &queue, const Product &product, Scalars scalars)
{
    constexpr int several = lines_if_several<T>;
    Plan plan = plan_lines<T>(queue, product);
    const auto kernel =
        product.sums_columns
            ? (plan.several_lines ? lines_kernel<T, true, several> : lines_kernel<T, true, 1>)
            : (plan.several_lines ? lines_kernel<T, false, several> : lines_kernel<T, false, 1>);
    static const char *const names[2][2] = {{"rows", "split_rows"}, {"columns", "split_columns"}};
    queue.kernel = names[product.sums_columns][plan.parts.count > 1];
    if (KNOB("TELL", 0)) { static char text[80]; snprintf(text, 80, "%s,u%d,a%d,m%d,p%d", queue.kernel, plan.parts.strip / plan.across, plan.across, plan.members, plan.parts.count); queue.kernel = text; }
    const int threads = plan.across * plan.members;
    return in_windows(queue, product, plan.parts, [&](const Product &window) {
        const int64_t strips = plan.parts.strips(window);
        plan.strips = WideDivisor(strips);
        plan.narrow_strips = Divisor(unsigned(smaller<int64_t>(strips, int64_t(1) << 31)));
        const gpu_error error = launch_blocks(
            queue, kernel, window.batch_count * strips * plan.parts.count, threads,
            plan.members > 1 ? plan.parts.strip * plan.members * sizeof(T) : 0, window, plan,
            static_cast<T *>(queue.workspace), Scalar<T>(scalars.alpha), Scalar<T>(scalars.beta));
        return error || !plan.parts.waiting ? error : add_parts(queue, window, scalars, plan.parts);
    });
}

gpu_error multiply_lines(gpu_queue &queue, const Product &product, Scalars scalars)
{
    return with_element_type(product.type, [&](auto element) {
        return launch_lines<decltype(element)>(queue, product, scalars);
    });
}
