/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* gemv: y = alpha op(A) x + beta y, for A of m by n. If m or n is zero, y is left as it is.
 *
 * A and x are not read, and may be null, if alpha is zero. y is not read if beta is zero, and must
 * not be A or x.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_sgemv(blassay_handle handle, blassay_operation trans, int m, int n,
                             const float *alpha, const float *A, int lda, const float *x, int incx,
                             const float *beta, float *y, int incy);

blassay_status blassay_dgemv(blassay_handle handle, blassay_operation trans, int m, int n,
                             const double *alpha, const double *A, int lda, const double *x,
                             int incx, const double *beta, double *y, int incy);

blassay_status blassay_cgemv(blassay_handle handle, blassay_operation trans, int m, int n,
                             const blassay_complex *alpha, const blassay_complex *A, int lda,
                             const blassay_complex *x, int incx, const blassay_complex *beta,
                             blassay_complex *y, int incy);

blassay_status blassay_zgemv(blassay_handle handle, blassay_operation trans, int m, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *A,
                             int lda, const blassay_double_complex *x, int incx,
                             const blassay_double_complex *beta, blassay_double_complex *y,
                             int incy);

blassay_status blassay_sgemv_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                int64_t n, const float *alpha, const float *A, int64_t lda,
                                const float *x, int64_t incx, const float *beta, float *y,
                                int64_t incy);

blassay_status blassay_dgemv_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                int64_t n, const double *alpha, const double *A, int64_t lda,
                                const double *x, int64_t incx, const double *beta, double *y,
                                int64_t incy);

blassay_status blassay_cgemv_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                int64_t n, const blassay_complex *alpha, const blassay_complex *A,
                                int64_t lda, const blassay_complex *x, int64_t incx,
                                const blassay_complex *beta, blassay_complex *y, int64_t incy);

blassay_status blassay_zgemv_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                int64_t n, const blassay_double_complex *alpha,
                                const blassay_double_complex *A, int64_t lda,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *beta, blassay_double_complex *y,
                                int64_t incy);

blassay_status blassay_sgemv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     const float *alpha, const float *const A[], int lda,
                                     const float *const x[], int incx, const float *beta,
                                     float *const y[], int incy, int batch_count);

blassay_status blassay_dgemv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     const double *alpha, const double *const A[], int lda,
                                     const double *const x[], int incx, const double *beta,
                                     double *const y[], int incy, int batch_count);

blassay_status blassay_cgemv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     const blassay_complex *alpha, const blassay_complex *const A[],
                                     int lda, const blassay_complex *const x[], int incx,
                                     const blassay_complex *beta, blassay_complex *const y[],
                                     int incy, int batch_count);

blassay_status blassay_zgemv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const A[], int lda,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *beta,
                                     blassay_double_complex *const y[], int incy, int batch_count);

blassay_status blassay_sgemv_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                        int64_t n, const float *alpha, const float *const A[],
                                        int64_t lda, const float *const x[], int64_t incx,
                                        const float *beta, float *const y[], int64_t incy,
                                        int64_t batch_count);

blassay_status blassay_dgemv_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                        int64_t n, const double *alpha, const double *const A[],
                                        int64_t lda, const double *const x[], int64_t incx,
                                        const double *beta, double *const y[], int64_t incy,
                                        int64_t batch_count);

blassay_status blassay_cgemv_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                        int64_t n, const blassay_complex *alpha,
                                        const blassay_complex *const A[], int64_t lda,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *beta, blassay_complex *const y[],
                                        int64_t incy, int64_t batch_count);

blassay_status blassay_zgemv_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                        int64_t n, const blassay_double_complex *alpha,
                                        const blassay_double_complex *const A[], int64_t lda,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *beta,
                                        blassay_double_complex *const y[], int64_t incy,
                                        int64_t batch_count);

blassay_status blassay_sgemv_strided_batched(blassay_handle handle, blassay_operation trans, int m,
                                             int n, const float *alpha, const float *A, int lda,
                                             int64_t stride_a, const float *x, int incx,
                                             int64_t stride_x, const float *beta, float *y,
                                             int incy, int64_t stride_y, int batch_count);

blassay_status blassay_dgemv_strided_batched(blassay_handle handle, blassay_operation trans, int m,
                                             int n, const double *alpha, const double *A, int lda,
                                             int64_t stride_a, const double *x, int incx,
                                             int64_t stride_x, const double *beta, double *y,
                                             int incy, int64_t stride_y, int batch_count);

blassay_status blassay_cgemv_strided_batched(blassay_handle handle, blassay_operation trans, int m,
                                             int n, const blassay_complex *alpha,
                                             const blassay_complex *A, int lda, int64_t stride_a,
                                             const blassay_complex *x, int incx, int64_t stride_x,
                                             const blassay_complex *beta, blassay_complex *y,
                                             int incy, int64_t stride_y, int batch_count);

blassay_status blassay_zgemv_strided_batched(
    blassay_handle handle, blassay_operation trans, int m, int n,
    const blassay_double_complex *alpha, const blassay_double_complex *A, int lda, int64_t stride_a,
    const blassay_double_complex *x, int incx, int64_t stride_x, const blassay_double_complex *beta,
    blassay_double_complex *y, int incy, int64_t stride_y, int batch_count);

blassay_status blassay_sgemv_strided_batched_64(blassay_handle handle, blassay_operation trans,
                                                int64_t m, int64_t n, const float *alpha,
                                                const float *A, int64_t lda, int64_t stride_a,
                                                const float *x, int64_t incx, int64_t stride_x,
                                                const float *beta, float *y, int64_t incy,
                                                int64_t stride_y, int64_t batch_count);

blassay_status blassay_dgemv_strided_batched_64(blassay_handle handle, blassay_operation trans,
                                                int64_t m, int64_t n, const double *alpha,
                                                const double *A, int64_t lda, int64_t stride_a,
                                                const double *x, int64_t incx, int64_t stride_x,
                                                const double *beta, double *y, int64_t incy,
                                                int64_t stride_y, int64_t batch_count);

blassay_status blassay_cgemv_strided_batched_64(
    blassay_handle handle, blassay_operation trans, int64_t m, int64_t n,
    const blassay_complex *alpha, const blassay_complex *A, int64_t lda, int64_t stride_a,
    const blassay_complex *x, int64_t incx, int64_t stride_x, const blassay_complex *beta,
    blassay_complex *y, int64_t incy, int64_t stride_y, int64_t batch_count);

blassay_status
blassay_zgemv_strided_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                 int64_t n, const blassay_double_complex *alpha,
                                 const blassay_double_complex *A, int64_t lda, int64_t stride_a,
                                 const blassay_double_complex *x, int64_t incx, int64_t stride_x,
                                 const blassay_double_complex *beta, blassay_double_complex *y,
                                 int64_t incy, int64_t stride_y, int64_t batch_count);

#ifdef __cplusplus
}
#endif
