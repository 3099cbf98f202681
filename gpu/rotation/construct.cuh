// Constructs a rotation for each item of a batch, where its arguments lie: on the host, or in a
// kernel. A Construction has a HOST_DEVICE function construct(item).
#pragma once

#include "gpu/index.cuh"

constexpr int construction_threads = 128;

template <class Construction>
static __global__ void __launch_bounds__(construction_threads)
    construct_items(int64_t first_block, int64_t count, Construction construction)
{
    const int64_t item = (first_block + blockIdx.x) * construction_threads + threadIdx.x;
    if (item < count) construction.construct(item);
}

template <class Construction>
static gpu_error run_construction(gpu_queue &queue, bool on_host, int64_t count,
                                  Construction construction)
{
    queue.kernel = on_host ? "host" : "construct";
    if (!on_host)
        return launch_blocks(queue, construct_items<Construction>,
                             ceil_div(count, construction_threads), construction_threads, 0, count,
                             construction);
    for (int64_t item = 0; item < count; item++)
        construction.construct(item);
    return nullptr;
}
