/* The product of a triangular factor and a matrix, with the sizes of its terms. */
#include "lapack.h"

#include <stdlib.h>

/* A smaller product is computed from its definition. */
enum { LEAST_SIDE = 48, LEAST_COLUMNS = 8 };

/* From the first element that is not finite to the last. Arithmetic on those is a hundred times as
 * slow in long double, so none is done. */
static struct range special_part(const struct sized_number *line, struct range range)
{
    while (range.first < range.end && isfinite(line[range.first].size))
        range.first++;
    while (range.first < range.end && isfinite(line[range.end - 1].size))
        range.end--;
    return range;
}

static bool overlap(struct range a, struct range b)
{
    return a.first < a.end && a.first < b.end && b.first < a.end;
}

static struct sized_number dot(const struct sized_number *a, const struct sized_number *b,
                               struct range terms, bool is_complex)
{
    long double re = 0, im = 0, size = 0;
    for (int64_t i = terms.first; i < terms.end; i++) {
        re += a[i].value.re * b[i].value.re;
        size += a[i].size * b[i].size;
    }
    for (int64_t i = terms.first; is_complex && i < terms.end; i++) {
        re -= a[i].value.im * b[i].value.im;
        im += a[i].value.re * b[i].value.im + a[i].value.im * b[i].value.re;
    }
    return (struct sized_number){{re, im}, size};
}

INLINES_ITS_CALLS static void multiply_by_definition(const struct triangle *left,
                                                     const struct dense *right,
                                                     const struct dense *product)
{
    const bool is_complex = element_types[left->view->element].parts == 2;
    struct sized_number *line = ref_allocate(left->cols, sizeof *line);
    struct range *special_in_cols = ref_allocate(right->cols, sizeof *special_in_cols);
    for (int64_t col = 0; col < right->cols; col++)
        special_in_cols[col] =
            special_part(dense_at(right, 0, col), (struct range){0, right->rows});
    for (int64_t row = 0; row < left->rows; row++) {
        const struct range all = terms_in_row(left, row);
        for (int64_t i = all.first; i < all.end; i++) {
            const struct blassay_number value = triangle_at(left, row, i);
            line[i] = (struct sized_number){value, wide_size(value)};
        }
        const struct range special_in_row = special_part(line, all);
        for (int64_t col = 0; col < right->cols; col++) {
            const struct range terms = {all.first,
                                        right->is_upper ? lesser(all.end, col + 1) : all.end};
            *dense_at(product, row, col) =
                overlap(special_in_row, terms) || overlap(special_in_cols[col], terms)
                    ? (struct sized_number){.size = NAN}
                    : dot(line, dense_at(right, 0, col), terms, is_complex);
        }
    }
    free(special_in_cols);
    free(line);
}

/* A factor as the fast product takes it: in double precision, finite, and of moderate size. Each
 * row of a left factor, or column of a right one, was divided by its scale, a power of two. A line
 * that is not finite holds zeros, and its scale is 0. */
struct tamed {
    struct structure structure;
    struct view view;
    long double *scales;
};

static void begin_taming(struct tamed *tamed, struct structure structure, int parts, int64_t lines)
{
    const int64_t bytes = parts * (int64_t)sizeof(double);
    tamed->structure = structure;
    tamed->view = (struct view){ref_allocate(structure.rows * structure.cols, bytes),
                                parts == 2 ? ELEMENT_Z : ELEMENT_D, bytes, bytes * structure.rows,
                                &tamed->structure};
    tamed->scales = ref_allocate(lines, sizeof *tamed->scales);
}

static void free_tamed(const struct tamed *tamed)
{
    free(tamed->view.first);
    free(tamed->scales);
}

static long double scale_for(long double sum_of_sizes)
{
    return !isfinite(sum_of_sizes) ? 0 : sum_of_sizes > 0 ? ldexpl(1, ilogbl(sum_of_sizes)) : 1;
}

static void put(const struct tamed *tamed, int64_t row, int64_t col, struct blassay_number value)
{
    double *parts = (double *)view_address(&tamed->view, row, col);
    parts[0] = (double)value.re;
    if (tamed->view.element == ELEMENT_Z) parts[1] = (double)value.im;
}

static struct structure shape_of(int64_t rows, int64_t cols, bool has_lower, bool has_upper)
{
    return (struct structure){BLASSAY_FULL,
                              has_lower && has_upper ? BLASSAY_GENERAL : BLASSAY_TRIANGULAR,
                              rows,
                              cols,
                              has_lower ? ALL_DIAGONALS : 0,
                              has_upper ? ALL_DIAGONALS : 0};
}

INLINES_ITS_CALLS static void tame_left(struct tamed *tamed, const struct triangle *left, int parts)
{
    begin_taming(tamed, shape_of(left->rows, left->cols, is_lower(left), !is_lower(left)), parts,
                 left->rows);
    for (int64_t row = 0; row < left->rows; row++) {
        const struct range terms = terms_in_row(left, row);
        long double sum = 0;
        for (int64_t col = terms.first; col < terms.end && isfinite(sum); col++)
            sum += wide_size(triangle_at(left, row, col));
        if (!(tamed->scales[row] = scale_for(sum))) continue;
        const long double factor = 1 / tamed->scales[row];
        for (int64_t col = terms.first; col < terms.end; col++)
            put(tamed, row, col, wide_scale(factor, triangle_at(left, row, col)));
    }
}

/* With `parts` of 0, it takes the sizes in place of the values. */
INLINES_ITS_CALLS static void tame_right(struct tamed *tamed, const struct dense *right, int parts)
{
    /* A size that stands for underflow is raised into the range that the fast product accepts. */
    const long double least_size = 0x1p-399L;
    begin_taming(tamed, shape_of(right->rows, right->cols, !right->is_upper, true),
                 parts ? parts : 1, right->cols);
    for (int64_t col = 0; col < right->cols; col++) {
        const struct sized_number *column = dense_at(right, 0, col);
        long double sum = 0;
        for (int64_t row = 0; row < right->rows && isfinite(sum); row++)
            sum += column[row].size;
        if (!(tamed->scales[col] = scale_for(sum))) continue;
        const long double factor = 1 / tamed->scales[col];
        for (int64_t row = 0; row < right->rows; row++)
            put(tamed, row, col,
                parts ? wide_scale(factor, column[row].value)
                      : (struct blassay_number){factor * column[row].size + least_size});
    }
}

/* Sets the product's sizes, and unless `parts` is 0 its values. False if it could not. */
static bool multiply_tamed(const struct blassay_call *call, const struct tamed *left,
                           const struct dense *right, int parts, const struct dense *product)
{
    struct tamed tamed;
    tame_right(&tamed, right, parts);
    struct blassay_call in_double = *call;
    in_double.arithmetic = tamed.view.element;
    const struct factors factors = factors_of(&left->view, 'N', &tamed.view, 'N');
    struct ref_product *prepared = product_prepare(&in_double, &factors, 1);
    const bool is_done = prepared;
    for (int64_t col = 0; is_done && col < product->cols; col++) {
        for (int64_t row = 0; row < product->rows; row++) {
            const struct sum sum = product_look_up(prepared, row, col);
            const long double scale = left->scales[row] * tamed.scales[col];
            if (scale == 0) {
                dense_at(product, row, col)->size = NAN;
                continue;
            }
            if (parts) dense_at(product, row, col)->value = wide_scale(scale, sum.value);
            dense_at(product, row, col)->size = scale * sum.size;
        }
    }
    ref_product_free(prepared);
    free_tamed(&tamed);
    return is_done;
}

static bool multiply_fast(const struct blassay_call *call, const struct triangle *left,
                          const struct dense *right, const struct dense *product)
{
    if (left->rows < LEAST_SIDE || left->cols < LEAST_SIDE || right->cols < LEAST_COLUMNS)
        return false;
    const int parts = type_of_call(call)->parts;
    struct tamed tamed;
    tame_left(&tamed, left, parts);
    const bool is_done = multiply_tamed(call, &tamed, right, parts, product) &&
                         (!right->is_product || multiply_tamed(call, &tamed, right, 0, product));
    free_tamed(&tamed);
    return is_done;
}

struct dense multiply_by_triangle(const struct blassay_call *call, const struct triangle *left,
                                  const struct dense *right)
{
    struct dense product = dense_zeros(left->rows, right->cols);
    product.is_product = true;
    product.own_roundoff = right->own_roundoff;
    if (multiply_fast(call, left, right, &product))
        product.own_roundoff = element_types[ELEMENT_D].roundoff;
    else
        multiply_by_definition(left, right, &product);
    return product;
}
