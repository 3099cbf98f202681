// The kernel for a few small products. It keeps to either order, and needs k > 0, and A and B that
// are not null.
#pragma once

#include "gemm.cuh"

bool suits_scattering(const gpu_queue &queue, const gpu_gemm_args &args);
gpu_error gemm_scattered(gpu_queue &queue, const gpu_gemm_args &args);
