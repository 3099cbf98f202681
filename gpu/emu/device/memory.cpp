// The memory that kernels may use. Device memory is open only while a stream runs.
#include "internal.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <deque>
#include <map>
#include <sys/mman.h>
#include <unistd.h>

using namespace emu;

namespace
{

// Huge pages keep the cost of opening and closing a large mapping at microseconds. Where they have
// another size, this is still a whole number of ordinary pages.
constexpr size_t huge_page = 2 << 20;
// A new allocation starts with this many bytes of NaN. All of a large one would take too long.
constexpr size_t poisoned_bytes = 256 << 10;

struct Mapping {
    char *base;
    size_t mapped;
    size_t protected_bytes; // whole pages from the allocation's start
};

std::map<void *, Mapping> mappings;
std::map<const void *, Region> regions;

size_t round_up(size_t value, size_t step)
{
    return (value + step - 1) / step * step;
}

// The addresses of the last few freed allocations stay taken. Were a thread's stack or another
// allocation put there, a use of the freed memory would pass.
void retire(const Mapping &mapping)
{
    constexpr size_t most_retired = 16;
    static auto &retired = *new std::deque<Mapping>;
    if (mmap(mapping.base, mapping.mapped, PROT_NONE, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS, -1,
             0) == MAP_FAILED)
        stop("cannot free device memory");
    retired.push_back(mapping);
    if (retired.size() <= most_retired) return;
    munmap(retired.front().base, retired.front().mapped);
    retired.pop_front();
}

} // namespace

void emu::set_memory_accessible(bool accessible)
{
    for (const auto &[start, mapping] : mappings) {
        if (mprotect(start, mapping.protected_bytes,
                     accessible ? PROT_READ | PROT_WRITE : PROT_NONE))
            stop("cannot change the protection of device memory");
    }
}

void emu::add_region(const Region &region)
{
    const std::lock_guard lock(device_mutex);
    regions[region.start] = region;
}

void emu::remove_region(void *start)
{
    const std::lock_guard lock(device_mutex);
    regions.erase(start);
}

const Region *emu::nearest_region(const void *address)
{
    const std::lock_guard lock(device_mutex);
    const auto after = regions.upper_bound(address);
    if (after == regions.begin()) return after == regions.end() ? nullptr : &after->second;
    const Region &before = std::prev(after)->second;
    const char *place = static_cast<const char *>(address);
    const bool is_before_nearer = after == regions.end() || place - (before.start + before.bytes) <
                                                                after->second.start - place;
    return is_before_nearer ? &before : &after->second;
}

const Region *emu::region_at(const void *address)
{
    const Region *region = nearest_region(address);
    return region && region->holds(address, 1) ? region : nullptr;
}

bool emu::is_known(const void *address, size_t bytes)
{
    const std::lock_guard lock(device_mutex);
    const Region *region = region_at(address);
    // Only ranges that emu_back has backed make one piece with their neighbours.
    while (region && region->kind == Memory::device && !region->holds(address, bytes)) {
        const char *end = region->start + region->bytes;
        bytes -= end - static_cast<const char *>(address);
        address = end;
        region = region_at(address);
    }
    return region && region->holds(address, bytes);
}

void *emu::allocate(size_t bytes, Memory kind)
{
    if (bytes > SIZE_MAX / 2) return nullptr;
    const size_t page = bytes >= huge_page ? huge_page : size_t(getpagesize());
    const size_t usable = round_up(bytes, page);
    const size_t mapped = usable + 2 * page;
    void *base = mmap(nullptr, mapped, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (base == MAP_FAILED) return nullptr;

    const auto address = reinterpret_cast<uintptr_t>(base);
    char *start = static_cast<char *>(base) + (round_up(address + 1, page) - address);
    if (page == huge_page) madvise(start, usable, MADV_HUGEPAGE);
    if (mprotect(start, usable, PROT_READ | PROT_WRITE)) {
        munmap(base, mapped);
        return nullptr;
    }
    std::memset(start, 0xff, std::min(bytes, poisoned_bytes));
    const size_t protected_bytes = kind == Memory::device ? usable : 0;
    mprotect(start, protected_bytes, PROT_NONE);

    const std::lock_guard lock(device_mutex);
    mappings[start] = {static_cast<char *>(base), mapped, protected_bytes};
    add_region({start, bytes, kind});
    return start;
}

void emu::release(void *memory)
{
    const std::lock_guard lock(device_mutex);
    const auto found = mappings.find(memory);
    if (found == mappings.end()) stop("free of an address that is not device memory");
    retire(found->second);
    mappings.erase(found);
    remove_region(memory);
}

void *emu_alloc(size_t bytes)
{
    spoil_captures("memory was allocated");
    return allocate(bytes, Memory::device);
}

void emu_free(void *memory)
{
    if (!memory) return;
    spoil_captures("memory was freed");
    emu_device_wait();
    release(memory);
}

void *emu_reserve(size_t bytes)
{
    void *address =
        mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (address == MAP_FAILED) return nullptr;
    madvise(address, bytes, MADV_NOHUGEPAGE);
    return address;
}

bool emu_back(void *address, size_t bytes)
{
    // The system may refuse so much, which must show now and not in a launch.
    if (mprotect(address, bytes, PROT_READ | PROT_WRITE) || mprotect(address, bytes, PROT_NONE))
        return false;
    const std::lock_guard lock(device_mutex);
    mappings[address] = {nullptr, 0, bytes};
    add_region({static_cast<char *>(address), bytes, Memory::device});
    return true;
}

void emu_unreserve(void *address, size_t bytes)
{
    const std::lock_guard lock(device_mutex);
    emu_device_wait();
    void *end = static_cast<char *>(address) + bytes;
    mappings.erase(mappings.lower_bound(address), mappings.lower_bound(end));
    regions.erase(regions.lower_bound(address), regions.lower_bound(end));
    munmap(address, bytes);
}
