/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* hpr2: A = alpha x y^H + conj(alpha) y x^H + A, for a Hermitian A of n by n.
 * A holds the columns of the triangle that uplo names, one after another.
 *
 * x and y must not be A. They are not read, and may be null, if alpha is zero.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_chpr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_complex *alpha, const blassay_complex *x, int incx,
                             const blassay_complex *y, int incy, blassay_complex *A);

blassay_status blassay_zhpr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *x,
                             int incx, const blassay_double_complex *y, int incy,
                             blassay_double_complex *A);

blassay_status blassay_chpr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *x,
                                int64_t incx, const blassay_complex *y, int64_t incy,
                                blassay_complex *A);

blassay_status blassay_zhpr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *y, int64_t incy,
                                blassay_double_complex *A);

blassay_status blassay_chpr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_complex *alpha, const blassay_complex *const x[],
                                     int incx, const blassay_complex *const y[], int incy,
                                     blassay_complex *const A[], int batch_count);

blassay_status blassay_zhpr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *const y[], int incy,
                                     blassay_double_complex *const A[], int batch_count);

blassay_status blassay_chpr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *const y[], int64_t incy,
                                        blassay_complex *const A[], int64_t batch_count);

blassay_status blassay_zhpr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *const y[], int64_t incy,
                                        blassay_double_complex *const A[], int64_t batch_count);

blassay_status blassay_chpr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_complex *alpha, const blassay_complex *x,
                                             int incx, int64_t stride_x, const blassay_complex *y,
                                             int incy, int64_t stride_y, blassay_complex *A,
                                             int64_t stride_a, int batch_count);

blassay_status blassay_zhpr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_double_complex *alpha,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, const blassay_double_complex *y,
                                             int incy, int64_t stride_y, blassay_double_complex *A,
                                             int64_t stride_a, int batch_count);

blassay_status blassay_chpr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_complex *alpha,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_complex *y,
                                                int64_t incy, int64_t stride_y, blassay_complex *A,
                                                int64_t stride_a, int64_t batch_count);

blassay_status blassay_zhpr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_double_complex *alpha,
                                                const blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_double_complex *y,
                                                int64_t incy, int64_t stride_y,
                                                blassay_double_complex *A, int64_t stride_a,
                                                int64_t batch_count);

#ifdef __cplusplus
}
#endif
