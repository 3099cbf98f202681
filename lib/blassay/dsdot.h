/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* dsdot: the sum of x[i] y[i], in double precision.
 *
 * x, y    n elements, incx and incy apart.
 * result  One value per pair, in host or device memory as the pointer mode says. Zero if n is.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_dsdot(blassay_handle handle, int n, const float *x, int incx, const float *y,
                             int incy, double *result);

blassay_status blassay_dsdot_64(blassay_handle handle, int64_t n, const float *x, int64_t incx,
                                const float *y, int64_t incy, double *result);

blassay_status blassay_dsdot_batched(blassay_handle handle, int n, const float *const x[], int incx,
                                     const float *const y[], int incy, int batch_count,
                                     double *result);

blassay_status blassay_dsdot_batched_64(blassay_handle handle, int64_t n, const float *const x[],
                                        int64_t incx, const float *const y[], int64_t incy,
                                        int64_t batch_count, double *result);

blassay_status blassay_dsdot_strided_batched(blassay_handle handle, int n, const float *x, int incx,
                                             int64_t stride_x, const float *y, int incy,
                                             int64_t stride_y, int batch_count, double *result);

blassay_status blassay_dsdot_strided_batched_64(blassay_handle handle, int64_t n, const float *x,
                                                int64_t incx, int64_t stride_x, const float *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count,
                                                double *result);

#ifdef __cplusplus
}
#endif
