// Runs the faulty kernel that the argument names on the emulated device, and prints what it left.
#include "gpu/async_copy.cuh"

#include <cstdio>
#include <string>

static __global__ void pass_on(float *out, bool has_barrier)
{
    float *shared = shared_memory<float>();
    shared[threadIdx.x] = float(threadIdx.x);
    if (has_barrier) sync_block();
    if (threadIdx.x == 63) *out = shared[1];
}

static __global__ void copy_without_waiting(float *out)
{
    async_copy<4>(shared_memory<float>(), out);
    async_commit();
    *out = *shared_memory<float>();
}

static __global__ void store_misaligned(float *out)
{
    *reinterpret_cast<volatile double *>(out + 1) = 1;
}

// Each block waits for the one before it. Numbered by blockIdx, that one may never get to start.
static __global__ void chain(float *out, bool takes_tickets)
{
    auto *words = reinterpret_cast<unsigned *>(out);
    volatile unsigned &ended = words[2];
    const unsigned place = takes_tickets ? atomic_count(words + 1, gridDim.x - 1) : blockIdx.x;
    sync_block();
    while (ended != place)
        ;
    ended = place + 1;
    if (place == gridDim.x - 1) *out = 1;
}

// The barrier keeps no other block from adding in between.
static __global__ void add_up(float *out)
{
    const float before = *out;
    sync_block();
    *out = before + 1 / float(gridDim.x);
}

static __global__ void wait_for_nobody(float *out)
{
    while (*static_cast<volatile float *>(out) == 0)
        ;
}

static gpu_error start(const std::string &fault, float *out)
{
    const gpu_queue queue{};
    if (fault == "host_access") *static_cast<volatile float *>(out) = 1;
    if (fault == "no_wait") return launch(queue, copy_without_waiting, 1, 1, 16, out);
    if (fault == "misaligned") return launch(queue, store_misaligned, 1, 1, 0, out);
    if (fault == "chain") return launch(queue, chain, 64, 1, 0, out, true);
    if (fault == "no_ticket") return launch(queue, chain, 64, 1, 0, out, false);
    if (fault == "race") return launch(queue, add_up, 64, 1, 0, out);
    if (fault == "endless_wait") return launch(queue, wait_for_nobody, 2, 40, 0, out);
    const size_t shared_bytes = fault.rfind("shared=", 0) == 0 ? std::stoul(fault.substr(7)) : 256;
    return launch(queue, pass_on, dim3(1, fault == "grid" ? 65536 : 1),
                  fault == "block" ? 1025 : 64, shared_bytes, out, fault != "no_barrier");
}

int main(int count, char **arguments)
{
    if (count != 2) return 2;
    auto *out = static_cast<float *>(emu_alloc(256));
    emu_fill(out, 0, 256, nullptr);
    const gpu_error error = start(arguments[1], out);
    float value = 0;
    emu_copy(&value, out, sizeof value, nullptr);
    emu_stream_wait(nullptr);
    std::puts(error ? "refused" : std::isnan(value) ? "poison" : value == 1 ? "right" : "wrong");
    emu_free(out);
}
