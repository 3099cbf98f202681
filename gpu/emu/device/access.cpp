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
    allows_reads = 16,
};

struct Access {
    const char *address;
    size_t bytes;
    unsigned flags;
    const char *site;
};

// Most kernels go to and fro between a few allocations.
constexpr int recent_count = 4;
constexpr size_t widest_access = 16;
struct Recent {
    Region region;
    size_t safe_starts; // at so many of its addresses, an access of any width fits
} recent[recent_count];

bool is_shared(const void *address)
{
    return uintptr_t(address) - uintptr_t(emu_shared_memory) < EMU_SHARED_BYTES;
}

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
    if (is_shared(address)) {
        const emu_variable *nearest = &running.shared.front();
        for (const emu_variable &part : running.shared) {
            if (distance(address, part.address, part.bytes) <
                distance(address, nearest->address, nearest->bytes))
                nearest = &part;
        }
        return text("at byte %td of %s, which has %zu bytes", address - nearest->address,
                    nearest->name ? name_of_symbol(nearest->name).c_str()
                                  : "the dynamic shared memory",
                    size_t(nearest->bytes));
    }
    constexpr size_t far = 4096;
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

// What follows runs for every access. So the rare steps are functions of their own, and an Access
// is made only for them.

[[noreturn]] void report_race(const Access &access, const Races::Access &other, bool other_wrote)
{
    running.block->unwritten_site = nullptr;
    const bool is_one_warp = other.thread / warp_lanes == running.thread->number / warp_lanes;
    fault("race on shared memory", access.site,
          describe(access) + text("  %s %s there at %s, with no %s between the two\n",
                                  name_of_thread(other.thread).c_str(),
                                  other.is_atomic ? "used an atomic"
                                  : other_wrote   ? "wrote"
                                                  : "read",
                                  other.site,
                                  is_one_warp ? "__syncwarp or __syncthreads" : "__syncthreads"));
}

[[noreturn, gnu::noinline]] void report_misaligned(const char *address, size_t bytes,
                                                   size_t alignment, unsigned flags,
                                                   const char *site)
{
    fault("misaligned access", site,
          describe({address, bytes, flags, site}) +
              text("  its type needs an address that is a multiple of %zu\n", alignment));
}

void note_unwritten_read(const Access &access)
{
    Block &block = *running.block;
    if (block.unwritten_site) return;
    block.unwritten_site = access.site;
    block.unwritten_details = describe(access);
}

[[gnu::noinline]] void check_other_memory(const char *address, size_t bytes, unsigned flags,
                                          const char *site)
{
    if (running.thread->fiber->has_on_stack(address)) return;
    for (const Recent &known : recent) {
        if (known.region.holds(address, bytes)) return;
    }
    // The offers of a warp lie in its block.
    if (uintptr_t(address) - uintptr_t(running.block) < sizeof(Block)) return;
    if (!is_known(address, bytes)) {
        print_fault("access outside device memory", site, describe({address, bytes, flags, site}));
        // If the page faults, the program's handler may know whose it is.
        const volatile char *touched = address;
        [[maybe_unused]] const char first = touched[0], last = touched[bytes - 1];
        std::abort();
    }
    static unsigned oldest;
    const Region &region = *region_at(address);
    recent[oldest++ % recent_count] = {region,
                                       region.bytes - std::min(region.bytes, widest_access - 1)};
}

[[gnu::always_inline]] inline bool is_in_a_shared_variable(const char *address, size_t bytes)
{
    for (const emu_variable &part : running.shared) {
        if (Region{part.address, part.bytes, Memory::variable}.holds(address, bytes)) return true;
    }
    return false;
}

[[gnu::noinline]] void check_shared_memory(const char *address, size_t bytes, unsigned flags,
                                           const char *site, const void *new_value)
{
    if (!is_in_a_shared_variable(address, bytes))
        fault("access outside shared memory", site, describe({address, bytes, flags, site}));
    Races &races = running.block->races;
    const size_t offset = address - emu_shared_memory;
    if (!races.fits_cells(offset, bytes)) {
        races.refine(__builtin_ctzll(offset | bytes), running.shared, emu_shared_memory);
        int &of_kernel = running.launch.kernel->granule_shift;
        of_kernel = std::min(of_kernel, races.shift);
        running.filter.shift = races.shift;
    }

    const unsigned thread = running.thread->number;
    const Races::Access own = races.now(thread, site, flags & is_atomic, flags & allows_reads);
    // Many threads may set one flag, as long as they agree.
    const auto changes_nothing = [&] {
        return new_value && std::memcmp(new_value, address, bytes) == 0;
    };
    bool is_any_written = false, is_all_written = true;
    Races::Cell *const end = races.cell_at(offset + bytes);
    for (Races::Cell *cell = races.cell_at(offset); cell != end; cell++) {
        const bool is_written = races.is_written(*cell);
        is_any_written |= is_written;
        is_all_written &= is_written;
        if (!races.comes_before(cell->write, thread) && !(own.is_atomic && cell->write.is_atomic) &&
            (flags & writes || !cell->write.allows_reads) && !changes_nothing() &&
            is_checked(EMU_CHECK_RACES))
            report_race({address, bytes, flags, site}, cell->write, true);
        if (!(flags & writes)) {
            races.note_read(*cell, own);
            continue;
        }
        for (const Races::Access &read : cell->reads) {
            if (!races.comes_before(read, thread) && !own.allows_reads &&
                is_checked(EMU_CHECK_RACES))
                report_race({address, bytes, flags, site}, read, false);
        }
        races.note_write(*cell, own);
    }
    if (flags & reads && !(flags & may_have_padding ? is_any_written : is_all_written) &&
        is_checked(EMU_CHECK_UNWRITTEN))
        note_unwritten_read({address, bytes, flags, site});
}

[[gnu::always_inline]] inline void check(const char *address, size_t bytes, size_t alignment,
                                         unsigned flags, const char *site,
                                         const void *new_value = nullptr)
{
    if (uintptr_t(address) & (alignment - 1))
        report_misaligned(address, bytes, alignment, flags, site);
    if (is_shared(address)) {
        if (flags & writes || !running.filter.spares(address - emu_shared_memory, bytes))
            check_shared_memory(address, bytes, flags, site, new_value);
        return;
    }
#pragma GCC unroll 4
    for (const Recent &known : recent) {
        if (uintptr_t(address) - uintptr_t(known.region.start) < known.safe_starts &&
            bytes <= widest_access)
            return;
    }
    check_other_memory(address, bytes, flags, site);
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
        running.polling_thread = thread.number;
        emu_sleep();
    }
}

// Other threads may run after the look, so shared memory is checked after it.
void poll(const char *address, size_t bytes, size_t alignment, unsigned flags, const char *site)
{
    if (is_checked(EMU_CHECK_ACCESSES) && !is_shared(address))
        check(address, bytes, alignment, flags, site);
    yield_if_in_vain(address, bytes, site);
    if (!is_checked(EMU_CHECK_ACCESSES) || !is_shared(address)) return;
    if (flags & is_atomic) running.block->races.note_atomic(running.thread->number);
    check(address, bytes, alignment, flags, site);
}

} // namespace

void emu::forget_regions()
{
    std::fill_n(recent, recent_count, Recent{});
}

void emu_read(const char *address, size_t bytes, size_t alignment, const char *site)
{
    __builtin_prefetch(address); // the check then runs while the data comes
    running.has_worked = true;
    check(address, bytes, alignment, reads, site);
}

void emu_read_many(const char *address, size_t bytes, size_t alignment, const char *site)
{
    running.has_worked = true;
    if (bytes) check(address, bytes, alignment, reads | may_have_padding, site);
}

void emu_read_volatile(const char *address, size_t bytes, size_t alignment, const char *site)
{
    poll(address, bytes, alignment, reads, site);
}

void emu_write(const char *address, size_t bytes, size_t alignment, const char *site,
               const void *new_value)
{
    running.has_worked = true;
    if (bytes) check(address, bytes, alignment, writes, site, new_value);
}

void *emu_atomic(void *address, unsigned bytes, emu_atomic_kind kind, const char *site)
{
    poll(static_cast<char *>(address), bytes, bytes,
         (kind != EMU_REPLACES) * reads | (kind != EMU_ACCUMULATES) * allows_reads | writes |
             is_atomic,
         site);
    return address;
}

void emu_fence()
{
    running.block->races.note_fence(running.thread->number);
}

bool emu_is_shared(const void *address)
{
    return is_shared(address);
}
