// What the files of the CUDA runtime share. They stand on the emulated device as CUDA's runtime
// stands on its driver.
#pragma once

#include "gpu/emu/device/internal.hpp"
#include "gpu/emu/include/cuda_runtime_api.h"

namespace emu
{

// Keeps an error for cudaGetLastError, and returns it.
cudaError_t noted(cudaError_t error);

// What a block may have unless its kernel asks for more.
constexpr size_t default_shared_bytes = 48 * 1024;
const cudaDeviceProp &properties();

struct LoadedKernel : Kernel {
    size_t static_shared_bytes, max_dynamic_shared_bytes;
};

// These take the address that host code knows, and return null if it is of no such thing. The
// caller holds device_mutex.
std::shared_ptr<LoadedKernel> find_kernel(const void *on_host);
const emu_variable *find_variable(const void *on_host);

} // namespace emu
