// Loads and stores with hints for the caches, and questions about addresses.
#pragma once

#include "primitives.h"

namespace emu
{

// Keeps a parameter from deciding a template's type.
template <class T>
struct Given {
    using Type = T;
};

// A loop may wait with such a load, and the look at a volatile byte lets other threads run.
template <class T>
EMU_DEVICE T load_afresh(const T *address)
{
    (void)char(*reinterpret_cast<const volatile char *>(address));
    return *address;
}

} // namespace emu

#define EMU_LOAD(name, formula)                                                                    \
    template <class T>                                                                             \
    EMU_DEVICE T name(const T *address)                                                            \
    {                                                                                              \
        return formula;                                                                            \
    }
#define EMU_STORE(name)                                                                            \
    template <class T>                                                                             \
    EMU_DEVICE void name(T *address, typename emu::Given<T>::Type value)                           \
    {                                                                                              \
        *address = value;                                                                          \
    }

EMU_LOAD(__ldg, *address)
EMU_LOAD(__ldca, *address)
EMU_LOAD(__ldcs, *address)
EMU_LOAD(__ldlu, *address)
EMU_LOAD(__ldcg, emu::load_afresh(address))
EMU_LOAD(__ldcv, emu::load_afresh(address))
EMU_STORE(__stwb)
EMU_STORE(__stcg)
EMU_STORE(__stcs)
EMU_STORE(__stwt)
#undef EMU_LOAD
#undef EMU_STORE

EMU_DEVICE unsigned __isShared(const void *address)
{
    return emu_is_shared(address);
}

// Only inline PTX can use such an address, so a kernel that reaches this is refused as that is.
EMU_DEVICE size_t __cvta_generic_to_shared(const void *address)
{
    size_t result = 0;
    __asm__("cvta.to.shared.u64 %0, %1;" : "=l"(result) : "l"(address));
    return result;
}
