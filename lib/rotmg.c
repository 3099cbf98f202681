/* rotmg: constructs the modified rotation that zeroes the second of (sqrt(d1) x1, sqrt(d2) y1). */
#include "internal.h"

blassay_status run_rotmg(blassay_handle handle, const void *y1, struct gpu_rotmg_args args)
{
    if (!begin_call(handle)) return BLASSAY_STATUS_NOT_INITIALIZED;
    if (!check_size(handle, "batch_count", args.batch_count)) return handle->refusal;

    if (args.batch_count == 0) return BLASSAY_STATUS_SUCCESS;

    if (!take_values(handle, "d1", &args.d1, 1, args.batch_count) ||
        !take_values(handle, "d2", &args.d2, 1, args.batch_count) ||
        !take_values(handle, "x1", &args.x1, 1, args.batch_count) ||
        !take_scalar(handle, "y1", args.type, y1, &args.y1) ||
        !take_values(handle, "param", &args.param, 5, args.batch_count))
        return handle->refusal;

    return finish_call(handle, gpu_rotmg(&handle->queue, &args));
}
