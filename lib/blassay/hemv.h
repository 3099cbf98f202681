/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* hemv: y = alpha A x + beta y, for a Hermitian A of n by n. The imaginary parts of its
 * diagonal are ignored.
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

blassay_status blassay_chemv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_complex *alpha, const blassay_complex *A, int lda,
                             const blassay_complex *x, int incx, const blassay_complex *beta,
                             blassay_complex *y, int incy);

blassay_status blassay_zhemv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *A,
                             int lda, const blassay_double_complex *x, int incx,
                             const blassay_double_complex *beta, blassay_double_complex *y,
                             int incy);

blassay_status blassay_chemv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *A, int64_t lda,
                                const blassay_complex *x, int64_t incx, const blassay_complex *beta,
                                blassay_complex *y, int64_t incy);

blassay_status blassay_zhemv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *A, int64_t lda,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *beta, blassay_double_complex *y,
                                int64_t incy);

blassay_status blassay_chemv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_complex *alpha, const blassay_complex *const A[],
                                     int lda, const blassay_complex *const x[], int incx,
                                     const blassay_complex *beta, blassay_complex *const y[],
                                     int incy, int batch_count);

blassay_status blassay_zhemv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const A[], int lda,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *beta,
                                     blassay_double_complex *const y[], int incy, int batch_count);

blassay_status blassay_chemv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const A[], int64_t lda,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *beta, blassay_complex *const y[],
                                        int64_t incy, int64_t batch_count);

blassay_status blassay_zhemv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const A[], int64_t lda,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *beta,
                                        blassay_double_complex *const y[], int64_t incy,
                                        int64_t batch_count);

blassay_status blassay_chemv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_complex *alpha, const blassay_complex *A,
                                             int lda, int64_t stride_a, const blassay_complex *x,
                                             int incx, int64_t stride_x,
                                             const blassay_complex *beta, blassay_complex *y,
                                             int incy, int64_t stride_y, int batch_count);

blassay_status blassay_zhemv_strided_batched(
    blassay_handle handle, blassay_fill_mode uplo, int n, const blassay_double_complex *alpha,
    const blassay_double_complex *A, int lda, int64_t stride_a, const blassay_double_complex *x,
    int incx, int64_t stride_x, const blassay_double_complex *beta, blassay_double_complex *y,
    int incy, int64_t stride_y, int batch_count);

blassay_status blassay_chemv_strided_batched_64(
    blassay_handle handle, blassay_fill_mode uplo, int64_t n, const blassay_complex *alpha,
    const blassay_complex *A, int64_t lda, int64_t stride_a, const blassay_complex *x, int64_t incx,
    int64_t stride_x, const blassay_complex *beta, blassay_complex *y, int64_t incy,
    int64_t stride_y, int64_t batch_count);

blassay_status blassay_zhemv_strided_batched_64(
    blassay_handle handle, blassay_fill_mode uplo, int64_t n, const blassay_double_complex *alpha,
    const blassay_double_complex *A, int64_t lda, int64_t stride_a, const blassay_double_complex *x,
    int64_t incx, int64_t stride_x, const blassay_double_complex *beta, blassay_double_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count);

#ifdef __cplusplus
}
#endif
