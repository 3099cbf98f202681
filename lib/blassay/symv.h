/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* symv: y = alpha A x + beta y, for a symmetric A of n by n.
 * Only the triangle that uplo names is used.
 *
 * A and x are not read, and may be null, if alpha is zero. y is not read if beta is zero, and must
 * not be A or x.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_ssymv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const float *alpha, const float *A, int lda, const float *x, int incx,
                             const float *beta, float *y, int incy);

blassay_status blassay_dsymv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const double *alpha, const double *A, int lda, const double *x,
                             int incx, const double *beta, double *y, int incy);

blassay_status blassay_csymv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_complex *alpha, const blassay_complex *A, int lda,
                             const blassay_complex *x, int incx, const blassay_complex *beta,
                             blassay_complex *y, int incy);

blassay_status blassay_zsymv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *A,
                             int lda, const blassay_double_complex *x, int incx,
                             const blassay_double_complex *beta, blassay_double_complex *y,
                             int incy);

blassay_status blassay_ssymv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const float *alpha, const float *A, int64_t lda, const float *x,
                                int64_t incx, const float *beta, float *y, int64_t incy);

blassay_status blassay_dsymv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const double *alpha, const double *A, int64_t lda, const double *x,
                                int64_t incx, const double *beta, double *y, int64_t incy);

blassay_status blassay_csymv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *A, int64_t lda,
                                const blassay_complex *x, int64_t incx, const blassay_complex *beta,
                                blassay_complex *y, int64_t incy);

blassay_status blassay_zsymv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *A, int64_t lda,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *beta, blassay_double_complex *y,
                                int64_t incy);

blassay_status blassay_ssymv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const float *alpha, const float *const A[], int lda,
                                     const float *const x[], int incx, const float *beta,
                                     float *const y[], int incy, int batch_count);

blassay_status blassay_dsymv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const double *alpha, const double *const A[], int lda,
                                     const double *const x[], int incx, const double *beta,
                                     double *const y[], int incy, int batch_count);

blassay_status blassay_csymv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_complex *alpha, const blassay_complex *const A[],
                                     int lda, const blassay_complex *const x[], int incx,
                                     const blassay_complex *beta, blassay_complex *const y[],
                                     int incy, int batch_count);

blassay_status blassay_zsymv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const A[], int lda,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *beta,
                                     blassay_double_complex *const y[], int incy, int batch_count);

blassay_status blassay_ssymv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const float *alpha, const float *const A[], int64_t lda,
                                        const float *const x[], int64_t incx, const float *beta,
                                        float *const y[], int64_t incy, int64_t batch_count);

blassay_status blassay_dsymv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const double *alpha, const double *const A[], int64_t lda,
                                        const double *const x[], int64_t incx, const double *beta,
                                        double *const y[], int64_t incy, int64_t batch_count);

blassay_status blassay_csymv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const A[], int64_t lda,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *beta, blassay_complex *const y[],
                                        int64_t incy, int64_t batch_count);

blassay_status blassay_zsymv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const A[], int64_t lda,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *beta,
                                        blassay_double_complex *const y[], int64_t incy,
                                        int64_t batch_count);

blassay_status blassay_ssymv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const float *alpha, const float *A, int lda,
                                             int64_t stride_a, const float *x, int incx,
                                             int64_t stride_x, const float *beta, float *y,
                                             int incy, int64_t stride_y, int batch_count);

blassay_status blassay_dsymv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const double *alpha, const double *A, int lda,
                                             int64_t stride_a, const double *x, int incx,
                                             int64_t stride_x, const double *beta, double *y,
                                             int incy, int64_t stride_y, int batch_count);

blassay_status blassay_csymv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_complex *alpha, const blassay_complex *A,
                                             int lda, int64_t stride_a, const blassay_complex *x,
                                             int incx, int64_t stride_x,
                                             const blassay_complex *beta, blassay_complex *y,
                                             int incy, int64_t stride_y, int batch_count);

blassay_status blassay_zsymv_strided_batched(
    blassay_handle handle, blassay_fill_mode uplo, int n, const blassay_double_complex *alpha,
    const blassay_double_complex *A, int lda, int64_t stride_a, const blassay_double_complex *x,
    int incx, int64_t stride_x, const blassay_double_complex *beta, blassay_double_complex *y,
    int incy, int64_t stride_y, int batch_count);

blassay_status blassay_ssymv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const float *alpha, const float *A,
                                                int64_t lda, int64_t stride_a, const float *x,
                                                int64_t incx, int64_t stride_x, const float *beta,
                                                float *y, int64_t incy, int64_t stride_y,
                                                int64_t batch_count);

blassay_status blassay_dsymv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const double *alpha, const double *A,
                                                int64_t lda, int64_t stride_a, const double *x,
                                                int64_t incx, int64_t stride_x, const double *beta,
                                                double *y, int64_t incy, int64_t stride_y,
                                                int64_t batch_count);

blassay_status blassay_csymv_strided_batched_64(
    blassay_handle handle, blassay_fill_mode uplo, int64_t n, const blassay_complex *alpha,
    const blassay_complex *A, int64_t lda, int64_t stride_a, const blassay_complex *x, int64_t incx,
    int64_t stride_x, const blassay_complex *beta, blassay_complex *y, int64_t incy,
    int64_t stride_y, int64_t batch_count);

blassay_status blassay_zsymv_strided_batched_64(
    blassay_handle handle, blassay_fill_mode uplo, int64_t n, const blassay_double_complex *alpha,
    const blassay_double_complex *A, int64_t lda, int64_t stride_a, const blassay_double_complex *x,
    int64_t incx, int64_t stride_x, const blassay_double_complex *beta, blassay_double_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count);

#ifdef __cplusplus
}
#endif
