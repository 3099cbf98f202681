/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* rotmg: the H for rotm that zeroes the second of (sqrt(d1) x1, sqrt(d2) y1).
 *
 * All arguments are in host or device memory as the pointer mode says.
 * d1, d2, x1  One value per item.
 * y1          One value for all items.
 * param       Five values per item.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_srotmg(blassay_handle handle, float *d1, float *d2, float *x1,
                              const float *y1, float *param);

blassay_status blassay_drotmg(blassay_handle handle, double *d1, double *d2, double *x1,
                              const double *y1, double *param);

blassay_status blassay_srotmg_64(blassay_handle handle, float *d1, float *d2, float *x1,
                                 const float *y1, float *param);

blassay_status blassay_drotmg_64(blassay_handle handle, double *d1, double *d2, double *x1,
                                 const double *y1, double *param);

blassay_status blassay_srotmg_batched(blassay_handle handle, float *d1, float *d2, float *x1,
                                      const float *y1, float *param, int batch_count);

blassay_status blassay_drotmg_batched(blassay_handle handle, double *d1, double *d2, double *x1,
                                      const double *y1, double *param, int batch_count);

blassay_status blassay_srotmg_batched_64(blassay_handle handle, float *d1, float *d2, float *x1,
                                         const float *y1, float *param, int64_t batch_count);

blassay_status blassay_drotmg_batched_64(blassay_handle handle, double *d1, double *d2, double *x1,
                                         const double *y1, double *param, int64_t batch_count);

blassay_status blassay_srotmg_strided_batched(blassay_handle handle, float *d1, float *d2,
                                              float *x1, const float *y1, float *param,
                                              int batch_count);

blassay_status blassay_drotmg_strided_batched(blassay_handle handle, double *d1, double *d2,
                                              double *x1, const double *y1, double *param,
                                              int batch_count);

blassay_status blassay_srotmg_strided_batched_64(blassay_handle handle, float *d1, float *d2,
                                                 float *x1, const float *y1, float *param,
                                                 int64_t batch_count);

blassay_status blassay_drotmg_strided_batched_64(blassay_handle handle, double *d1, double *d2,
                                                 double *x1, const double *y1, double *param,
                                                 int64_t batch_count);

#ifdef __cplusplus
}
#endif
