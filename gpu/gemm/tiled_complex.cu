// The tiled kernels of types c and z.
#include "tiled_table.cuh"

// After each warp comes the limit on its threads' registers. The costs were fitted on an H100.
template <class T, int depth, int stages>
static Table<TiledKernel> kernels_of()
{
    constexpr auto cost = [](double in_c, double in_z) { return sizeof(T) == 8 ? in_c : in_z; };
    static constexpr TiledKernel kernels[] = {
        flexible<TensorWarp<T, 1, 1>, 64>(of_small_shares, cost(0.67, 1.00)),
        flexible<TensorWarp<T, 4, 2>, 128>(of_large_shares, cost(1.03, 0.83)),
        pipelined<PipelinedWarp<T, 4, 4, 2, 2, depth, stages>, 255>(cost(0.79, 0.80)),
        pipelined<PipelinedWarp<T, 4, 2, 2, 2, depth, stages>, 168>(cost(1.08, 0.73)),
        pipelined<PipelinedWarp<T, 2, 2, 2, 2, depth, stages>, 128>(cost(0.74, 0.76)),
        pipelined<PipelinedWarp<T, 2, 2, 4, 1, depth, stages>, 128>(cost(0.76, 1.03)),
        pipelined<PipelinedWarp<T, 2, 1, 2, 2, 16, 3>, 96>(cost(0.91, 3.10)),
        flexible<PlainWarp<T, 1, 1>, 64>(of_small_shares, 3),
        flexible<PlainWarp<T, 4, 2>, 128>(of_large_shares, 1.2),
    };
    return kernels;
}

Table<TiledKernel> complex_tiled_kernels(gpu_type type)
{
    return type == GPU_C ? kernels_of<Complex<float>, 16, 3>()
                         : kernels_of<Complex<double>, 8, 4>();
}
