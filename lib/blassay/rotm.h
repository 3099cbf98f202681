/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* rotm: (x, y) = H (x, y).
 *
 * x, y   n elements, incx and incy apart. x must not be y.
 * param  The flag, h11, h21, h12 and h22 of each item, as rotmg writes them,
 *        in host or device memory as the pointer mode says.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_srotm(blassay_handle handle, int n, float *x, int incx, float *y, int incy,
                             const float *param);

blassay_status blassay_drotm(blassay_handle handle, int n, double *x, int incx, double *y, int incy,
                             const double *param);

blassay_status blassay_srotm_64(blassay_handle handle, int64_t n, float *x, int64_t incx, float *y,
                                int64_t incy, const float *param);

blassay_status blassay_drotm_64(blassay_handle handle, int64_t n, double *x, int64_t incx,
                                double *y, int64_t incy, const double *param);

blassay_status blassay_srotm_batched(blassay_handle handle, int n, float *const x[], int incx,
                                     float *const y[], int incy, const float *param,
                                     int batch_count);

blassay_status blassay_drotm_batched(blassay_handle handle, int n, double *const x[], int incx,
                                     double *const y[], int incy, const double *param,
                                     int batch_count);

blassay_status blassay_srotm_batched_64(blassay_handle handle, int64_t n, float *const x[],
                                        int64_t incx, float *const y[], int64_t incy,
                                        const float *param, int64_t batch_count);

blassay_status blassay_drotm_batched_64(blassay_handle handle, int64_t n, double *const x[],
                                        int64_t incx, double *const y[], int64_t incy,
                                        const double *param, int64_t batch_count);

blassay_status blassay_srotm_strided_batched(blassay_handle handle, int n, float *x, int incx,
                                             int64_t stride_x, float *y, int incy, int64_t stride_y,
                                             const float *param, int batch_count);

blassay_status blassay_drotm_strided_batched(blassay_handle handle, int n, double *x, int incx,
                                             int64_t stride_x, double *y, int incy,
                                             int64_t stride_y, const double *param,
                                             int batch_count);

blassay_status blassay_srotm_strided_batched_64(blassay_handle handle, int64_t n, float *x,
                                                int64_t incx, int64_t stride_x, float *y,
                                                int64_t incy, int64_t stride_y, const float *param,
                                                int64_t batch_count);

blassay_status blassay_drotm_strided_batched_64(blassay_handle handle, int64_t n, double *x,
                                                int64_t incx, int64_t stride_x, double *y,
                                                int64_t incy, int64_t stride_y, const double *param,
                                                int64_t batch_count);

#ifdef __cplusplus
}
#endif
