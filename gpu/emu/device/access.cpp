// Checks a kernel's accesses to memory. blassay-emulate puts a call before each of them.
#include "threads.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

using namespace emu;

namespace
{

enum Flags : unsigned {
    reads = 1,
    writes = 2,
    is_atomic = 4,
    may_have_padding = 8,
};

struct Access {
    const char *address;
    size_t bytes;
    unsigned flags;
    const char *site;
    const void *new_value = nullptr; // of a write, if it is known
};

// Most kernels go to and fro between a few allocations.
constexpr int recent_count = 4;
Region recent[recent_count];

std::string who_does(const Access &access)
{
    const char *verb = access.flags & is_atomic ? "atomically changes"
                       : access.flags & writes  ? "writes"
                                                : "reads";
    return text("  %s %s %zu byte%s", name_of_thread(running.thread->number).c_str(), verb,
                access.bytes, access.bytes == 1 ? "" : "s");
}

size_t distance(const char *address, const char *start, size_t bytes)
{
    return address < start ? start - address : std::max(size_t(address - start), bytes) - bytes;
}

std::string place_of(const char *address)
{
    if (emu_is_shared(address)) {
        const emu_variable *nearest = nullptr;
        for (const emu_variable &part : running.shared) {
            if (!nearest || distance(address, part.address, part.bytes) <
                                distance(address, nearest->address, nearest->bytes))
                nearest = &part;
        }
        return text("at byte %td of %s, which has %zu bytes", address - nearest->address,
                    nearest->name ? name_of_symbol(nearest->name).c_str()
                                  : "the dynamic shared memory",
                    size_t(nearest->bytes));
    }
    constexpr size_t far = 1 << 20;
    const Region *region = nearest_region(address);
    if (!region || distance(address, region->start, region->bytes) > far)
        return text("at %p, which is not device memory", static_cast<const void *>(address));
    return text("at byte %td of %s, which has %zu bytes", address - region->start,
                region->name ? name_of_symbol(region->name).c_str() : "an allocation",
                region->bytes);
}

std::string describe(const Access &access)
{
    return who_does(access) + " " + place_of(access.address) + "\n";
}

[[noreturn, gnu::noinline]] void report(const char *kind, Access access)
{
    fault(kind, access.site, describe(access));
}

[[noreturn, gnu::noinline]] void report_race(Access access, const Races::Access &other,
                                             bool other_wrote)
{
    running.block->unwritten_site = nullptr;
    const bool is_one_warp = other.thread / warp_lanes == running.thread->number / warp_lanes;
    fault("race on shared memory", access.site,
          describe(access) + text("  %s %s there at %s, with no %s between the two\n",
                                  name_of_thread(other.thread).c_str(),
                                  other_wrote ? "wrote" : "read", other.site,
                                  is_one_warp ? "__syncwarp or __syncthreads" : "__syncthreads"));
}

[[gnu::noinline]] void note_unwritten_read(Access access)
{
    Block &block = *running.block;
    if (block.unwritten_site) return;
    block.unwritten_site = access.site;
    block.unwritten_details = describe(access);
}

[[gnu::noinline]] void check_other_memory(Access access)
{
    const bool is_offer = uintptr_t(access.address) - uintptr_t(running.block) < sizeof(Block);
    if (is_offer || running.thread->fiber->has_on_stack(access.address)) return;
    if (!is_known(access.address, access.bytes)) {
        print_fault("access outside device memory", access.site, describe(access));
        // If the page faults, the program's handler may know whose it is.
        const auto *bytes = static_cast<const volatile char *>(access.address);
        [[maybe_unused]] const char first = bytes[0], last = bytes[access.bytes - 1];
        std::abort();
    }
    static unsigned oldest;
    recent[oldest++ % recent_count] = *region_at(access.address);
}

[[gnu::noinline]] void refine_cells(size_t offset, size_t bytes)
{
    const int shift = __builtin_ctzll(offset | bytes);
    running.block->races.refine(shift, running.shared, emu_shared_memory);
    int &of_kernel = running.launch.kernel->granule_shift;
    of_kernel = std::min(of_kernel, shift);
}

// Many threads may set one flag, as long as they agree.
bool changes_nothing(const Access &access)
{
    return access.new_value && std::memcmp(access.new_value, access.address, access.bytes) == 0;
}

[[gnu::always_inline]] inline void check_shared_memory(const Access &access)
{
    const auto holds = [&](const emu_variable &part) {
        return Region{part.address, part.bytes, Memory::variable}.holds(access.address,
                                                                        access.bytes);
    };
    for (auto part = running.shared.begin(); !holds(*part);) {
        if (++part == running.shared.end()) report("access outside shared memory", access);
    }
    Races &races = running.block->races;
    const size_t offset = access.address - emu_shared_memory;
    if ((offset | access.bytes) & ((1u << races.shift) - 1)) refine_cells(offset, access.bytes);

    const unsigned thread = running.thread->number;
    const Races::Access own = races.now(thread, access.site, access.flags & is_atomic);
    const auto is_checked = [](emu_check check) { return running.launch.kernel->checks & check; };
    bool is_any_written = false, is_all_written = true;
    Races::Cell *const end = races.cell_at(offset + access.bytes);
    for (Races::Cell *cell = races.cell_at(offset); cell != end; cell++) {
        const bool is_written = races.is_written(*cell);
        is_any_written |= is_written;
        is_all_written &= is_written;
        if (!races.comes_before(cell->write, thread) && !(own.is_atomic && cell->write.is_atomic) &&
            !changes_nothing(access) && is_checked(EMU_CHECK_RACES))
            report_race(access, cell->write, true);
        if (!(access.flags & writes)) {
            races.note_read(*cell, own);
            continue;
        }
        for (const Races::Access &read : cell->reads) {
            if (!races.comes_before(read, thread) && is_checked(EMU_CHECK_RACES))
                report_race(access, read, false);
        }
        cell->write = own;
    }
    if (access.flags & reads &&
        !(access.flags & may_have_padding ? is_any_written : is_all_written) &&
        is_checked(EMU_CHECK_UNWRITTEN))
        note_unwritten_read(access);
}

[[gnu::always_inline]] inline void check(const Access &access, size_t alignment)
{
    if (uintptr_t(access.address) & (alignment - 1)) report("misaligned access", access);
    if (uintptr_t(access.address) - uintptr_t(emu_shared_memory) < EMU_SHARED_BYTES)
        return check_shared_memory(access);
    for (const Region &region : recent) {
        if (region.holds(access.address, access.bytes)) return;
    }
    check_other_memory(access);
}

// A thread that sees the same value at the same address again is waiting, and lets others run. The
// look to compare with is renewed after 1, 2, 4... looks, which finds loops of any length.
void yield_if_in_vain(const void *address, size_t bytes, const char *site)
{
    Thread &thread = *running.thread;
    Poll poll{address, 0}, &remembered = thread.remembered_poll;
    std::memcpy(&poll.value, address, std::min(bytes, sizeof poll.value));
    if (address != remembered.address) {
        thread.poll_count++;
        if (!(thread.poll_count & (thread.poll_count - 1))) remembered = poll;
    } else if (poll.value != remembered.value) {
        remembered = poll;
        running.has_worked = true;
    } else {
        thread.poll_count = 1;
        running.polled_in_vain_at = site;
        emu_sleep();
    }
}

// Other threads may run after the look, so shared memory is checked after it.
void poll(const Access &access, size_t alignment)
{
    const bool is_shared = emu_is_shared(access.address);
    if (are_accesses_checked() && !is_shared) check(access, alignment);
    yield_if_in_vain(access.address, access.bytes, access.site);
    if (!are_accesses_checked() || !is_shared) return;
    if (access.flags & is_atomic) running.block->races.note_atomic(running.thread->number);
    check(access, alignment);
}

} // namespace

void emu::forget_regions()
{
    std::fill_n(recent, recent_count, Region{});
}

void emu_read(const char *address, size_t bytes, size_t alignment, const char *site)
{
    running.has_worked = true;
    check({address, bytes, reads, site}, alignment);
}

void emu_read_many(const char *address, size_t bytes, size_t alignment, const char *site)
{
    running.has_worked = true;
    if (bytes) check({address, bytes, reads | may_have_padding, site}, alignment);
}

void emu_read_volatile(const char *address, size_t bytes, size_t alignment, const char *site)
{
    poll({address, bytes, reads, site}, alignment);
}

void emu_write(const char *address, size_t bytes, size_t alignment, const char *site,
               const void *new_value)
{
    running.has_worked = true;
    if (bytes) check({address, bytes, writes, site, new_value}, alignment);
}

void *emu_atomic(void *address, unsigned bytes, bool does_read, const char *site)
{
    poll({static_cast<char *>(address), bytes, does_read * reads | writes | is_atomic, site},
         bytes);
    return address;
}

void emu_fence()
{
    running.block->races.note_fence(running.thread->number);
}

bool emu_is_shared(const void *address)
{
    return uintptr_t(address) - uintptr_t(emu_shared_memory) < EMU_SHARED_BYTES;
}
