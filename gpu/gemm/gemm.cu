// Chooses the kernel for a gemm.
#include "gemm.cuh"
#include "gpu/generated/matvec.h"
#include "vendor.cuh"

// For each type, the range of m and n in which the tiled kernel is as fast as cuBLAS, provided that
// the batch fills the chip.
static const struct {
    int least, most;
} tiled_sides[] = {{24, 256}, {24, 80}, {1, 256}, {1, 96}};

static bool has_product(const gpu_gemm_args &args)
{
    const bool alpha_is_zero = !args.alpha.device && args.alpha.re == 0 && args.alpha.im == 0;
    return args.k > 0 && !alpha_is_zero && args.a.data && args.b.data;
}

// With few items cuBLAS has the advantage of kernels for many more shapes.
static bool vendor_is_faster(const gpu_queue &queue, const gpu_gemm_args &args)
{
    return args.batch_count < queue.multiprocessors ||
           std::min(args.m, args.n) < tiled_sides[args.type].least ||
           std::max(args.m, args.n) > tiled_sides[args.type].most;
}

static gpu_error as_gemv(gpu_queue &queue, const gpu_gemm_args &args)
{
    const bool wide = args.n > 1;
    gpu_matvec_args v{};
    v.type = args.type; v.batch_count = args.batch_count; v.alpha = args.alpha; v.beta = args.beta;
    v.a = wide ? args.b : args.a; v.x = wide ? args.a : args.b; v.y = args.c;
    if (wide) v.a.op = v.a.op == GPU_OP_N ? GPU_OP_T : GPU_OP_N; else v.y.step = 1;
    if ((v.x.op == GPU_OP_N) != wide) v.x.step = 1;
    v.x.op = GPU_OP_N;
    const int64_t lines = wide ? args.n : args.m;
    v.m = v.a.op == GPU_OP_N ? lines : args.k; v.n = v.a.op == GPU_OP_N ? args.k : lines;
    v.structure = {GPU_FULL, GPU_GENERAL, false, false, v.m, v.n, v.m - 1, v.n - 1};
    return gpu_matvec(&queue, &v);
}

gpu_error gpu_gemm(gpu_queue *queue, const gpu_gemm_args *args)
{
    if (!has_product(*args)) return gemm_direct(*queue, *args);
    switch (KNOB("KERNEL", 0)) {
    case 1: return gemm_direct(*queue, *args);
    case 2: return gemm_can_stage(*queue, *args) ? gemm_staged(*queue, *args) : "no";
    case 4: return gemm_tiled(*queue, *args);
    case 8: return as_gemv(*queue, *args);
    case 5: return vendor_can_multiply(*queue, *args) ? vendor_gemm(*queue, *args) : "no";
    }
    if (gemm_can_stage(*queue, *args)) return gemm_staged(*queue, *args);
    return gemm_tiled(*queue, *args);
}
