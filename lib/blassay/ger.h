/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* ger: A = alpha x y^T + A, for A of m by n.
 *
 * x and y must not be A. They are not read, and may be null, if alpha is zero.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_sger(blassay_handle handle, int m, int n, const float *alpha, const float *x,
                            int incx, const float *y, int incy, float *A, int lda);

blassay_status blassay_dger(blassay_handle handle, int m, int n, const double *alpha,
                            const double *x, int incx, const double *y, int incy, double *A,
                            int lda);

blassay_status blassay_sger_64(blassay_handle handle, int64_t m, int64_t n, const float *alpha,
                               const float *x, int64_t incx, const float *y, int64_t incy, float *A,
                               int64_t lda);

blassay_status blassay_dger_64(blassay_handle handle, int64_t m, int64_t n, const double *alpha,
                               const double *x, int64_t incx, const double *y, int64_t incy,
                               double *A, int64_t lda);

blassay_status blassay_sger_batched(blassay_handle handle, int m, int n, const float *alpha,
                                    const float *const x[], int incx, const float *const y[],
                                    int incy, float *const A[], int lda, int batch_count);

blassay_status blassay_dger_batched(blassay_handle handle, int m, int n, const double *alpha,
                                    const double *const x[], int incx, const double *const y[],
                                    int incy, double *const A[], int lda, int batch_count);

blassay_status blassay_sger_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                       const float *alpha, const float *const x[], int64_t incx,
                                       const float *const y[], int64_t incy, float *const A[],
                                       int64_t lda, int64_t batch_count);

blassay_status blassay_dger_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                       const double *alpha, const double *const x[], int64_t incx,
                                       const double *const y[], int64_t incy, double *const A[],
                                       int64_t lda, int64_t batch_count);

blassay_status blassay_sger_strided_batched(blassay_handle handle, int m, int n, const float *alpha,
                                            const float *x, int incx, int64_t stride_x,
                                            const float *y, int incy, int64_t stride_y, float *A,
                                            int lda, int64_t stride_a, int batch_count);

blassay_status blassay_dger_strided_batched(blassay_handle handle, int m, int n,
                                            const double *alpha, const double *x, int incx,
                                            int64_t stride_x, const double *y, int incy,
                                            int64_t stride_y, double *A, int lda, int64_t stride_a,
                                            int batch_count);

blassay_status blassay_sger_strided_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                               const float *alpha, const float *x, int64_t incx,
                                               int64_t stride_x, const float *y, int64_t incy,
                                               int64_t stride_y, float *A, int64_t lda,
                                               int64_t stride_a, int64_t batch_count);

blassay_status blassay_dger_strided_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                               const double *alpha, const double *x, int64_t incx,
                                               int64_t stride_x, const double *y, int64_t incy,
                                               int64_t stride_y, double *A, int64_t lda,
                                               int64_t stride_a, int64_t batch_count);

#ifdef __cplusplus
}
#endif
