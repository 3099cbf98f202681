// Opens, waits for and closes a queue.
#include "gemm/remembered.cuh"
#include "gemm/vendor.cuh"
#include "hardware.cuh"

#include <cstdio>
#include <new>

static gpu_error in_words(cudaError_t error)
{
    return error ? cudaGetErrorString(error) : nullptr;
}

// It is built for the same cards as every other kernel, so it shows whether they can run.
static __global__ void do_nothing() {}

static gpu_error explain_missing_code(int device)
{
    int major = 0, minor = 0;
    cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device);
    cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, device);
    static thread_local char words[160];
    const int card = 10 * major + minor, built_for[] = {__CUDA_ARCH_LIST__};
    const int oldest = built_for[0] / 10;
    if (card < 75)
        snprintf(words, sizeof words,
                 "this GPU (sm_%d) is too old: the library needs sm_75 or later", card);
    else if (card < oldest)
        snprintf(words, sizeof words,
                 "this GPU (sm_%d) is too old for this build, which starts at sm_%d; "
                 "build with -DCMAKE_CUDA_ARCHITECTURES=%d",
                 card, oldest, card);
    else
        snprintf(words, sizeof words,
                 "this build has no code for this GPU (sm_%d); "
                 "build with -DCMAKE_CUDA_ARCHITECTURES=%d",
                 card, card);
    return words;
}

static gpu_error acquire(gpu_queue &queue)
{
    int device = 0, shared_bytes = 0, singles_per_double = 0;
    cudaFuncAttributes attributes;
    cudaError_t error = cudaGetDevice(&device);
    if (!error) error = cudaFuncGetAttributes(&attributes, do_nothing);
    if (error == cudaErrorNoKernelImageForDevice || error == cudaErrorInvalidDeviceFunction)
        return explain_missing_code(device);
    // The code decides, not the card: that of an older card lacks the instruction which waits.
    queue.overlaps_launches = !error && attributes.ptxVersion >= 90;
    if (!error)
        error =
            cudaDeviceGetAttribute(&queue.multiprocessors, cudaDevAttrMultiProcessorCount, device);
    if (!error)
        error =
            cudaDeviceGetAttribute(&shared_bytes, cudaDevAttrMaxSharedMemoryPerBlockOptin, device);
    queue.max_shared_bytes = shared_bytes;
    if (!error)
        error = cudaDeviceGetAttribute(&singles_per_double,
                                       cudaDevAttrSingleToDoublePrecisionPerfRatio, device);
    queue.fast_doubles = !error && singles_per_double <= 2 && attributes.ptxVersion >= 80;
    if (!error) error = cudaMalloc(&queue.scratch, GPU_SCRATCH_BYTES);
    if (!error) error = cudaMalloc(&queue.workspace, GPU_WORKSPACE_BYTES);
    if (!error) error = cudaMalloc(&queue.panel_space, GPU_PANEL_SPACE_BYTES);
    if (!error) error = cudaMallocHost(&queue.host_scratch, GPU_HOST_SCRATCH_BYTES);
    return in_words(error);
}

static void release(gpu_queue &queue)
{
    cudaFree(queue.scratch);
    cudaFree(queue.workspace);
    cudaFree(queue.panel_space);
    cudaFreeHost(queue.host_scratch);
}

gpu_error gpu_wait(const gpu_queue *queue)
{
    return in_words(cudaStreamSynchronize(queue->stream));
}

gpu_error gpu_zero(const gpu_queue *queue, void *device_memory, size_t bytes)
{
    return in_words(cudaMemsetAsync(device_memory, 0, bytes, queue->stream));
}

gpu_error gpu_store(const gpu_queue *queue, const void *from, size_t bytes, void **copy)
{
    *copy = nullptr;
    cudaError_t error = cudaMalloc(copy, bytes);
    if (!error) error = cudaMemcpyAsync(*copy, from, bytes, cudaMemcpyHostToDevice, queue->stream);
    if (!error) error = cudaStreamSynchronize(queue->stream);
    if (error) cudaFree(*copy);
    return in_words(error);
}

void gpu_release(void *device_memory)
{
    if (device_memory) cudaFree(device_memory);
}

gpu_error gpu_open(gpu_queue *queue)
{
    *queue = {};
    queue->vendor_allowed = true;
    queue->kernel = "";
    queue->tilings = new (std::nothrow) gpu_tilings{};
    gpu_error error = queue->tilings ? acquire(*queue) : "out of memory";
    if (!error) error = gpu_zero(queue, queue->scratch, GPU_SCRATCH_BYTES);
    if (!error) error = gpu_wait(queue);
    if (!error) error = open_vendor(*queue);
    if (error) gpu_close(queue);
    return error;
}

void gpu_close(gpu_queue *queue)
{
    delete queue->tilings;
    close_vendor(*queue);
    release(*queue);
}
