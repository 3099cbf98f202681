// The threads of the running kernel, as the scheduler and the checks see them.
#pragma once

#include "fiber.hpp"
#include "gpu/emu/include/emulated/primitives.h"
#include "internal.hpp"
#include "races.hpp"

#include <bitset>

#pragma GCC visibility push(default)
extern "C" {
// Kernels read these. They change whenever another thread runs.
extern uint3 emu_thread_index, emu_block_index;
extern dim3 emu_block_dim, emu_grid_dim;
extern unsigned emu_lane;
extern char emu_shared_memory[EMU_SHARED_BYTES];

// access.cpp. blassay-emulate puts one of these before each access.
void emu_read(const char *address, size_t bytes, size_t alignment, const char *site);
// For the copy of a struct or an array.
void emu_read_many(const char *address, size_t bytes, size_t alignment, const char *site);
// It is called even where accesses are not checked.
void emu_read_volatile(const char *address, size_t bytes, size_t alignment, const char *site);
// The new value is null if it is not known.
void emu_write(const char *address, size_t bytes, size_t alignment, const char *site,
               const void *new_value);
// block.cpp. The thread has gone round the barrier with this site, unless that is null.
void emu_leave_barrier_behind(const char *site);
}
#pragma GCC visibility pop

namespace emu
{

struct AsyncCopy {
    void *to;
    const void *from;
    unsigned bytes, read_bytes;
    size_t group;
    const char *site;
};

// A look at memory that another thread may change.
struct Poll {
    const void *address;
    uint64_t value;
};

struct Thread {
    Fiber *fiber;
    uint3 index;
    unsigned number; // in the block
    // What it waits at. A barrier of the warp offers no bytes.
    const char *site;
    unsigned mask, offered_bytes;

    uint64_t poll_count;
    Poll remembered_poll;
    size_t committed_groups;
    std::vector<AsyncCopy> copies;
};

// Each set has a bit for each lane. A lane that is in none runs, or has ended.
struct Warp {
    Thread threads[warp_lanes];
    unsigned ready, sleeping, meeting, asking_who_is_active, at_block_barrier;
    // Two sets in turn: a lane may offer again while slower ones still read the last offers.
    emu_offers offers[2];
    unsigned round;
};

struct Block {
    Warp warps[max_threads / warp_lanes];
    int warp_count;
    uint3 index;
    int votes, last_votes; // at the barrier
    // The barriers that some thread has left behind since the last one, each with those threads.
    std::vector<std::pair<const char *, std::bitset<max_threads>>> left_behind;
    Races races;
    // A read of memory that was not written. It is reported at the next barrier, unless a write
    // comes before that and makes it a race.
    const char *unwritten_site;
    std::string unwritten_details;
    std::vector<char> saved_shared; // while another block runs
};

struct Running {
    Launch launch;
    std::vector<emu_variable> shared; // the dynamic part, and then the kernel's variables
    Block *block;
    Thread *thread;
    Races::Filter filter;
    // Since the turn began.
    bool has_worked;
    const char *polled_in_vain_at;
    unsigned polling_thread;
};
extern Running running;

inline bool is_checked(emu_check check)
{
    return running.launch.kernel->checks & check;
}

inline uint3 unflatten(uint64_t index, dim3 extent)
{
    return {unsigned(index % extent.x), unsigned(index / extent.x % extent.y),
            unsigned(index / extent.x / extent.y)};
}

// block.cpp. A resident block has one of these places.
constexpr int max_resident_blocks = 4;
enum class Progress { none, some, finished };
// Once for a launch, after running.launch is set.
void prepare_blocks(int places);
void start_block(int place, uint3 index);
// Runs each thread until it ends, reaches the block's next barrier or waits for memory.
Progress advance_block(int place, bool backwards);

// access.cpp
void forget_regions();

// faults.cpp. The details are lines that start with two spaces.
void report_unwritten_read();
void print_fault(const std::string &kind, const char *site, const std::string &details);
[[noreturn]] void fault(const std::string &kind, const char *site, const std::string &details);
[[gnu::format(printf, 1, 2)]] std::string text(const char *format, ...);
std::string name_of_thread(unsigned number);
std::string name_of_symbol(const char *mangled);

} // namespace emu
