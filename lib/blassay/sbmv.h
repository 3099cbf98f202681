/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* sbmv: y = alpha A x + beta y, for a symmetric A of n by n.
 * A has k diagonals beside the main one. Element (i, j) lies at A[k + i - j + j lda] if uplo names
 * the upper triangle, and at A[i - j + j lda] if it names the lower.
 *
 * A and x are not read, and may be null, if alpha is zero. y is not read if beta is zero, and must
 * not be A or x.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_ssbmv(blassay_handle handle, blassay_fill_mode uplo, int n, int k,
                             const float *alpha, const float *A, int lda, const float *x, int incx,
                             const float *beta, float *y, int incy);

blassay_status blassay_dsbmv(blassay_handle handle, blassay_fill_mode uplo, int n, int k,
                             const double *alpha, const double *A, int lda, const double *x,
                             int incx, const double *beta, double *y, int incy);

blassay_status blassay_ssbmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n, int64_t k,
                                const float *alpha, const float *A, int64_t lda, const float *x,
                                int64_t incx, const float *beta, float *y, int64_t incy);

blassay_status blassay_dsbmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n, int64_t k,
                                const double *alpha, const double *A, int64_t lda, const double *x,
                                int64_t incx, const double *beta, double *y, int64_t incy);

blassay_status blassay_ssbmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n, int k,
                                     const float *alpha, const float *const A[], int lda,
                                     const float *const x[], int incx, const float *beta,
                                     float *const y[], int incy, int batch_count);

blassay_status blassay_dsbmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n, int k,
                                     const double *alpha, const double *const A[], int lda,
                                     const double *const x[], int incx, const double *beta,
                                     double *const y[], int incy, int batch_count);

blassay_status blassay_ssbmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        int64_t k, const float *alpha, const float *const A[],
                                        int64_t lda, const float *const x[], int64_t incx,
                                        const float *beta, float *const y[], int64_t incy,
                                        int64_t batch_count);

blassay_status blassay_dsbmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        int64_t k, const double *alpha, const double *const A[],
                                        int64_t lda, const double *const x[], int64_t incx,
                                        const double *beta, double *const y[], int64_t incy,
                                        int64_t batch_count);

blassay_status blassay_ssbmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             int k, const float *alpha, const float *A, int lda,
                                             int64_t stride_a, const float *x, int incx,
                                             int64_t stride_x, const float *beta, float *y,
                                             int incy, int64_t stride_y, int batch_count);

blassay_status blassay_dsbmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             int k, const double *alpha, const double *A, int lda,
                                             int64_t stride_a, const double *x, int incx,
                                             int64_t stride_x, const double *beta, double *y,
                                             int incy, int64_t stride_y, int batch_count);

blassay_status blassay_ssbmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, int64_t k, const float *alpha,
                                                const float *A, int64_t lda, int64_t stride_a,
                                                const float *x, int64_t incx, int64_t stride_x,
                                                const float *beta, float *y, int64_t incy,
                                                int64_t stride_y, int64_t batch_count);

blassay_status blassay_dsbmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, int64_t k, const double *alpha,
                                                const double *A, int64_t lda, int64_t stride_a,
                                                const double *x, int64_t incx, int64_t stride_x,
                                                const double *beta, double *y, int64_t incy,
                                                int64_t stride_y, int64_t batch_count);

#ifdef __cplusplus
}
#endif
