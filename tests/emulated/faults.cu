// Small kernels with faults, and correct ones that look like them. The argument names the one to
// run.
//
// It is ordinary CUDA, so that compute-sanitizer can judge the same kernels on a card. Each fault's
// line ends with a comment that names its kernel, and faults.txt says what must be found there.
#include <cuda_pipeline_primitives.h>

#include <cstdio>
#include <cstring>

constexpr unsigned all_lanes = ~0u;
constexpr int threads = 64, elements = 100;

extern __shared__ float dynamic[];

// Races on shared memory.

__global__ void read_after_write(float *out)
{
    __shared__ float tile[threads];
    tile[threadIdx.x] = float(threadIdx.x);
    out[threadIdx.x] = tile[threadIdx.x ^ 32]; // read_after_write
}

__global__ void write_after_read(float *out)
{
    __shared__ float tile[threads];
    tile[threadIdx.x] = out[threadIdx.x];
    __syncthreads();
    const float other = tile[threadIdx.x ^ 32];
    tile[threadIdx.x] = other + 1; // write_after_read
    __syncthreads();
    out[threadIdx.x] = tile[threadIdx.x];
}

__global__ void write_after_write(float *out)
{
    __shared__ float last;
    if (threadIdx.x % 32 == 0) last = float(threadIdx.x); // write_after_write
    __syncthreads();
    out[threadIdx.x] = last;
}

template <bool ends_with_barrier>
__device__ void sum_tiles(float *out, float *tile)
{
    float sum = 0;
    for (int step = 0; step < 3; step++) {
        tile[threadIdx.x] = float(step + threadIdx.x); // tile_reused
        __syncthreads();
        for (int i = 0; i < threads; i++)
            sum += tile[i];
        if (ends_with_barrier) __syncthreads();
    }
    out[threadIdx.x] = sum;
}

__global__ void tile_reused(float *out)
{
    sum_tiles<false>(out, dynamic);
}

__global__ void tile_kept(float *out)
{
    sum_tiles<true>(out, dynamic);
}

__global__ void warp_in_step(float *out)
{
    __shared__ volatile float sums[threads];
    sums[threadIdx.x] = 1;
    __syncthreads();
    if (threadIdx.x >= 32) return;
    for (int distance = 32; distance; distance /= 2)
        sums[threadIdx.x] = sums[threadIdx.x] + sums[threadIdx.x + distance]; // warp_in_step
    out[threadIdx.x] = sums[threadIdx.x];
}

__global__ void warp_synchronised(float *out)
{
    __shared__ float sums[threads];
    sums[threadIdx.x] = 1;
    __syncthreads();
    if (threadIdx.x >= 32) return;
    for (int distance = 32; distance; distance /= 2) {
        const float sum = sums[threadIdx.x] + sums[threadIdx.x + distance];
        __syncwarp();
        sums[threadIdx.x] = sum;
        __syncwarp();
    }
    out[threadIdx.x] = sums[threadIdx.x];
}

__global__ void warp_barrier_for_block(float *out)
{
    __shared__ float tile[threads];
    tile[threadIdx.x] = float(threadIdx.x);
    __syncwarp();
    out[threadIdx.x] = tile[threadIdx.x ^ 32]; // warp_barrier_for_block
}

__global__ void shuffle_for_barrier(float *out)
{
    __shared__ float tile[threads];
    tile[threadIdx.x] = float(threadIdx.x);
    const float first = __shfl_sync(all_lanes, out[threadIdx.x], 0);
    out[threadIdx.x] = first + tile[threadIdx.x ^ 1]; // shuffle_for_barrier
}

__device__ unsigned own_half()
{
    return threadIdx.x & 16 ? 0xffff0000 : 0x0000ffff;
}

__global__ void across_halves(float *out)
{
    __shared__ float tile[threads];
    tile[threadIdx.x] = float(threadIdx.x);
    __syncwarp(own_half());
    out[threadIdx.x] = tile[threadIdx.x ^ 16]; // across_halves
}

__global__ void within_halves(float *out)
{
    __shared__ float tile[threads];
    tile[threadIdx.x] = float(threadIdx.x);
    __syncwarp(own_half());
    out[threadIdx.x] = tile[threadIdx.x ^ 8];
}

// Lane 0 meets lane 1, which then meets lane 2.
__global__ void handed_on(float *out)
{
    __shared__ float value;
    if (threadIdx.x == 0) value = 1;
    if (threadIdx.x < 2) __syncwarp(0x3);
    if (threadIdx.x == 1 || threadIdx.x == 2) __syncwarp(0x6);
    if (threadIdx.x == 2) *out = value;
}

__global__ void neighbouring_bytes(float *out)
{
    __shared__ __align__(4) char bytes[threads];
    bytes[threadIdx.x % 32 * 2 + threadIdx.x / 32] = char(threadIdx.x);
    __syncthreads();
    const int word = reinterpret_cast<int *>(bytes)[threadIdx.x / 4];
    out[threadIdx.x] = float(word);
}

__global__ void byte_of_a_vector(float *out)
{
    __shared__ int4 vectors[threads];
    vectors[threadIdx.x] = make_int4(1, 2, 3, int(threadIdx.x));
    if (threadIdx.x == 40) *out = reinterpret_cast<char *>(vectors)[29]; // byte_of_a_vector
}

__global__ void plain_counter(float *out)
{
    __shared__ int count;
    if (threadIdx.x == 0) count = 0;
    __syncthreads();
    count++; // plain_counter
    __syncthreads();
    out[threadIdx.x] = float(count);
}

__global__ void atomic_counter(float *out)
{
    __shared__ int count;
    if (threadIdx.x == 0) count = 0;
    __syncthreads();
    atomicAdd(&count, 1);
    __syncthreads();
    out[threadIdx.x] = float(count);
}

__global__ void counter_read_early(float *out)
{
    __shared__ int count;
    if (threadIdx.x == 0) count = 0;
    __syncthreads();
    if (threadIdx.x >= 32)
        atomicAdd(&count, 1);
    else
        out[threadIdx.x] = float(count); // counter_read_early
}

__global__ void compare_and_swap_loop(float *out)
{
    __shared__ int product, largest;
    if (threadIdx.x == 0) product = largest = 1;
    __syncthreads();
    for (int seen = product, expected = 0; seen != expected;) {
        expected = seen;
        seen = atomicCAS(&product, expected, threadIdx.x < 9 ? 2 * expected : expected);
    }
    if (int(threadIdx.x) > largest) atomicMax(&largest, int(threadIdx.x));
    __syncthreads();
    out[threadIdx.x] = float(product + largest);
}

__global__ void one_flag(float *out)
{
    __shared__ int is_found;
    if (threadIdx.x == 0) is_found = 0;
    __syncthreads();
    if (out[threadIdx.x] == 0) is_found = 1;
    __syncthreads();
    out[threadIdx.x] = float(is_found);
}

__global__ void under_a_lock(float *out)
{
    __shared__ int lock;
    __shared__ volatile int count;
    if (threadIdx.x == 0) count = lock = 0;
    __syncthreads();
    if (threadIdx.x % 32 == 0) {
        while (atomicCAS(&lock, 0, 1))
            ;
        __threadfence_block();
        count = count + 1;
        __threadfence_block();
        atomicExch(&lock, 0);
    }
    __syncthreads();
    out[threadIdx.x] = float(count);
}

template <bool waits_first>
__device__ void copy_and_swap(float *out, float *tile)
{
    __pipeline_memcpy_async(tile + threadIdx.x, out + threadIdx.x, sizeof(float));
    __pipeline_commit();
    if (waits_first) __pipeline_wait_prior(0);
    __syncthreads();
    if (!waits_first) __pipeline_wait_prior(0);
    out[threadIdx.x] = tile[threadIdx.x ^ 32]; // copy_waited_late
}

__global__ void copy_waited_late(float *out)
{
    __shared__ float tile[threads];
    copy_and_swap<false>(out, tile);
}

__global__ void copy_waited_early(float *out)
{
    __shared__ float tile[threads];
    copy_and_swap<true>(out, tile);
}

// Shared memory that no thread has written.

__global__ void half_filled(float *out)
{
    __shared__ float tile[threads];
    if (threadIdx.x < 50) tile[threadIdx.x] = 1;
    __syncthreads();
    out[threadIdx.x] = tile[threads - 1 - threadIdx.x]; // half_filled
}

__global__ void histogram_not_cleared(float *out)
{
    __shared__ int bins[8];
    atomicAdd(&bins[threadIdx.x % 8], 1); // histogram_not_cleared
    __syncthreads();
    out[threadIdx.x] = float(bins[threadIdx.x % 8]);
}

__global__ void struct_with_padding(float *out)
{
    struct Best {
        double value;
        int index;
    };
    __shared__ Best bests[2 * threads];
    bests[threadIdx.x].value = out[threadIdx.x];
    bests[threadIdx.x].index = int(threadIdx.x);
    __syncthreads();
    bests[threads + threadIdx.x] = bests[threadIdx.x ^ 32];
    __syncthreads();
    out[threadIdx.x] = float(bests[threads + (threadIdx.x ^ 1)].index);
}

// Accesses outside memory, and misaligned ones.

__global__ void write_past_allocation(float *out)
{
    const unsigned index = 2 * threadIdx.x;
    if (index <= elements) out[index] = 1; // write_past_allocation
}

__global__ void read_before_allocation(float *out)
{
    if (threadIdx.x == 0) *out = out[int(threadIdx.x) - 1]; // read_before_allocation
}

__global__ void up_to_the_end(float *out)
{
    for (unsigned index = threadIdx.x; index < elements; index += threads)
        out[index] += 1;
}

__device__ float *freed;

__global__ void use_after_free(float *out)
{
    out[threadIdx.x] = freed[threadIdx.x]; // use_after_free
}

__constant__ float weights[threads - 1];

__global__ void past_constant(float *out)
{
    out[threadIdx.x] = weights[threadIdx.x]; // past_constant
}

__global__ void past_dynamic_shared(float *out)
{
    dynamic[threadIdx.x + 1] = 1; // past_dynamic_shared
    __syncthreads();
    out[threadIdx.x] = dynamic[1];
}

__global__ void into_the_next_array(float *out)
{
    __shared__ float first[threads - 1], second[threads];
    second[threadIdx.x] = 2;
    __syncthreads();
    first[threadIdx.x] = 1; // into_the_next_array
    __syncthreads();
    out[threadIdx.x] = first[threadIdx.x / 2] + second[threadIdx.x ^ 1];
}

__global__ void local_array(float *out)
{
    float own[8], other[8];
    float *chosen = threadIdx.x % 2 ? own : other;
    for (int i = 0; i < 8; i++)
        chosen[i] = float(i);
    out[threadIdx.x] = chosen[threadIdx.x % 8];
}

__global__ void misaligned_global(float *out)
{
    if (threadIdx.x) return;
    *reinterpret_cast<float4 *>(out + 2) = make_float4(out[0], 2, 3, 4); // misaligned_global
}

__global__ void misaligned_shared(float *out)
{
    dynamic[threadIdx.x] = 1;
    __syncthreads();
    const float2 pair = *reinterpret_cast<float2 *>(dynamic + threadIdx.x / 2); // misaligned_shared
    out[threadIdx.x] = pair.x + pair.y;
}

// The padding that avoids bank conflicts leaves most rows misaligned.
__global__ void vector_in_padded_row(float *out)
{
    __shared__ __align__(16) float rows[threads][5];
    __align__(16) float own[4];
    for (int i = 0; i < 4; i++)
        rows[threadIdx.x][i] = out[i];
    __syncthreads();
    const unsigned row = threadIdx.x ^ 1;
    (float4 &)own[0] = (float4 &)rows[row][0]; // vector_in_padded_row
    out[threadIdx.x] = own[0] + own[1] + own[2] + own[3];
}

__global__ void own_vector_type(float *out)
{
    struct alignas(8) Pair {
        float values[2];
    };
    __shared__ __align__(16) float tile[threads];
    tile[threadIdx.x] = out[threadIdx.x];
    __syncthreads();
    const Pair pair = *reinterpret_cast<Pair *>(&tile[threadIdx.x / 2]); // own_vector_type
    out[threadIdx.x] = pair.values[0] + pair.values[1];
}

__global__ void word_among_bytes(float *out)
{
    __shared__ __align__(16) char bytes[threads];
    bytes[threadIdx.x] = char(out[threadIdx.x]);
    __syncthreads();
    const int word = *reinterpret_cast<int *>(&bytes[threadIdx.x / 2]); // word_among_bytes
    out[threadIdx.x] = float(word);
}

__global__ void unaligned_by_design(float *out)
{
    struct __attribute__((packed)) Packed {
        char letter;
        int numbers[2];
    };
    struct Pair {
        float first, second;
    };
    struct Wide {
        double weight;
        Pair pair;
    };
    __shared__ Packed records[threads];
    __shared__ Wide wides[threads];
    float4 vector;
    records[threadIdx.x].numbers[threadIdx.x % 2] = int(threadIdx.x);
    wides[threadIdx.x].pair = *reinterpret_cast<Pair *>(out + threadIdx.x);
    memcpy(&vector, out + threadIdx.x, sizeof vector);
    __syncthreads();
    out[threadIdx.x] = float(records[threadIdx.x ^ 2].numbers[threadIdx.x % 2]) +
                       wides[threadIdx.x ^ 1].pair.second + vector.w;
}

__global__ void aligned_vectors(float *out)
{
    __shared__ float4 tile[elements / 4];
    if (threadIdx.x < elements / 4)
        tile[threadIdx.x] = reinterpret_cast<float4 *>(out)[threadIdx.x];
    __syncthreads();
    out[threadIdx.x] = reinterpret_cast<float *>(tile)[threadIdx.x + 1];
}

// Barriers and masks.

__global__ void barrier_in_each_branch(float *out)
{
    if (threadIdx.x < 32) {
        out[threadIdx.x] = 1;
        __syncthreads(); // barrier_in_each_branch
    } else {
        __syncthreads();
        out[threadIdx.x] = out[threadIdx.x - 32];
    }
}

__global__ void barrier_for_some_lanes(float *out)
{
    if (threadIdx.x % 2) {
        out[threadIdx.x] = 1;
        __syncthreads(); // barrier_for_some_lanes
    }
    out[threadIdx.x] += 1;
}

__global__ void barrier_for_one_warp(float *out)
{
    if (threadIdx.x < 32) {
        out[threadIdx.x] = 1;
        __syncthreads(); // barrier_for_one_warp
    }
    out[threadIdx.x] += 1;
}

__global__ void barrier_in_uneven_loop(float *out)
{
    float sum = 0;
    for (unsigned index = threadIdx.x; index < elements; index += threads) {
        sum += out[index];
        __syncthreads(); // barrier_in_uneven_loop
    }
    out[threadIdx.x] = sum;
}

__global__ void barrier_in_shrinking_tree(float *out)
{
    __shared__ float sums[threads];
    sums[threadIdx.x] = 1;
    __syncthreads();
    for (unsigned distance = 32; distance; distance /= 2) {
        if (threadIdx.x < distance) {
            sums[threadIdx.x] += sums[threadIdx.x + distance];
            __syncthreads(); // barrier_in_shrinking_tree
        }
    }
    if (threadIdx.x == 0) *out = sums[0];
}

__global__ void barrier_in_some_passes(float *out)
{
    for (unsigned pass = 0; pass < blockDim.x; pass++) {
        out[threadIdx.x] += 1;
        if (pass % 3 == 1) __syncthreads();
    }
}

__global__ void return_before_barrier(float *out)
{
    __shared__ float tile[threads];
    if (threadIdx.x >= 40) return;
    tile[threadIdx.x] = 1;
    __syncthreads();
    out[threadIdx.x] = tile[39 - threadIdx.x];
}

__global__ void barrier_in_uniform_branch(float *out)
{
    if (blockDim.x > 32) __syncthreads();
    out[threadIdx.x] = float(__syncthreads_count(threadIdx.x < 5));
}

__global__ void mask_without_caller(float *out)
{
    out[threadIdx.x] = 1;
    __syncwarp(blockDim.x == threads ? 0x0000ffff : all_lanes); // mask_without_caller
    out[threadIdx.x] += 1;
}

__global__ void shuffle_without_caller(float *out)
{
    const unsigned mask = __ballot_sync(all_lanes, threadIdx.x % 32 < 20);
    out[threadIdx.x] = __shfl_sync(mask, out[threadIdx.x], 0); // shuffle_without_caller
}

__global__ void mask_from_ballot(float *out)
{
    const unsigned mask = __ballot_sync(all_lanes, threadIdx.x < 50);
    if (threadIdx.x < 50) out[threadIdx.x] = __shfl_sync(mask, out[threadIdx.x], 0);
    __syncthreads();
}

// On a card, these two may hang.

__global__ void full_mask_in_branch(float *out)
{
    float value = out[threadIdx.x];
    if (threadIdx.x < 16) value += __shfl_down_sync(all_lanes, value, 8); // full_mask_in_branch
    __syncthreads();
    out[threadIdx.x] = value;
}

__global__ void masks_that_differ(float *out)
{
    const unsigned mask = threadIdx.x % 32 < 16 ? 0x0001ffff : all_lanes;
    out[threadIdx.x] = __shfl_sync(mask, out[threadIdx.x], 0); // masks_that_differ
}

#define KERNEL(name)                                                                               \
    {                                                                                              \
#name, name                                                                                \
    }
const struct {
    const char *name;
    void (*kernel)(float *);
} kernels[] = {
    KERNEL(read_after_write),
    KERNEL(write_after_read),
    KERNEL(write_after_write),
    KERNEL(tile_reused),
    KERNEL(tile_kept),
    KERNEL(warp_in_step),
    KERNEL(warp_synchronised),
    KERNEL(warp_barrier_for_block),
    KERNEL(shuffle_for_barrier),
    KERNEL(across_halves),
    KERNEL(within_halves),
    KERNEL(handed_on),
    KERNEL(neighbouring_bytes),
    KERNEL(byte_of_a_vector),
    KERNEL(plain_counter),
    KERNEL(atomic_counter),
    KERNEL(counter_read_early),
    KERNEL(compare_and_swap_loop),
    KERNEL(one_flag),
    KERNEL(under_a_lock),
    KERNEL(copy_waited_late),
    KERNEL(copy_waited_early),
    KERNEL(half_filled),
    KERNEL(histogram_not_cleared),
    KERNEL(struct_with_padding),
    KERNEL(write_past_allocation),
    KERNEL(read_before_allocation),
    KERNEL(up_to_the_end),
    KERNEL(use_after_free),
    KERNEL(past_constant),
    KERNEL(past_dynamic_shared),
    KERNEL(into_the_next_array),
    KERNEL(local_array),
    KERNEL(misaligned_global),
    KERNEL(misaligned_shared),
    KERNEL(vector_in_padded_row),
    KERNEL(own_vector_type),
    KERNEL(word_among_bytes),
    KERNEL(unaligned_by_design),
    KERNEL(aligned_vectors),
    KERNEL(barrier_in_each_branch),
    KERNEL(barrier_for_some_lanes),
    KERNEL(barrier_for_one_warp),
    KERNEL(barrier_in_uneven_loop),
    KERNEL(barrier_in_shrinking_tree),
    KERNEL(barrier_in_some_passes),
    KERNEL(return_before_barrier),
    KERNEL(barrier_in_uniform_branch),
    KERNEL(mask_without_caller),
    KERNEL(shuffle_without_caller),
    KERNEL(mask_from_ballot),
    KERNEL(full_mask_in_branch),
    KERNEL(masks_that_differ),
};

int main(int count, char **arguments)
{
    float *out = nullptr, *gone = nullptr;
    cudaMalloc(&out, elements * sizeof *out);
    cudaMalloc(&gone, elements * sizeof *gone);
    cudaMemset(out, 0, elements * sizeof *out);
    cudaMemcpyToSymbol(freed, &gone, sizeof(float *));
    cudaFree(gone);
#ifdef BLASSAY_EMULATED // a card would give out the same address again
    cudaMalloc(&gone, elements * sizeof *gone);
#endif
    for (const auto &[name, kernel] : kernels) {
        if (count == 1) std::puts(name);
        if (count != 2 || std::strcmp(name, arguments[1]) != 0) continue;
        kernel<<<1, threads, threads * sizeof(float)>>>(out);
        const cudaError_t error = cudaGetLastError() ? cudaErrorUnknown : cudaDeviceSynchronize();
        std::puts(cudaGetErrorName(error));
        return error != cudaSuccess;
    }
    return count == 1 ? 0 : 2;
}
