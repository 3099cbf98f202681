/* The argument checks that the routines share. */
#include "internal.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

size_t element_bytes(enum gpu_type type)
{
    static const size_t bytes[] = {[GPU_S] = 4, [GPU_D] = 8, [GPU_C] = 8, [GPU_Z] = 16};
    return bytes[type];
}

enum gpu_type real_type(enum gpu_type type)
{
    return type == GPU_S || type == GPU_C ? GPU_S : GPU_D;
}

static bool invalid(blassay_handle handle, const char *name, const char *rule)
{
    return refuse(handle, BLASSAY_STATUS_INVALID_VALUE, name, rule);
}

struct shape stored_shape(const struct gpu_operand *matrix, int64_t rows, int64_t cols)
{
    return matrix->op == GPU_OP_N ? (struct shape){rows, cols} : (struct shape){cols, rows};
}

bool take_operation(blassay_handle handle, const char *name, blassay_operation operation,
                    struct gpu_operand *matrix)
{
    switch (operation) {
    case BLASSAY_OP_N: matrix->op = GPU_OP_N; return true;
    case BLASSAY_OP_T: matrix->op = GPU_OP_T; return true;
    case BLASSAY_OP_C: matrix->op = GPU_OP_C; return true;
    }
    return refuse(handle, BLASSAY_STATUS_INVALID_ENUM, name, "is not a blassay_operation");
}

bool check_size(blassay_handle handle, const char *name, int64_t size)
{
    return size >= 0 || invalid(handle, name, "must not be negative");
}

bool check_leading_dimension(blassay_handle handle, const char *name,
                             const struct gpu_operand *matrix, struct shape shape)
{
    if (matrix->step >= shape.rows) return true;
    char rule[sizeof handle->message];
    snprintf(rule, sizeof rule,
             "is %" PRId64 ", but must be at least %" PRId64 ", the rows that are stored",
             matrix->step, shape.rows);
    return invalid(handle, name, rule);
}

bool check_increment(blassay_handle handle, const char *name, const struct gpu_operand *vector)
{
    return vector->step != 0 || invalid(handle, name, "must not be zero");
}

static __int128 magnitude(int64_t value)
{
    return value < 0 ? -(__int128)value : value;
}

bool check_extent(blassay_handle handle, const char *name, enum gpu_type type,
                  const struct gpu_operand *operand, struct shape shape, int64_t batch_count)
{
    if (shape.rows == 0 || shape.cols == 0) return true;
    /* Two products below 2^126 and one term below 2^63: the sum fits. */
    const __int128 elements = magnitude(operand->step) * (shape.cols - 1) + shape.rows +
                              magnitude(operand->stride) * (batch_count - 1);
    const bool pointers_fit =
        !operand->indirect || batch_count <= INT64_MAX / (int64_t)sizeof(void *);
    return (pointers_fit && elements <= INT64_MAX / element_bytes(type)) ||
           invalid(handle, name, "spans more bytes than 64 bits can count");
}

bool check_not_null(blassay_handle handle, const char *name, const void *pointer)
{
    return pointer || invalid(handle, name, "must not be null");
}

bool check_vector(blassay_handle handle, const char *name, enum gpu_type type,
                  const struct gpu_operand *vector, int64_t n, int64_t batch_count)
{
    return n == 0 || (check_extent(handle, name, type, vector, (struct shape){1, n}, batch_count) &&
                      check_not_null(handle, name, vector->data));
}

bool take_values(blassay_handle handle, const char *name, struct gpu_result *values, int per_item,
                 int64_t batch_count)
{
    values->on_host = handle->pointer_mode == BLASSAY_POINTER_MODE_HOST;
    return check_runs(handle, name, values->data, values->bytes, per_item, batch_count, per_item);
}

bool take_scalar(blassay_handle handle, const char *name, enum gpu_type type, const void *pointer,
                 struct gpu_scalar *scalar)
{
    if (!pointer) return check_not_null(handle, name, pointer);
    if (handle->pointer_mode == BLASSAY_POINTER_MODE_DEVICE) {
        *scalar = (struct gpu_scalar){.device = pointer};
    } else if (real_type(type) == GPU_S) {
        float parts[2] = {0};
        memcpy(parts, pointer, element_bytes(type));
        *scalar = (struct gpu_scalar){.re = parts[0], .im = parts[1]};
    } else {
        double parts[2] = {0};
        memcpy(parts, pointer, element_bytes(type));
        *scalar = (struct gpu_scalar){.re = parts[0], .im = parts[1]};
    }
    return true;
}

bool check_output(blassay_handle handle, const char *name, const struct gpu_operand *output,
                  int64_t batch_count)
{
    if (!check_not_null(handle, name, output->data)) return false;
    return output->indirect || output->stride != 0 || batch_count == 1 ||
           invalid(handle, name, "is an output, so its stride must not be zero");
}

bool check_scaled_input(blassay_handle handle, const char *name, const struct gpu_operand *input,
                        const struct gpu_scalar *scalar)
{
    return input->data || scalar->device || is_zero_on_host(*scalar) ||
           invalid(handle, name, "must not be null unless its scalar is zero");
}

bool same_layout(const struct gpu_operand *a, const struct gpu_operand *b, int64_t batch_count)
{
    return a->step == b->step && (a->stride == b->stride || batch_count == 1);
}

bool check_range(blassay_handle handle, const char *name, int64_t value, int64_t least,
                 int64_t most)
{
    return (value >= least && value <= most) ||
           invalid(handle, name, value < least ? "is too small" : "is too large");
}

bool check_runs(blassay_handle handle, const char *name, const void *data, int64_t bytes,
                __int128 length, __int128 count, int64_t step)
{
    if (length == 0 || count == 0) return true;
    if (length > INT64_MAX || count > INT64_MAX || (count - 1) * step + length > INT64_MAX / bytes)
        return invalid(handle, name, "spans more bytes than 64 bits can count");
    return check_not_null(handle, name, data);
}

bool check_apart(blassay_handle handle, const char *name, const void *operand, const void *output)
{
    return operand != output ||
           invalid(handle, name,
                   "must not have the address of another operand that the call writes");
}
