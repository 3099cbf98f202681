// The tiled kernels of types s and d.
#include "tiled_table.cuh"

// After each warp comes the limit on its threads' registers. The costs were fitted on an H100.
template <class T, int stages>
static Table<TiledKernel> kernels_of()
{
    constexpr auto cost = [](double in_s, double in_d) { return sizeof(T) == 4 ? in_s : in_d; };
    static constexpr TiledKernel kernels[] = {
        flexible<TensorWarp<T, 2, 1>, 64>(of_small_shares, cost(2.01, 4.75)),
        flexible<TensorWarp<T, 4, 2>, 80>(of_medium_shares, cost(0.77, 0.70)),
        flexible<TensorWarp<T, 4, 4>, 128>(of_large_shares, cost(0.38, 0.30)),
        flexible<TensorWarp<T, 6, 3>, 128>(of_large_shares, cost(0.39, 0.47)),
        pipelined<PipelinedWarp<T, 8, 4, 2, 4, 16, 4>, 255>(cost(0.81, 0.88)),
        pipelined<PipelinedWarp<T, 8, 4, 2, 2, 16, stages>, 255>(cost(0.55, 0.53)),
        pipelined<PipelinedWarp<T, 4, 4, 2, 2, 16, stages>, 168>(cost(0.63, 0.49)),
        pipelined<PipelinedWarp<T, 4, 2, 2, 2, 16, stages>, 96>(cost(1.31, 1.08)),
        pipelined<PipelinedWarp<T, 4, 4, 4, 1, 16, 3>, 168>(cost(0.62, 1.70)),
        pipelined<PipelinedWarp<T, 2, 2, 2, 2, 16, 4>, 80>(cost(0.96, 0.77)),
        pipelined<PipelinedWarp<T, 4, 2, 4, 1, 16, 3>, 128>(cost(0.93, 1.37)),
        flexible<PlainWarp<T, 2, 1>, 64>(of_small_shares, 4),
        flexible<PlainWarp<T, 4, 4>, 128>(of_large_shares, 1.5),
    };
    return kernels;
}

Table<TiledKernel> real_tiled_kernels(gpu_type type)
{
    return type == GPU_S ? kernels_of<float, 4>() : kernels_of<double, 3>();
}
