// C = alpha * op(A) * op(B) + beta * C in single precision. Matrices are column-major.
#include <cuda_runtime.h>

enum Transpose { plain, transposed, conjugated };
enum Status { success, invalid_value, execution_failed };

constexpr int tile = 16;

// Element (row, col) of op(X), which is rows by cols. Beyond its edges it is 0.
static __device__ float element(const float *x, long long ld, int trans, long long row,
                                long long col, int rows, int cols)
{
    if (row >= rows || col >= cols) return 0;
    return trans == plain ? x[row + col * ld] : x[col + row * ld];
}

// A block computes one tile of C, and each of its threads one element.
static __global__ void multiply(int transa, int transb, int m, int n, int k, float alpha,
                                const float *a, int lda, const float *b, int ldb, float beta,
                                float *c, int ldc)
{
    __shared__ float a_tile[tile][tile], b_tile[tile][tile];
    const unsigned x = threadIdx.x, y = threadIdx.y, tiles_down = (m - 1) / tile + 1;
    const long long row = blockIdx.x % tiles_down * tile + x;
    const long long col = blockIdx.x / tiles_down * tile + y;

    float sum = 0;
    for (long long start = 0; start < k; start += tile) {
        a_tile[y][x] = element(a, lda, transa, row, start + y, m, k);
        b_tile[y][x] = element(b, ldb, transb, start + x, col, k, n);
        __syncthreads(); // Both tiles are written.
        for (int i = 0; i < tile; i++)
            sum += a_tile[i][x] * b_tile[y][i];
        __syncthreads(); // Both tiles are read.
    }

    if (row >= m || col >= n) return;
    // If beta is 0, C may hold anything, even NaN.
    float &result = c[row + col * ldc];
    result = (k == 0 ? 0 : alpha * sum) + (beta == 0 ? 0 : beta * result);
}

extern "C" int mylib_sgemm(int transa, int transb, int m, int n, int k, float alpha, const float *a,
                           int lda, const float *b, int ldb, float beta, float *c, int ldc,
                           cudaStream_t stream)
{
    if (transa < plain || transa > conjugated || transb < plain || transb > conjugated)
        return invalid_value;
    if (m < 0 || n < 0 || k < 0 || lda < 1 || ldb < 1 || ldc < 1) return invalid_value;
    if (lda < (transa == plain ? m : k) || ldb < (transb == plain ? k : n) || ldc < m)
        return invalid_value;
    // If alpha is 0, A and B must not be read.
    if (alpha == 0) k = 0;
    if (m == 0 || n == 0 || (k == 0 && beta == 1)) return success;

    const int blocks = ((m - 1) / tile + 1) * ((n - 1) / tile + 1);
    multiply<<<blocks, dim3(tile, tile), 0, stream>>>(transa, transb, m, n, k, alpha, a, lda, b,
                                                      ldb, beta, c, ldc);
    return cudaGetLastError() == cudaSuccess ? success : execution_failed;
}
