/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* syr: A = alpha x x^T + A, for a symmetric A of n by n.
 * Only the triangle that uplo names is used.
 *
 * x must not be A. It is not read, and may be null, if alpha is zero.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_ssyr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const float *alpha, const float *x, int incx, float *A, int lda);

blassay_status blassay_dsyr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const double *alpha, const double *x, int incx, double *A, int lda);

blassay_status blassay_csyr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const blassay_complex *alpha, const blassay_complex *x, int incx,
                            blassay_complex *A, int lda);

blassay_status blassay_zsyr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const blassay_double_complex *alpha, const blassay_double_complex *x,
                            int incx, blassay_double_complex *A, int lda);

blassay_status blassay_ssyr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const float *alpha, const float *x, int64_t incx, float *A,
                               int64_t lda);

blassay_status blassay_dsyr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const double *alpha, const double *x, int64_t incx, double *A,
                               int64_t lda);

blassay_status blassay_csyr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const blassay_complex *alpha, const blassay_complex *x, int64_t incx,
                               blassay_complex *A, int64_t lda);

blassay_status blassay_zsyr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const blassay_double_complex *alpha, const blassay_double_complex *x,
                               int64_t incx, blassay_double_complex *A, int64_t lda);

blassay_status blassay_ssyr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const float *alpha, const float *const x[], int incx,
                                    float *const A[], int lda, int batch_count);

blassay_status blassay_dsyr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const double *alpha, const double *const x[], int incx,
                                    double *const A[], int lda, int batch_count);

blassay_status blassay_csyr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const blassay_complex *alpha, const blassay_complex *const x[],
                                    int incx, blassay_complex *const A[], int lda, int batch_count);

blassay_status blassay_zsyr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const blassay_double_complex *alpha,
                                    const blassay_double_complex *const x[], int incx,
                                    blassay_double_complex *const A[], int lda, int batch_count);

blassay_status blassay_ssyr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const float *alpha, const float *const x[], int64_t incx,
                                       float *const A[], int64_t lda, int64_t batch_count);

blassay_status blassay_dsyr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const double *alpha, const double *const x[], int64_t incx,
                                       double *const A[], int64_t lda, int64_t batch_count);

blassay_status blassay_csyr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const blassay_complex *alpha,
                                       const blassay_complex *const x[], int64_t incx,
                                       blassay_complex *const A[], int64_t lda,
                                       int64_t batch_count);

blassay_status blassay_zsyr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const blassay_double_complex *alpha,
                                       const blassay_double_complex *const x[], int64_t incx,
                                       blassay_double_complex *const A[], int64_t lda,
                                       int64_t batch_count);

blassay_status blassay_ssyr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const float *alpha, const float *x, int incx,
                                            int64_t stride_x, float *A, int lda, int64_t stride_a,
                                            int batch_count);

blassay_status blassay_dsyr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const double *alpha, const double *x, int incx,
                                            int64_t stride_x, double *A, int lda, int64_t stride_a,
                                            int batch_count);

blassay_status blassay_csyr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const blassay_complex *alpha, const blassay_complex *x,
                                            int incx, int64_t stride_x, blassay_complex *A, int lda,
                                            int64_t stride_a, int batch_count);

blassay_status blassay_zsyr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const blassay_double_complex *alpha,
                                            const blassay_double_complex *x, int incx,
                                            int64_t stride_x, blassay_double_complex *A, int lda,
                                            int64_t stride_a, int batch_count);

blassay_status blassay_ssyr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const float *alpha, const float *x,
                                               int64_t incx, int64_t stride_x, float *A,
                                               int64_t lda, int64_t stride_a, int64_t batch_count);

blassay_status blassay_dsyr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const double *alpha, const double *x,
                                               int64_t incx, int64_t stride_x, double *A,
                                               int64_t lda, int64_t stride_a, int64_t batch_count);

blassay_status blassay_csyr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const blassay_complex *alpha,
                                               const blassay_complex *x, int64_t incx,
                                               int64_t stride_x, blassay_complex *A, int64_t lda,
                                               int64_t stride_a, int64_t batch_count);

blassay_status blassay_zsyr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const blassay_double_complex *alpha,
                                               const blassay_double_complex *x, int64_t incx,
                                               int64_t stride_x, blassay_double_complex *A,
                                               int64_t lda, int64_t stride_a, int64_t batch_count);

#ifdef __cplusplus
}
#endif
