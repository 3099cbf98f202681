// C = max(0, alpha A B + bias) for a strided batch, with one bias for each row. A and B hold
// floats, halves or bfloat16s, and everything else is a float.
//
// A first kernel widens A into the caller's workspace, so that each element is converted only once.
// In a second, each thread computes one element of C.
#include <algorithm>
#include <cstdint>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

enum { SUCCESS, INVALID_VALUE, LAUNCH_FAILED };
constexpr int threads = 256;

__device__ float widen(float value)
{
    return value;
}

__device__ float widen(__half value)
{
    return __half2float(value);
}

__device__ float widen(__nv_bfloat16 value)
{
    return __bfloat162float(value);
}

template <class Input>
struct Job {
    int64_t m, n, k, items;
    float alpha;
    const Input *a, *b;
    const float *bias;
    float *c, *wide_a;
    int64_t lda, ldb, ldc, stride_a, stride_b, stride_bias, stride_c;
};

template <class Input>
static __global__ void widen_a(int64_t first, Job<Input> job)
{
    const int64_t index = first + int64_t(blockIdx.x) * threads + threadIdx.x;
    const int64_t row = index % job.m, col = index / job.m % job.k, item = index / job.m / job.k;
    if (item >= job.items) return;
    job.wide_a[index] = widen(job.a[item * job.stride_a + row + col * job.lda]);
}

template <class Input>
static __global__ void multiply(int64_t first, Job<Input> job)
{
    const int64_t index = first + int64_t(blockIdx.x) * threads + threadIdx.x;
    const int64_t row = index % job.m, col = index / job.m % job.n, item = index / job.m / job.n;
    if (item >= job.items) return;
    float sum = 0;
    for (int64_t i = 0; job.alpha != 0 && i < job.k; i++)
        sum += job.wide_a[(item * job.k + i) * job.m + row] *
               widen(job.b[item * job.stride_b + i + col * job.ldb]);
    sum = job.alpha * sum + job.bias[item * job.stride_bias + row];
    job.c[item * job.stride_c + row + col * job.ldc] = sum < 0 ? 0 : sum;
}

// Says how many floats of workspace a call with these sizes needs.
extern "C" int example_gemm_relu_workspace(int m, int k, int batch_count, int64_t *lwork)
{
    if (m < 0 || k < 0 || batch_count < 0) return INVALID_VALUE;
    return __builtin_mul_overflow(int64_t(m) * k, batch_count, lwork) ? INVALID_VALUE : SUCCESS;
}

template <class Input>
static int gemm_relu(const Job<Input> &job, int64_t lwork, cudaStream_t stream)
{
    int64_t needed = 0;
    if (example_gemm_relu_workspace(int(job.m), int(job.k), int(job.items), &needed) ||
        lwork < needed)
        return INVALID_VALUE;
    if (job.n < 0 || job.lda < job.m || job.ldb < job.k || job.ldc < job.m) return INVALID_VALUE;
    if (job.m == 0 || job.n == 0 || job.items == 0) return SUCCESS;

    const auto failed = [&](void (*kernel)(int64_t, Job<Input>), int64_t elements) {
        constexpr int64_t most = int64_t(INT32_MAX) * threads; // of one grid
        for (int64_t first = 0; first < elements; first += most) {
            const auto blocks = unsigned((std::min(elements - first, most) - 1) / threads + 1);
            kernel<<<blocks, threads, 0, stream>>>(first, job);
        }
        return cudaGetLastError() != cudaSuccess;
    };
    if (job.alpha != 0 && job.k > 0 && failed(widen_a<Input>, needed)) return LAUNCH_FAILED;
    return failed(multiply<Input>, job.m * job.n * job.items) ? LAUNCH_FAILED : SUCCESS;
}

#define EXPORT(name, Input)                                                                        \
    extern "C" int name(int m, int n, int k, float alpha, const Input *a, int lda,                 \
                        int64_t stride_a, const Input *b, int ldb, int64_t stride_b,               \
                        const float *bias, int64_t stride_bias, float *c, int ldc,                 \
                        int64_t stride_c, float *scratch, int64_t lwork, int batch_count,          \
                        cudaStream_t stream)                                                       \
    {                                                                                              \
        const Job<Input> job{m,   n,        k,        batch_count, alpha,   a,                     \
                             b,   bias,     c,        scratch,     lda,     ldb,                   \
                             ldc, stride_a, stride_b, stride_bias, stride_c};                      \
        return gemm_relu(job, lwork, stream);                                                      \
    }
EXPORT(example_sgemm_relu, float)
EXPORT(example_hsgemm_relu, __half)
EXPORT(example_bsgemm_relu, __nv_bfloat16)
