// Hardware primitives of the solves, for CUDA and for the emulated device.
#pragma once

#include "gpu/element.cuh"

// A loop that waits for another block calls this after each look that was in vain. The emulated
// device runs other threads meanwhile.
DEVICE void keep_waiting([[maybe_unused]] unsigned nanoseconds = 0)
{
#ifdef __CUDACC__
    if (nanoseconds) __nanosleep(nanoseconds);
#else
    emu::keep_waiting();
#endif
}

template <class T>
DEVICE T element_of_lane(T value, int lane)
{
#ifdef __CUDACC__
    if constexpr (is_complex<T>)
        return {shuffle(value.re, lane), shuffle(value.im, lane)};
    else
#endif
        return shuffle(value, lane);
}

// All 32 lanes must call this.
DEVICE bool holds_in_all_lanes(bool condition)
{
#ifdef __CUDACC__
    return __all_sync(~0u, condition);
#else
    const emu::Offers &offers = emu::exchange(&condition, sizeof condition);
    for (const auto &offer : offers.of_lane)
        if (!offer[0]) return false;
    return true;
#endif
}
