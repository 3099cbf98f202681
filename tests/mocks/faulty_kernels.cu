// Runs the kernel that the argument names on the emulated device, and prints what it left. These
// depend on the order of blocks, or on the card that the device acts as.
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

// Each block waits for the one before it. Numbered by blockIdx, that one may never get to start.
// Its place is in shared memory, which must outlast the turns of other blocks.
static __global__ void chain(float *out, bool takes_tickets)
{
    __shared__ volatile unsigned place;
    auto *words = reinterpret_cast<unsigned *>(out);
    volatile unsigned &ended = words[2];
    const unsigned own = takes_tickets ? atomic_count(words + 1, gridDim.x - 1) : blockIdx.x;
    place = own;
    sync_block();
    while (ended != own)
        ;
    ended = place + 1;
    if (own == gridDim.x - 1) *out = 1;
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

static __global__ void read_lane_that_left(float *out)
{
    if (threadIdx.x == 0) *out = shuffle(1.0f, 1);
}

static __global__ void use_a_large_array(float *out)
{
    volatile float own[500 * 256];
    own[0] = own[int(*out) + 127999] = 1;
    *out = own[0];
}

static __global__ void copy_one(float *to, const float *from)
{
    *to = *from;
}

static gpu_error start(const std::string &fault, float *out)
{
    gpu_queue queue{};
    queue.max_shared_bytes = fault.rfind("shared=", 0) == 0 ? std::stoul(fault.substr(7)) : 256;
    static const float on_host = 1;
    if (fault == "host_access") *static_cast<volatile float *>(out) = 1;
    if (fault == "host_pointer") return launch(queue, copy_one, 1, 1, 0, out, &on_host);
    if (fault == "fresh_memory")
        return launch<float *, const float *>(queue, copy_one, 1, 1, 0, out, out + 32);
    if (fault == "large_array") return launch(queue, use_a_large_array, 1, 1, 0, out);
    if (fault == "lane_that_left") return launch(queue, read_lane_that_left, 1, 32, 0, out);
    if (fault == "no_wait") return launch(queue, copy_without_waiting, 1, 1, 16, out);
    if (fault == "chain") return launch(queue, chain, 64, 1, 0, out, true);
    if (fault == "no_ticket") return launch(queue, chain, 64, 1, 0, out, false);
    if (fault == "race") return launch(queue, add_up, 64, 1, 0, out);
    if (fault == "endless_wait") return launch(queue, wait_for_nobody, 2, 40, 0, out);
    return launch(queue, pass_on, 1, 64, queue.max_shared_bytes, out, fault != "no_barrier");
}

int main(int count, char **arguments)
{
    if (count != 2) return 2;
    float *out = nullptr, value = 0;
    cudaMalloc(&out, 256);
    cudaMemset(out, 0, 128);
    const gpu_error error = start(arguments[1], out);
    cudaMemcpy(&value, out, sizeof value, cudaMemcpyDeviceToHost);
    std::puts(error ? "refused" : std::isnan(value) ? "poison" : value == 1 ? "right" : "wrong");
    cudaFree(out);
}
