/* rotm: applies a modified rotation to x and y. */
#include "internal.h"

blassay_status run_rotm(blassay_handle handle, struct gpu_rotm_args args)
{
    if (!begin_call(handle)) return BLASSAY_STATUS_NOT_INITIALIZED;
    if (!check_size(handle, "n", args.n) || !check_size(handle, "batch_count", args.batch_count) ||
        !check_increment(handle, "incx", &args.x) || !check_increment(handle, "incy", &args.y))
        return handle->refusal;

    if (args.n == 0 || args.batch_count == 0) return BLASSAY_STATUS_SUCCESS;

    if (!check_vector(handle, "x", args.type, &args.x, args.n, args.batch_count) ||
        !check_vector(handle, "y", args.type, &args.y, args.n, args.batch_count) ||
        !take_values(handle, "param", &args.param, 5, args.batch_count) ||
        !check_output(handle, "x", &args.x, args.batch_count) ||
        !check_output(handle, "y", &args.y, args.batch_count) ||
        !check_apart(handle, "x", args.x.data, args.y.data))
        return handle->refusal;

    return finish_call(handle, gpu_rotm(&handle->queue, &args));
}
