/* x = op(A) x or x = op(A)^-1 x, for a triangular A in any storage. */
#include "internal.h"

blassay_status run_triangular(blassay_handle handle, blassay_operation trans,
                              blassay_fill_mode uplo, blassay_diagonal diag,
                              struct gpu_triangular_args args)
{
    if (!begin_call(handle)) return BLASSAY_STATUS_NOT_INITIALIZED;
    if (!take_triangle(handle, uplo, &args.structure) ||
        !take_operation(handle, "trans", trans, &args.a) ||
        !take_diagonal(handle, diag, &args.structure) ||
        !take_sizes(handle, (struct sizes){.n = args.n, .k = args.k}, &args.a, &args.structure) ||
        !check_size(handle, "batch_count", args.batch_count) ||
        !check_increment(handle, "incx", &args.x))
        return handle->refusal;

    if (args.n == 0 || args.batch_count == 0) return BLASSAY_STATUS_SUCCESS;

    if (!check_stored_extent(handle, args.type, &args.a, &args.structure, args.batch_count) ||
        !check_vector(handle, "x", args.type, &args.x, args.n, args.batch_count) ||
        !check_not_null(handle, "A", args.a.data) ||
        !check_output(handle, "x", &args.x, args.batch_count) ||
        !check_apart(handle, "A", args.a.data, args.x.data))
        return handle->refusal;

    return finish_call(handle, gpu_triangular(&handle->queue, &args));
}
