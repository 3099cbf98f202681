// gemm on double complex matrices of at most 2 by 2, whose elements are as wide as any access.
// A thread makes one element of C, and starts all its loads at once.
#include "gemm.cuh"

using Z = Complex<double>;
constexpr int tiny_threads = 128, tiny_side = 2;

static __global__ __launch_bounds__(tiny_threads) void tiny_kernel(int64_t first_block,
                                                                   gpu_gemm_args args,
                                                                   Scalar<Z> alpha, Scalar<Z> beta)
{
    const int row_bits = int(args.m) - 1, col_bits = int(args.n) - 1;
    const int row = int(threadIdx.x) & row_bits, col = int(threadIdx.x) >> row_bits & col_bits;
    const int64_t item =
        ((first_block + blockIdx.x) * tiny_threads + threadIdx.x) >> (row_bits + col_bits);
    const Update<Z> update{alpha.load(), beta.load()};
    if (item >= args.batch_count || !update.changes_c()) return;

    const int terms = update.reads_factors() ? int(args.k) : 0;
    const auto a =
        left_factor(terms ? item_of<const Z>(args.a, item) : nullptr, args.a.step, args.a.op);
    const auto b =
        right_factor(terms ? item_of<const Z>(args.b, item) : nullptr, args.b.step, args.b.op);
    Z *c = item_of<Z>(args.c, item) + row + col * args.c.step;
    const Z old = update.reads_c() ? *c : Z{};
    Z left[tiny_side], right[tiny_side], sum{};
#pragma unroll
    for (int l = 0; l < tiny_side; l++) {
        left[l] = l < terms ? a(row, l) : Z{};
        right[l] = l < terms ? b(col, l) : Z{};
    }
#pragma unroll
    for (int l = 0; l < tiny_side; l++)
        add_product(sum, left[l], right[l]);
    *c = update(sum, old);
}

bool gemm_is_tiny(const gpu_gemm_args &args)
{
    return args.type == GPU_Z && args.c.indirect && std::max({args.m, args.n, args.k}) <= tiny_side;
}

gpu_error gemm_tiny(gpu_queue &queue, const gpu_gemm_args &args)
{
    queue.kernel = "tiny";
    return launch_blocks(queue, tiny_kernel,
                         ceil_div(args.m * args.n * args.batch_count, tiny_threads), tiny_threads,
                         0, args, Scalar<Z>(args.alpha), Scalar<Z>(args.beta));
}
