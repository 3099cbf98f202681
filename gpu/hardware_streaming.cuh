// Hardware primitives of the streaming kernels.
#pragma once

#include "hardware.cuh"

// A pointer that the compiler knows not to be into shared memory, so that it may reorder accesses.
template <class T>
DEVICE T *global_pointer(uintptr_t address)
{
#if PTX_ARCH
    return static_cast<T *>(__cvta_global_to_generic(address));
#else
    return reinterpret_cast<T *>(address); // NOLINT(performance-no-int-to-ptr)
#endif
}

// One 16-byte store, which the compiler may not split to share code with a narrower path.
template <class Value>
DEVICE void store_undivided(Value *to, const Value &value)
{
#if PTX_ARCH
    static_assert(sizeof value == sizeof(uint4));
    uint4 words;
    memcpy(&words, &value, sizeof words);
    asm volatile("st.global.v4.b32 [%0], {%1, %2, %3, %4};" ::"l"(to), "r"(words.x), "r"(words.y),
                 "r"(words.z), "r"(words.w));
#else
    *to = value;
#endif
}

// Brings a byte into the cache, and returns once it is there.
DEVICE void read_and_wait(const uint8_t *global)
{
    const uint8_t byte = *static_cast<const volatile uint8_t *>(global);
    // A thread waits for a load only where it uses the value.
    if (byte) __nanosleep(0);
}
