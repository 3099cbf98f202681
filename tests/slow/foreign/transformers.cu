// Runs the kernels of three models in Transformers, in the shapes that their launchers use.
#include "driver.cuh"

#include "mra/cuda_kernel.h"
#include "yoso/fast_lsh_cumulation_cuda.h"

#include <vector>

void cuda_forward(int batch, int steps, int channels, float *w, float *u, float *k, float *v,
                  float *y);

static void weighted_keys()
{
    const int steps = 9, channels = 64, count = steps * channels;
    float *w = array(channels, -1, 0), *u = array(channels), *k = array(count), *v = array(count),
          *y = array(count);
    cuda_forward(1, steps, channels, w, u, k, v, y);
    compare(y, count, 1e-5, [=](size_t i) {
        const int now = int(i / channels), c = int(i % channels);
        double sum = 0, weights = 0;
        for (int t = 0; t <= now; t++) {
            const double weight =
                exp(k[t * channels + c] + (t == now ? u[c] : (now - 1 - t) * w[c]));
            sum += weight * v[t * channels + c];
            weights += weight;
        }
        return sum / weights;
    });
}

// A sparse matrix has `blocks` blocks of 32 by 32, at places among `side` by `side`.
constexpr int side = 3, blocks = 8, depth = 64, dense_count = side * depth * 32;

static int *places()
{
    const int all[blocks] = {7, 0, 2, 8, 3, 1, 5, 4};
    return copy_of(all, blocks);
}

static void product_at_blocks()
{
    float *a = array(dense_count), *b = array(dense_count), *c = array(blocks * 1024);
    int *place = places();
    mm_to_sparse_cuda_kernel<<<blocks / 4, dim3(64, 4)>>>(a, b, place, c, 1, side, side, depth,
                                                          blocks);
    compare(c, blocks * 1024, 1e-5, [=](size_t i) {
        const int row = place[i / 1024] / side, column = place[i / 1024] % side;
        double sum = 0;
        for (int d = 0; d < depth; d++)
            sum += a[(row * depth + d) * 32 + i % 32] * b[(column * depth + d) * 32 + i / 32 % 32];
        return sum;
    });
}

static void sparse_times_dense()
{
    float *a = array(blocks * 1024), *b = array(dense_count), *c = array(dense_count, 0, 0);
    int *place = places();
    sparse_dense_mm_cuda_kernel<<<blocks / 2, dim3(128, 2)>>>(a, place, b, c, 1, side, side, depth,
                                                              blocks);
    compare(c, dense_count, 1e-5, [=](size_t i) {
        double sum = 0;
        for (int block = 0; block < blocks; block++) {
            for (int j = 0; j < 32 && place[block] / side == int(i / 32 / depth); j++)
                sum += a[block * 1024 + j * 32 + i % 32] *
                       b[(place[block] % side * depth + i / 32 % depth) * 32 + j];
        }
        return sum;
    });
}

static void sums_of_rows()
{
    float *a = array(blocks * 1024), *sums = array(side * 32, 0, 0);
    int *place = places();
    reduce_sum_cuda_kernel<<<blocks / 4, dim3(32, 4)>>>(a, place, sums, 1, side, side, blocks);
    compare(sums, side * 32, 1e-5, [=](size_t i) {
        double sum = 0;
        for (int j = 0; j < blocks * 32; j++)
            sum += place[j / 32] / side == int(i / 32) ? a[j * 32 + i % 32] : 0;
        return sum;
    });
}

static void maxima_of_rows()
{
    float *values = array(32 * blocks), *maxima = array(side * 32), *spread = array(32 * blocks);
    int *place = places();
    index_max_cuda_kernel<<<1, 256, side * 32 * sizeof(float)>>>(values, place, maxima, spread, 1,
                                                                 side, side, blocks);
    // It keeps three decimals.
    compare(maxima, side * 32, 1.1e-3, [=](size_t i) {
        double most = -1;
        for (int block = 0; block < blocks; block++) {
            if (place[block] / side == int(i / 32))
                most = fmax(most, values[i % 32 * blocks + block]);
        }
        return most;
    });
}

// The signs of three Hadamard transforms. Integers make them exact.
static void hashes()
{
    const int length = 128, bits = 8, count = length / bits;
    float *vector = array(length, -9, 9);
    int *factors = array<int>(3 * length, 1, 3), *codes = array<int>(count);
    for (int i = 0; i < length; i++)
        vector[i] = floorf(vector[i]);
    fast_hash_ver1_cuda_kernel<<<1, length, length * sizeof(float)>>>(
        array<int>(1, 1, 1), vector, factors, codes, 1, 1, length, 1, count, bits);
    wait_for_device();
    std::vector<double> x(vector, vector + length);
    for (int round = 0; round < 3; round++) {
        std::vector<double> y(length);
        for (int i = 0; i < length * length; i++)
            y[i / length] += (__builtin_parity(i / length & i) ? -1 : 1) * x[i % length] *
                             factors[round * length + i % length];
        x = y;
    }
    compare(codes, count, 0, [&](size_t i) {
        int code = 0;
        for (int bit = 0; bit < bits; bit++)
            code |= (x[i * bits + bit] > 0) << bit;
        return code;
    });
}

static void sums_by_hash()
{
    const int keys = 16, functions = 3, capacity = 4, count = functions * capacity * 32;
    int *codes = array<int>(keys * functions, 0, capacity);
    float *values = array(keys * 32), *table = array(count, 0, 0);
    lsh_cumulation_ver1_step1_cuda_kernel<<<keys / 8, dim3(32, 8)>>>(
        array<int>(keys, 1, 1), codes, values, table, 1, functions, capacity, keys, 32, 0);
    compare(table, count, 1e-5, [=](size_t i) {
        double sum = 0;
        for (int key = 0; key < keys; key++)
            sum += codes[key * functions + i / 32 / capacity] == int(i / 32 % capacity)
                       ? values[key * 32 + i % 32]
                       : 0;
        return sum;
    });
}

int main()
{
    run("rwkv kernel_forward", weighted_keys);
    run("mra mm_to_sparse", product_at_blocks);
    run("mra sparse_dense_mm", sparse_times_dense);
    run("mra reduce_sum", sums_of_rows);
    run("mra index_max", maxima_of_rows);
    run("yoso fast_hash_ver1", hashes);
    run("yoso lsh_cumulation_ver1_step1", sums_by_hash);
    return failed_cases != 0;
}
