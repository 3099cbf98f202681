// What the emulator's memory, streams and scheduler need of each other.
#pragma once

#include "kernel.hpp"

#include <cstdint>
#include <mutex>
#include <sanitizer/asan_interface.h>

namespace emu
{

// Held while the device runs or changes: there is one device, and it does one thing at a time.
extern std::recursive_mutex device_mutex;

// The most of any card that the device can act as.
constexpr size_t most_shared_bytes = 227 * 1024;

void set_memory_accessible(bool accessible);
// Spoils every capture that is under way.
void spoil_captures(const char *cause);
void run_grid(dim3 grid, dim3 block, size_t shared_bytes, const std::function<void()> &kernel);

inline dim3 unflatten(uint64_t index, dim3 extent)
{
    return {unsigned(index % extent.x), unsigned(index / extent.x % extent.y),
            unsigned(index / extent.x / extent.y)};
}

// A resident block has one of these places, with threads and shared memory of its own.
constexpr int max_resident_blocks = 4;
enum class Progress { none, some, finished };
// Once for a launch, after blockDim is set.
void prepare_blocks(int places, size_t shared_bytes, const std::function<void()> &kernel);
void start_block(int place, dim3 index, size_t shared_bytes);
// Runs each thread until it ends, reaches the block's next barrier or waits for memory.
Progress advance_block(int place, bool backwards);

} // namespace emu
