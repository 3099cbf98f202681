/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* rotg: the rotation (c, s) that takes (a, b) to (r, 0).
 *
 * Each argument has one value per item, in host or device memory as the pointer mode says.
 * a becomes r. For real types, b becomes the number z from which c and s can be recovered.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_srotg(blassay_handle handle, float *a, float *b, float *c, float *s);

blassay_status blassay_drotg(blassay_handle handle, double *a, double *b, double *c, double *s);

blassay_status blassay_crotg(blassay_handle handle, blassay_complex *a, blassay_complex *b,
                             float *c, blassay_complex *s);

blassay_status blassay_zrotg(blassay_handle handle, blassay_double_complex *a,
                             blassay_double_complex *b, double *c, blassay_double_complex *s);

blassay_status blassay_srotg_64(blassay_handle handle, float *a, float *b, float *c, float *s);

blassay_status blassay_drotg_64(blassay_handle handle, double *a, double *b, double *c, double *s);

blassay_status blassay_crotg_64(blassay_handle handle, blassay_complex *a, blassay_complex *b,
                                float *c, blassay_complex *s);

blassay_status blassay_zrotg_64(blassay_handle handle, blassay_double_complex *a,
                                blassay_double_complex *b, double *c, blassay_double_complex *s);

blassay_status blassay_srotg_batched(blassay_handle handle, float *a, float *b, float *c, float *s,
                                     int batch_count);

blassay_status blassay_drotg_batched(blassay_handle handle, double *a, double *b, double *c,
                                     double *s, int batch_count);

blassay_status blassay_crotg_batched(blassay_handle handle, blassay_complex *a, blassay_complex *b,
                                     float *c, blassay_complex *s, int batch_count);

blassay_status blassay_zrotg_batched(blassay_handle handle, blassay_double_complex *a,
                                     blassay_double_complex *b, double *c,
                                     blassay_double_complex *s, int batch_count);

blassay_status blassay_srotg_batched_64(blassay_handle handle, float *a, float *b, float *c,
                                        float *s, int64_t batch_count);

blassay_status blassay_drotg_batched_64(blassay_handle handle, double *a, double *b, double *c,
                                        double *s, int64_t batch_count);

blassay_status blassay_crotg_batched_64(blassay_handle handle, blassay_complex *a,
                                        blassay_complex *b, float *c, blassay_complex *s,
                                        int64_t batch_count);

blassay_status blassay_zrotg_batched_64(blassay_handle handle, blassay_double_complex *a,
                                        blassay_double_complex *b, double *c,
                                        blassay_double_complex *s, int64_t batch_count);

blassay_status blassay_srotg_strided_batched(blassay_handle handle, float *a, float *b, float *c,
                                             float *s, int batch_count);

blassay_status blassay_drotg_strided_batched(blassay_handle handle, double *a, double *b, double *c,
                                             double *s, int batch_count);

blassay_status blassay_crotg_strided_batched(blassay_handle handle, blassay_complex *a,
                                             blassay_complex *b, float *c, blassay_complex *s,
                                             int batch_count);

blassay_status blassay_zrotg_strided_batched(blassay_handle handle, blassay_double_complex *a,
                                             blassay_double_complex *b, double *c,
                                             blassay_double_complex *s, int batch_count);

blassay_status blassay_srotg_strided_batched_64(blassay_handle handle, float *a, float *b, float *c,
                                                float *s, int64_t batch_count);

blassay_status blassay_drotg_strided_batched_64(blassay_handle handle, double *a, double *b,
                                                double *c, double *s, int64_t batch_count);

blassay_status blassay_crotg_strided_batched_64(blassay_handle handle, blassay_complex *a,
                                                blassay_complex *b, float *c, blassay_complex *s,
                                                int64_t batch_count);

blassay_status blassay_zrotg_strided_batched_64(blassay_handle handle, blassay_double_complex *a,
                                                blassay_double_complex *b, double *c,
                                                blassay_double_complex *s, int64_t batch_count);

#ifdef __cplusplus
}
#endif
