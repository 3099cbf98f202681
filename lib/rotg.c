/* rotg: constructs the plane rotation that takes (a, b) to (r, 0). */
#include "internal.h"

blassay_status run_rotg(blassay_handle handle, struct gpu_rotg_args args)
{
    if (!begin_call(handle)) return BLASSAY_STATUS_NOT_INITIALIZED;
    if (!check_size(handle, "batch_count", args.batch_count)) return handle->refusal;

    if (args.batch_count == 0) return BLASSAY_STATUS_SUCCESS;

    if (!take_values(handle, "a", &args.a, 1, args.batch_count) ||
        !take_values(handle, "b", &args.b, 1, args.batch_count) ||
        !take_values(handle, "c", &args.c, 1, args.batch_count) ||
        !take_values(handle, "s", &args.s, 1, args.batch_count))
        return handle->refusal;

    return finish_call(handle, gpu_rotg(&handle->queue, &args));
}
