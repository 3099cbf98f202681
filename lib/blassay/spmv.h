/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* spmv: y = alpha A x + beta y, for a symmetric A of n by n.
 * A holds the columns of the triangle that uplo names, one after another.
 *
 * A and x are not read, and may be null, if alpha is zero. y is not read if beta is zero, and must
 * not be A or x.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_sspmv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const float *alpha, const float *A, const float *x, int incx,
                             const float *beta, float *y, int incy);

blassay_status blassay_dspmv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const double *alpha, const double *A, const double *x, int incx,
                             const double *beta, double *y, int incy);

blassay_status blassay_cspmv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_complex *alpha, const blassay_complex *A,
                             const blassay_complex *x, int incx, const blassay_complex *beta,
                             blassay_complex *y, int incy);

blassay_status blassay_zspmv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *A,
                             const blassay_double_complex *x, int incx,
                             const blassay_double_complex *beta, blassay_double_complex *y,
                             int incy);

blassay_status blassay_sspmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const float *alpha, const float *A, const float *x, int64_t incx,
                                const float *beta, float *y, int64_t incy);

blassay_status blassay_dspmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const double *alpha, const double *A, const double *x, int64_t incx,
                                const double *beta, double *y, int64_t incy);

blassay_status blassay_cspmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *A,
                                const blassay_complex *x, int64_t incx, const blassay_complex *beta,
                                blassay_complex *y, int64_t incy);

blassay_status blassay_zspmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *A, const blassay_double_complex *x,
                                int64_t incx, const blassay_double_complex *beta,
                                blassay_double_complex *y, int64_t incy);

blassay_status blassay_sspmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const float *alpha, const float *const A[],
                                     const float *const x[], int incx, const float *beta,
                                     float *const y[], int incy, int batch_count);

blassay_status blassay_dspmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const double *alpha, const double *const A[],
                                     const double *const x[], int incx, const double *beta,
                                     double *const y[], int incy, int batch_count);

blassay_status blassay_cspmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_complex *alpha, const blassay_complex *const A[],
                                     const blassay_complex *const x[], int incx,
                                     const blassay_complex *beta, blassay_complex *const y[],
                                     int incy, int batch_count);

blassay_status blassay_zspmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const A[],
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *beta,
                                     blassay_double_complex *const y[], int incy, int batch_count);

blassay_status blassay_sspmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const float *alpha, const float *const A[],
                                        const float *const x[], int64_t incx, const float *beta,
                                        float *const y[], int64_t incy, int64_t batch_count);

blassay_status blassay_dspmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const double *alpha, const double *const A[],
                                        const double *const x[], int64_t incx, const double *beta,
                                        double *const y[], int64_t incy, int64_t batch_count);

blassay_status blassay_cspmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const A[],
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *beta, blassay_complex *const y[],
                                        int64_t incy, int64_t batch_count);

blassay_status blassay_zspmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const A[],
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *beta,
                                        blassay_double_complex *const y[], int64_t incy,
                                        int64_t batch_count);

blassay_status blassay_sspmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const float *alpha, const float *A, int64_t stride_a,
                                             const float *x, int incx, int64_t stride_x,
                                             const float *beta, float *y, int incy,
                                             int64_t stride_y, int batch_count);

blassay_status blassay_dspmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const double *alpha, const double *A, int64_t stride_a,
                                             const double *x, int incx, int64_t stride_x,
                                             const double *beta, double *y, int incy,
                                             int64_t stride_y, int batch_count);

blassay_status blassay_cspmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_complex *alpha, const blassay_complex *A,
                                             int64_t stride_a, const blassay_complex *x, int incx,
                                             int64_t stride_x, const blassay_complex *beta,
                                             blassay_complex *y, int incy, int64_t stride_y,
                                             int batch_count);

blassay_status blassay_zspmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_double_complex *alpha,
                                             const blassay_double_complex *A, int64_t stride_a,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, const blassay_double_complex *beta,
                                             blassay_double_complex *y, int incy, int64_t stride_y,
                                             int batch_count);

blassay_status blassay_sspmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const float *alpha, const float *A,
                                                int64_t stride_a, const float *x, int64_t incx,
                                                int64_t stride_x, const float *beta, float *y,
                                                int64_t incy, int64_t stride_y,
                                                int64_t batch_count);

blassay_status blassay_dspmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const double *alpha, const double *A,
                                                int64_t stride_a, const double *x, int64_t incx,
                                                int64_t stride_x, const double *beta, double *y,
                                                int64_t incy, int64_t stride_y,
                                                int64_t batch_count);

blassay_status blassay_cspmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_complex *alpha,
                                                const blassay_complex *A, int64_t stride_a,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_complex *beta,
                                                blassay_complex *y, int64_t incy, int64_t stride_y,
                                                int64_t batch_count);

blassay_status blassay_zspmv_strided_batched_64(
    blassay_handle handle, blassay_fill_mode uplo, int64_t n, const blassay_double_complex *alpha,
    const blassay_double_complex *A, int64_t stride_a, const blassay_double_complex *x,
    int64_t incx, int64_t stride_x, const blassay_double_complex *beta, blassay_double_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count);

#ifdef __cplusplus
}
#endif
