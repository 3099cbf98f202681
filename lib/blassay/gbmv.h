/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* gbmv: y = alpha op(A) x + beta y, for A of m by n with kl diagonals below the main one and ku
 * above. Element (i, j) lies at A[ku + i - j + j lda]. If m or n is zero, y is left as it is.
 *
 * A and x are not read, and may be null, if alpha is zero. y is not read if beta is zero, and must
 * not be A or x.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_sgbmv(blassay_handle handle, blassay_operation trans, int m, int n, int kl,
                             int ku, const float *alpha, const float *A, int lda, const float *x,
                             int incx, const float *beta, float *y, int incy);

blassay_status blassay_dgbmv(blassay_handle handle, blassay_operation trans, int m, int n, int kl,
                             int ku, const double *alpha, const double *A, int lda, const double *x,
                             int incx, const double *beta, double *y, int incy);

blassay_status blassay_cgbmv(blassay_handle handle, blassay_operation trans, int m, int n, int kl,
                             int ku, const blassay_complex *alpha, const blassay_complex *A,
                             int lda, const blassay_complex *x, int incx,
                             const blassay_complex *beta, blassay_complex *y, int incy);

blassay_status blassay_zgbmv(blassay_handle handle, blassay_operation trans, int m, int n, int kl,
                             int ku, const blassay_double_complex *alpha,
                             const blassay_double_complex *A, int lda,
                             const blassay_double_complex *x, int incx,
                             const blassay_double_complex *beta, blassay_double_complex *y,
                             int incy);

blassay_status blassay_sgbmv_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                int64_t n, int64_t kl, int64_t ku, const float *alpha,
                                const float *A, int64_t lda, const float *x, int64_t incx,
                                const float *beta, float *y, int64_t incy);

blassay_status blassay_dgbmv_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                int64_t n, int64_t kl, int64_t ku, const double *alpha,
                                const double *A, int64_t lda, const double *x, int64_t incx,
                                const double *beta, double *y, int64_t incy);

blassay_status blassay_cgbmv_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                int64_t n, int64_t kl, int64_t ku, const blassay_complex *alpha,
                                const blassay_complex *A, int64_t lda, const blassay_complex *x,
                                int64_t incx, const blassay_complex *beta, blassay_complex *y,
                                int64_t incy);

blassay_status
blassay_zgbmv_64(blassay_handle handle, blassay_operation trans, int64_t m, int64_t n, int64_t kl,
                 int64_t ku, const blassay_double_complex *alpha, const blassay_double_complex *A,
                 int64_t lda, const blassay_double_complex *x, int64_t incx,
                 const blassay_double_complex *beta, blassay_double_complex *y, int64_t incy);

blassay_status blassay_sgbmv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     int kl, int ku, const float *alpha, const float *const A[],
                                     int lda, const float *const x[], int incx, const float *beta,
                                     float *const y[], int incy, int batch_count);

blassay_status blassay_dgbmv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     int kl, int ku, const double *alpha, const double *const A[],
                                     int lda, const double *const x[], int incx, const double *beta,
                                     double *const y[], int incy, int batch_count);

blassay_status blassay_cgbmv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     int kl, int ku, const blassay_complex *alpha,
                                     const blassay_complex *const A[], int lda,
                                     const blassay_complex *const x[], int incx,
                                     const blassay_complex *beta, blassay_complex *const y[],
                                     int incy, int batch_count);

blassay_status blassay_zgbmv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     int kl, int ku, const blassay_double_complex *alpha,
                                     const blassay_double_complex *const A[], int lda,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *beta,
                                     blassay_double_complex *const y[], int incy, int batch_count);

blassay_status blassay_sgbmv_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                        int64_t n, int64_t kl, int64_t ku, const float *alpha,
                                        const float *const A[], int64_t lda, const float *const x[],
                                        int64_t incx, const float *beta, float *const y[],
                                        int64_t incy, int64_t batch_count);

blassay_status blassay_dgbmv_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                        int64_t n, int64_t kl, int64_t ku, const double *alpha,
                                        const double *const A[], int64_t lda,
                                        const double *const x[], int64_t incx, const double *beta,
                                        double *const y[], int64_t incy, int64_t batch_count);

blassay_status blassay_cgbmv_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                        int64_t n, int64_t kl, int64_t ku,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const A[], int64_t lda,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *beta, blassay_complex *const y[],
                                        int64_t incy, int64_t batch_count);

blassay_status blassay_zgbmv_batched_64(
    blassay_handle handle, blassay_operation trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
    const blassay_double_complex *alpha, const blassay_double_complex *const A[], int64_t lda,
    const blassay_double_complex *const x[], int64_t incx, const blassay_double_complex *beta,
    blassay_double_complex *const y[], int64_t incy, int64_t batch_count);

blassay_status blassay_sgbmv_strided_batched(blassay_handle handle, blassay_operation trans, int m,
                                             int n, int kl, int ku, const float *alpha,
                                             const float *A, int lda, int64_t stride_a,
                                             const float *x, int incx, int64_t stride_x,
                                             const float *beta, float *y, int incy,
                                             int64_t stride_y, int batch_count);

blassay_status blassay_dgbmv_strided_batched(blassay_handle handle, blassay_operation trans, int m,
                                             int n, int kl, int ku, const double *alpha,
                                             const double *A, int lda, int64_t stride_a,
                                             const double *x, int incx, int64_t stride_x,
                                             const double *beta, double *y, int incy,
                                             int64_t stride_y, int batch_count);

blassay_status blassay_cgbmv_strided_batched(blassay_handle handle, blassay_operation trans, int m,
                                             int n, int kl, int ku, const blassay_complex *alpha,
                                             const blassay_complex *A, int lda, int64_t stride_a,
                                             const blassay_complex *x, int incx, int64_t stride_x,
                                             const blassay_complex *beta, blassay_complex *y,
                                             int incy, int64_t stride_y, int batch_count);

blassay_status blassay_zgbmv_strided_batched(
    blassay_handle handle, blassay_operation trans, int m, int n, int kl, int ku,
    const blassay_double_complex *alpha, const blassay_double_complex *A, int lda, int64_t stride_a,
    const blassay_double_complex *x, int incx, int64_t stride_x, const blassay_double_complex *beta,
    blassay_double_complex *y, int incy, int64_t stride_y, int batch_count);

blassay_status blassay_sgbmv_strided_batched_64(blassay_handle handle, blassay_operation trans,
                                                int64_t m, int64_t n, int64_t kl, int64_t ku,
                                                const float *alpha, const float *A, int64_t lda,
                                                int64_t stride_a, const float *x, int64_t incx,
                                                int64_t stride_x, const float *beta, float *y,
                                                int64_t incy, int64_t stride_y,
                                                int64_t batch_count);

blassay_status blassay_dgbmv_strided_batched_64(blassay_handle handle, blassay_operation trans,
                                                int64_t m, int64_t n, int64_t kl, int64_t ku,
                                                const double *alpha, const double *A, int64_t lda,
                                                int64_t stride_a, const double *x, int64_t incx,
                                                int64_t stride_x, const double *beta, double *y,
                                                int64_t incy, int64_t stride_y,
                                                int64_t batch_count);

blassay_status blassay_cgbmv_strided_batched_64(
    blassay_handle handle, blassay_operation trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
    const blassay_complex *alpha, const blassay_complex *A, int64_t lda, int64_t stride_a,
    const blassay_complex *x, int64_t incx, int64_t stride_x, const blassay_complex *beta,
    blassay_complex *y, int64_t incy, int64_t stride_y, int64_t batch_count);

blassay_status blassay_zgbmv_strided_batched_64(
    blassay_handle handle, blassay_operation trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
    const blassay_double_complex *alpha, const blassay_double_complex *A, int64_t lda,
    int64_t stride_a, const blassay_double_complex *x, int64_t incx, int64_t stride_x,
    const blassay_double_complex *beta, blassay_double_complex *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

#ifdef __cplusplus
}
#endif
