// The runtime's copies and fills. Each waits as little as CUDA's "API synchronization behavior"
// allows.
#include "runtime.hpp"

#include <cstring>

using namespace emu;

namespace
{

struct Rows {
    char *start;
    size_t pitch, width, height;

    Rows(const void *first, size_t step, size_t bytes, size_t count)
        : start(static_cast<char *>(const_cast<void *>(first))), pitch(step), width(bytes),
          height(count)
    {
    }

    bool is_pageable() const
    {
        return !region_at(start);
    }

    bool is_on_device() const
    {
        const Region *region = region_at(start);
        return region && region->kind != Memory::pinned && region->kind != Memory::registered &&
               region->kind != Memory::managed;
    }

    bool is_valid(bool must_be_on_device) const
    {
        if (is_pageable()) return start && !must_be_on_device;
        size_t before_last = 0;
        return !__builtin_mul_overflow(pitch, height - 1, &before_last) &&
               before_last <= SIZE_MAX - width && is_known(start, before_last + width);
    }
};

void copy_now(const Rows &to, const Rows &from)
{
    for (size_t row = 0; row < to.height; row++)
        std::memmove(to.start + row * to.pitch, from.start + row * from.pitch, to.width);
}

cudaError_t copy(const Rows &to, const Rows &from, cudaMemcpyKind kind, cudaStream_t stream,
                 bool is_async)
{
    if (unsigned(kind) > cudaMemcpyDefault) return noted(cudaErrorInvalidMemcpyDirection);
    if (!to.width || !to.height) return cudaSuccess;
    if (to.pitch < to.width || from.pitch < from.width) return noted(cudaErrorInvalidPitchValue);
    const std::lock_guard lock(device_mutex);
    if (!to.is_valid(kind == cudaMemcpyHostToDevice || kind == cudaMemcpyDeviceToDevice) ||
        !from.is_valid(kind == cudaMemcpyDeviceToHost || kind == cudaMemcpyDeviceToDevice))
        return noted(cudaErrorInvalidValue);

    const bool is_captured = is_capturing(stream);
    if (is_async && !is_captured && from.is_pageable() && !to.is_pageable()) {
        // The caller may reuse pageable memory at once.
        std::vector<char> staged(from.width * from.height);
        copy_now({staged.data(), from.width, from.width, from.height}, from);
        enqueue(stream, [to, staged = std::move(staged)] {
            copy_now(to, {staged.data(), to.width, to.width, to.height});
        });
        return cudaSuccess;
    }
    enqueue(stream, [=] { copy_now(to, from); });
    if (is_async ? to.is_pageable() && !is_captured : !(to.is_on_device() && from.is_on_device()))
        emu_stream_wait(stream);
    return cudaSuccess;
}

cudaError_t fill(const Rows &to, int byte, cudaStream_t stream, bool is_async)
{
    if (!to.width || !to.height) return cudaSuccess;
    const std::lock_guard lock(device_mutex);
    if (to.pitch < to.width || !to.is_valid(true)) return noted(cudaErrorInvalidValue);
    enqueue(stream, [=] {
        for (size_t row = 0; row < to.height; row++)
            std::memset(to.start + row * to.pitch, byte, to.width);
    });
    if (!is_async && !to.is_on_device()) emu_stream_wait(stream);
    return cudaSuccess;
}

Rows line(const void *start, size_t bytes)
{
    return {start, bytes, bytes, 1};
}

// Calls `use` with the address of that part of the variable.
template <class Use>
cudaError_t with_part_of(const void *symbol, size_t offset, size_t bytes, Use use)
{
    const std::lock_guard lock(device_mutex);
    const emu_variable *variable = find_variable(symbol);
    if (!variable) return noted(cudaErrorInvalidSymbol);
    if (offset > variable->bytes || bytes > variable->bytes - offset)
        return noted(cudaErrorInvalidValue);
    return use(variable->address + offset);
}

} // namespace

cudaError_t cudaMemcpy(void *to, const void *from, size_t bytes, cudaMemcpyKind kind)
{
    return copy(line(to, bytes), line(from, bytes), kind, nullptr, false);
}

cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t bytes, cudaMemcpyKind kind,
                            cudaStream_t stream)
{
    return copy(line(to, bytes), line(from, bytes), kind, stream, true);
}

cudaError_t cudaMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                         size_t width, size_t height, cudaMemcpyKind kind)
{
    return copy({to, to_pitch, width, height}, {from, from_pitch, width, height}, kind, nullptr,
                false);
}

cudaError_t cudaMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                              size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream)
{
    return copy({to, to_pitch, width, height}, {from, from_pitch, width, height}, kind, stream,
                true);
}

cudaError_t cudaMemset(void *to, int byte, size_t bytes)
{
    return fill(line(to, bytes), byte, nullptr, false);
}

cudaError_t cudaMemsetAsync(void *to, int byte, size_t bytes, cudaStream_t stream)
{
    return fill(line(to, bytes), byte, stream, true);
}

cudaError_t cudaMemset2D(void *to, size_t pitch, int byte, size_t width, size_t height)
{
    return fill({to, pitch, width, height}, byte, nullptr, false);
}

cudaError_t cudaMemset2DAsync(void *to, size_t pitch, int byte, size_t width, size_t height,
                              cudaStream_t stream)
{
    return fill({to, pitch, width, height}, byte, stream, true);
}

cudaError_t cudaGetSymbolAddress(void **address, const void *symbol)
{
    return with_part_of(symbol, 0, 0, [&](char *start) {
        *address = start;
        return cudaSuccess;
    });
}

cudaError_t cudaGetSymbolSize(size_t *bytes, const void *symbol)
{
    return with_part_of(symbol, 0, 0, [&](char *) {
        *bytes = find_variable(symbol)->bytes;
        return cudaSuccess;
    });
}

cudaError_t cudaMemcpyToSymbol(const void *symbol, const void *from, size_t bytes, size_t offset,
                               cudaMemcpyKind kind)
{
    return with_part_of(symbol, offset, bytes,
                        [&](char *to) { return cudaMemcpy(to, from, bytes, kind); });
}

cudaError_t cudaMemcpyFromSymbol(void *to, const void *symbol, size_t bytes, size_t offset,
                                 cudaMemcpyKind kind)
{
    return with_part_of(symbol, offset, bytes,
                        [&](char *from) { return cudaMemcpy(to, from, bytes, kind); });
}

cudaError_t cudaMemcpyToSymbolAsync(const void *symbol, const void *from, size_t bytes,
                                    size_t offset, cudaMemcpyKind kind, cudaStream_t stream)
{
    return with_part_of(symbol, offset, bytes,
                        [&](char *to) { return cudaMemcpyAsync(to, from, bytes, kind, stream); });
}

cudaError_t cudaMemcpyFromSymbolAsync(void *to, const void *symbol, size_t bytes, size_t offset,
                                      cudaMemcpyKind kind, cudaStream_t stream)
{
    return with_part_of(symbol, offset, bytes,
                        [&](char *from) { return cudaMemcpyAsync(to, from, bytes, kind, stream); });
}
