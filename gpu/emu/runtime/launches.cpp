// The runtime's launches, with their limits, and what it says of a kernel.
#include "runtime.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>

using namespace emu;

namespace
{

// A launch's arguments may launch other kernels, between its <<<...>>> and its call.
thread_local std::vector<cudaLaunchConfig_t> configurations;

struct Arguments {
    std::vector<std::max_align_t> values;
    std::vector<void *> addresses;

    Arguments(const emu_kernel &code, void **given)
    {
        const auto places = [&](size_t i) {
            return code.parameter_bytes[i] / sizeof values[0] + 1;
        };
        size_t count = 0;
        for (size_t i = 0; i < code.parameter_count; i++)
            count += places(i);
        values.resize(count);
        std::max_align_t *next = values.data();
        for (size_t i = 0; i < code.parameter_count; next += places(i++))
            addresses.push_back(std::memcpy(next, given[i], code.parameter_bytes[i]));
    }
};

bool fits(dim3 extent, const int (&limits)[3])
{
    return extent.x - 1 < unsigned(limits[0]) && extent.y - 1 < unsigned(limits[1]) &&
           extent.z - 1 < unsigned(limits[2]);
}

int max_threads_of(const Kernel &kernel)
{
    return kernel.code->max_threads ? int(kernel.code->max_threads)
                                    : properties().maxThreadsPerBlock;
}

template <class Use>
cudaError_t with_kernel(const void *on_host, Use use)
{
    const std::lock_guard lock(device_mutex);
    const std::shared_ptr<LoadedKernel> kernel = find_kernel(on_host);
    return noted(kernel ? use(kernel) : cudaErrorInvalidDeviceFunction);
}

} // namespace

cudaError_t cudaLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                             size_t shared_bytes, cudaStream_t stream)
{
    return with_kernel(kernel, [&](const std::shared_ptr<LoadedKernel> &loaded) {
        const cudaDeviceProp &limits = properties();
        const int threads = int(block.x * block.y * block.z);
        if (!fits(grid, limits.maxGridSize) || !fits(block, limits.maxThreadsDim) ||
            threads > limits.maxThreadsPerBlock)
            return cudaErrorInvalidConfiguration;
        if (threads > max_threads_of(*loaded) || shared_bytes > loaded->max_dynamic_shared_bytes)
            return cudaErrorInvalidValue;
        enqueue(stream, [=, kept = std::make_shared<Arguments>(*loaded->code, arguments)] {
            run_grid({loaded.get(), grid, block, shared_bytes, kept->addresses.data()});
        });
        return cudaSuccess;
    });
}

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *config, const void *kernel,
                                void **arguments)
{
    return cudaLaunchKernel(kernel, config->gridDim, config->blockDim, arguments,
                            config->dynamicSmemBytes, config->stream);
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attributes, const void *kernel)
{
    return with_kernel(kernel, [&](const std::shared_ptr<LoadedKernel> &loaded) {
        if (!attributes) return cudaErrorInvalidValue;
        *attributes = {};
        attributes->sharedSizeBytes = loaded->static_shared_bytes;
        attributes->maxDynamicSharedSizeBytes = int(loaded->max_dynamic_shared_bytes);
        attributes->maxThreadsPerBlock = max_threads_of(*loaded);
        // So few that they limit no launch.
        attributes->numRegs = 32;
        attributes->ptxVersion = attributes->binaryVersion = card().architecture;
        return cudaSuccess;
    });
}

cudaError_t cudaFuncSetAttribute(const void *kernel, cudaFuncAttribute attribute, int value)
{
    return with_kernel(kernel, [&](const std::shared_ptr<LoadedKernel> &loaded) {
        if (attribute == cudaFuncAttributePreferredSharedMemoryCarveout) return cudaSuccess;
        if (attribute != cudaFuncAttributeMaxDynamicSharedMemorySize || value < 0 ||
            value + loaded->static_shared_bytes > card().max_shared_bytes)
            return cudaErrorInvalidValue;
        loaded->max_dynamic_shared_bytes = value;
        return cudaSuccess;
    });
}

cudaError_t cudaFuncSetCacheConfig(const void *kernel, cudaFuncCache)
{
    return with_kernel(kernel, [](const std::shared_ptr<LoadedKernel> &) { return cudaSuccess; });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *kernel,
                                                          int threads, size_t shared_bytes)
{
    return with_kernel(kernel, [&](const std::shared_ptr<LoadedKernel> &loaded) {
        const cudaDeviceProp &limits = properties();
        if (!blocks || threads <= 0) return cudaErrorInvalidValue;
        *blocks = 0;
        if (threads > max_threads_of(*loaded) || shared_bytes > loaded->max_dynamic_shared_bytes)
            return cudaSuccess;
        const int warps = (threads + limits.warpSize - 1) / limits.warpSize;
        const size_t kept_by_system =
            limits.sharedMemPerMultiprocessor - limits.sharedMemPerBlockOptin;
        const size_t of_block = loaded->static_shared_bytes + shared_bytes + kept_by_system;
        *blocks =
            std::min({limits.maxBlocksPerMultiProcessor,
                      limits.maxThreadsPerMultiProcessor / limits.warpSize / warps,
                      int(limits.sharedMemPerMultiprocessor / std::max<size_t>(of_block, 1))});
        return cudaSuccess;
    });
}

// NOLINTBEGIN(bugprone-reserved-identifier): Clang chooses these names
unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes,
                                     cudaStream_t stream)
{
    configurations.push_back({grid, block, shared_bytes, stream, nullptr, 0});
    return 0;
}

extern "C" [[gnu::visibility("default")]] cudaError_t
__cudaPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared_bytes, cudaStream_t *stream)
{
    if (configurations.empty()) stop("a kernel was called without <<<...>>>");
    const cudaLaunchConfig_t config = configurations.back();
    configurations.pop_back();
    *grid = config.gridDim;
    *block = config.blockDim;
    *shared_bytes = config.dynamicSmemBytes;
    *stream = config.stream;
    return cudaSuccess;
}
// NOLINTEND(bugprone-reserved-identifier)
