/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* hpmv: y = alpha A x + beta y, for a Hermitian A of n by n. The imaginary parts of its
 * diagonal are ignored.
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

blassay_status blassay_chpmv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_complex *alpha, const blassay_complex *A,
                             const blassay_complex *x, int incx, const blassay_complex *beta,
                             blassay_complex *y, int incy);

blassay_status blassay_zhpmv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *A,
                             const blassay_double_complex *x, int incx,
                             const blassay_double_complex *beta, blassay_double_complex *y,
                             int incy);

blassay_status blassay_chpmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *A,
                                const blassay_complex *x, int64_t incx, const blassay_complex *beta,
                                blassay_complex *y, int64_t incy);

blassay_status blassay_zhpmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *A, const blassay_double_complex *x,
                                int64_t incx, const blassay_double_complex *beta,
                                blassay_double_complex *y, int64_t incy);

blassay_status blassay_chpmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_complex *alpha, const blassay_complex *const A[],
                                     const blassay_complex *const x[], int incx,
                                     const blassay_complex *beta, blassay_complex *const y[],
                                     int incy, int batch_count);

blassay_status blassay_zhpmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const A[],
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *beta,
                                     blassay_double_complex *const y[], int incy, int batch_count);

blassay_status blassay_chpmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const A[],
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *beta, blassay_complex *const y[],
                                        int64_t incy, int64_t batch_count);

blassay_status blassay_zhpmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const A[],
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *beta,
                                        blassay_double_complex *const y[], int64_t incy,
                                        int64_t batch_count);

blassay_status blassay_chpmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_complex *alpha, const blassay_complex *A,
                                             int64_t stride_a, const blassay_complex *x, int incx,
                                             int64_t stride_x, const blassay_complex *beta,
                                             blassay_complex *y, int incy, int64_t stride_y,
                                             int batch_count);

blassay_status blassay_zhpmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_double_complex *alpha,
                                             const blassay_double_complex *A, int64_t stride_a,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, const blassay_double_complex *beta,
                                             blassay_double_complex *y, int incy, int64_t stride_y,
                                             int batch_count);

blassay_status blassay_chpmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_complex *alpha,
                                                const blassay_complex *A, int64_t stride_a,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_complex *beta,
                                                blassay_complex *y, int64_t incy, int64_t stride_y,
                                                int64_t batch_count);

blassay_status blassay_zhpmv_strided_batched_64(
    blassay_handle handle, blassay_fill_mode uplo, int64_t n, const blassay_double_complex *alpha,
    const blassay_double_complex *A, int64_t stride_a, const blassay_double_complex *x,
    int64_t incx, int64_t stride_x, const blassay_double_complex *beta, blassay_double_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count);

#ifdef __cplusplus
}
#endif
