// States each matrix-vector routine as a product, and chooses its kernel.
#include "gpu/generated/matvec.h"
#include "gpu/solve/solve.cuh"
#include "parts.cuh"

static Product describe(gpu_type type, int64_t batch_count, const gpu_structure &structure,
                        const gpu_operand &a, const gpu_operand &x, const gpu_operand &y)
{
    const bool is_hermitian = structure.symmetry == GPU_HERMITIAN;
    const bool is_mirrored = is_hermitian || structure.symmetry == GPU_SYMMETRIC;
    Product product{};
    product.type = type;
    product.batch_count = batch_count;
    product.structure = structure;
    product.matrix = stored_as(structure, a.step);
    product.a = a;
    product.x = x;
    product.y = y;
    product.sums_rows = a.op == GPU_OP_N;
    product.sums_columns = a.op != GPU_OP_N || is_mirrored;
    product.conjugates_columns = a.op == GPU_OP_C || is_hermitian;
    product.lines = product.end_line = product.sums_rows ? structure.rows : structure.cols;
    product.terms = product.sums_rows ? structure.cols : structure.rows;
    product.is_in_place = structure.symmetry == GPU_TRIANGULAR;
    product.diagonal = is_hermitian                  ? Diagonal::real
                       : is_mirrored                 ? Diagonal::stored
                       : structure.has_unit_diagonal ? Diagonal::unit
                                                     : Diagonal::with_others;
    if (product.diagonal != Diagonal::with_others)
        product.matrix = product.matrix.without_diagonal(structure.is_upper);
    return product;
}

static gpu_error multiply(gpu_queue &queue, const Product &product, Scalars scalars)
{
    gpu_error error = nullptr;
    if (multiply_narrow_band(queue, product, scalars, error)) return error;

    if (product.is_small()) {
        const bool are_few = product.is_rectangle() && suits_scattering(queue, product);
        if (!are_few && multiply_staged(queue, product, scalars, error)) return error;
        return (product.is_rectangle() ? multiply_scattered : multiply_lines)(queue, product,
                                                                              scalars);
    }

    const bool is_mirrored = product.sums_rows && product.sums_columns;
    const double light =
        is_mirrored && product.fills_triangle() ? light_load_of_mirrored_triangle : light_load;
    if (product.batch_count <= most_items_of_light_load * queue.multiprocessors &&
        bytes_per_multiprocessor(queue, product) < light)
        return multiply_lines(queue, product, scalars);

    if (multiply_staged(queue, product, scalars, error)) return error;
    if (is_mirrored && multiply_mirrored(queue, product, scalars, error)) return error;
    return multiply_lines(queue, product, scalars);
}

gpu_error gpu_matvec(gpu_queue *queue, const gpu_matvec_args *args)
{
    const Product product =
        describe(args->type, args->batch_count, args->structure, args->a, args->x, args->y);
    const Scalars scalars{args->alpha, args->beta};
    if (!is_zero_on_host(args->alpha) && args->a.data && args->x.data)
        return multiply(*queue, product, scalars);

    queue->kernel = "scale_y";
    const Parts none{0, 1, 1, 0};
    return in_windows(*queue, product, none, INT32_MAX, [&](const Product &window) {
        return add_parts(*queue, window, scalars, none);
    });
}

gpu_error gpu_triangular(gpu_queue *queue, const gpu_triangular_args *args)
{
    if (args->solves) return solve_triangular(*queue, *args);
    const Product product =
        describe(args->type, args->batch_count, args->structure, args->a, args->x, args->x);
    return multiply(*queue, product, {{nullptr, 1, 0}, {}});
}
