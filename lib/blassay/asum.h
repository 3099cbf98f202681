/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* asum: the sum of |re| + |im| over the elements of x.
 *
 * x       n elements, incx apart.
 * result  One value per vector, in host or device memory as the pointer mode says. Zero if n is.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_sasum(blassay_handle handle, int n, const float *x, int incx, float *result);

blassay_status blassay_dasum(blassay_handle handle, int n, const double *x, int incx,
                             double *result);

blassay_status blassay_scasum(blassay_handle handle, int n, const blassay_complex *x, int incx,
                              float *result);

blassay_status blassay_dzasum(blassay_handle handle, int n, const blassay_double_complex *x,
                              int incx, double *result);

blassay_status blassay_sasum_64(blassay_handle handle, int64_t n, const float *x, int64_t incx,
                                float *result);

blassay_status blassay_dasum_64(blassay_handle handle, int64_t n, const double *x, int64_t incx,
                                double *result);

blassay_status blassay_scasum_64(blassay_handle handle, int64_t n, const blassay_complex *x,
                                 int64_t incx, float *result);

blassay_status blassay_dzasum_64(blassay_handle handle, int64_t n, const blassay_double_complex *x,
                                 int64_t incx, double *result);

blassay_status blassay_sasum_batched(blassay_handle handle, int n, const float *const x[], int incx,
                                     int batch_count, float *result);

blassay_status blassay_dasum_batched(blassay_handle handle, int n, const double *const x[],
                                     int incx, int batch_count, double *result);

blassay_status blassay_scasum_batched(blassay_handle handle, int n,
                                      const blassay_complex *const x[], int incx, int batch_count,
                                      float *result);

blassay_status blassay_dzasum_batched(blassay_handle handle, int n,
                                      const blassay_double_complex *const x[], int incx,
                                      int batch_count, double *result);

blassay_status blassay_sasum_batched_64(blassay_handle handle, int64_t n, const float *const x[],
                                        int64_t incx, int64_t batch_count, float *result);

blassay_status blassay_dasum_batched_64(blassay_handle handle, int64_t n, const double *const x[],
                                        int64_t incx, int64_t batch_count, double *result);

blassay_status blassay_scasum_batched_64(blassay_handle handle, int64_t n,
                                         const blassay_complex *const x[], int64_t incx,
                                         int64_t batch_count, float *result);

blassay_status blassay_dzasum_batched_64(blassay_handle handle, int64_t n,
                                         const blassay_double_complex *const x[], int64_t incx,
                                         int64_t batch_count, double *result);

blassay_status blassay_sasum_strided_batched(blassay_handle handle, int n, const float *x, int incx,
                                             int64_t stride_x, int batch_count, float *result);

blassay_status blassay_dasum_strided_batched(blassay_handle handle, int n, const double *x,
                                             int incx, int64_t stride_x, int batch_count,
                                             double *result);

blassay_status blassay_scasum_strided_batched(blassay_handle handle, int n,
                                              const blassay_complex *x, int incx, int64_t stride_x,
                                              int batch_count, float *result);

blassay_status blassay_dzasum_strided_batched(blassay_handle handle, int n,
                                              const blassay_double_complex *x, int incx,
                                              int64_t stride_x, int batch_count, double *result);

blassay_status blassay_sasum_strided_batched_64(blassay_handle handle, int64_t n, const float *x,
                                                int64_t incx, int64_t stride_x, int64_t batch_count,
                                                float *result);

blassay_status blassay_dasum_strided_batched_64(blassay_handle handle, int64_t n, const double *x,
                                                int64_t incx, int64_t stride_x, int64_t batch_count,
                                                double *result);

blassay_status blassay_scasum_strided_batched_64(blassay_handle handle, int64_t n,
                                                 const blassay_complex *x, int64_t incx,
                                                 int64_t stride_x, int64_t batch_count,
                                                 float *result);

blassay_status blassay_dzasum_strided_batched_64(blassay_handle handle, int64_t n,
                                                 const blassay_double_complex *x, int64_t incx,
                                                 int64_t stride_x, int64_t batch_count,
                                                 double *result);

#ifdef __cplusplus
}
#endif
