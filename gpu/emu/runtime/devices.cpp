// What the runtime says of its one device.
#include "runtime.hpp"

#include <cstring>
#include <unistd.h>

using namespace emu;

namespace
{

cudaDeviceProp describe_card()
{
    cudaDeviceProp all{};
    std::strncpy(all.name, "emulated device", sizeof all.name - 1);
    all.totalGlobalMem = size_t(sysconf(_SC_PHYS_PAGES)) * getpagesize();
    all.totalConstMem = 64 * 1024;
    all.sharedMemPerBlock = default_shared_bytes;
    all.sharedMemPerBlockOptin = card().max_shared_bytes;
    // From sm_80 on, the system keeps 1 KiB for each block.
    all.sharedMemPerMultiprocessor =
        card().max_shared_bytes + (card().architecture < 80 ? 0 : 1024);
    all.major = card().architecture / 10;
    all.minor = card().architecture % 10;
    // Few, so that grids sized by the chip loop already on small problems.
    all.multiProcessorCount = 2;
    all.warpSize = 32;
    all.maxThreadsPerBlock = all.maxThreadsDim[0] = all.maxThreadsDim[1] = 1024;
    all.maxThreadsDim[2] = 64;
    all.maxGridSize[0] = INT32_MAX;
    all.maxGridSize[1] = all.maxGridSize[2] = 65535;
    all.maxThreadsPerMultiProcessor = card().threads_per_multiprocessor;
    all.maxBlocksPerMultiProcessor = 16;
    all.regsPerBlock = all.regsPerMultiprocessor = 65536;
    // These four stand for no hardware, but programs divide by them.
    all.clockRate = all.memoryClockRate = 1000000;
    all.memoryBusWidth = 256;
    all.l2CacheSize = 4 << 20;
    all.singleToDoublePrecisionPerfRatio = card().singles_per_double;
    all.canMapHostMemory = all.unifiedAddressing = all.managedMemory = 1;
    return all;
}

// Returns -1 for an unknown attribute.
int value_of(cudaDeviceAttr attribute)
{
    const cudaDeviceProp &all = properties();
    switch (attribute) {
    case cudaDevAttrMaxThreadsPerBlock: return all.maxThreadsPerBlock;
    case cudaDevAttrMaxBlockDimX:
    case cudaDevAttrMaxBlockDimY:
    case cudaDevAttrMaxBlockDimZ: return all.maxThreadsDim[attribute - cudaDevAttrMaxBlockDimX];
    case cudaDevAttrMaxGridDimX:
    case cudaDevAttrMaxGridDimY:
    case cudaDevAttrMaxGridDimZ: return all.maxGridSize[attribute - cudaDevAttrMaxGridDimX];
    case cudaDevAttrMaxSharedMemoryPerBlock: return int(all.sharedMemPerBlock);
    case cudaDevAttrTotalConstantMemory: return int(all.totalConstMem);
    case cudaDevAttrWarpSize: return all.warpSize;
    case cudaDevAttrMaxRegistersPerBlock: return all.regsPerBlock;
    case cudaDevAttrClockRate: return all.clockRate;
    case cudaDevAttrMultiProcessorCount: return all.multiProcessorCount;
    case cudaDevAttrIntegrated: return all.integrated;
    case cudaDevAttrCanMapHostMemory: return all.canMapHostMemory;
    case cudaDevAttrMemoryClockRate: return all.memoryClockRate;
    case cudaDevAttrGlobalMemoryBusWidth: return all.memoryBusWidth;
    case cudaDevAttrL2CacheSize: return all.l2CacheSize;
    case cudaDevAttrMaxThreadsPerMultiProcessor: return all.maxThreadsPerMultiProcessor;
    case cudaDevAttrUnifiedAddressing: return all.unifiedAddressing;
    case cudaDevAttrComputeCapabilityMajor: return all.major;
    case cudaDevAttrComputeCapabilityMinor: return all.minor;
    case cudaDevAttrMaxSharedMemoryPerMultiprocessor: return int(all.sharedMemPerMultiprocessor);
    case cudaDevAttrMaxRegistersPerMultiprocessor: return all.regsPerMultiprocessor;
    case cudaDevAttrManagedMemory: return all.managedMemory;
    case cudaDevAttrSingleToDoublePrecisionPerfRatio: return all.singleToDoublePrecisionPerfRatio;
    case cudaDevAttrCooperativeLaunch: return all.cooperativeLaunch;
    case cudaDevAttrMaxSharedMemoryPerBlockOptin: return int(all.sharedMemPerBlockOptin);
    case cudaDevAttrMaxBlocksPerMultiprocessor: return all.maxBlocksPerMultiProcessor;
    }
    return -1;
}

template <class T>
cudaError_t give(T *result, const T &value, int device = 0)
{
    if (!result) return noted(cudaErrorInvalidValue);
    if (device) return noted(cudaErrorInvalidDevice);
    *result = value;
    return cudaSuccess;
}

} // namespace

const cudaDeviceProp &emu::properties()
{
    static const cudaDeviceProp all = describe_card();
    return all;
}

cudaError_t cudaGetDeviceCount(int *count)
{
    return give(count, 1);
}

cudaError_t cudaGetDevice(int *device)
{
    return give(device, 0);
}

cudaError_t cudaSetDevice(int device)
{
    return noted(device ? cudaErrorInvalidDevice : cudaSuccess);
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp *properties, int device)
{
    return give(properties, emu::properties(), device);
}

cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr attribute, int device)
{
    const int known = value_of(attribute);
    return known < 0 ? noted(cudaErrorInvalidValue) : give(value, known, device);
}

cudaError_t cudaDeviceSynchronize()
{
    emu_device_wait();
    return cudaSuccess;
}

cudaError_t cudaDeviceReset()
{
    return cudaDeviceSynchronize();
}

cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t)
{
    return noted(unsigned(limit) > cudaLimitMallocHeapSize ? cudaErrorInvalidValue : cudaSuccess);
}

// Zeros say that the device has no priorities.
cudaError_t cudaDeviceGetStreamPriorityRange(int *least, int *greatest)
{
    if (least) *least = 0;
    if (greatest) *greatest = 0;
    return cudaSuccess;
}

cudaError_t cudaRuntimeGetVersion(int *version)
{
    return give(version, CUDART_VERSION);
}

cudaError_t cudaDriverGetVersion(int *version)
{
    return give(version, CUDART_VERSION);
}

cudaError_t cudaMemGetInfo(size_t *free_bytes, size_t *total_bytes)
{
    const cudaError_t error = give(total_bytes, properties().totalGlobalMem);
    return error ? error : give(free_bytes, size_t(sysconf(_SC_AVPHYS_PAGES)) * getpagesize());
}
