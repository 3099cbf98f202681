// Times typical kernels, so that a build with checks can be compared with one without.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <functional>

constexpr int side = 256, count = 1 << 20, tile = 32;

__global__ void axpy(const float *x, float *y)
{
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    y[i] += 2 * x[i];
}

__global__ void sum(const float *x, float *total)
{
    __shared__ float sums[256];
    sums[threadIdx.x] = x[blockIdx.x * blockDim.x + threadIdx.x];
    for (unsigned distance = 128; distance; distance /= 2) {
        __syncthreads();
        if (threadIdx.x < distance) sums[threadIdx.x] += sums[threadIdx.x + distance];
    }
    if (threadIdx.x == 0) atomicAdd(total, sums[0]);
}

__global__ void transpose(const float *a, float *b, int n)
{
    __shared__ float part[tile][tile + 1];
    for (unsigned y = threadIdx.y; y < tile; y += blockDim.y)
        part[y][threadIdx.x] = a[(blockIdx.y * tile + y) * n + blockIdx.x * tile + threadIdx.x];
    __syncthreads();
    for (unsigned y = threadIdx.y; y < tile; y += blockDim.y)
        b[(blockIdx.x * tile + y) * n + blockIdx.y * tile + threadIdx.x] = part[threadIdx.x][y];
}

__global__ void plain_gemm(const float *a, const float *b, float *c, int n)
{
    const unsigned row = blockIdx.y * tile + threadIdx.y, col = blockIdx.x * tile + threadIdx.x;
    float sum = 0;
    for (int k = 0; k < n; k++)
        sum += a[row * n + k] * b[k * n + col];
    c[row * n + col] = sum;
}

__global__ void tiled_gemm(const float *a, const float *b, float *c, int n)
{
    __shared__ float of_a[tile][tile], of_b[tile][tile];
    const unsigned x = threadIdx.x, y = threadIdx.y;
    const unsigned row = blockIdx.y * tile + y, col = blockIdx.x * tile + x;
    float sum = 0;
    for (int start = 0; start < n; start += tile) {
        of_a[y][x] = a[row * n + start + x];
        of_b[y][x] = b[(start + y) * n + col];
        __syncthreads();
        for (int k = 0; k < tile; k++)
            sum += of_a[y][k] * of_b[k][x];
        __syncthreads();
    }
    c[row * n + col] = sum;
}

// Prints the least processor time of seven runs.
static void time_launch(const char *name, const std::function<void()> &launch)
{
    double least = INFINITY;
    for (int run = 0; run < 7; run++) {
        const std::clock_t start = std::clock();
        launch();
        cudaDeviceSynchronize();
        least = std::min(least, double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::printf("%s %.4f\n", name, least);
}

int main()
{
    float *a = nullptr, *b = nullptr, *c = nullptr;
    for (float **operand : {&a, &b, &c}) {
        cudaMalloc(operand, count * sizeof(float));
        cudaMemset(*operand, 0, count * sizeof(float));
    }
    const dim3 tiles(side / tile, side / tile), threads(tile, tile);
    time_launch("axpy", [=] { axpy<<<count / 256, 256>>>(a, b); });
    time_launch("sum", [=] { sum<<<count / 256, 256>>>(a, c); });
    time_launch("transpose", [=] { transpose<<<dim3(32, 32), dim3(tile, 8)>>>(a, b, 1024); });
    time_launch("plain_gemm", [=] { plain_gemm<<<tiles, threads>>>(a, b, c, side); });
    time_launch("tiled_gemm", [=] { tiled_gemm<<<tiles, threads>>>(a, b, c, side); });
    return cudaGetLastError();
}
