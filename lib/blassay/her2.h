/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* her2: A = alpha x y^H + conj(alpha) y x^H + A, for a Hermitian A of n by n.
 * Only the triangle that uplo names is used.
 *
 * x and y must not be A. They are not read, and may be null, if alpha is zero.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_cher2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_complex *alpha, const blassay_complex *x, int incx,
                             const blassay_complex *y, int incy, blassay_complex *A, int lda);

blassay_status blassay_zher2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *x,
                             int incx, const blassay_double_complex *y, int incy,
                             blassay_double_complex *A, int lda);

blassay_status blassay_cher2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *x,
                                int64_t incx, const blassay_complex *y, int64_t incy,
                                blassay_complex *A, int64_t lda);

blassay_status blassay_zher2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *y, int64_t incy,
                                blassay_double_complex *A, int64_t lda);

blassay_status blassay_cher2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_complex *alpha, const blassay_complex *const x[],
                                     int incx, const blassay_complex *const y[], int incy,
                                     blassay_complex *const A[], int lda, int batch_count);

blassay_status blassay_zher2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *const y[], int incy,
                                     blassay_double_complex *const A[], int lda, int batch_count);

blassay_status blassay_cher2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *const y[], int64_t incy,
                                        blassay_complex *const A[], int64_t lda,
                                        int64_t batch_count);

blassay_status blassay_zher2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *const y[], int64_t incy,
                                        blassay_double_complex *const A[], int64_t lda,
                                        int64_t batch_count);

blassay_status blassay_cher2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_complex *alpha, const blassay_complex *x,
                                             int incx, int64_t stride_x, const blassay_complex *y,
                                             int incy, int64_t stride_y, blassay_complex *A,
                                             int lda, int64_t stride_a, int batch_count);

blassay_status blassay_zher2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_double_complex *alpha,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, const blassay_double_complex *y,
                                             int incy, int64_t stride_y, blassay_double_complex *A,
                                             int lda, int64_t stride_a, int batch_count);

blassay_status blassay_cher2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_complex *alpha,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_complex *y,
                                                int64_t incy, int64_t stride_y, blassay_complex *A,
                                                int64_t lda, int64_t stride_a, int64_t batch_count);

blassay_status blassay_zher2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_double_complex *alpha,
                                                const blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_double_complex *y,
                                                int64_t incy, int64_t stride_y,
                                                blassay_double_complex *A, int64_t lda,
                                                int64_t stride_a, int64_t batch_count);

#ifdef __cplusplus
}
#endif
