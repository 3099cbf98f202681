/* y = alpha op(A) x + beta y, for a general, symmetric or Hermitian A in any storage. */
#include "internal.h"

blassay_status run_matvec(blassay_handle handle, blassay_operation trans, blassay_fill_mode uplo,
                          const void *alpha, const void *beta, struct gpu_matvec_args args)
{
    if (!begin_call(handle)) return BLASSAY_STATUS_NOT_INITIALIZED;
    const struct sizes sizes = {args.m, args.n, args.k, args.kl, args.ku};
    if (!take_operation(handle, "trans", trans, &args.a) ||
        !take_triangle(handle, uplo, &args.structure) ||
        !take_sizes(handle, sizes, &args.a, &args.structure) ||
        !check_size(handle, "batch_count", args.batch_count) ||
        !check_increment(handle, "incx", &args.x) || !check_increment(handle, "incy", &args.y))
        return handle->refusal;

    const struct shape op_a = stored_shape(&args.a, args.structure.rows, args.structure.cols);
    if (op_a.rows == 0 || op_a.cols == 0 || args.batch_count == 0) return BLASSAY_STATUS_SUCCESS;

    const struct shape x = {1, op_a.cols};
    if (!check_stored_extent(handle, args.type, &args.a, &args.structure, args.batch_count) ||
        !check_extent(handle, "x", args.type, &args.x, x, args.batch_count) ||
        !check_vector(handle, "y", args.type, &args.y, op_a.rows, args.batch_count) ||
        !take_scalar(handle, "alpha", args.type, alpha, &args.alpha) ||
        !take_scalar(handle, "beta", args.type, beta, &args.beta) ||
        !check_output(handle, "y", &args.y, args.batch_count) ||
        !check_apart(handle, "A", args.a.data, args.y.data) ||
        !check_apart(handle, "x", args.x.data, args.y.data) ||
        !check_scaled_input(handle, "A", &args.a, &args.alpha) ||
        !check_scaled_input(handle, "x", &args.x, &args.alpha))
        return handle->refusal;

    return finish_call(handle, gpu_matvec(&handle->queue, &args));
}
