// Routines that print the order of their blocks. The increment of sscal chooses a fault.
#include <cstdio>
#include <cuda_runtime.h>

enum Fault { race = 2, read_past_end = 3, race_after_much_output = 4 };

static __global__ void scale(int n, float alpha, float *x, int incx)
{
    __shared__ float passed;
    for (int line = 0; incx == race_after_much_output && line < 1000; line++)
        printf("chatter\n");
    if (threadIdx.x == 0) {
        printf("block %d\n", int(blockIdx.x));
        passed = x[incx == read_past_end ? (n - 1) * incx + 1 : blockIdx.x * incx];
    }
    if (incx != race && incx != race_after_much_output) __syncthreads();
    if (threadIdx.x == 1) x[blockIdx.x * incx] = alpha * passed; // The race shows here.
}

extern "C" void telltale_sscal(int n, float alpha, float *x, int incx, cudaStream_t stream)
{
    scale<<<n, 2, 0, stream>>>(n, alpha, x, incx);
}

// It is right only if the first block runs first.
static __global__ void copy_in_order(const float *x, float *y)
{
    if (blockIdx.x == 0) y[0] = x[0];
    if (blockIdx.x > 0) y[blockIdx.x] = y[0] == x[0] ? x[blockIdx.x] : 0;
    printf("block %d\n", int(blockIdx.x));
}

extern "C" void telltale_scopy(int n, const float *x, int, float *y, int, cudaStream_t stream)
{
    copy_in_order<<<n, 1, 0, stream>>>(x, y);
}
