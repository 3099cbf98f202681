/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* syr2: A = alpha x y^T + alpha y x^T + A, for a symmetric A of n by n.
 * Only the triangle that uplo names is used.
 *
 * x and y must not be A. They are not read, and may be null, if alpha is zero.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_ssyr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const float *alpha, const float *x, int incx, const float *y, int incy,
                             float *A, int lda);

blassay_status blassay_dsyr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const double *alpha, const double *x, int incx, const double *y,
                             int incy, double *A, int lda);

blassay_status blassay_csyr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_complex *alpha, const blassay_complex *x, int incx,
                             const blassay_complex *y, int incy, blassay_complex *A, int lda);

blassay_status blassay_zsyr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *x,
                             int incx, const blassay_double_complex *y, int incy,
                             blassay_double_complex *A, int lda);

blassay_status blassay_ssyr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const float *alpha, const float *x, int64_t incx, const float *y,
                                int64_t incy, float *A, int64_t lda);

blassay_status blassay_dsyr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const double *alpha, const double *x, int64_t incx, const double *y,
                                int64_t incy, double *A, int64_t lda);

blassay_status blassay_csyr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *x,
                                int64_t incx, const blassay_complex *y, int64_t incy,
                                blassay_complex *A, int64_t lda);

blassay_status blassay_zsyr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *y, int64_t incy,
                                blassay_double_complex *A, int64_t lda);

blassay_status blassay_ssyr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const float *alpha, const float *const x[], int incx,
                                     const float *const y[], int incy, float *const A[], int lda,
                                     int batch_count);

blassay_status blassay_dsyr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const double *alpha, const double *const x[], int incx,
                                     const double *const y[], int incy, double *const A[], int lda,
                                     int batch_count);

blassay_status blassay_csyr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_complex *alpha, const blassay_complex *const x[],
                                     int incx, const blassay_complex *const y[], int incy,
                                     blassay_complex *const A[], int lda, int batch_count);

blassay_status blassay_zsyr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *const y[], int incy,
                                     blassay_double_complex *const A[], int lda, int batch_count);

blassay_status blassay_ssyr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const float *alpha, const float *const x[], int64_t incx,
                                        const float *const y[], int64_t incy, float *const A[],
                                        int64_t lda, int64_t batch_count);

blassay_status blassay_dsyr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const double *alpha, const double *const x[], int64_t incx,
                                        const double *const y[], int64_t incy, double *const A[],
                                        int64_t lda, int64_t batch_count);

blassay_status blassay_csyr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *const y[], int64_t incy,
                                        blassay_complex *const A[], int64_t lda,
                                        int64_t batch_count);

blassay_status blassay_zsyr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *const y[], int64_t incy,
                                        blassay_double_complex *const A[], int64_t lda,
                                        int64_t batch_count);

blassay_status blassay_ssyr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const float *alpha, const float *x, int incx,
                                             int64_t stride_x, const float *y, int incy,
                                             int64_t stride_y, float *A, int lda, int64_t stride_a,
                                             int batch_count);

blassay_status blassay_dsyr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const double *alpha, const double *x, int incx,
                                             int64_t stride_x, const double *y, int incy,
                                             int64_t stride_y, double *A, int lda, int64_t stride_a,
                                             int batch_count);

blassay_status blassay_csyr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_complex *alpha, const blassay_complex *x,
                                             int incx, int64_t stride_x, const blassay_complex *y,
                                             int incy, int64_t stride_y, blassay_complex *A,
                                             int lda, int64_t stride_a, int batch_count);

blassay_status blassay_zsyr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_double_complex *alpha,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, const blassay_double_complex *y,
                                             int incy, int64_t stride_y, blassay_double_complex *A,
                                             int lda, int64_t stride_a, int batch_count);

blassay_status blassay_ssyr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const float *alpha, const float *x,
                                                int64_t incx, int64_t stride_x, const float *y,
                                                int64_t incy, int64_t stride_y, float *A,
                                                int64_t lda, int64_t stride_a, int64_t batch_count);

blassay_status blassay_dsyr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const double *alpha, const double *x,
                                                int64_t incx, int64_t stride_x, const double *y,
                                                int64_t incy, int64_t stride_y, double *A,
                                                int64_t lda, int64_t stride_a, int64_t batch_count);

blassay_status blassay_csyr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_complex *alpha,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_complex *y,
                                                int64_t incy, int64_t stride_y, blassay_complex *A,
                                                int64_t lda, int64_t stride_a, int64_t batch_count);

blassay_status blassay_zsyr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_double_complex *alpha,
                                                const blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_double_complex *y,
                                                int64_t incy, int64_t stride_y,
                                                blassay_double_complex *A, int64_t lda,
                                                int64_t stride_a, int64_t batch_count);

#ifdef __cplusplus
}
#endif
