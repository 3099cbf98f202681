// What the kernels share in which each warp copies its own items to shared memory and back.
#pragma once

#include "gpu/async_copy.cuh"
#include "gpu/hardware_streaming.cuh"
#include "problem.cuh"

// With the smallest items, instructions are scarcer than bandwidth. So the host works out what it
// can of the way to an operand.
struct WarpOperand {
    uintptr_t data;
    int64_t item_bytes, offset_bytes;
    int is_listed, is_transposed;
    int is_lower, is_upper;

    WarpOperand(const Matrices &batch, Part part, int64_t element_bytes)
        : data(uintptr_t(batch.operand.data)),
          item_bytes(batch.operand.indirect ? int64_t(sizeof(void *))
                                            : batch.operand.stride * element_bytes),
          offset_bytes(batch.offset * element_bytes), is_listed(batch.operand.indirect),
          is_transposed(batch.transposed), is_lower(part == Part::lower),
          is_upper(part == Part::upper)
    {
    }

    DEVICE uintptr_t start(int64_t item) const
    {
        const uintptr_t own = data + item * item_bytes;
        return (is_listed ? *global_pointer<const uintptr_t>(own) : own) + offset_bytes;
    }
};

struct CopyIn {
    template <class T>
    DEVICE void operator()(T *shared, const T *global) const
    {
        async_copy<sizeof(T)>(shared, global);
    }
};

struct CopyOut {
    template <class T>
    DEVICE void operator()(const T *shared, T *global) const
    {
        *global = *shared;
    }
};

DEVICE void wait_for_warp()
{
    async_commit();
    async_wait();
    sync_warp();
}
