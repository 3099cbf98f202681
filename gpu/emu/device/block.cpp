// Runs the threads of a block, each on a fiber, and lets them meet at barriers.
//
// A warp runs as far as it can before the next one starts, and a thread as far as it can before
// the next lane.
#include "threads.hpp"

#include <cstring>
#include <deque>
#include <utility>

uint3 emu_thread_index, emu_block_index;
dim3 emu_block_dim, emu_grid_dim;
unsigned emu_lane;
alignas(1024) char emu_shared_memory[EMU_SHARED_BYTES];
emu::Running emu::running;

using namespace emu;

namespace
{

// Never destroyed: unwinding a parked fiber at exit would gain nothing.
auto &all_fibers = *new std::deque<Fiber>(1);
Fiber &host_fiber = all_fibers.front();
// Fibers are reused: making one costs far more than most threads do.
std::vector<Fiber *> idle_fibers;

Block blocks[max_resident_blocks];

// A pass gives one turn to each of some lanes of a warp.
struct Pass {
    Warp *warp;
    unsigned lanes_left;
    bool backwards;
} pass;

// Makes the pass's next thread the running one. False at the end of the pass.
bool take_next_thread()
{
    if (!pass.lanes_left) return false;
    const unsigned lane =
        pass.backwards ? 31 - __builtin_clz(pass.lanes_left) : __builtin_ctz(pass.lanes_left);
    pass.lanes_left ^= 1u << lane;
    running.thread = &pass.warp->threads[lane];
    emu_thread_index = running.thread->index;
    emu_lane = lane;
    return true;
}

void run_threads();

Fiber &fiber_of(Thread &thread)
{
    if (thread.fiber) return *thread.fiber;
    if (idle_fibers.empty()) idle_fibers.push_back(&all_fibers.emplace_back(run_threads));
    thread.fiber = idle_fibers.back();
    idle_fibers.pop_back();
    return *thread.fiber;
}

// A thread that ends leaves its fiber to the next, so a kernel without barriers hardly switches.
void run_threads()
{
    for (;;) {
        running.launch.kernel->code->run(running.launch.arguments);
        running.has_worked = true;
        Fiber &own = *running.thread->fiber;
        const bool has_next = take_next_thread();
        if (has_next && !running.thread->fiber) {
            running.thread->fiber = &own;
        } else {
            idle_fibers.push_back(&own);
            own.switch_to(has_next ? *running.thread->fiber : host_fiber);
        }
    }
}

void park(unsigned &waiting_lanes, const char *site)
{
    waiting_lanes |= 1u << emu_lane;
    running.thread->site = site;
    Fiber &own = *running.thread->fiber;
    own.switch_to(take_next_thread() ? fiber_of(*running.thread) : host_fiber);
}

void meet(unsigned mask, unsigned offered_bytes, const char *site)
{
    Thread &thread = *running.thread;
    if (!(mask >> emu_lane & 1))
        fault("wrong mask", site,
              text("  %s is lane %u, which its mask 0x%08x leaves out\n",
                   name_of_thread(thread.number).c_str(), emu_lane, mask));
    thread.mask = mask;
    thread.offered_bytes = offered_bytes;
    park(pass.warp->meeting, site);
}

template <class Test>
unsigned lanes_like_the_first(const Warp &warp, unsigned lanes, Test are_alike)
{
    const Thread &first = warp.threads[__builtin_ctz(lanes)];
    unsigned alike = 0;
    for (unsigned left = lanes; left; left &= left - 1) {
        if (are_alike(first, warp.threads[__builtin_ctz(left)])) alike |= left & -left;
    }
    return alike;
}

bool meet_each_other(const Thread &one, const Thread &other)
{
    return one.mask == other.mask && one.offered_bytes == other.offered_bytes;
}

bool wait_at_one_site(const Thread &one, const Thread &other)
{
    return one.site == other.site;
}

unsigned live_lanes(const Warp &warp)
{
    return warp.ready | warp.sleeping | warp.meeting | warp.asking_who_is_active |
           warp.at_block_barrier;
}

// Returns the lanes whose masks have all come, apart from those that have ended.
unsigned end_meetings(Warp &warp)
{
    const unsigned live = live_lanes(warp);
    unsigned released = 0;
    for (unsigned left = warp.meeting; left;) {
        const Thread &first = warp.threads[__builtin_ctz(left)];
        const unsigned group = lanes_like_the_first(warp, left, meet_each_other);
        left &= ~group;
        if (group != (first.mask & live)) continue;
        released |= group;
        if (!first.offered_bytes)
            running.block->races.pass_warp_barrier(first.number / warp_lanes, first.mask);
    }
    if (!released) return 0;
    warp.meeting &= ~released;
    emu_offers &made = warp.offers[warp.round++ % 2], &next = warp.offers[warp.round % 2];
    made.lanes = released;
    for (unsigned left = warp.meeting; left; left &= left - 1)
        std::memcpy(next.of_lane[__builtin_ctz(left)], made.of_lane[__builtin_ctz(left)],
                    emu_offers::max_bytes);
    return released;
}

unsigned tell_who_is_active(Warp &warp)
{
    for (unsigned left = warp.asking_who_is_active; left;) {
        const unsigned group = lanes_like_the_first(warp, left, wait_at_one_site);
        left &= ~group;
        for (unsigned lanes = group; lanes; lanes &= lanes - 1)
            warp.threads[__builtin_ctz(lanes)].mask = group;
    }
    return std::exchange(warp.asking_who_is_active, 0);
}

[[noreturn]] void report_missing_lane(const Warp &warp)
{
    const Thread &first = warp.threads[__builtin_ctz(warp.meeting)];
    const unsigned missing =
        first.mask & live_lanes(warp) & ~lanes_like_the_first(warp, warp.meeting, meet_each_other);
    const Thread &other = warp.threads[__builtin_ctz(missing)];
    fault("wrong mask", first.site,
          text("  %s waits for the lanes 0x%08x\n  %s is one of them, but waits at %s %s\n",
               name_of_thread(first.number).c_str(), first.mask,
               name_of_thread(other.number).c_str(), other.site,
               warp.meeting & missing & -missing ? text("for the lanes 0x%08x", other.mask).c_str()
                                                 : "for the block"));
}

// Runs these lanes, and then the warp until it must wait for others.
void run_warp(Warp &warp, unsigned lanes, bool backwards)
{
    while (lanes) {
        pass = {&warp, lanes, backwards};
        take_next_thread();
        running.filter = running.block->races.filter_for(running.thread->number / warp_lanes);
        host_fiber.switch_to(fiber_of(*running.thread));
        lanes = end_meetings(warp);
        if (!lanes) lanes = tell_who_is_active(warp);
    }
    if (warp.meeting && !warp.sleeping) report_missing_lane(warp);
}

// Threads that have ended are not waited for, as on a GPU.
void open_barrier(Block &block)
{
    const Thread *first = nullptr;
    for (int i = 0; i < block.warp_count; i++) {
        Warp &warp = block.warps[i];
        warp.ready = std::exchange(warp.at_block_barrier, 0);
        for (unsigned left = warp.ready; left; left &= left - 1) {
            const Thread &thread = warp.threads[__builtin_ctz(left)];
            if (!first) first = &thread;
            if (wait_at_one_site(*first, thread) || !is_checked(EMU_CHECK_BARRIERS)) continue;
            fault("divergent barrier", first->site,
                  text("  %s waits there for the block\n  %s waits at another barrier, at %s\n",
                       name_of_thread(first->number).c_str(), name_of_thread(thread.number).c_str(),
                       thread.site));
        }
    }
    for (const auto &[site, threads] : block.left_behind) {
        if (!first || site != first->site) continue;
        for (unsigned thread = 0; thread < unsigned(block.warp_count * warp_lanes); thread++) {
            // It may have come back, in another call of the barrier's function.
            const bool waits = block.warps[thread / warp_lanes].ready >> thread % warp_lanes & 1;
            if (waits || !threads[thread]) continue;
            fault("divergent barrier", site,
                  text("  %s waits there for the block\n  %s has gone on without it\n",
                       name_of_thread(first->number).c_str(), name_of_thread(thread).c_str()));
        }
    }
    block.left_behind.clear();
    block.last_votes = std::exchange(block.votes, 0);
    block.races.pass_block_barrier();
}

// Shared memory has one address, so resident blocks take turns at it.
void make_running(Block &block)
{
    if (running.block == &block) return;
    if (running.block) {
        std::vector<char> &saved = running.block->saved_shared;
        saved.clear();
        for (const emu_variable &part : running.shared)
            saved.insert(saved.end(), part.address, part.address + part.bytes);
    }
    running.block = &block;
    if (block.saved_shared.empty()) return;
    const char *saved = block.saved_shared.data();
    for (const emu_variable &part : running.shared) {
        std::memcpy(part.address, saved, part.bytes);
        saved += part.bytes;
    }
}

unsigned thread_count()
{
    return emu_block_dim.x * emu_block_dim.y * emu_block_dim.z;
}

} // namespace

void emu::prepare_blocks(int places)
{
    const Launch &launch = running.launch;
    const emu_kernel &code = *launch.kernel->code;
    emu_grid_dim = launch.grid;
    emu_block_dim = launch.block;
    running.block = nullptr;
    running.shared = {
        {nullptr, emu_shared_memory + EMU_DYNAMIC_SHARED_OFFSET, launch.dynamic_shared_bytes}};
    running.shared.insert(running.shared.end(), code.shared, code.shared + code.shared_count);
    for (const emu_variable &part : running.shared)
        launch.kernel->granule_shift =
            __builtin_ctzll(part.bytes | 1 << launch.kernel->granule_shift);
    for (int place = 0; place < places; place++) {
        Block &block = blocks[place];
        block.warp_count = int(thread_count() + warp_lanes - 1) / warp_lanes;
        for (unsigned i = 0; i < thread_count(); i++) {
            Thread &thread = block.warps[i / warp_lanes].threads[i % warp_lanes];
            thread.number = i;
            thread.index = unflatten(i, launch.block);
        }
    }
}

void emu::start_block(int place, uint3 index)
{
    Block &block = blocks[place];
    block.index = index;
    block.saved_shared.clear();
    block.left_behind.clear();
    make_running(block);
    for (const emu_variable &part : running.shared)
        std::memset(part.address, 0xff, part.bytes);
    block.races.start_block(running.launch.kernel->granule_shift);
    for (int i = 0; i < block.warp_count; i++) {
        Warp &warp = block.warps[i];
        const unsigned lanes_left = thread_count() - i * warp_lanes;
        warp.ready = lanes_left < warp_lanes ? (1u << lanes_left) - 1 : ~0u;
        for (Thread &thread : warp.threads) {
            thread.fiber = nullptr;
            thread.poll_count = 0;
            thread.remembered_poll.address = nullptr;
            thread.committed_groups = 0;
            thread.copies.clear();
        }
    }
}

Progress emu::advance_block(int place, bool backwards)
{
    Block &block = blocks[place];
    make_running(block);
    emu_block_index = block.index;
    running.has_worked = false;
    running.polled_in_vain_at = nullptr;
    unsigned can_run = 0, live = 0, sleeping = 0;
    for (int i = 0; i < block.warp_count; i++)
        can_run |= block.warps[i].ready | block.warps[i].sleeping;
    if (!can_run) open_barrier(block);
    for (int step = 0; step < block.warp_count; step++) {
        Warp &warp = block.warps[backwards ? block.warp_count - 1 - step : step];
        run_warp(warp, std::exchange(warp.ready, 0) | std::exchange(warp.sleeping, 0), backwards);
        live |= live_lanes(warp);
        sleeping |= warp.sleeping;
    }
    if (!sleeping) report_unwritten_read();
    if (!live) return Progress::finished;
    return running.polled_in_vain_at && !running.has_worked ? Progress::none : Progress::some;
}

int emu_block_barrier(bool condition, const char *site)
{
    running.block->votes += condition;
    park(pass.warp->at_block_barrier, site);
    return running.block->last_votes;
}

void emu_leave_barrier_behind(const char *site)
{
    if (!site) return;
    auto &left_behind = running.block->left_behind;
    size_t place = 0;
    while (place < left_behind.size() && left_behind[place].first != site)
        place++;
    if (place == left_behind.size()) left_behind.emplace_back(site, 0);
    left_behind[place].second.set(running.thread->number);
}

void emu_warp_barrier(unsigned mask, const char *site)
{
    meet(mask, 0, site);
}

const emu_offers *emu_exchange(unsigned mask, const void *offer, unsigned bytes, const char *site)
{
    Warp &warp = *pass.warp;
    unsigned char *place = warp.offers[warp.round % 2].of_lane[emu_lane];
    // The usual sizes are spared a call.
    if (bytes == 4)
        std::memcpy(place, offer, 4);
    else if (bytes == 8)
        std::memcpy(place, offer, 8);
    else
        std::memcpy(place, offer, bytes);
    meet(mask, bytes, site);
    return &warp.offers[(warp.round - 1) % 2];
}

unsigned emu_active_lanes(const char *site)
{
    park(pass.warp->asking_who_is_active, site);
    return running.thread->mask;
}

void emu_sleep()
{
    park(pass.warp->sleeping, nullptr);
}
