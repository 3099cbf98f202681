/* dot: the sum of the products of the elements of x and y. */
#include "internal.h"

blassay_status run_dot(blassay_handle handle, const void *sb, struct gpu_dot_args args)
{
    if (!begin_call(handle)) return BLASSAY_STATUS_NOT_INITIALIZED;
    if (!check_size(handle, "n", args.n) || !check_size(handle, "batch_count", args.batch_count) ||
        !check_increment(handle, "incx", &args.x) || !check_increment(handle, "incy", &args.y))
        return handle->refusal;

    if (args.batch_count == 0) return BLASSAY_STATUS_SUCCESS;

    if (!take_values(handle, "result", &args.result, 1, args.batch_count) ||
        (args.adds_sb && !take_scalar(handle, "sb", args.type, sb, &args.sb)) ||
        !check_vector(handle, "x", args.type, &args.x, args.n, args.batch_count) ||
        !check_vector(handle, "y", args.type, &args.y, args.n, args.batch_count))
        return handle->refusal;

    return finish_call(handle, gpu_dot(&handle->queue, &args));
}
