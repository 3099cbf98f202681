/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* trmv: x = op(A) x, for a triangular A of n by n.
 * Only the triangle that uplo names is used.
 *
 * The values of a unit diagonal are ignored. x must not be A.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_strmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const float *A, int lda, float *x,
                             int incx);

blassay_status blassay_dtrmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const double *A, int lda, double *x,
                             int incx);

blassay_status blassay_ctrmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const blassay_complex *A, int lda,
                             blassay_complex *x, int incx);

blassay_status blassay_ztrmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const blassay_double_complex *A, int lda,
                             blassay_double_complex *x, int incx);

blassay_status blassay_strmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const float *A, int64_t lda, float *x, int64_t incx);

blassay_status blassay_dtrmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const double *A, int64_t lda, double *x, int64_t incx);

blassay_status blassay_ctrmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const blassay_complex *A, int64_t lda, blassay_complex *x,
                                int64_t incx);

blassay_status blassay_ztrmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const blassay_double_complex *A, int64_t lda,
                                blassay_double_complex *x, int64_t incx);

blassay_status blassay_strmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const float *const A[], int lda, float *const x[], int incx,
                                     int batch_count);

blassay_status blassay_dtrmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const double *const A[], int lda, double *const x[], int incx,
                                     int batch_count);

blassay_status blassay_ctrmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const blassay_complex *const A[], int lda,
                                     blassay_complex *const x[], int incx, int batch_count);

blassay_status blassay_ztrmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const blassay_double_complex *const A[], int lda,
                                     blassay_double_complex *const x[], int incx, int batch_count);

blassay_status blassay_strmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const float *const A[], int64_t lda, float *const x[],
                                        int64_t incx, int64_t batch_count);

blassay_status blassay_dtrmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const double *const A[], int64_t lda, double *const x[],
                                        int64_t incx, int64_t batch_count);

blassay_status blassay_ctrmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const blassay_complex *const A[], int64_t lda,
                                        blassay_complex *const x[], int64_t incx,
                                        int64_t batch_count);

blassay_status blassay_ztrmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const blassay_double_complex *const A[], int64_t lda,
                                        blassay_double_complex *const x[], int64_t incx,
                                        int64_t batch_count);

blassay_status blassay_strmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const float *A, int lda, int64_t stride_a, float *x,
                                             int incx, int64_t stride_x, int batch_count);

blassay_status blassay_dtrmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const double *A, int lda, int64_t stride_a, double *x,
                                             int incx, int64_t stride_x, int batch_count);

blassay_status blassay_ctrmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const blassay_complex *A, int lda, int64_t stride_a,
                                             blassay_complex *x, int incx, int64_t stride_x,
                                             int batch_count);

blassay_status blassay_ztrmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const blassay_double_complex *A, int lda,
                                             int64_t stride_a, blassay_double_complex *x, int incx,
                                             int64_t stride_x, int batch_count);

blassay_status blassay_strmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const float *A, int64_t lda,
                                                int64_t stride_a, float *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count);

blassay_status blassay_dtrmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const double *A, int64_t lda,
                                                int64_t stride_a, double *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count);

blassay_status blassay_ctrmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const blassay_complex *A, int64_t lda,
                                                int64_t stride_a, blassay_complex *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count);

blassay_status blassay_ztrmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const blassay_double_complex *A,
                                                int64_t lda, int64_t stride_a,
                                                blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count);

#ifdef __cplusplus
}
#endif
