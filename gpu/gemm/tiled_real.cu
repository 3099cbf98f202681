// The tiled kernels of types s and d.
#include "tiled_table.cuh"

// After each warp comes the limit on its threads' registers. The costs were fitted on an H100.
template <class T, int stages>
static Table<TiledKernel> kernels_of()
{
    constexpr auto cost = [](double in_s, double in_d) { return sizeof(T) == 4 ? in_s : in_d; };
    static constexpr TiledKernel kernels[] = {
        flexible<TensorWarp<T, 2, 1>, 64>(of_small_shares, cost(1.53, 4.24)),
        flexible<TensorWarp<T, 4, 2>, 80>(of_medium_shares, cost(1.18, 1.02)),
        flexible<TensorWarp<T, 4, 4>, 128>(of_large_shares, cost(0.33, 0.10)),
        flexible<TensorWarp<T, 6, 3>, 128>(of_large_shares, cost(0.44, 0.25)),
        pipelined<PipelinedWarp<T, 8, 4, 2, 4, 16, 4>, 255>(cost(0.89, 0.75)),
        pipelined<PipelinedWarp<T, 8, 4, 2, 2, 16, stages>, 255>(cost(0.62, 0.52)),
        pipelined<PipelinedWarp<T, 4, 4, 2, 2, 16, stages>, 168>(cost(0.68, 0.43)),
        pipelined<PipelinedWarp<T, 4, 2, 2, 2, 16, stages>, 96>(cost(1.67, 1.01)),
        pipelined<PipelinedWarp<T, 4, 4, 4, 1, 16, 3>, 168>(cost(0.68, 1.86)),
        pipelined<PipelinedWarp<T, 2, 2, 2, 2, 16, 4>, 80>(cost(1.04, 0.70)),
        pipelined<PipelinedWarp<T, 4, 2, 4, 1, 16, 3>, 128>(cost(0.88, 1.52)),
        flexible<PlainWarp<T, 2, 1>, 64>(of_small_shares, 4),
        flexible<PlainWarp<T, 4, 4>, 128>(of_large_shares, 1.5),
    };
    return kernels;
}

Table<TiledKernel> real_tiled_kernels(gpu_type type)
{
    return type == GPU_S ? kernels_of<float, 4>() : kernels_of<double, 3>();
}
