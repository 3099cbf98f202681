/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* spr2: A = alpha x y^T + alpha y x^T + A, for a symmetric A of n by n.
 * A holds the columns of the triangle that uplo names, one after another.
 *
 * x and y must not be A. They are not read, and may be null, if alpha is zero.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_sspr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const float *alpha, const float *x, int incx, const float *y, int incy,
                             float *A);

blassay_status blassay_dspr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const double *alpha, const double *x, int incx, const double *y,
                             int incy, double *A);

blassay_status blassay_sspr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const float *alpha, const float *x, int64_t incx, const float *y,
                                int64_t incy, float *A);

blassay_status blassay_dspr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const double *alpha, const double *x, int64_t incx, const double *y,
                                int64_t incy, double *A);

blassay_status blassay_sspr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const float *alpha, const float *const x[], int incx,
                                     const float *const y[], int incy, float *const A[],
                                     int batch_count);

blassay_status blassay_dspr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const double *alpha, const double *const x[], int incx,
                                     const double *const y[], int incy, double *const A[],
                                     int batch_count);

blassay_status blassay_sspr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const float *alpha, const float *const x[], int64_t incx,
                                        const float *const y[], int64_t incy, float *const A[],
                                        int64_t batch_count);

blassay_status blassay_dspr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const double *alpha, const double *const x[], int64_t incx,
                                        const double *const y[], int64_t incy, double *const A[],
                                        int64_t batch_count);

blassay_status blassay_sspr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const float *alpha, const float *x, int incx,
                                             int64_t stride_x, const float *y, int incy,
                                             int64_t stride_y, float *A, int64_t stride_a,
                                             int batch_count);

blassay_status blassay_dspr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const double *alpha, const double *x, int incx,
                                             int64_t stride_x, const double *y, int incy,
                                             int64_t stride_y, double *A, int64_t stride_a,
                                             int batch_count);

blassay_status blassay_sspr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const float *alpha, const float *x,
                                                int64_t incx, int64_t stride_x, const float *y,
                                                int64_t incy, int64_t stride_y, float *A,
                                                int64_t stride_a, int64_t batch_count);

blassay_status blassay_dspr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const double *alpha, const double *x,
                                                int64_t incx, int64_t stride_x, const double *y,
                                                int64_t incy, int64_t stride_y, double *A,
                                                int64_t stride_a, int64_t batch_count);

#ifdef __cplusplus
}
#endif
