// The runtime's allocation of memory.
#include "runtime.hpp"

using namespace emu;

namespace
{

cudaError_t allocate_to(void **memory, size_t bytes, Memory kind)
{
    if (!memory) return noted(cudaErrorInvalidValue);
    *memory = bytes ? allocate(bytes, kind) : nullptr;
    return noted(bytes && !*memory ? cudaErrorMemoryAllocation : cudaSuccess);
}

cudaError_t allocate_outside_streams(void **memory, size_t bytes, Memory kind)
{
    spoil_captures("memory was allocated");
    return allocate_to(memory, bytes, kind);
}

bool is_start_of(const void *memory, Memory kind)
{
    const std::lock_guard lock(device_mutex);
    const Region *region = region_at(memory);
    return region && region->start == memory && region->kind == kind;
}

cudaError_t free_if(bool is_allowed, void *memory)
{
    if (memory && !is_allowed) return noted(cudaErrorInvalidValue);
    emu_free(memory);
    return cudaSuccess;
}

} // namespace

cudaError_t cudaMalloc(void **memory, size_t bytes)
{
    return allocate_outside_streams(memory, bytes, Memory::device);
}

cudaError_t cudaMallocAsync(void **memory, size_t bytes, cudaStream_t)
{
    return allocate_to(memory, bytes, Memory::device);
}

cudaError_t cudaMallocPitch(void **memory, size_t *pitch, size_t width, size_t height)
{
    constexpr size_t step = 512;
    size_t bytes = 0;
    if (!pitch || width > SIZE_MAX - step) return noted(cudaErrorInvalidValue);
    *pitch = (width + step - 1) / step * step;
    if (__builtin_mul_overflow(*pitch, height, &bytes)) return noted(cudaErrorMemoryAllocation);
    return cudaMalloc(memory, bytes);
}

cudaError_t cudaMallocManaged(void **memory, size_t bytes, unsigned)
{
    return allocate_outside_streams(memory, bytes, Memory::managed);
}

cudaError_t cudaMallocHost(void **memory, size_t bytes)
{
    return allocate_outside_streams(memory, bytes, Memory::pinned);
}

cudaError_t cudaHostAlloc(void **memory, size_t bytes, unsigned)
{
    return cudaMallocHost(memory, bytes);
}

cudaError_t cudaHostRegister(void *memory, size_t bytes, unsigned)
{
    if (!memory || !bytes) return noted(cudaErrorInvalidValue);
    if (is_known(memory, 1)) return noted(cudaErrorHostMemoryAlreadyRegistered);
    add_region({static_cast<char *>(memory), bytes, Memory::registered});
    return cudaSuccess;
}

cudaError_t cudaHostUnregister(void *memory)
{
    if (!is_start_of(memory, Memory::registered)) return noted(cudaErrorHostMemoryNotRegistered);
    emu_device_wait();
    remove_region(memory);
    return cudaSuccess;
}

cudaError_t cudaMemPrefetchAsync(const void *managed, size_t bytes, int, cudaStream_t)
{
    return noted(is_known(managed, bytes) ? cudaSuccess : cudaErrorInvalidValue);
}

cudaError_t cudaFree(void *memory)
{
    return free_if(is_start_of(memory, Memory::device) || is_start_of(memory, Memory::managed),
                   memory);
}

cudaError_t cudaFreeHost(void *memory)
{
    return free_if(is_start_of(memory, Memory::pinned), memory);
}

cudaError_t cudaFreeAsync(void *memory, cudaStream_t stream)
{
    if (!memory) return cudaSuccess;
    if (!is_start_of(memory, Memory::device)) return noted(cudaErrorInvalidValue);
    // It is freed with the last copy of this work, which a graph keeps for as long as it lives.
    enqueue(stream, [kept = std::shared_ptr<void>(memory, release)] {});
    return cudaSuccess;
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *attributes, const void *pointer)
{
    if (!attributes) return noted(cudaErrorInvalidValue);
    const std::lock_guard lock(device_mutex);
    void *same = const_cast<void *>(pointer);
    const Region *region = region_at(pointer);
    constexpr int no_device = -2;
    if (!region)
        *attributes = {cudaMemoryTypeUnregistered, no_device, nullptr, same};
    else if (region->kind == Memory::pinned || region->kind == Memory::registered)
        *attributes = {cudaMemoryTypeHost, 0, same, same};
    else if (region->kind == Memory::managed)
        *attributes = {cudaMemoryTypeManaged, 0, same, same};
    else
        *attributes = {cudaMemoryTypeDevice, 0, same, nullptr};
    return cudaSuccess;
}

cudaError_t cudaHostGetDevicePointer(void **on_device, void *on_host, unsigned)
{
    cudaPointerAttributes attributes{};
    cudaPointerGetAttributes(&attributes, on_host);
    if (!on_device || attributes.type != cudaMemoryTypeHost) return noted(cudaErrorInvalidValue);
    *on_device = on_host;
    return cudaSuccess;
}
