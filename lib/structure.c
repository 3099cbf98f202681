/* The checks of a matrix of level 2, which may be a triangle, a band or packed. */
#include "internal.h"

bool take_triangle(blassay_handle handle, blassay_fill_mode uplo, struct gpu_structure *structure)
{
    structure->is_upper = uplo == BLASSAY_FILL_MODE_UPPER;
    return structure->is_upper || uplo == BLASSAY_FILL_MODE_LOWER ||
           refuse(handle, BLASSAY_STATUS_INVALID_ENUM, "uplo", "is not a blassay_fill_mode");
}

bool take_diagonal(blassay_handle handle, blassay_diagonal diag, struct gpu_structure *structure)
{
    structure->has_unit_diagonal = diag == BLASSAY_DIAG_UNIT;
    return structure->has_unit_diagonal || diag == BLASSAY_DIAG_NON_UNIT ||
           refuse(handle, BLASSAY_STATUS_INVALID_ENUM, "diag", "is not a blassay_diagonal");
}

bool take_side(blassay_handle handle, blassay_side side, struct gpu_operand *operand)
{
    operand->op = side == BLASSAY_SIDE_LEFT ? GPU_OP_N : GPU_OP_T;
    return side == BLASSAY_SIDE_LEFT || side == BLASSAY_SIDE_RIGHT ||
           refuse(handle, BLASSAY_STATUS_INVALID_ENUM, "side", "is not a blassay_side");
}

bool take_sizes(blassay_handle handle, struct sizes sizes, const struct gpu_operand *matrix,
                struct gpu_structure *structure)
{
    if (!check_size(handle, "m", sizes.m) || !check_size(handle, "n", sizes.n) ||
        !check_size(handle, "k", sizes.k) || !check_size(handle, "kl", sizes.kl) ||
        !check_size(handle, "ku", sizes.ku))
        return false;

    const bool is_general = structure->symmetry == GPU_GENERAL;
    const bool is_band = structure->storage == GPU_BAND;
    structure->rows = is_general ? sizes.m : sizes.n;
    structure->cols = sizes.n;
    if (is_general || !structure->is_upper)
        structure->below = !is_band ? structure->rows - 1 : is_general ? sizes.kl : sizes.k;
    if (is_general || structure->is_upper)
        structure->above = !is_band ? structure->cols - 1 : is_general ? sizes.ku : sizes.k;

    if (is_band)
        return matrix->step > (__int128)structure->below + structure->above ||
               refuse(handle, BLASSAY_STATUS_INVALID_VALUE, "lda",
                      is_general ? "must be at least kl + ku + 1" : "must be at least k + 1");
    return structure->storage == GPU_PACKED ||
           check_leading_dimension(handle, "lda", matrix, (struct shape){structure->rows, sizes.n});
}

bool check_stored_extent(blassay_handle handle, enum gpu_type type,
                         const struct gpu_operand *matrix, const struct gpu_structure *structure,
                         int64_t batch_count)
{
    struct shape shape = {structure->rows, structure->cols};
    if (structure->storage == GPU_BAND) shape.rows = structure->below + structure->above + 1;
    if (structure->storage == GPU_PACKED) {
        const __int128 count = ((__int128)shape.cols + 1) * shape.cols / 2;
        shape = (struct shape){count < INT64_MAX ? (int64_t)count : INT64_MAX, 1};
    }
    return check_extent(handle, "A", type, matrix, shape, batch_count);
}
