/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* spr: A = alpha x x^T + A, for a symmetric A of n by n.
 * A holds the columns of the triangle that uplo names, one after another.
 *
 * x must not be A. It is not read, and may be null, if alpha is zero.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_sspr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const float *alpha, const float *x, int incx, float *A);

blassay_status blassay_dspr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const double *alpha, const double *x, int incx, double *A);

blassay_status blassay_cspr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const blassay_complex *alpha, const blassay_complex *x, int incx,
                            blassay_complex *A);

blassay_status blassay_zspr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const blassay_double_complex *alpha, const blassay_double_complex *x,
                            int incx, blassay_double_complex *A);

blassay_status blassay_sspr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const float *alpha, const float *x, int64_t incx, float *A);

blassay_status blassay_dspr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const double *alpha, const double *x, int64_t incx, double *A);

blassay_status blassay_cspr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const blassay_complex *alpha, const blassay_complex *x, int64_t incx,
                               blassay_complex *A);

blassay_status blassay_zspr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const blassay_double_complex *alpha, const blassay_double_complex *x,
                               int64_t incx, blassay_double_complex *A);

blassay_status blassay_sspr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const float *alpha, const float *const x[], int incx,
                                    float *const A[], int batch_count);

blassay_status blassay_dspr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const double *alpha, const double *const x[], int incx,
                                    double *const A[], int batch_count);

blassay_status blassay_cspr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const blassay_complex *alpha, const blassay_complex *const x[],
                                    int incx, blassay_complex *const A[], int batch_count);

blassay_status blassay_zspr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const blassay_double_complex *alpha,
                                    const blassay_double_complex *const x[], int incx,
                                    blassay_double_complex *const A[], int batch_count);

blassay_status blassay_sspr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const float *alpha, const float *const x[], int64_t incx,
                                       float *const A[], int64_t batch_count);

blassay_status blassay_dspr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const double *alpha, const double *const x[], int64_t incx,
                                       double *const A[], int64_t batch_count);

blassay_status blassay_cspr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const blassay_complex *alpha,
                                       const blassay_complex *const x[], int64_t incx,
                                       blassay_complex *const A[], int64_t batch_count);

blassay_status blassay_zspr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const blassay_double_complex *alpha,
                                       const blassay_double_complex *const x[], int64_t incx,
                                       blassay_double_complex *const A[], int64_t batch_count);

blassay_status blassay_sspr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const float *alpha, const float *x, int incx,
                                            int64_t stride_x, float *A, int64_t stride_a,
                                            int batch_count);

blassay_status blassay_dspr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const double *alpha, const double *x, int incx,
                                            int64_t stride_x, double *A, int64_t stride_a,
                                            int batch_count);

blassay_status blassay_cspr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const blassay_complex *alpha, const blassay_complex *x,
                                            int incx, int64_t stride_x, blassay_complex *A,
                                            int64_t stride_a, int batch_count);

blassay_status blassay_zspr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const blassay_double_complex *alpha,
                                            const blassay_double_complex *x, int incx,
                                            int64_t stride_x, blassay_double_complex *A,
                                            int64_t stride_a, int batch_count);

blassay_status blassay_sspr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const float *alpha, const float *x,
                                               int64_t incx, int64_t stride_x, float *A,
                                               int64_t stride_a, int64_t batch_count);

blassay_status blassay_dspr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const double *alpha, const double *x,
                                               int64_t incx, int64_t stride_x, double *A,
                                               int64_t stride_a, int64_t batch_count);

blassay_status blassay_cspr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const blassay_complex *alpha,
                                               const blassay_complex *x, int64_t incx,
                                               int64_t stride_x, blassay_complex *A,
                                               int64_t stride_a, int64_t batch_count);

blassay_status blassay_zspr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const blassay_double_complex *alpha,
                                               const blassay_double_complex *x, int64_t incx,
                                               int64_t stride_x, blassay_double_complex *A,
                                               int64_t stride_a, int64_t batch_count);

#ifdef __cplusplus
}
#endif
