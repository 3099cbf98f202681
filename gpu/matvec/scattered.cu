// Small rectangles, scattered over the chip in strips of lines. A block loads all of its strip at
// once, with many threads. A thread for each line then sums it, in the order of terms.cuh.
#include "gpu/async_copy.cuh"
#include "product.cuh"
#include "terms.cuh"
#include "tuning.cuh"

namespace
{

constexpr int most_threads = 256, log_strip = 4, strip = 1 << log_strip, copies_of_thread = 4;

struct Job {
    gpu_operand a, x, y;
    int lines, terms;
    Divisor rows; // of a whole strip, as it is stored
    int elements; // of the same
    int log_strips;
    int step; // from column to column in shared memory
    int scramble;
};

} // namespace

template <class T>
static __global__ void __launch_bounds__(most_threads)
    scattered_kernel(int64_t first_block, Job job, Scalar<T> alpha, Scalar<T> beta)
{
    const int64_t block = first_block + blockIdx.x, item = block >> job.log_strips;
    const int first_line = int(block - (item << job.log_strips)) << log_strip;
    const int lines = smaller(job.lines - first_line, strip), own = int(threadIdx.x);
    if (lines <= 0) return;
    const Update<T> update{alpha.load(), beta.load()};
    const bool sums_rows = job.a.op == GPU_OP_N;
    const T *const a = item_of<T>(job.a, item) + first_line * (sums_rows ? 1 : job.a.step);
    const VectorView<T> x(job.x, item, job.terms), y(job.y, item, job.lines);
    if (!update.changes_c()) return;

    T *const shared_x = shared_memory<T>(), *const shared_a = shared_x + job.terms;
    const int terms = update.reads_factors() ? job.terms : 0;
#pragma unroll 1
    for (int term = own; term < terms; term += int(blockDim.x))
        async_copy<sizeof(T)>(shared_x + term, &x[term]);
#pragma unroll copies_of_thread
    for (int i = own; i < (terms ? job.elements : 0); i += int(blockDim.x)) {
        unsigned col = i;
        const unsigned row = split(col, job.rows);
        if (int(sums_rows ? row : col) < lines)
            async_copy<sizeof(T)>(shared_a + (row + col * job.step), a + (row + col * job.a.step));
    }
    const T old = own < lines && update.reads_c() ? y[first_line + own] : T{};
    wait_for_staging();
    if (own >= lines) return;

    // The terms are a multiple of the scramble's period, so each is met once.
    const T *const line = shared_a + own * (sums_rows ? 1 : job.step);
    const int along = sums_rows ? job.step : 1;
    const int flipped = (first_line + own) & job.scramble;
    T sum{};
#pragma unroll 8
    for (int turn = 0; turn < terms; turn++)
        add_product(sum, conjugate_if(job.a.op == GPU_OP_C, line[(turn ^ flipped) * along]),
                    shared_x[turn ^ flipped]);
    y[first_line + own] = update(sum, old);
}

static int elements_of_strip(const Product &product)
{
    return int(smaller<int64_t>(product.lines, strip) * product.terms);
}

static int threads_for(const Product &product)
{
    return int(ceil_div(elements_of_strip(product), copies_of_thread * warp_size)) * warp_size;
}

bool suits_scattering(const gpu_queue &queue, const Product &product)
{
    const int most = product.sums_columns && product.terms > warp_size
                         ? most_scattered_threads_of_long_columns
                         : most_scattered_threads;
    return product.batch_count <= most * int64_t(queue.multiprocessors) /
                                      (ceil_div(product.lines, strip) * threads_for(product));
}

gpu_error multiply_scattered(gpu_queue &queue, const Product &product, Scalars scalars)
{
    queue.kernel = "scattered_lines";
    return with_element_type(product.type, [&](auto element) {
        using T = decltype(element);
        const int lines = int(product.lines), terms = int(product.terms);
        const int scramble = product.sums_rows ? 0 : scramble_for<T>(terms);
        const int rows = product.sums_rows ? smaller(lines, strip) : terms;
        const int cols = product.sums_rows ? terms : smaller(lines, strip);
        const Job job{product.a,
                      product.x,
                      product.y,
                      lines,
                      terms,
                      Divisor(rows),
                      elements_of_strip(product),
                      (lines > strip) + (lines > 2 * strip),
                      scramble || product.sums_rows ? rows : rows | 1,
                      scramble};
        return launch_blocks(queue, scattered_kernel<T>, product.batch_count << job.log_strips,
                             threads_for(product), (terms + cols * job.step) * sizeof(T), job,
                             Scalar<T>(scalars.alpha), Scalar<T>(scalars.beta));
    });
}
