/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* gerc: A = alpha x y^H + A, for A of m by n.
 *
 * x and y must not be A. They are not read, and may be null, if alpha is zero.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_cgerc(blassay_handle handle, int m, int n, const blassay_complex *alpha,
                             const blassay_complex *x, int incx, const blassay_complex *y, int incy,
                             blassay_complex *A, int lda);

blassay_status blassay_zgerc(blassay_handle handle, int m, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *x,
                             int incx, const blassay_double_complex *y, int incy,
                             blassay_double_complex *A, int lda);

blassay_status blassay_cgerc_64(blassay_handle handle, int64_t m, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *x,
                                int64_t incx, const blassay_complex *y, int64_t incy,
                                blassay_complex *A, int64_t lda);

blassay_status blassay_zgerc_64(blassay_handle handle, int64_t m, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *y, int64_t incy,
                                blassay_double_complex *A, int64_t lda);

blassay_status blassay_cgerc_batched(blassay_handle handle, int m, int n,
                                     const blassay_complex *alpha, const blassay_complex *const x[],
                                     int incx, const blassay_complex *const y[], int incy,
                                     blassay_complex *const A[], int lda, int batch_count);

blassay_status blassay_zgerc_batched(blassay_handle handle, int m, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *const y[], int incy,
                                     blassay_double_complex *const A[], int lda, int batch_count);

blassay_status blassay_cgerc_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *const y[], int64_t incy,
                                        blassay_complex *const A[], int64_t lda,
                                        int64_t batch_count);

blassay_status blassay_zgerc_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *const y[], int64_t incy,
                                        blassay_double_complex *const A[], int64_t lda,
                                        int64_t batch_count);

blassay_status blassay_cgerc_strided_batched(blassay_handle handle, int m, int n,
                                             const blassay_complex *alpha, const blassay_complex *x,
                                             int incx, int64_t stride_x, const blassay_complex *y,
                                             int incy, int64_t stride_y, blassay_complex *A,
                                             int lda, int64_t stride_a, int batch_count);

blassay_status blassay_zgerc_strided_batched(blassay_handle handle, int m, int n,
                                             const blassay_double_complex *alpha,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, const blassay_double_complex *y,
                                             int incy, int64_t stride_y, blassay_double_complex *A,
                                             int lda, int64_t stride_a, int batch_count);

blassay_status blassay_cgerc_strided_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                                const blassay_complex *alpha,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_complex *y,
                                                int64_t incy, int64_t stride_y, blassay_complex *A,
                                                int64_t lda, int64_t stride_a, int64_t batch_count);

blassay_status blassay_zgerc_strided_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                                const blassay_double_complex *alpha,
                                                const blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_double_complex *y,
                                                int64_t incy, int64_t stride_y,
                                                blassay_double_complex *A, int64_t lda,
                                                int64_t stride_a, int64_t batch_count);

#ifdef __cplusplus
}
#endif
