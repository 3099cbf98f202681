/* iamax and iamin: where the largest or the smallest element of each vector lies. */
#include "internal.h"

blassay_status run_search(blassay_handle handle, struct gpu_search_args args)
{
    if (!begin_call(handle)) return BLASSAY_STATUS_NOT_INITIALIZED;
    if (!check_size(handle, "n", args.n) || !check_size(handle, "batch_count", args.batch_count) ||
        !check_increment(handle, "incx", &args.x))
        return handle->refusal;

    if (args.batch_count == 0) return BLASSAY_STATUS_SUCCESS;

    if (!take_values(handle, "result", &args.result, 1, args.batch_count) ||
        !check_vector(handle, "x", args.type, &args.x, args.n, args.batch_count))
        return handle->refusal;

    return finish_call(handle, gpu_search(&handle->queue, &args));
}
