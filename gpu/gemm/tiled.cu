// Chooses the tile for a tiled gemm.
#include "tiled_plan.cuh"

using C = Complex<float>;
using Z = Complex<double>;
#define TT(T, r, c, regs) tiled<T, FlexibleWarp<TensorWarp<T, r, c>>, regs>()
#define PP(T, r, c, wd, wa, d, st, regs) tiled<T, PipelinedWarp<T, r, c, wd, wa, d, st>, regs>()
#define REAL(T, st) TT(T, 2, 1, 64), TT(T, 8, 1, 80), TT(T, 4, 2, 80), TT(T, 4, 4, 128), TT(T, 6, 3, 128), \
  PP(T, 8, 4, 2, 4, 16, 4, 255), PP(T, 8, 4, 2, 2, 16, st, 255), PP(T, 4, 4, 2, 2, 16, st, 168), PP(T, 4, 2, 2, 2, 16, st, 96), PP(T, 4, 4, 4, 1, 16, 3, 168), PP(T, 2, 2, 2, 2, 16, 4, 80), PP(T, 4, 4, 4, 2, 16, st, 128), PP(T, 4, 2, 4, 1, 16, 3, 128)
#define CPLX(T, d, st) TT(T, 1, 1, 64), TT(T, 4, 1, 80), TT(T, 2, 2, 80), TT(T, 4, 2, 128), TT(T, 3, 3, 128), \
  PP(T, 4, 4, 4, 2, 16, 3, 255), PP(T, 4, 4, 2, 2, d, st, 255), PP(T, 4, 2, 2, 2, d, st, 168), PP(T, 2, 2, 2, 2, d, st, 128), PP(T, 2, 2, 4, 1, d, st, 128), PP(T, 2, 1, 2, 2, 16, 3, 96)

template <class T, size_t count>
static gpu_error run(gpu_queue &queue, const gpu_gemm_args &args, const TiledKernel<T> (&table)[count])
{
    const TiledKernel<T> &kernel = table[KNOB("TILE", 2) % count];
    const BlockShape shape = kernel.is_pipelined() ? kernel.shape : BlockShape{int(KNOB("WD", 2)), int(KNOB("WA", 2)), int(KNOB("WK", 1)), int(KNOB("DEPTH", 16)), int(KNOB("STAGES", 3))};
    const Split split = split_into(args, KNOB("PARTS", 1), kernel.is_pipelined() ? shape.depth : 8);
    const TiledPlan plan = plan_tiles(args, kernel, shape, KNOB("TR", args.n > args.m), split);
    if (size_t(plan.shared_bytes) > queue.max_shared_bytes) return "too large";
    return launch_tiled(queue, args, kernel, plan);
}
#if !defined(PART) || PART == 0
static const TiledKernel<float> ks[] = {REAL(float, 4)};
gpu_error tiled_s(gpu_queue &queue, const gpu_gemm_args &args) { return run(queue, args, ks); }
#endif
#if !defined(PART) || PART == 1
static const TiledKernel<double> kd[] = {REAL(double, 3)};
gpu_error tiled_d(gpu_queue &queue, const gpu_gemm_args &args) { return run(queue, args, kd); }
#endif
#if !defined(PART) || PART == 2
static const TiledKernel<C> kc[] = {CPLX(C, 16, 3)};
gpu_error tiled_c(gpu_queue &queue, const gpu_gemm_args &args) { return run(queue, args, kc); }
#endif
#if !defined(PART) || PART == 3
static const TiledKernel<Z> kz[] = {CPLX(Z, 8, 4)};
gpu_error tiled_z(gpu_queue &queue, const gpu_gemm_args &args) { return run(queue, args, kz); }
#endif
#if PART == 0
gpu_error tiled_d(gpu_queue &, const gpu_gemm_args &), tiled_c(gpu_queue &, const gpu_gemm_args &), tiled_z(gpu_queue &, const gpu_gemm_args &);
gpu_error gemm_tiled(gpu_queue &queue, const gpu_gemm_args &args)
{
    return (args.type == GPU_S ? tiled_s : args.type == GPU_D ? tiled_d : args.type == GPU_C ? tiled_c : tiled_z)(queue, args);
}
#endif
