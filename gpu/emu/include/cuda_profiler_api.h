/* No profiler watches the emulated device, and without one these do nothing on a card either. */
#pragma once

#include "cuda_runtime_api.h"

static __inline__ cudaError_t cudaProfilerStart(void)
{
    return cudaSuccess;
}

static __inline__ cudaError_t cudaProfilerStop(void)
{
    return cudaSuccess;
}
