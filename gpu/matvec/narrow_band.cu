// A long band of a few diagonals times a vector. A thread sums one line straight from global
// memory. A warp's lines lie in one short run of A, so L1 serves all but its first load.
#include "parts.cuh"

namespace
{

constexpr int threads = 256, most_terms = 24, terms_in_flight = 4;

// What all lines have in common about one of their terms.
struct Term {
    int shift; // from the line's index to that of x
    int bytes; // from the line's place on the diagonal to the element
};

template <class T>
struct NarrowBand {
    gpu_operand a;
    int origin, column_bytes;
    Strided<T, int> x, y;
    Scalar<T> alpha, beta;
    T *parts;
    int first_line, end_line, x_length, first_waiting, waiting;
    Diagonal diagonal;
    int term_count = 0;
    unsigned conjugated = 0; // a bit for each term
    Term terms[most_terms] = {};
};

} // namespace

template <class T, bool is_in_place>
static __global__ void __launch_bounds__(threads) narrow_band_kernel(NarrowBand<T> job)
{
    let_next_kernel_start();
    const Update<T> update{job.alpha.load(), job.beta.load()};
    const int line = job.first_line + int(blockIdx.x * threads + threadIdx.x);
    const bool is_inside = line < job.end_line && update.changes_c();
    T *const x = job.x.start(blockIdx.y), *const y = job.y.start(blockIdx.y);
    const uintptr_t on_diagonal =
        uintptr_t(item_of<T>(job.a, blockIdx.y) + job.origin) + int64_t(line) * job.column_bytes;
    const T old = !is_in_place && is_inside && update.reads_c() ? job.y.at(y, line) : T{};

    T sum{}, own_element{}, own_x{};
    const unsigned x_length = is_inside && update.reads_factors() ? job.x_length : 0;
    if (job.diagonal != Diagonal::with_others && x_length) {
        if (job.diagonal != Diagonal::unit) own_element = *global_pointer<T>(on_diagonal);
        own_x = job.x.at(x, line);
    }
#pragma unroll
    for (int first = 0; first < most_terms; first += terms_in_flight) {
        if (first >= job.term_count) break;
        T elements[terms_in_flight] = {}, factors[terms_in_flight] = {};
#pragma unroll
        for (int t = 0; t < terms_in_flight; t++) {
            const Term term = job.terms[first + t];
            if (unsigned(line + term.shift) >= x_length) continue;
            elements[t] = *global_pointer<T>(on_diagonal + term.bytes);
            factors[t] = job.x.at(x, line + term.shift);
        }
#pragma unroll
        for (int t = 0; t < terms_in_flight; t++)
            add_product(sum, conjugate_if(job.conjugated >> (first + t) & 1, elements[t]),
                        factors[t]);
    }
    if (job.diagonal != Diagonal::with_others)
        sum = sum + diagonal_term(job.diagonal, &own_element, own_x);

    if (is_in_place) sync_block();
    const unsigned waiting = threadIdx.x - job.first_waiting;
    if (is_in_place && waiting < unsigned(job.waiting))
        job.parts[(blockIdx.y * gridDim.x + blockIdx.x) * job.waiting + waiting] = sum;
    else if (is_inside)
        job.y.at(y, line) = update(sum, old);
}

template <class T>
static void list_terms(NarrowBand<T> &job, const Product &product)
{
    // The line's index plus this is never an index of x.
    for (Term &term : job.terms)
        term.shift = -INT32_MAX;
    for (const bool of_columns : {false, true}) {
        if (!(of_columns ? product.sums_columns : product.sums_rows)) continue;
        const Reach reach = product.reach(of_columns);
        const int step = int((of_columns ? 1 : product.matrix.step) * sizeof(T));
        for (int shift = int(-reach.back); shift <= reach.ahead; shift++) {
            job.conjugated |= unsigned(of_columns && product.conjugates_columns) << job.term_count;
            job.terms[job.term_count++] = {shift, shift * step};
        }
    }
}

template <class T>
static gpu_error launch_narrow_band(const gpu_queue &queue, const Product &product, Scalars scalars)
{
    const Parts parts = edges_of_strips(product, threads);
    const auto kernel =
        product.is_in_place ? narrow_band_kernel<T, true> : narrow_band_kernel<T, false>;
    return in_windows(queue, product, parts, most_blocks_on_short_side, [&](const Product &window) {
        NarrowBand<T> job{window.a,
                          int(window.matrix.origin),
                          int(window.a.step * sizeof(T)),
                          {window.x, window.terms},
                          {window.y, window.lines},
                          Scalar<T>(scalars.alpha),
                          Scalar<T>(scalars.beta),
                          static_cast<T *>(queue.workspace),
                          int(window.first_line),
                          int(window.end_line),
                          int(window.terms),
                          parts.first_waiting,
                          parts.waiting,
                          window.diagonal};
        list_terms(job, window);
        const dim3 grid(unsigned(parts.strips(window)), unsigned(window.batch_count));
        const gpu_error error = launch(queue, kernel, grid, threads, 0, job);
        return error || !parts.waiting ? error : add_parts(queue, window, scalars, parts);
    });
}

bool multiply_narrow_band(gpu_queue &queue, const Product &product, Scalars scalars,
                          gpu_error &error)
{
    const Reach reach = product.whole_reach();
    // L1 cannot keep up with longer columns.
    const int most_column_bytes = product.sums_rows && product.sums_columns ? 96 : 64;
    if (product.structure.storage != GPU_BAND || !is_narrow(product) ||
        reach.back + reach.ahead >= most_terms || product.a.step > (1 << 20) ||
        (product.structure.below + product.structure.above + 1) * bytes_of(product.type) >
            most_column_bytes ||
        product.lines < 2 * warp_size)
        return false;
    queue.kernel = "narrow_band";
    error = with_element_type(product.type, [&](auto element) {
        return launch_narrow_band<decltype(element)>(queue, product, scalars);
    });
    return true;
}
