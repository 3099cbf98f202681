// The functions of the emulated device that kernels call. The other headers build CUDA on them.
//
// A `site` is the text of a source line, for messages. An access through a pointer that one of
// these functions returns is not checked.
#pragma once

#include "../vector_types.h"
#include "atomic_kinds.h"

#include <stddef.h>

// What each lane of a warp offered in one collective step.
struct emu_offers {
    enum { max_bytes = 128 };
    alignas(16) unsigned char of_lane[32][max_bytes];
    unsigned lanes; // of the lanes in the caller's mask, only these took part
};

#pragma GCC visibility push(default)
extern "C" {

// blassay-emulate replaces each call by the user's line that it is inlined into.
__device__ const char *emu_site();

// The compute capability that the device acts as: 80 stands for sm_80.
__device__ int emu_architecture();

// Returns in how many threads of the block the condition holds.
__device__ int emu_block_barrier(bool condition, const char *site);
__device__ void emu_warp_barrier(unsigned mask, const char *site);
// Waits for the lanes of the mask, but orders no memory. The result is valid until the caller next
// waits for anything.
__device__ const emu_offers *emu_exchange(unsigned mask, const void *offer, unsigned bytes,
                                          const char *site);
// Lets the other lanes run as far as they can, and returns those that came to this site.
__device__ unsigned emu_active_lanes(const char *site);
// Lets other threads run.
__device__ void emu_sleep();

// Checks an atomic access, and returns the address. No other thread runs until the caller next
// waits.
__device__ void *emu_atomic(void *address, unsigned bytes, emu_atomic_kind kind, const char *site);
__device__ void emu_fence();
__device__ bool emu_is_shared(const void *address);

// The bytes after `read_bytes` become zeros. A copy lands only when it is waited for, and until
// then its target holds NaN.
__device__ void emu_async_copy(void *to_shared, const void *from, unsigned bytes,
                               unsigned read_bytes, const char *site);
__device__ void emu_async_commit();
__device__ void emu_async_wait(unsigned groups_left);

__device__ void *emu_heap_allocate(size_t bytes);
__device__ void emu_heap_free(void *memory, const char *site);

// Ends the process, as a fault in a kernel ends a CUDA context.
[[noreturn]] __device__ void emu_trap(const char *cause, const char *site);
[[noreturn]] __device__ void emu_fail_assertion(const char *assertion, const char *site);
}
#pragma GCC visibility pop
