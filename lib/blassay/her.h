/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* her: A = alpha x x^H + A, for a Hermitian A of n by n.
 * Only the triangle that uplo names is used.
 *
 * x must not be A. It is not read, and may be null, if alpha is zero.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_cher(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const float *alpha, const blassay_complex *x, int incx,
                            blassay_complex *A, int lda);

blassay_status blassay_zher(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const double *alpha, const blassay_double_complex *x, int incx,
                            blassay_double_complex *A, int lda);

blassay_status blassay_cher_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const float *alpha, const blassay_complex *x, int64_t incx,
                               blassay_complex *A, int64_t lda);

blassay_status blassay_zher_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const double *alpha, const blassay_double_complex *x, int64_t incx,
                               blassay_double_complex *A, int64_t lda);

blassay_status blassay_cher_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const float *alpha, const blassay_complex *const x[], int incx,
                                    blassay_complex *const A[], int lda, int batch_count);

blassay_status blassay_zher_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const double *alpha, const blassay_double_complex *const x[],
                                    int incx, blassay_double_complex *const A[], int lda,
                                    int batch_count);

blassay_status blassay_cher_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const float *alpha, const blassay_complex *const x[],
                                       int64_t incx, blassay_complex *const A[], int64_t lda,
                                       int64_t batch_count);

blassay_status blassay_zher_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const double *alpha, const blassay_double_complex *const x[],
                                       int64_t incx, blassay_double_complex *const A[], int64_t lda,
                                       int64_t batch_count);

blassay_status blassay_cher_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const float *alpha, const blassay_complex *x, int incx,
                                            int64_t stride_x, blassay_complex *A, int lda,
                                            int64_t stride_a, int batch_count);

blassay_status blassay_zher_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const double *alpha, const blassay_double_complex *x,
                                            int incx, int64_t stride_x, blassay_double_complex *A,
                                            int lda, int64_t stride_a, int batch_count);

blassay_status blassay_cher_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const float *alpha,
                                               const blassay_complex *x, int64_t incx,
                                               int64_t stride_x, blassay_complex *A, int64_t lda,
                                               int64_t stride_a, int64_t batch_count);

blassay_status blassay_zher_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const double *alpha,
                                               const blassay_double_complex *x, int64_t incx,
                                               int64_t stride_x, blassay_double_complex *A,
                                               int64_t lda, int64_t stride_a, int64_t batch_count);

#ifdef __cplusplus
}
#endif
