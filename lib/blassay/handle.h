/* The types that all routines share, and the handle. */
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The values are cuBLAS's, where it has the same status. */
typedef enum {
    BLASSAY_STATUS_SUCCESS = 0,
    BLASSAY_STATUS_NOT_INITIALIZED = 1,
    BLASSAY_STATUS_ALLOC_FAILED = 3,
    BLASSAY_STATUS_INVALID_VALUE = 7,
    BLASSAY_STATUS_EXECUTION_FAILED = 13,
    BLASSAY_STATUS_INVALID_ENUM = 17,
} blassay_status;

typedef enum { BLASSAY_OP_N = 0, BLASSAY_OP_T = 1, BLASSAY_OP_C = 2 } blassay_operation;
typedef enum { BLASSAY_FILL_MODE_LOWER = 0, BLASSAY_FILL_MODE_UPPER = 1 } blassay_fill_mode;
typedef enum { BLASSAY_DIAG_NON_UNIT = 0, BLASSAY_DIAG_UNIT = 1 } blassay_diagonal;
typedef enum { BLASSAY_SIDE_LEFT = 0, BLASSAY_SIDE_RIGHT = 1 } blassay_side;

/* Where alpha, beta and scalar results live. */
typedef enum {
    BLASSAY_POINTER_MODE_HOST = 0,
    BLASSAY_POINTER_MODE_DEVICE = 1,
} blassay_pointer_mode;

/* Laid out as cuComplex and cuDoubleComplex. In device memory, aligned to their size. */
typedef struct {
    float re, im;
} blassay_complex;
typedef struct {
    double re, im;
} blassay_double_complex;

/* The same type as cudaStream_t. */
typedef struct CUstream_st *blassay_stream;

/* Belongs to the device that was current when it was created. One thread uses it at a time. */
typedef struct blassay_context *blassay_handle;

/* Allocates all the workspace that later calls need. NOT_INITIALIZED if the device is unusable;
 * the handle is then null, and blassay_last_message of it says why. */
blassay_status blassay_create(blassay_handle *handle);
blassay_status blassay_destroy(blassay_handle handle);

/* A new handle has the default stream and host pointers. */
blassay_status blassay_set_stream(blassay_handle handle, blassay_stream stream);
blassay_status blassay_get_stream(blassay_handle handle, blassay_stream *stream);
blassay_status blassay_set_pointer_mode(blassay_handle handle, blassay_pointer_mode mode);
blassay_status blassay_get_pointer_mode(blassay_handle handle, blassay_pointer_mode *mode);

/* Whether large products may go to cuBLAS, if the library was built with it. On by default. */
blassay_status blassay_allow_cublas(blassay_handle handle, int allowed);

/* Why the last call on the handle failed, naming the argument at fault; empty after a success.
 * Valid until the next call on the handle. */
const char *blassay_last_message(blassay_handle handle);
/* The kernel that the last call chose, or "cublas"; empty if it launched nothing. */
const char *blassay_last_kernel(blassay_handle handle);

const char *blassay_status_name(blassay_status status);
const char *blassay_version(void);

#ifdef __cplusplus
}
#endif
