/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* tbmv: x = op(A) x, for a triangular A of n by n.
 * A has k diagonals beside the main one. Element (i, j) lies at A[k + i - j + j lda] if uplo names
 * the upper triangle, and at A[i - j + j lda] if it names the lower.
 *
 * The values of a unit diagonal are ignored. x must not be A.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_stbmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, int k, const float *A, int lda, float *x,
                             int incx);

blassay_status blassay_dtbmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, int k, const double *A, int lda,
                             double *x, int incx);

blassay_status blassay_ctbmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, int k, const blassay_complex *A, int lda,
                             blassay_complex *x, int incx);

blassay_status blassay_ztbmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, int k, const blassay_double_complex *A,
                             int lda, blassay_double_complex *x, int incx);

blassay_status blassay_stbmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                int64_t k, const float *A, int64_t lda, float *x, int64_t incx);

blassay_status blassay_dtbmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                int64_t k, const double *A, int64_t lda, double *x, int64_t incx);

blassay_status blassay_ctbmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                int64_t k, const blassay_complex *A, int64_t lda,
                                blassay_complex *x, int64_t incx);

blassay_status blassay_ztbmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                int64_t k, const blassay_double_complex *A, int64_t lda,
                                blassay_double_complex *x, int64_t incx);

blassay_status blassay_stbmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n, int k,
                                     const float *const A[], int lda, float *const x[], int incx,
                                     int batch_count);

blassay_status blassay_dtbmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n, int k,
                                     const double *const A[], int lda, double *const x[], int incx,
                                     int batch_count);

blassay_status blassay_ctbmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n, int k,
                                     const blassay_complex *const A[], int lda,
                                     blassay_complex *const x[], int incx, int batch_count);

blassay_status blassay_ztbmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n, int k,
                                     const blassay_double_complex *const A[], int lda,
                                     blassay_double_complex *const x[], int incx, int batch_count);

blassay_status blassay_stbmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        int64_t k, const float *const A[], int64_t lda,
                                        float *const x[], int64_t incx, int64_t batch_count);

blassay_status blassay_dtbmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        int64_t k, const double *const A[], int64_t lda,
                                        double *const x[], int64_t incx, int64_t batch_count);

blassay_status blassay_ctbmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        int64_t k, const blassay_complex *const A[], int64_t lda,
                                        blassay_complex *const x[], int64_t incx,
                                        int64_t batch_count);

blassay_status blassay_ztbmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        int64_t k, const blassay_double_complex *const A[],
                                        int64_t lda, blassay_double_complex *const x[],
                                        int64_t incx, int64_t batch_count);

blassay_status blassay_stbmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             int k, const float *A, int lda, int64_t stride_a,
                                             float *x, int incx, int64_t stride_x, int batch_count);

blassay_status blassay_dtbmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             int k, const double *A, int lda, int64_t stride_a,
                                             double *x, int incx, int64_t stride_x,
                                             int batch_count);

blassay_status blassay_ctbmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             int k, const blassay_complex *A, int lda,
                                             int64_t stride_a, blassay_complex *x, int incx,
                                             int64_t stride_x, int batch_count);

blassay_status blassay_ztbmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             int k, const blassay_double_complex *A, int lda,
                                             int64_t stride_a, blassay_double_complex *x, int incx,
                                             int64_t stride_x, int batch_count);

blassay_status blassay_stbmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, int64_t k, const float *A, int64_t lda,
                                                int64_t stride_a, float *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count);

blassay_status blassay_dtbmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, int64_t k, const double *A, int64_t lda,
                                                int64_t stride_a, double *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count);

blassay_status blassay_ctbmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, int64_t k, const blassay_complex *A,
                                                int64_t lda, int64_t stride_a, blassay_complex *x,
                                                int64_t incx, int64_t stride_x,
                                                int64_t batch_count);

blassay_status blassay_ztbmv_strided_batched_64(
    blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans, blassay_diagonal diag,
    int64_t n, int64_t k, const blassay_double_complex *A, int64_t lda, int64_t stride_a,
    blassay_double_complex *x, int64_t incx, int64_t stride_x, int64_t batch_count);

#ifdef __cplusplus
}
#endif
