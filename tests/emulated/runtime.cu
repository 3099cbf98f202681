// The emulated CUDA runtime does what CUDA's does. This is ordinary CUDA, which passes on a card
// too.
#include <cstdio>
#include <numeric>
#include <vector>

static int failures;

static void expect(bool holds, const char *condition, int line)
{
    if (!holds) std::printf("line %d: %s does not hold\n", line, condition);
    failures += !holds;
}
#define EXPECT(...) expect(__VA_ARGS__, #__VA_ARGS__, __LINE__)
#define SUCCEEDS(...) EXPECT((__VA_ARGS__) == cudaSuccess)

template <class T>
static T *on_device(std::vector<T> values)
{
    T *memory = nullptr;
    SUCCEEDS(cudaMalloc(&memory, values.size() * sizeof(T)));
    SUCCEEDS(cudaMemcpy(memory, values.data(), values.size() * sizeof(T), cudaMemcpyDefault));
    SUCCEEDS(cudaDeviceSynchronize());
    return memory;
}

template <class T>
static T read(const T *memory)
{
    T value{};
    SUCCEEDS(cudaMemcpy(&value, memory, sizeof value, cudaMemcpyDeviceToHost));
    return value;
}

// The result shows the order in which calls ran.
__global__ void append_digit(int *number, int digit)
{
    *number = 10 * *number + digit;
}

struct Mixed {
    char letter;
    double weights[5];
    float4 vector;
};

template <class Action>
__global__ void take_arguments(double *out, bool flag, Mixed mixed, short small, Action action)
{
    const double last = mixed.weights[4];
    mixed.weights[threadIdx.x] = 0; // each thread has its own copy
    atomicAdd(out, action(flag + mixed.letter + last + mixed.vector.w + small));
}

struct Twice {
    __device__ double operator()(double value) const
    {
        return 2 * value;
    }
};

static void test_arguments_are_copied_at_the_launch()
{
    double *out = on_device<double>({0});
    Mixed mixed{2, {0, 0, 0, 0, 30}, {0, 0, 0, 400}};
    take_arguments<<<1, 5>>>(out, true, mixed, short(-5000), Twice{});
    mixed = {};
    EXPECT(read(out) == 5 * 2 * (433 - 5000));
}

__global__ void number_threads(unsigned *sum)
{
    const unsigned block = blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
    const unsigned thread = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
    const unsigned number = block * blockDim.x * blockDim.y * blockDim.z + thread;
    atomicAdd(sum, number * number);
}

static void test_three_dimensions()
{
    unsigned *sum = on_device<unsigned>({0});
    number_threads<<<dim3(2, 3, 4), dim3(5, 3, 3)>>>(sum);
    EXPECT(read(sum) == 1079u * 1080 * 2159 / 6);
}

__constant__ int factors[3] = {1, 2, 3};
__device__ int total = 7;

__global__ void add_factors()
{
    atomicAdd(&total, factors[threadIdx.x]);
}

static void test_variables()
{
    const int factor = 100;
    int value = 0, *address = nullptr;
    size_t bytes = 0;
    SUCCEEDS(cudaMemcpyToSymbol(factors, &factor, sizeof factor, sizeof factor));
    add_factors<<<1, 3>>>();
    SUCCEEDS(cudaMemcpyFromSymbol(&value, total, sizeof value));
    EXPECT(value == 111);
    SUCCEEDS(cudaGetSymbolAddress(reinterpret_cast<void **>(&address), total));
    append_digit<<<1, 1>>>(address, 5);
    EXPECT(read(address) == 1115);
    SUCCEEDS(cudaGetSymbolSize(&bytes, factors));
    EXPECT(bytes == sizeof(int[3]));
    EXPECT(cudaMemcpyToSymbol(factors, &factor, sizeof factor, bytes) == cudaErrorInvalidValue);
    EXPECT(cudaMemcpyToSymbol(value, &factor, sizeof factor) == cudaErrorInvalidSymbol);
    EXPECT(cudaGetLastError() == cudaErrorInvalidSymbol);
}

static void test_the_default_stream_orders_blocking_ones()
{
    int *number = on_device<int>({0});
    cudaStream_t stream = nullptr;
    SUCCEEDS(cudaStreamCreate(&stream));
    append_digit<<<1, 1, 0, stream>>>(number, 1);
    append_digit<<<1, 1>>>(number, 2);
    append_digit<<<1, 1, 0, cudaStreamPerThread>>>(number, 3);
    append_digit<<<1, 1, 0, cudaStreamLegacy>>>(number, 4);
    append_digit<<<1, 1, 0, stream>>>(number, 5);
    EXPECT(read(number) == 12345);
    SUCCEEDS(cudaStreamDestroy(stream));
}

// Forks to a second stream and joins it again.
static void append_on_two_streams(int *number, cudaStream_t first, cudaStream_t second)
{
    cudaEvent_t event = nullptr;
    SUCCEEDS(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
    append_digit<<<1, 1, 0, first>>>(number, 1);
    SUCCEEDS(cudaEventRecord(event, first));
    SUCCEEDS(cudaStreamWaitEvent(second, event));
    append_digit<<<1, 1, 0, second>>>(number, 2);
    SUCCEEDS(cudaEventRecord(event, second));
    SUCCEEDS(cudaStreamWaitEvent(first, event));
    append_digit<<<1, 1, 0, first>>>(number, 3);
    SUCCEEDS(cudaEventDestroy(event));
}

static void test_events_and_graphs()
{
    int *number = on_device<int>({0});
    cudaStream_t first = nullptr, second = nullptr;
    SUCCEEDS(cudaStreamCreateWithFlags(&first, cudaStreamNonBlocking));
    SUCCEEDS(cudaStreamCreateWithFlags(&second, cudaStreamNonBlocking));
    append_on_two_streams(number, first, second);
    SUCCEEDS(cudaStreamSynchronize(first));
    EXPECT(read(number) == 123);

    cudaGraph_t graph = nullptr;
    cudaGraphExec_t executable = nullptr;
    cudaStreamCaptureStatus status{};
    SUCCEEDS(cudaStreamBeginCapture(first, cudaStreamCaptureModeGlobal));
    append_on_two_streams(number, first, second);
    SUCCEEDS(cudaStreamIsCapturing(second, &status));
    EXPECT(status == cudaStreamCaptureStatusActive);
    SUCCEEDS(cudaStreamEndCapture(first, &graph));
    SUCCEEDS(cudaGraphInstantiate(&executable, graph, 0));
    SUCCEEDS(cudaGraphDestroy(graph));
    SUCCEEDS(cudaGraphLaunch(executable, second));
    SUCCEEDS(cudaGraphLaunch(executable, second));
    SUCCEEDS(cudaStreamSynchronize(second));
    EXPECT(read(number) == 123123123);
    SUCCEEDS(cudaGraphExecDestroy(executable));

    SUCCEEDS(cudaStreamBeginCapture(first, cudaStreamCaptureModeGlobal));
    EXPECT(cudaStreamSynchronize(first) == cudaErrorStreamCaptureUnsupported);
    EXPECT(cudaStreamEndCapture(first, &graph) == cudaErrorStreamCaptureInvalidated);
    EXPECT(cudaGetLastError() == cudaErrorStreamCaptureInvalidated);

    cudaEvent_t start = nullptr, end = nullptr;
    float milliseconds = -1;
    SUCCEEDS(cudaEventCreate(&start));
    SUCCEEDS(cudaEventCreate(&end));
    SUCCEEDS(cudaEventRecord(start, first));
    SUCCEEDS(cudaEventRecord(end, first));
    SUCCEEDS(cudaEventSynchronize(end));
    SUCCEEDS(cudaEventElapsedTime(&milliseconds, start, end));
    EXPECT(milliseconds >= 0);
    SUCCEEDS(cudaEventDestroy(start));
    SUCCEEDS(cudaEventDestroy(end));
    SUCCEEDS(cudaStreamDestroy(first));
    SUCCEEDS(cudaStreamDestroy(second));
}

static void test_copies()
{
    std::vector<int> values(12), rows(4);
    std::iota(values.begin(), values.end(), 0);
    int *matrix = on_device(std::vector<int>(12));
    // Pageable memory may be changed as soon as the call returns, and is filled before it does.
    SUCCEEDS(cudaMemcpyAsync(matrix, values.data(), sizeof(int[12]), cudaMemcpyHostToDevice));
    values.assign(12, -1);
    SUCCEEDS(cudaMemset2DAsync(matrix + 1, sizeof(int[4]), 0, sizeof(int), 2));
    SUCCEEDS(cudaMemcpy2DAsync(rows.data(), sizeof(int[2]), matrix + 5, sizeof(int[4]),
                               sizeof(int[2]), 2, cudaMemcpyDeviceToHost));
    EXPECT(rows == std::vector<int>{0, 6, 9, 10});
    EXPECT(cudaMemcpy2D(rows.data(), 4, matrix, 16, 8, 2, cudaMemcpyDeviceToHost) ==
           cudaErrorInvalidPitchValue);
    EXPECT(cudaMemcpy(values.data(), matrix + 1, sizeof(int[12]), cudaMemcpyDeviceToHost) ==
           cudaErrorInvalidValue);
    EXPECT(cudaFree(matrix + 1) == cudaErrorInvalidValue);
    EXPECT(cudaPeekAtLastError() == cudaErrorInvalidValue);
    EXPECT(cudaGetLastError() == cudaErrorInvalidValue);
    SUCCEEDS(cudaFree(matrix));
}

__global__ void use_the_heap(int *number)
{
    int *own = new int[3]{1, 2, *number};
    *number = own[*number % 2] + own[2];
    delete[] own;
}

static void test_kinds_of_memory()
{
    int *pinned = nullptr, *managed = nullptr, *ordered = nullptr;
    SUCCEEDS(cudaMallocHost(&pinned, sizeof(int)));
    SUCCEEDS(cudaMallocManaged(&managed, sizeof(int)));
    SUCCEEDS(cudaMallocAsync(&ordered, sizeof(int), nullptr));
    *pinned = *managed = 4;
    append_digit<<<1, 1>>>(managed, 1);
    use_the_heap<<<1, 1>>>(managed);
    SUCCEEDS(cudaMemcpyAsync(ordered, pinned, sizeof(int), cudaMemcpyHostToDevice));
    append_digit<<<1, 1>>>(ordered, 2);
    SUCCEEDS(cudaMemcpyAsync(pinned, ordered, sizeof(int), cudaMemcpyDeviceToHost));
    SUCCEEDS(cudaFreeAsync(ordered, nullptr));
    SUCCEEDS(cudaLaunchHostFunc(
        nullptr, [](void *number) { ++*static_cast<int *>(number); }, pinned));
    SUCCEEDS(cudaDeviceSynchronize());
    EXPECT(*pinned == 43 && *managed == 43);
    cudaPointerAttributes attributes{};
    SUCCEEDS(cudaPointerGetAttributes(&attributes, managed));
    EXPECT(attributes.type == cudaMemoryTypeManaged);
    SUCCEEDS(cudaPointerGetAttributes(&attributes, &attributes));
    EXPECT(attributes.type == cudaMemoryTypeUnregistered);
    SUCCEEDS(cudaFreeHost(pinned));
    SUCCEEDS(cudaFree(managed));
    EXPECT(cudaMalloc(&ordered, size_t(1) << 60) == cudaErrorMemoryAllocation);
    EXPECT(cudaGetLastError() == cudaErrorMemoryAllocation);
}

static void test_registered_memory()
{
    std::vector<int> numbers{1};
    int *mapped = nullptr;
    SUCCEEDS(cudaHostRegister(numbers.data(), sizeof(int), cudaHostRegisterMapped));
    SUCCEEDS(cudaHostGetDevicePointer(&mapped, numbers.data(), 0));
    append_digit<<<1, 1>>>(mapped, 2);
    SUCCEEDS(cudaDeviceSynchronize());
    SUCCEEDS(cudaHostUnregister(numbers.data()));
    EXPECT(numbers[0] == 12);
}

__global__ void __launch_bounds__(128) bounded(int *number)
{
    __shared__ int words[256];
    words[threadIdx.x] = 1;
    __syncthreads();
    atomicAdd(number, words[0]);
}

static void test_limits_of_a_launch()
{
    int *number = on_device<int>({0}), most = 0, blocks = 0;
    const auto is_refused = [&](dim3 grid, dim3 block, size_t shared_bytes) {
        bounded<<<grid, block, shared_bytes>>>(number);
        return cudaGetLastError() != cudaSuccess;
    };
    EXPECT(is_refused(0, 1, 0));
    EXPECT(is_refused({1, 65536}, 1, 0));
    EXPECT(is_refused(1, {1, 1, 65}, 0));
    EXPECT(is_refused(1, 129, 0));
    EXPECT(is_refused(1, 128, 47 * 1024 + 1));
    EXPECT(!is_refused(1, 128, 47 * 1024));
    SUCCEEDS(cudaDeviceGetAttribute(&most, cudaDevAttrMaxSharedMemoryPerBlockOptin, 0));
    const cudaFuncAttribute limit = cudaFuncAttributeMaxDynamicSharedMemorySize;
    SUCCEEDS(cudaFuncSetAttribute(bounded, limit, most - 1024));
    EXPECT(!is_refused(1, 128, most - 1024));
    EXPECT(cudaFuncSetAttribute(bounded, limit, most - 1023) == cudaErrorInvalidValue);
    EXPECT(cudaSetDevice(1000) == cudaErrorInvalidDevice);
    EXPECT(cudaGetLastError() == cudaErrorInvalidDevice);
    SUCCEEDS(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, bounded, 128, most - 1024));
    EXPECT(blocks == 1);
    SUCCEEDS(cudaOccupancyMaxPotentialBlockSize(&blocks, &most, bounded));
    EXPECT(blocks > 1 && most == 128);
    cudaFuncAttributes attributes{};
    SUCCEEDS(cudaFuncGetAttributes(&attributes, bounded));
    EXPECT(attributes.sharedSizeBytes == 1024 && attributes.maxThreadsPerBlock == 128);
    EXPECT(read(number) == 256);
}

// C++ leaves these undefined, but a GPU does not.
__global__ void overstep(int *out, int width, int zero, float huge)
{
    out[0] = int(~0u >> width) + int(1u << width);
    out[1] = -width >> (width + 1);
    out[2] = int(huge);
    out[3] = int(unsigned(-huge)) + int(huge * float(zero) / float(zero));
    out[4] = width / zero;
}

static void test_arithmetic_out_of_range()
{
    int *out = on_device(std::vector<int>(5));
    overstep<<<1, 1>>>(out, 32, 0, 1e20f);
    EXPECT(read(out) == 0);
    EXPECT(read(out + 1) == -1);
    EXPECT(read(out + 2) == 0x7fffffff);
    EXPECT(read(out + 3) == 0);
}

// Each lane waits for the next one, which needs threads that do not run in step.
__global__ void take_turns(volatile int *turn)
{
    while (*turn != int(blockDim.x - 1 - threadIdx.x))
        ;
    *turn = *turn + 1;
}

// Adding zero changes nothing, but is no wait.
__global__ void add_zeros(int *sum, const int *zeros, int count)
{
    for (int i = 0; i < count; i++)
        atomicAdd(sum, zeros[i]);
    *sum += 1;
}

static void test_waiting()
{
    int *number = on_device<int>({0});
    take_turns<<<1, 70>>>(number);
    add_zeros<<<1, 1>>>(number, on_device(std::vector<int>(5000)), 5000);
    EXPECT(read(number) == 71);
}

int main()
{
    test_arguments_are_copied_at_the_launch();
    test_three_dimensions();
    test_variables();
    test_the_default_stream_orders_blocking_ones();
    test_events_and_graphs();
    test_copies();
    test_kinds_of_memory();
    test_registered_memory();
    test_limits_of_a_launch();
    test_arithmetic_out_of_range();
    test_waiting();
    SUCCEEDS(cudaGetLastError());
    std::printf("%d failures\n", failures);
    return failures != 0;
}
