/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

/* iamin: the first index, counted from 1, of the smallest |re| + |im|.
 *
 * x       n elements, incx apart.
 * result  One index per vector, in host or device memory as the pointer mode says. Zero if n is.
 */
#pragma once

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

blassay_status blassay_isamin(blassay_handle handle, int n, const float *x, int incx, int *result);

blassay_status blassay_idamin(blassay_handle handle, int n, const double *x, int incx, int *result);

blassay_status blassay_icamin(blassay_handle handle, int n, const blassay_complex *x, int incx,
                              int *result);

blassay_status blassay_izamin(blassay_handle handle, int n, const blassay_double_complex *x,
                              int incx, int *result);

blassay_status blassay_isamin_64(blassay_handle handle, int64_t n, const float *x, int64_t incx,
                                 int64_t *result);

blassay_status blassay_idamin_64(blassay_handle handle, int64_t n, const double *x, int64_t incx,
                                 int64_t *result);

blassay_status blassay_icamin_64(blassay_handle handle, int64_t n, const blassay_complex *x,
                                 int64_t incx, int64_t *result);

blassay_status blassay_izamin_64(blassay_handle handle, int64_t n, const blassay_double_complex *x,
                                 int64_t incx, int64_t *result);

blassay_status blassay_isamin_batched(blassay_handle handle, int n, const float *const x[],
                                      int incx, int batch_count, int *result);

blassay_status blassay_idamin_batched(blassay_handle handle, int n, const double *const x[],
                                      int incx, int batch_count, int *result);

blassay_status blassay_icamin_batched(blassay_handle handle, int n,
                                      const blassay_complex *const x[], int incx, int batch_count,
                                      int *result);

blassay_status blassay_izamin_batched(blassay_handle handle, int n,
                                      const blassay_double_complex *const x[], int incx,
                                      int batch_count, int *result);

blassay_status blassay_isamin_batched_64(blassay_handle handle, int64_t n, const float *const x[],
                                         int64_t incx, int64_t batch_count, int64_t *result);

blassay_status blassay_idamin_batched_64(blassay_handle handle, int64_t n, const double *const x[],
                                         int64_t incx, int64_t batch_count, int64_t *result);

blassay_status blassay_icamin_batched_64(blassay_handle handle, int64_t n,
                                         const blassay_complex *const x[], int64_t incx,
                                         int64_t batch_count, int64_t *result);

blassay_status blassay_izamin_batched_64(blassay_handle handle, int64_t n,
                                         const blassay_double_complex *const x[], int64_t incx,
                                         int64_t batch_count, int64_t *result);

blassay_status blassay_isamin_strided_batched(blassay_handle handle, int n, const float *x,
                                              int incx, int64_t stride_x, int batch_count,
                                              int *result);

blassay_status blassay_idamin_strided_batched(blassay_handle handle, int n, const double *x,
                                              int incx, int64_t stride_x, int batch_count,
                                              int *result);

blassay_status blassay_icamin_strided_batched(blassay_handle handle, int n,
                                              const blassay_complex *x, int incx, int64_t stride_x,
                                              int batch_count, int *result);

blassay_status blassay_izamin_strided_batched(blassay_handle handle, int n,
                                              const blassay_double_complex *x, int incx,
                                              int64_t stride_x, int batch_count, int *result);

blassay_status blassay_isamin_strided_batched_64(blassay_handle handle, int64_t n, const float *x,
                                                 int64_t incx, int64_t stride_x,
                                                 int64_t batch_count, int64_t *result);

blassay_status blassay_idamin_strided_batched_64(blassay_handle handle, int64_t n, const double *x,
                                                 int64_t incx, int64_t stride_x,
                                                 int64_t batch_count, int64_t *result);

blassay_status blassay_icamin_strided_batched_64(blassay_handle handle, int64_t n,
                                                 const blassay_complex *x, int64_t incx,
                                                 int64_t stride_x, int64_t batch_count,
                                                 int64_t *result);

blassay_status blassay_izamin_strided_batched_64(blassay_handle handle, int64_t n,
                                                 const blassay_double_complex *x, int64_t incx,
                                                 int64_t stride_x, int64_t batch_count,
                                                 int64_t *result);

#ifdef __cplusplus
}
#endif
