/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* sdsdot: sb plus the sum of x[i] y[i], summed in double precision.
 *
 * x, y    n elements, incx and incy apart.
 * result  One value per pair, in host or device memory as the pointer mode says. sb if n is 0.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_sdsdot(blassay_handle handle, int n, const float *sb, const float *x,
                              int incx, const float *y, int incy, float *result);

blassay_status blassay_sdsdot_64(blassay_handle handle, int64_t n, const float *sb, const float *x,
                                 int64_t incx, const float *y, int64_t incy, float *result);

blassay_status blassay_sdsdot_batched(blassay_handle handle, int n, const float *sb,
                                      const float *const x[], int incx, const float *const y[],
                                      int incy, int batch_count, float *result);

blassay_status blassay_sdsdot_batched_64(blassay_handle handle, int64_t n, const float *sb,
                                         const float *const x[], int64_t incx,
                                         const float *const y[], int64_t incy, int64_t batch_count,
                                         float *result);

blassay_status blassay_sdsdot_strided_batched(blassay_handle handle, int n, const float *sb,
                                              const float *x, int incx, int64_t stride_x,
                                              const float *y, int incy, int64_t stride_y,
                                              int batch_count, float *result);

blassay_status blassay_sdsdot_strided_batched_64(blassay_handle handle, int64_t n, const float *sb,
                                                 const float *x, int64_t incx, int64_t stride_x,
                                                 const float *y, int64_t incy, int64_t stride_y,
                                                 int64_t batch_count, float *result);

#ifdef __cplusplus
}
#endif
