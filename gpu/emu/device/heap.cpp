// A kernel's malloc and free.
#include "threads.hpp"

#include <cstdlib>

using namespace emu;

void *emu_heap_allocate(size_t bytes)
{
    auto *memory = static_cast<char *>(std::malloc(bytes));
    if (memory) add_region({memory, bytes, Memory::heap});
    return memory;
}

void emu_heap_free(void *memory, const char *site)
{
    if (!memory) return;
    const Region *region = nearest_region(memory);
    if (!region || region->start != memory || region->kind != Memory::heap)
        emu_trap("free of an address that malloc did not return", site);
    remove_region(memory);
    forget_regions();
    std::free(memory);
}
