// Asynchronous copies from global to shared memory.
#pragma once

#include "emulated/primitives.h"

// The last `zeros` bytes are not read, but set to zero.
EMU_DEVICE void __pipeline_memcpy_async(void *to_shared, const void *from, size_t bytes,
                                        size_t zeros = 0)
{
    emu_async_copy(to_shared, from, unsigned(bytes), unsigned(bytes - zeros), emu_site());
}

EMU_DEVICE void __pipeline_commit()
{
    emu_async_commit();
}

EMU_DEVICE void __pipeline_wait_prior(size_t groups_left)
{
    emu_async_wait(unsigned(groups_left));
}
