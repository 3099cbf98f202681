// Chooses the kernel for a gemm.
#include "costs.cuh"
#include "gpu/generated/matvec.h"
#include "remembered.cuh"
#include "scattered.cuh"
#include "vendor.cuh"

static bool has_product(const gpu_gemm_args &args)
{
    return args.k > 0 && !is_zero_on_host(args.alpha) && args.a.data && args.b.data;
}

// Staging pays once every multiprocessor has several blocks of items to load. Short sums need more
// of them, because the direct kernel does those well.
static bool suits_staging(const gpu_queue &queue, const gpu_gemm_args &args)
{
    const double least_bytes = (args.k > 8 ? 30e3 : 300e3) * queue.multiprocessors;
    return args.batch_count >= 4 * queue.multiprocessors && smaller(args.m, args.n) > 1 &&
           bytes_moved(args) > least_bytes && gemm_can_stage(queue, args);
}

// On the tensor cores, our kernels beat cuBLAS in single precision. In double precision they fall
// behind where the arithmetic sets the pace, unless C is small and k has to be split.
static bool vendor_is_faster(const gpu_queue &queue, const gpu_gemm_args &args)
{
    const int64_t shortest = std::min({args.m, args.n, args.k}), longer = larger(args.m, args.n);
    if (!queue.fast_doubles) return shortest >= 32;
    return (args.type == GPU_D || args.type == GPU_Z) && shortest >= 112 && args.k / 8 <= longer &&
           (args.batch_count < queue.multiprocessors || longer > 256);
}

// Whether C is a vector, and the other vector needs no conjugation, nor a matrix that is not
// transposed.
static bool is_gemv(const gpu_gemm_args &args)
{
    const bool is_complex_type = args.type == GPU_C || args.type == GPU_Z;
    const bool conjugates_a = is_complex_type && args.a.op == GPU_OP_C;
    const bool conjugates_b = is_complex_type && args.b.op == GPU_OP_C;
    return !conjugates_b && (args.n == 1 || (args.m == 1 && !conjugates_a));
}

// If C is a row, this computes its transpose.
static gpu_matvec_args as_gemv(const gpu_gemm_args &args)
{
    const bool is_row = args.n > 1;
    gpu_matvec_args gemv{};
    gemv.type = args.type;
    gemv.batch_count = args.batch_count;
    gemv.alpha = args.alpha;
    gemv.beta = args.beta;
    gemv.a = is_row ? args.b : args.a;
    gemv.x = is_row ? args.a : args.b;
    gemv.y = args.c;
    if (is_row)
        gemv.a.op = args.b.op == GPU_OP_N ? GPU_OP_T : GPU_OP_N;
    else
        gemv.y.step = 1;
    if ((gemv.x.op == GPU_OP_N) != is_row) gemv.x.step = 1;
    gemv.x.op = GPU_OP_N;
    const int64_t lines = is_row ? args.n : args.m;
    gemv.m = gemv.a.op == GPU_OP_N ? lines : args.k;
    gemv.n = gemv.a.op == GPU_OP_N ? args.k : lines;
    gemv.structure = {GPU_FULL, GPU_GENERAL, false, false, gemv.m, gemv.n, gemv.m - 1, gemv.n - 1};
    return gemv;
}

// Chooses among the kernels that keep to the product's order.
static gpu_error multiply_small(gpu_queue &queue, const gpu_gemm_args &args)
{
    if (suits_staging(queue, args)) return gemm_staged(queue, args);
    if (uses_tensor_cores(queue, args)) {
        if (suits_scattering(queue, args)) return gemm_scattered(queue, args);
        const bool is_spread = with_element_type(args.type, [&](auto element) {
            return count_spread_steps<decltype(element)>(args.m, args.n, args.k, args.a.op,
                                                         args.b.op);
        });
        if (!is_spread) return gemm_tiled(queue, args, recall_tiling(queue, args));
        return (gemm_can_stage(queue, args) ? gemm_staged : gemm_in_warps)(queue, args);
    }
    if (args.k > 4 && is_gemv(args) && args.n == 1 && args.a.op == GPU_OP_N) {
        const gpu_matvec_args gemv = as_gemv(args);
        return gpu_matvec(&queue, &gemv);
    }
    if (args.k > 4 && suits_scattering(queue, args)) return gemm_scattered(queue, args);
    if (args.k > 8 && gemm_can_stage(queue, args)) return gemm_staged(queue, args);
    return gemm_direct(queue, args);
}

gpu_error gpu_gemm(gpu_queue *queue, const gpu_gemm_args *args)
{
    if (!has_product(*args)) return gemm_direct(*queue, *args);
    if (is_small(*args)) return multiply_small(*queue, *args);
    if (suits_staging(*queue, *args)) return gemm_staged(*queue, *args);
    if (is_large_outer_product(*queue, *args)) return gemm_direct(*queue, *args);
    if (args->k > 4 && is_gemv(*args)) {
        const gpu_matvec_args gemv = as_gemv(*args);
        // Down the columns, every block would gather all of a scattered x.
        if (gemv.a.op == GPU_OP_N || gemv.x.step <= 2 || gemv.n == 1)
            return gpu_matvec(queue, &gemv);
    }
    if (vendor_is_faster(*queue, *args) && vendor_can_multiply(*queue, *args))
        return vendor_gemm(*queue, *args);
    const Tiling tiling = recall_tiling(*queue, *args);
    return args->k <= longest_direct_sum && direct_microseconds(*queue, *args) < tiling.microseconds
               ? gemm_direct(*queue, *args)
               : gemm_tiled(*queue, *args, tiling);
}
