/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* iamax: the first index, counted from 1, of the largest |re| + |im|.
 *
 * x       n elements, incx apart.
 * result  One index per vector, in host or device memory as the pointer mode says. Zero if n is.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_isamax(blassay_handle handle, int n, const float *x, int incx, int *result);

blassay_status blassay_idamax(blassay_handle handle, int n, const double *x, int incx, int *result);

blassay_status blassay_icamax(blassay_handle handle, int n, const blassay_complex *x, int incx,
                              int *result);

blassay_status blassay_izamax(blassay_handle handle, int n, const blassay_double_complex *x,
                              int incx, int *result);

blassay_status blassay_isamax_64(blassay_handle handle, int64_t n, const float *x, int64_t incx,
                                 int64_t *result);

blassay_status blassay_idamax_64(blassay_handle handle, int64_t n, const double *x, int64_t incx,
                                 int64_t *result);

blassay_status blassay_icamax_64(blassay_handle handle, int64_t n, const blassay_complex *x,
                                 int64_t incx, int64_t *result);

blassay_status blassay_izamax_64(blassay_handle handle, int64_t n, const blassay_double_complex *x,
                                 int64_t incx, int64_t *result);

blassay_status blassay_isamax_batched(blassay_handle handle, int n, const float *const x[],
                                      int incx, int batch_count, int *result);

blassay_status blassay_idamax_batched(blassay_handle handle, int n, const double *const x[],
                                      int incx, int batch_count, int *result);

blassay_status blassay_icamax_batched(blassay_handle handle, int n,
                                      const blassay_complex *const x[], int incx, int batch_count,
                                      int *result);

blassay_status blassay_izamax_batched(blassay_handle handle, int n,
                                      const blassay_double_complex *const x[], int incx,
                                      int batch_count, int *result);

blassay_status blassay_isamax_batched_64(blassay_handle handle, int64_t n, const float *const x[],
                                         int64_t incx, int64_t batch_count, int64_t *result);

blassay_status blassay_idamax_batched_64(blassay_handle handle, int64_t n, const double *const x[],
                                         int64_t incx, int64_t batch_count, int64_t *result);

blassay_status blassay_icamax_batched_64(blassay_handle handle, int64_t n,
                                         const blassay_complex *const x[], int64_t incx,
                                         int64_t batch_count, int64_t *result);

blassay_status blassay_izamax_batched_64(blassay_handle handle, int64_t n,
                                         const blassay_double_complex *const x[], int64_t incx,
                                         int64_t batch_count, int64_t *result);

blassay_status blassay_isamax_strided_batched(blassay_handle handle, int n, const float *x,
                                              int incx, int64_t stride_x, int batch_count,
                                              int *result);

blassay_status blassay_idamax_strided_batched(blassay_handle handle, int n, const double *x,
                                              int incx, int64_t stride_x, int batch_count,
                                              int *result);

blassay_status blassay_icamax_strided_batched(blassay_handle handle, int n,
                                              const blassay_complex *x, int incx, int64_t stride_x,
                                              int batch_count, int *result);

blassay_status blassay_izamax_strided_batched(blassay_handle handle, int n,
                                              const blassay_double_complex *x, int incx,
                                              int64_t stride_x, int batch_count, int *result);

blassay_status blassay_isamax_strided_batched_64(blassay_handle handle, int64_t n, const float *x,
                                                 int64_t incx, int64_t stride_x,
                                                 int64_t batch_count, int64_t *result);

blassay_status blassay_idamax_strided_batched_64(blassay_handle handle, int64_t n, const double *x,
                                                 int64_t incx, int64_t stride_x,
                                                 int64_t batch_count, int64_t *result);

blassay_status blassay_icamax_strided_batched_64(blassay_handle handle, int64_t n,
                                                 const blassay_complex *x, int64_t incx,
                                                 int64_t stride_x, int64_t batch_count,
                                                 int64_t *result);

blassay_status blassay_izamax_strided_batched_64(blassay_handle handle, int64_t n,
                                                 const blassay_double_complex *x, int64_t incx,
                                                 int64_t stride_x, int64_t batch_count,
                                                 int64_t *result);

#ifdef __cplusplus
}
#endif
