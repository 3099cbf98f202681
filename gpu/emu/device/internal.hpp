// What the emulated device offers to its CUDA runtime, and what its parts need of each other.
#pragma once

#include "gpu/emu/emu.h"
#include "gpu/emu/include/vector_types.h"
#include "gpu/emu/module.h"

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace emu
{

// Held while the device runs or changes: there is one device, and it does one thing at a time.
extern std::recursive_mutex device_mutex;

// Ends the process for a mistake of the host's code.
[[noreturn]] void stop(const std::string &cause);

// card.cpp

struct Card {
    int architecture;        // 80 stands for sm_80
    size_t max_shared_bytes; // for one block
    int threads_per_multiprocessor;
    int singles_per_double; // the ratio of their speeds
};
// The card that the device acts as: sm_80, unless BLASSAY_EMULATED_ARCHITECTURE names another.
const Card &card();

// memory.cpp

// Host code may touch all kinds but the first.
enum class Memory { device, managed, pinned, registered, variable, heap };

struct Region {
    char *start;
    size_t bytes;
    Memory kind;
    const char *name = nullptr; // of a variable, mangled

    bool holds(const void *address, size_t count) const
    {
        const size_t offset = uintptr_t(address) - uintptr_t(start);
        return offset < bytes && count <= bytes - offset;
    }
};

void *allocate(size_t bytes, Memory kind);
// Runs nothing that is queued. The memory must have come from `allocate`.
void release(void *memory);
// For memory that kernels may use, but that another part of the program owns.
void add_region(const Region &region);
void remove_region(void *start);
// These return null if there is none.
const Region *region_at(const void *address);
const Region *nearest_region(const void *address);
// Whether all these bytes lie in regions.
bool is_known(const void *address, size_t bytes);
void set_memory_accessible(bool accessible);

// stream.cpp

struct Queue;
struct Capture;
// The work that a stream had been given at some moment.
struct Mark {
    std::shared_ptr<Queue> queue;
    uint64_t position = 0;
    std::shared_ptr<Capture> capture;
};

// Whether it is the default stream or that of the thread, which no program creates.
bool is_built_in(const CUstream_st *stream);
// Such a stream and the default one wait for each other.
CUstream_st *create_blocking_stream();
void enqueue(CUstream_st *stream, std::function<void()> work);
Mark mark(CUstream_st *stream);
void wait_for(const Mark &mark);
// The stream's later work comes after the mark. If that is being captured, so is the stream.
void order_after(CUstream_st *stream, const Mark &mark);
bool is_capturing(CUstream_st *stream);
// Spoils every capture that is under way.
void spoil_captures(const char *cause);
emu_graph *copy_of(const emu_graph *graph);

// scheduler.cpp

struct Kernel {
    const emu_kernel *code;
    uint64_t checks;
    // It accesses shared memory in multiples of 1 << this many bytes, as far as is known.
    int granule_shift = 4;
};

struct Launch {
    Kernel *kernel;
    dim3 grid, block;
    size_t dynamic_shared_bytes;
    void **arguments;
};

void run_grid(const Launch &launch);

} // namespace emu
