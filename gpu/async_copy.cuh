// Copies from global to shared memory that run while the thread goes on.
//
// Cards before sm_80 have no such instruction, and copy at once with a load and a store. The
// emulated device runs that same code when it acts as one of them.
#pragma once

#include "hardware.cuh"

template <int bytes>
DEVICE void copy_at_once(void *to_shared, const void *from, bool reads)
{
    struct alignas(bytes) Words {
        uint32_t word[bytes / 4];
    };
    *static_cast<Words *>(to_shared) = reads ? *static_cast<const Words *>(from) : Words{};
}

// Both addresses are aligned to the 4, 8 or 16 bytes written. Unless it reads, it writes zeros.
// The instruction could read a part, but compute-sanitizer counts that as all.
template <int bytes>
DEVICE void async_copy_padded(void *to_shared, const void *from, bool reads)
{
#if PTX_ARCH >= 800
    const auto to = unsigned(__cvta_generic_to_shared(to_shared));
    if constexpr (bytes == 16)
        asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(to), "l"(from),
                     "r"(reads ? bytes : 0)
                     : "memory");
    else
        asm volatile("cp.async.ca.shared.global [%0], [%1], %2, %3;" ::"r"(to), "l"(from),
                     "n"(bytes), "r"(reads ? bytes : 0)
                     : "memory");
#else
#ifdef BLASSAY_EMULATED
    if (emu_architecture() >= 80)
        return emu_async_copy(to_shared, from, bytes, reads ? bytes : 0, emu_site());
#endif
    copy_at_once<bytes>(to_shared, from, reads);
#endif
}

// The same, where it always reads.
template <int bytes>
DEVICE void async_copy(void *to_shared, const void *from)
{
#if PTX_ARCH >= 800
    const auto to = unsigned(__cvta_generic_to_shared(to_shared));
    if constexpr (bytes == 16)
        asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(to), "l"(from) : "memory");
    else
        asm volatile("cp.async.ca.shared.global [%0], [%1], %2;" ::"r"(to), "l"(from), "n"(bytes)
                     : "memory");
#else
    async_copy_padded<bytes>(to_shared, from, true);
#endif
}

// As async_copy, with a hint to bring the aligned 256 bytes around the source into L2.
template <int bytes>
DEVICE void async_copy_prefetching(void *to_shared, const void *from)
{
#if PTX_ARCH >= 800
    const auto to = unsigned(__cvta_generic_to_shared(to_shared));
    if constexpr (bytes == 16)
        asm volatile("cp.async.cg.shared.global.L2::256B [%0], [%1], 16;" ::"r"(to), "l"(from)
                     : "memory");
    else
        asm volatile("cp.async.ca.shared.global.L2::256B [%0], [%1], %2;" ::"r"(to), "l"(from),
                     "n"(bytes)
                     : "memory");
#else
    async_copy<bytes>(to_shared, from);
#endif
}

// Closes a group of this thread's copies.
DEVICE void async_commit()
{
#if PTX_ARCH >= 800
    asm volatile("cp.async.commit_group;" ::: "memory");
#elif defined(BLASSAY_EMULATED)
    emu_async_commit();
#endif
}

// Waits for this thread's committed groups of copies, all but the newest `groups_left`.
template <int groups_left = 0>
DEVICE void async_wait()
{
#if PTX_ARCH >= 800
    asm volatile("cp.async.wait_group %0;" ::"n"(groups_left) : "memory");
#elif defined(BLASSAY_EMULATED)
    emu_async_wait(groups_left);
#endif
}

// Waits for all the copies of the block.
DEVICE void wait_for_staging()
{
    async_commit();
    async_wait();
    sync_block();
}
