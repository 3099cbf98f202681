// Runs a grid on one CPU thread, and chooses the order of its blocks.
//
// Forwards and in reverse, one block runs at a time. In a shuffled order, several are resident and
// take turns of random length, which end at barriers and at waits.
#include "threads.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <numeric>
#include <optional>
#include <random>
#include <string_view>
#include <vector>

namespace
{

enum class Order { forward, reverse, shuffled };

// So many turns in a row in which threads only look at memory in vain mean a deadlock.
constexpr int most_idle_turns = 1000;

// The first launch after a restart seeds it.
std::optional<std::mt19937_64> generator;
uint64_t restart_number;

uint64_t random_below(uint64_t limit)
{
    return (*generator)() % limit;
}

Order chosen_order()
{
    const char *variable = std::getenv("BLASSAY_EMULATED_ORDER");
    const std::string_view text = variable ? variable : "", prefix = "shuffled:";
    if (text.empty() || text == "forward") return Order::forward;
    if (text == "reverse") return Order::reverse;
    if (text.substr(0, prefix.size()) == prefix) {
        uint64_t seed = 0;
        const char *end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data() + prefix.size(), end, seed);
        if (error == std::errc() && stop == end) {
            if (!generator) generator.emplace(seed ^ restart_number);
            return Order::shuffled;
        }
    }
    emu::stop("BLASSAY_EMULATED_ORDER must be forward, reverse or shuffled:SEED, where SEED is a "
              "whole number");
}

// The blocks that have not started. A step that is prime to their number reaches each of them once.
struct Backlog {
    uint64_t count, left, next = 0, step = 1;

    Backlog(dim3 grid, Order order) : count(uint64_t(grid.x) * grid.y * grid.z), left(count)
    {
        if (order == Order::reverse) next = step = count - 1;
        if (order != Order::shuffled) return;
        next = random_below(count);
        do
            step = random_below(count);
        while (std::gcd(step, count) != 1);
    }

    uint3 take()
    {
        const uint3 index = emu::unflatten(next, emu_grid_dim);
        next = (next + step) % count;
        left--;
        return index;
    }
};

// Turns differ widely in length, so that one block may get far ahead of another.
emu::Progress take_turn(int place, Order order)
{
    if (order != Order::shuffled) return emu::advance_block(place, order == Order::reverse);
    emu::Progress progress = emu::advance_block(place, random_below(2));
    for (uint64_t left = random_below(1 << random_below(7));
         left > 0 && progress == emu::Progress::some; left--) {
        if (emu::advance_block(place, random_below(2)) == emu::Progress::finished)
            progress = emu::Progress::finished;
    }
    return progress;
}

} // namespace

void emu_restart_order(uint64_t number)
{
    const std::lock_guard lock(emu::device_mutex);
    restart_number = number;
    generator.reset();
}

void emu::run_grid(const Launch &launch)
{
    running.launch = launch;
    forget_regions();
    const Order order = chosen_order();
    Backlog backlog(launch.grid, order);
    std::vector<int> places(
        order == Order::shuffled ? std::min<uint64_t>(backlog.count, max_resident_blocks) : 1);
    std::iota(places.begin(), places.end(), 0);
    prepare_blocks(int(places.size()));
    for (const int place : places)
        start_block(place, backlog.take());

    for (int idle_turns = 0; !places.empty();) {
        const auto place =
            places.begin() + int(places.size() > 1 ? random_below(places.size()) : 0);
        const Progress progress = take_turn(*place, order);
        idle_turns = progress == Progress::none ? idle_turns + 1 : 0;
        // Without the checks of accesses, work cannot be told from waiting.
        if (idle_turns == most_idle_turns && is_checked(EMU_CHECK_ACCESSES))
            fault("deadlock", running.polled_in_vain_at,
                  "  " + name_of_thread(running.polling_thread) +
                      " waits for memory that no running thread changes\n" +
                      (backlog.left
                           ? "  other blocks have not started, and cannot until one of these ends\n"
                           : ""));
        if (progress != Progress::finished) continue;
        if (backlog.left)
            start_block(*place, backlog.take());
        else
            places.erase(place);
    }
}
