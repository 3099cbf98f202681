// wmma, in each type, shape and layout. Small integers make every sum exact.
#pragma once

#include "expect.cuh"

#include <cuda_bf16.h>
#include <mma.h>
#include <type_traits>

namespace wmma = nvcuda::wmma;

constexpr int matrix_stride = 48;

OUT_OF_LINE int entry(unsigned matrix, int row, int column, bool is_signed = true)
{
    return int(random_bits(matrix, row * 64 + column) % 9) - (is_signed ? 4 : 0);
}

OUT_OF_LINE int place_of(int row, int column, bool is_by_rows)
{
    return is_by_rows ? row * matrix_stride + column : column * matrix_stride + row;
}

// Only the matrix is written, so a read of its padding is reported.
template <class T>
OUT_OF_LINE void fill(T *to, unsigned matrix, int rows, int columns, bool is_by_rows)
{
    for (int i = int(threadIdx.x); i < rows * columns; i += 32)
        to[place_of(i / columns, i % columns, is_by_rows)] =
            T(entry(matrix, i / columns, i % columns, !std::is_unsigned<T>::value));
    __syncwarp();
}

// The result must be 2 A B + C, and then 3 for each of the k terms of a product of constants.
template <class Sum>
OUT_OF_LINE void compare(const char *name, const Sum *got, int m, int n, int k, bool is_by_rows,
                         bool is_signed)
{
    __syncwarp();
    for (int i = int(threadIdx.x); i < m * n; i += 32) {
        int want = entry(3, i / n, i % n) + 3 * k;
        for (int j = 0; j < k; j++)
            want += 2 * entry(1, i / n, j, is_signed) * entry(2, j, i % n, is_signed);
        expect_value(NEXT_CHECK, name, float(got[place_of(i / n, i % n, is_by_rows)]) + 0.0, want,
                     0);
    }
}

template <int m, int n, int k, class Factor, class Stored, class Sum, class OfA, class OfB,
          int count_of_a>
static __global__ void check_product()
{
    constexpr int room = 32 * matrix_stride;
    __shared__ __align__(32) Stored a_data[room], b_data[room];
    __shared__ __align__(32) Sum c_data[room];
    const bool is_c_by_rows = blockIdx.x % 2, is_d_by_rows = blockIdx.x / 2;
    fill(a_data, 1, m, k, std::is_same<OfA, wmma::row_major>::value);
    fill(b_data, 2, k, n, std::is_same<OfB, wmma::row_major>::value);
    fill(c_data, 3, m, n, is_c_by_rows);

    wmma::fragment<wmma::matrix_a, m, n, k, Factor, OfA> a;
    wmma::fragment<wmma::matrix_b, m, n, k, Factor, OfB> b;
    wmma::fragment<wmma::accumulator, m, n, k, Sum> c, d;
    static_assert(a.num_elements == count_of_a && c.num_elements == m * n / 32);
    wmma::load_matrix_sync(a, a_data, matrix_stride);
    wmma::load_matrix_sync(b, b_data, matrix_stride);
    wmma::load_matrix_sync(c, c_data, matrix_stride,
                           is_c_by_rows ? wmma::mem_row_major : wmma::mem_col_major);
    for (int i = 0; i < a.num_elements; i++)
        a.x[i] = a.x[i] + a.x[i];
    wmma::mma_sync(d, a, b, c);
    wmma::fill_fragment(a, Stored(1));
    wmma::fill_fragment(b, Stored(3));
    wmma::mma_sync(d, a, b, d);
    wmma::store_matrix_sync(c_data, d, matrix_stride,
                            is_d_by_rows ? wmma::mem_row_major : wmma::mem_col_major);
    compare(__PRETTY_FUNCTION__, c_data, m, n, k, is_d_by_rows, !std::is_unsigned<Stored>::value);
}

static __global__ void check_special_sums()
{
    wmma::fragment<wmma::matrix_a, 16, 16, 16, signed char, wmma::row_major> a;
    wmma::fragment<wmma::matrix_b, 16, 16, 16, signed char, wmma::col_major> b;
    wmma::fragment<wmma::accumulator, 16, 16, 16, int> c, d;
    wmma::fill_fragment(a, 1);
    wmma::fill_fragment(b, 1);
    wmma::fill_fragment(c, INT32_MAX);
    wmma::mma_sync(d, a, b, c, true);
    EXPECT_BITS(d.x[0], INT32_MAX);
    wmma::mma_sync(d, a, b, c);
    EXPECT_BITS(d.x[0], INT32_MIN + 15);

    // A factor that was not converted loses its last bits.
    const float tie = 1 + 0x1p-11f * float(gridDim.x);
    wmma::fragment<wmma::matrix_a, 16, 16, 8, wmma::precision::tf32, wmma::row_major> p;
    wmma::fragment<wmma::matrix_b, 16, 16, 8, wmma::precision::tf32, wmma::col_major> q;
    wmma::fragment<wmma::accumulator, 16, 16, 8, float> r;
    wmma::fill_fragment(p, tie + 0x1p-12f);
    wmma::fill_fragment(q, wmma::__float_to_tf32(tie));
    wmma::fill_fragment(r, 0);
    wmma::mma_sync(r, p, q, r);
    EXPECT_VALUE(r.x[0], 8 * (1 + 0x1p-10));
}

static void test_matrices()
{
    using Rows = wmma::row_major;
    using Columns = wmma::col_major;
    using Byte = signed char;
    check_product<16, 16, 16, half, half, float, Rows, Columns, 16><<<4, 32>>>();
    check_product<32, 8, 16, half, half, half, Columns, Rows, 16><<<4, 32>>>();
    check_product<8, 32, 16, half, half, float, Rows, Rows, 16><<<4, 32>>>();
    check_product<8, 32, 16, nv_bfloat16, nv_bfloat16, float, Columns, Columns, 4><<<4, 32>>>();
    check_product<16, 16, 8, wmma::precision::tf32, float, float, Rows, Rows, 4><<<4, 32>>>();
    check_product<16, 16, 16, Byte, Byte, int, Columns, Rows, 8><<<4, 32>>>();
    check_product<32, 8, 16, uint8_t, uint8_t, int, Rows, Columns, 16><<<4, 32>>>();
    check_product<8, 8, 4, double, double, double, Rows, Columns, 1><<<4, 32>>>();
    check_special_sums<<<1, 32>>>();
}
