/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* tpmv: x = op(A) x, for a triangular A of n by n.
 * A holds the columns of the triangle that uplo names, one after another.
 *
 * The values of a unit diagonal are ignored. x must not be A.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_stpmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const float *A, float *x, int incx);

blassay_status blassay_dtpmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const double *A, double *x, int incx);

blassay_status blassay_ctpmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const blassay_complex *A,
                             blassay_complex *x, int incx);

blassay_status blassay_ztpmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const blassay_double_complex *A,
                             blassay_double_complex *x, int incx);

blassay_status blassay_stpmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const float *A, float *x, int64_t incx);

blassay_status blassay_dtpmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const double *A, double *x, int64_t incx);

blassay_status blassay_ctpmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const blassay_complex *A, blassay_complex *x, int64_t incx);

blassay_status blassay_ztpmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const blassay_double_complex *A, blassay_double_complex *x,
                                int64_t incx);

blassay_status blassay_stpmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const float *const A[], float *const x[], int incx,
                                     int batch_count);

blassay_status blassay_dtpmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const double *const A[], double *const x[], int incx,
                                     int batch_count);

blassay_status blassay_ctpmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const blassay_complex *const A[], blassay_complex *const x[],
                                     int incx, int batch_count);

blassay_status blassay_ztpmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const blassay_double_complex *const A[],
                                     blassay_double_complex *const x[], int incx, int batch_count);

blassay_status blassay_stpmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const float *const A[], float *const x[], int64_t incx,
                                        int64_t batch_count);

blassay_status blassay_dtpmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const double *const A[], double *const x[], int64_t incx,
                                        int64_t batch_count);

blassay_status blassay_ctpmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const blassay_complex *const A[],
                                        blassay_complex *const x[], int64_t incx,
                                        int64_t batch_count);

blassay_status blassay_ztpmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const blassay_double_complex *const A[],
                                        blassay_double_complex *const x[], int64_t incx,
                                        int64_t batch_count);

blassay_status blassay_stpmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const float *A, int64_t stride_a, float *x, int incx,
                                             int64_t stride_x, int batch_count);

blassay_status blassay_dtpmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const double *A, int64_t stride_a, double *x, int incx,
                                             int64_t stride_x, int batch_count);

blassay_status blassay_ctpmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const blassay_complex *A, int64_t stride_a,
                                             blassay_complex *x, int incx, int64_t stride_x,
                                             int batch_count);

blassay_status blassay_ztpmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const blassay_double_complex *A, int64_t stride_a,
                                             blassay_double_complex *x, int incx, int64_t stride_x,
                                             int batch_count);

blassay_status blassay_stpmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const float *A, int64_t stride_a,
                                                float *x, int64_t incx, int64_t stride_x,
                                                int64_t batch_count);

blassay_status blassay_dtpmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const double *A, int64_t stride_a,
                                                double *x, int64_t incx, int64_t stride_x,
                                                int64_t batch_count);

blassay_status blassay_ctpmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const blassay_complex *A,
                                                int64_t stride_a, blassay_complex *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count);

blassay_status blassay_ztpmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const blassay_double_complex *A,
                                                int64_t stride_a, blassay_double_complex *x,
                                                int64_t incx, int64_t stride_x,
                                                int64_t batch_count);

#ifdef __cplusplus
}
#endif
