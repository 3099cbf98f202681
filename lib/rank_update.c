/* A += alpha x y', and its symmetric and Hermitian forms of rank 1 and 2, full or packed. */
#include "internal.h"

blassay_status run_rank_update(blassay_handle handle, blassay_fill_mode uplo, const void *alpha,
                               struct gpu_rank_update_args args)
{
    if (!begin_call(handle)) return BLASSAY_STATUS_NOT_INITIALIZED;
    const struct sizes sizes = {.m = args.m, .n = args.n};
    if (!take_triangle(handle, uplo, &args.structure) ||
        !take_sizes(handle, sizes, &args.a, &args.structure) ||
        !check_size(handle, "batch_count", args.batch_count) ||
        !check_increment(handle, "incx", &args.x) ||
        (args.has_y && !check_increment(handle, "incy", &args.y)))
        return handle->refusal;

    const struct shape x = {1, args.structure.rows}, y = {1, args.structure.cols};
    if (x.cols == 0 || y.cols == 0 || args.batch_count == 0) return BLASSAY_STATUS_SUCCESS;

    if (!args.has_y) args.y = args.x;
    const enum gpu_type alpha_type = args.real_alpha ? real_type(args.type) : args.type;
    if (!check_stored_extent(handle, args.type, &args.a, &args.structure, args.batch_count) ||
        !check_extent(handle, "x", args.type, &args.x, x, args.batch_count) ||
        !check_extent(handle, "y", args.type, &args.y, y, args.batch_count) ||
        !take_scalar(handle, "alpha", alpha_type, alpha, &args.alpha) ||
        !check_output(handle, "A", &args.a, args.batch_count) ||
        !check_apart(handle, "x", args.x.data, args.a.data) ||
        !check_apart(handle, "y", args.y.data, args.a.data) ||
        !check_scaled_input(handle, "x", &args.x, &args.alpha) ||
        !check_scaled_input(handle, "y", &args.y, &args.alpha))
        return handle->refusal;

    if (!args.alpha.device && args.alpha.re == 0 && args.alpha.im == 0)
        return BLASSAY_STATUS_SUCCESS;
    return finish_call(handle, gpu_rank_update(&handle->queue, &args));
}
