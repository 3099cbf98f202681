// gemm straight from global memory: for short sums, and for calls that only scale C.
//
// Rows, then columns, then items are dealt out to the threads in turn, so that neighbouring threads
// touch neighbouring elements of C whatever its shape.
#include "costs.cuh"
#include "gpu/hardware_streaming.cuh"

namespace
{

constexpr int threads = 128;

struct Deal {
    int64_t down, across; // threads of an item, and so the spacing of a thread's rows and columns
    bool is_narrow;       // Only then do the divisors serve.
    Divisor by_down{1}, by_across{1};
};

// One thread's rows of op(A) or columns of op(B). Those beyond the edge repeat the first.
template <class T, int count>
struct OwnLines {
    const T *starts[count];
    int64_t inner_step;
    bool conjugate;

    DEVICE OwnLines(const Factor<T, int64_t> &factor, int64_t first, int64_t spacing, int inside)
        : inner_step(factor.inner_step), conjugate(factor.conjugate)
    {
        starts[0] = global_pointer<const T>(uintptr_t(factor.line(first)));
#pragma unroll
        for (int i = 1; i < count; i++)
            starts[i] = i < inside ? starts[i - 1] + spacing * factor.outer_step : starts[0];
    }

    DEVICE void read(T (&values)[count], int64_t term) const
    {
#pragma unroll
        for (int i = 0; i < count; i++)
            values[i] = starts[i][term * inner_step];
    }
};

} // namespace

// How many of `first`, `first + spacing` and so on lie below `end`, up to `most`.
template <int most>
DEVICE int count_inside(int64_t first, int64_t spacing, int64_t end)
{
    int count = 1;
#pragma unroll
    for (int i = 1; i < most; i++)
        count += i * spacing < end - first;
    return count;
}

template <class T, int rows, int cols>
DEVICE void sum_terms(T (&sums)[rows][cols], const OwnLines<T, rows> &a, const OwnLines<T, cols> &b,
                      int64_t k)
{
    const auto add_terms = [&](auto at_once, int64_t first) {
        T left[at_once.value][rows], right[at_once.value][cols];
#pragma unroll
        for (int t = 0; t < at_once.value; t++) {
            a.read(left[t], first + t);
            b.read(right[t], first + t);
        }
#pragma unroll
        for (int t = 0; t < at_once.value; t++)
#pragma unroll
            for (int i = 0; i < rows * cols; i++)
                add_product(sums[i % rows][i / rows], conjugate_if(a.conjugate, left[t][i % rows]),
                            conjugate_if(b.conjugate, right[t][i / rows]));
    };
    // A thread waits for memory once in each call.
    constexpr int most = (rows + cols) * sizeof(T) <= 32 ? 4 : 2;
    int64_t term = 0;
#pragma unroll 1
    for (; term + most <= k; term += most)
        add_terms(std::integral_constant<int, most>{}, term);
    if (k - term == 1) add_terms(std::integral_constant<int, 1>{}, term);
    if constexpr (most == 4) {
        if (k - term == 2) add_terms(std::integral_constant<int, 2>{}, term);
        if (k - term == 3) add_terms(std::integral_constant<int, 3>{}, term);
    }
}

template <class T, int rows, int cols>
static __global__ void __launch_bounds__(threads)
    direct_kernel(int64_t first_block, gpu_gemm_args args, Deal deal, Scalar<T> alpha,
                  Scalar<T> beta)
{
    int64_t item, row, col;
    if (deal.is_narrow) {
        unsigned thread = blockIdx.x * threads + threadIdx.x;
        row = split(thread, deal.by_down);
        col = split(thread, deal.by_across);
        item = thread;
    } else {
        const int64_t thread = (first_block + blockIdx.x) * threads + threadIdx.x;
        row = thread % deal.down;
        col = thread / deal.down % deal.across;
        item = thread / deal.down / deal.across;
    }
    if (item >= args.batch_count) return;
    T *const corner =
        global_pointer<T>(uintptr_t(item_of<T>(args.c, item) + row + col * args.c.step));
    const Update<T> update{args.k > 0 ? alpha.load() : T{}, beta.load()};
    if (!update.changes_c()) return;

    const int rows_inside = count_inside<rows>(row, deal.down, args.m);
    const int cols_inside = count_inside<cols>(col, deal.across, args.n);
    const auto for_each_element = [&](auto action) {
#pragma unroll
        for (int j = 0; j < cols; j++)
#pragma unroll
            for (int i = 0; i < rows; i++)
                if ((i == 0 || i < rows_inside) && (j == 0 || j < cols_inside))
                    action(i, j, (corner + j * deal.across * args.c.step)[i * deal.down]);
    };
    T old[rows][cols] = {}, sums[rows][cols] = {};
    if (update.reads_c()) for_each_element([&](int i, int j, T &element) { old[i][j] = element; });
    if (update.reads_factors() && args.a.data && args.b.data) {
        const auto a = left_factor(item_of<const T>(args.a, item), args.a.step, args.a.op);
        const auto b = right_factor(item_of<const T>(args.b, item), args.b.step, args.b.op);
        sum_terms<T, rows, cols>(sums, {a, row, deal.down, rows_inside},
                                 {b, col, deal.across, cols_inside}, args.k);
    } else if (update.reads_factors()) {
#pragma unroll
        for (int i = 0; i < rows * cols; i++)
            sums[i % rows][i / rows] = not_a_number<T>();
    }
    for_each_element([&](int i, int j, T &element) { element = update(sums[i][j], old[i][j]); });
}

template <class T, int rows, int cols>
static gpu_error launch_direct(const gpu_queue &queue, const gpu_gemm_args &args)
{
    Deal deal{};
    deal.down = ceil_div(args.m, rows);
    // In a long column, each of a thread's rows is then aligned like the first.
    if (rows > 1 && deal.down > 8 * warp_size)
        deal.down = ceil_div(deal.down, warp_size) * warp_size;
    deal.across = ceil_div(args.n, cols);
    const int64_t all_threads = deal.down * deal.across * args.batch_count;
    deal.is_narrow = is_narrow(all_threads);
    if (deal.is_narrow) {
        deal.by_down = Divisor(unsigned(deal.down));
        deal.by_across = Divisor(unsigned(deal.across));
    }
    return launch_blocks(queue, direct_kernel<T, rows, cols>, ceil_div(all_threads, threads),
                         threads, 0, args, deal, Scalar<T>(args.alpha), Scalar<T>(args.beta));
}

// Each thread takes `side` by `side` elements of C.
static double microseconds_with(const gpu_queue &queue, const gpu_gemm_args &args, int side)
{
    const DirectCosts &cost = direct_costs;
    const double bytes = bytes_of(args.type), k = double(args.k), items = double(args.batch_count);
    const double down = double(ceil_div(args.m, side)), across = double(ceil_div(args.n, side));
    // How many cache lines a warp's load touches, if its lanes read `count` lines of the factor.
    const auto touched = [&](double count, bool k_is_contiguous, int64_t step) {
        const double apart =
            std::min(k_is_contiguous ? double(step) * bytes : bytes, double(line_bytes));
        return std::max(count * apart / line_bytes, 1.0);
    };
    const double lines =
        std::max(warp_size / (down * across), 1.0) *
        (touched(std::min<double>(down, warp_size), args.a.op != GPU_OP_N, args.a.step) +
         touched(std::clamp(warp_size / down, 1.0, across), args.b.op == GPU_OP_N, args.b.step));
    const double warps = down * across * items / warp_size / queue.multiprocessors;
    const double per_line = lines > 24 && warps > 64 ? cost.evicted_line : cost.line;
    const double busy = warps * (cost.warp + side * side * cost.result +
                                 k * side * (lines * per_line + bytes * cost.byte));
    const double chain =
        k * (side > 1 ? cost.wait_for_four : cost.wait_for_one) + (side - 1) * cost.longer_start;
    // Threads go down C first, so an A that L2 cannot hold is read again for each column.
    const double bytes_of_a = double(args.m) * k * bytes;
    const double rereads =
        bytes_of_a > 150e3 * queue.multiprocessors ? (across - 1) * bytes_of_a * items : 0;
    return cost.launch + slowest_of({busy, chain,
                                     (bytes_moved(args) + rereads) / cost.bytes_per_microsecond /
                                         queue.multiprocessors});
}

double direct_microseconds(const gpu_queue &queue, const gpu_gemm_args &args)
{
    return std::min(microseconds_with(queue, args, 1), microseconds_with(queue, args, 2));
}

gpu_error gemm_direct(gpu_queue &queue, const gpu_gemm_args &args)
{
    const bool takes_four = microseconds_with(queue, args, 2) < microseconds_with(queue, args, 1);
    queue.kernel = "direct";
    return with_element_type(args.type, [&](auto element) {
        using T = decltype(element);
        if constexpr (sizeof(T) < 16)
            if (is_large_outer_product(queue, args)) return launch_direct<T, 2, 8>(queue, args);
        return takes_four ? launch_direct<T, 2, 2>(queue, args)
                          : launch_direct<T, 1, 1>(queue, args);
    });
}
