/* Fill hooks that turn random numbers into what LAPACK's routines take: matrices of several kinds,
 * factors, pivots and reflectors. docs/lapack.md describes each fill. */
#include "lapack.h"

#include <stdlib.h>
#include <string.h>

/* An ill-conditioned matrix has RANK singular values that fall off, and all others far below. An
 * ill-conditioned triangle has a diagonal block of WINDOW rows that is not dominant. */
enum { RANK = 4, WINDOW = 24 };

struct matrix {
    const struct blassay_call *call;
    int parameter;
    const struct view *view;
    const struct element_type *type;
    int64_t rows, cols;
    const char *fill;
    uint64_t seed; /* from the random data */
};

static uint64_t mix(uint64_t seed, uint64_t number)
{
    for (int round = 0; round < 2; round++) {
        seed = (seed + number + 1) * UINT64_C(0x9e3779b97f4a7c15);
        seed ^= seed >> 29;
    }
    return seed;
}

static struct matrix matrix_of(const struct blassay_call *call, int parameter)
{
    const struct view *view = &call->arguments[parameter].before;
    const struct structure *structure = view->structure;
    struct matrix matrix = {call,
                            parameter,
                            view,
                            type_of_call(call),
                            structure->rows,
                            structure->cols,
                            call->choice(call, parameter)};
    if (!matrix.rows || !matrix.cols) return matrix;
    const double corners =
        (double)(view_at(view, 0, matrix.cols - 1).re + view_at(view, matrix.rows - 1, 0).re);
    memcpy(&matrix.seed, &corners, sizeof corners);
    return matrix;
}

static bool is_fill(const struct matrix *matrix, const char *name)
{
    return !strcmp(matrix->fill, name);
}

static struct blassay_number get(const struct matrix *matrix, int64_t row, int64_t col)
{
    return view_at(matrix->view, row, col);
}

static void set(const struct matrix *matrix, int64_t row, int64_t col, struct blassay_number value)
{
    matrix->call->store(matrix->call, matrix->parameter, row, col, value);
}

/* Multiplies each stored element by a factor of its row and one of its column. Rows may have none.
 */
static void scale_lines(const struct matrix *matrix, const long double *of_rows,
                        const long double *of_cols, bool spares_lower)
{
    for (int64_t col = 0; col < matrix->cols; col++) {
        for (int64_t row = 0; row < (spares_lower ? col + 1 : matrix->rows); row++) {
            if (is_stored(matrix->view->structure, (struct position){row, col}))
                set(matrix, row, col,
                    wide_scale((of_rows ? of_rows[row] : 1) * of_cols[col], get(matrix, row, col)));
        }
    }
}

/* A step of the factorization, from 0. It is not the last, unless there is only one. */
static int64_t chosen_step(const struct matrix *matrix)
{
    const int64_t steps = lesser(matrix->rows, matrix->cols);
    return steps > 1 ? (int64_t)(mix(matrix->seed, 0) % (uint64_t)(steps - 1)) : 0;
}

/* The factors by which this fill scales the columns, or the rows, or null if it scales none. A
 * Hermitian matrix takes the same for both. The caller frees them. */
static long double *factors_of_fill(const struct matrix *matrix, bool of_rows)
{
    const bool is_hermitian = matrix->view->structure->symmetry == BLASSAY_HERMITIAN,
               is_graded = is_fill(matrix, "graded"), is_singular = is_fill(matrix, "singular");
    if (!is_graded && !is_singular && !is_fill(matrix, "subnormal_pivot")) return NULL;
    of_rows &= !is_hermitian;
    if (of_rows && !is_graded) return NULL;
    const int64_t count = of_rows ? matrix->rows : matrix->cols, step = chosen_step(matrix);
    long double *factors = ref_allocate(count, sizeof *factors);
    for (int64_t i = 0; i < count; i++) {
        const uint64_t exponent = mix(matrix->seed + of_rows, i) % (uint64_t)matrix->type->digits;
        factors[i] = is_graded ? ldexpl(1, -(int)exponent) : 1;
    }
    /* A later zero must not take the place of the first in info. */
    if (is_singular) factors[step] = factors[(step + lesser(matrix->rows, matrix->cols)) / 2] = 0;
    if (is_graded || is_singular) return factors;
    const long double subnormal = ldexpl(matrix->type->least_subnormal, matrix->type->digits - 9);
    factors[step] = is_hermitian ? sqrtl(subnormal) : subnormal;
    return factors;
}

static void scale_for_fill(const struct matrix *matrix, bool spares_lower)
{
    long double *of_rows = factors_of_fill(matrix, true), *of_cols = factors_of_fill(matrix, false);
    if (of_cols) scale_lines(matrix, of_rows, of_cols, spares_lower);
    free(of_rows);
    free(of_cols);
}

/* From -1 to 1 in each part. */
static struct blassay_number noise(const struct matrix *matrix, uint64_t stream, int64_t index)
{
    const uint64_t bits = mix(mix(matrix->seed, stream), index);
    return (struct blassay_number){(int32_t)bits * 0x1p-31L,
                                   matrix->type->parts == 2 ? (int32_t)(bits >> 32) * 0x1p-31L : 0};
}

/* Shrinks the matrix by two thirds of its digits, and adds products x y^H of falling weight. */
static void bury_under_low_rank(const struct matrix *matrix)
{
    const bool is_hermitian = matrix->view->structure->symmetry == BLASSAY_HERMITIAN;
    const long double fall = ldexpl(1, -matrix->type->digits * 2 / (3 * RANK));
    for (int64_t col = 0; col < matrix->cols; col++) {
        struct blassay_number y[RANK];
        for (int i = 0; i < RANK; i++)
            y[i] = wide_conjugate(noise(matrix, is_hermitian ? i : RANK + i, col));
        for (int64_t row = 0; row < matrix->rows; row++) {
            if (!is_stored(matrix->view->structure, (struct position){row, col})) continue;
            struct blassay_number sum = get(matrix, row, col);
            for (int i = 0; i < RANK; i++)
                sum = wide_add(wide_scale(fall, sum), wide_multiply(noise(matrix, i, row), y[i]));
            if (is_hermitian && row == col) sum.im = 0;
            set(matrix, row, col, sum);
        }
    }
}

/* One of 1, -1, i and -i. */
static struct blassay_number unit(const struct matrix *matrix, uint64_t stream, int64_t index)
{
    const struct blassay_number random = noise(matrix, stream, index);
    const long double sign = copysignl(1, random.re);
    return random.im > 0 ? (struct blassay_number){0, sign} : (struct blassay_number){sign};
}

/* Sylvester's Hadamard matrix, with random signs. Its elimination is exact, and has ties in most
 * steps. */
static void make_ties(const struct matrix *matrix)
{
    for (int64_t col = 0; col < matrix->cols; col++) {
        for (int64_t row = 0; row < matrix->rows; row++)
            set(matrix, row, col,
                wide_scale(__builtin_parityll(row & col) ? -1 : 1,
                           wide_multiply(unit(matrix, 0, row), unit(matrix, 1, col))));
    }
}

void fill_general(const struct blassay_call *call, int parameter)
{
    const struct matrix matrix = matrix_of(call, parameter);
    if (is_fill(&matrix, "ill_conditioned")) bury_under_low_rank(&matrix);
    if (is_fill(&matrix, "ties")) make_ties(&matrix);
    scale_for_fill(&matrix, false);
}

enum diagonal { ANY_SIGN, POSITIVE };

/* Puts the diagonal between a half of the largest element and all of it, and shrinks the rest, so
 * that with random signs its norm is well below that. A unit lower triangle does not take the scale
 * of the data. */
static void make_well_conditioned(const struct matrix *matrix, enum diagonal diagonal,
                                  bool has_unit_lower)
{
    const struct structure *structure = matrix->view->structure;
    const struct survey survey = survey_of(matrix->view);
    const long double scale = survey.largest > 0 ? survey.largest : 1,
                      shrink = 1 / (4 * sqrtl(matrix->rows));
    const bool has_window =
        is_fill(matrix, "ill_conditioned") && structure->symmetry != BLASSAY_HERMITIAN;
    const int64_t start = matrix->rows > WINDOW ? chosen_step(matrix) % (matrix->rows - WINDOW) : 0;
    for (int64_t col = 0; col < matrix->cols; col++) {
        for (int64_t row = 0; row < matrix->rows; row++) {
            if (!is_stored(structure, (struct position){row, col})) continue;
            struct blassay_number value = get(matrix, row, col);
            const bool is_in_window = has_window && row >= start && row < start + WINDOW &&
                                      col >= start && col < start + WINDOW;
            if (row != col)
                value = wide_scale(has_unit_lower && row > col ? (is_in_window ? 1 : shrink) / scale
                                   : is_in_window              ? 2
                                                               : shrink,
                                   value);
            else if (diagonal == POSITIVE)
                value = (struct blassay_number){(scale + fabsl(value.re)) / 2};
            else
                value = (struct blassay_number){(copysignl(scale, value.re) + value.re) / 2,
                                                value.im / 2};
            set(matrix, row, col, value);
        }
    }
}

/* Fills that are worth more as they are, since they test info. */
static bool is_degenerate(const struct matrix *matrix)
{
    return is_fill(matrix, "zero") || is_fill(matrix, "ones") || is_fill(matrix, "permutation");
}

/* Spoils a minor through an element off the diagonal, which stays positive. */
static void make_indefinite(const struct matrix *matrix)
{
    const int64_t later = lesser(chosen_step(matrix) + 1, matrix->rows - 1),
                  earlier = later ? (int64_t)(mix(matrix->seed, 1) % (uint64_t)later) : 0;
    const struct blassay_number spoiler = {-2 * get(matrix, later, later).re -
                                           get(matrix, earlier, earlier).re};
    set(matrix, later, earlier, spoiler);
    set(matrix, earlier, later, spoiler);
}

void fill_definite(const struct blassay_call *call, int parameter)
{
    const struct matrix matrix = matrix_of(call, parameter);
    if (is_degenerate(&matrix)) return;
    make_well_conditioned(&matrix, POSITIVE, false);
    if (is_fill(&matrix, "ill_conditioned")) bury_under_low_rank(&matrix);
    if (is_fill(&matrix, "indefinite")) make_indefinite(&matrix);
    scale_for_fill(&matrix, false);
}

static void make_factor(const struct blassay_call *call, int parameter, enum diagonal diagonal,
                        bool has_unit_lower)
{
    const struct matrix matrix = matrix_of(call, parameter);
    make_well_conditioned(&matrix, diagonal, has_unit_lower);
    scale_for_fill(&matrix, has_unit_lower);
}

void fill_triangle(const struct blassay_call *call, int parameter)
{
    make_factor(call, parameter, ANY_SIGN, false);
}

void fill_cholesky_factor(const struct blassay_call *call, int parameter)
{
    make_factor(call, parameter, POSITIVE, false);
}

void fill_lu_factors(const struct blassay_call *call, int parameter)
{
    make_factor(call, parameter, ANY_SIGN, true);
}

void fill_real_diagonal(const struct blassay_call *call, int parameter)
{
    const struct matrix matrix = matrix_of(call, parameter);
    for (int64_t i = 0; i < matrix.rows; i++)
        set(&matrix, i, i, (struct blassay_number){get(&matrix, i, i).re});
    scale_for_fill(&matrix, false);
}

/* Each pivot is a row of A, and lies above its own row only if `may_go_up`. Unrolled loops treat a
 * pivot specially if it is near its row, or equals another one. */
static void make_pivots(const struct blassay_call *call, int parameter, bool may_go_up,
                        int64_t first, int64_t increment)
{
    enum { NEAR = 4 };
    const struct matrix pivots = matrix_of(call, parameter);
    const int64_t rows = ref_named(call, REF_A)->before.structure->rows;
    const bool are_near = is_fill(&pivots, "nearby");
    for (int64_t i = 0; i < pivots.rows; i++) {
        const int64_t own = i < first ? i : first + (i - first) / increment;
        const uint64_t bits = mix(pivots.seed, i);
        const int64_t reach = are_near || bits % 4 == 0 ? NEAR : rows;
        const int64_t low = may_go_up ? own - lesser(own, reach) : own,
                      end = lesser(own + reach, rows);
        set(&pivots, i, 0,
            (struct blassay_number){1 + low + (int64_t)(bits / 4 % (uint64_t)(end - low))});
    }
}

void fill_pivots(const struct blassay_call *call, int parameter)
{
    make_pivots(call, parameter, false, 0, 1);
}

void fill_interchanges(const struct blassay_call *call, int parameter)
{
    make_pivots(call, parameter, true, ref_number(call, LASWP_K1) - 1,
                llabs(ref_number(call, LASWP_INCX)));
}

static long double square_below_diagonal(const struct view *a, int64_t col)
{
    long double sum = 0;
    for (int64_t row = col + 1; row < a->structure->rows; row++) {
        const struct blassay_number value = view_at(a, row, col);
        sum += value.re * value.re + value.im * value.im;
    }
    return sum;
}

/* As geqrf leaves them, no vector is longer than 1 below its diagonal. */
void fill_reflectors(const struct blassay_call *call, int parameter)
{
    const struct matrix matrix = matrix_of(call, parameter);
    scale_for_fill(&matrix, false);
    for (int64_t col = 0; col < matrix.cols; col++) {
        const long double norm = sqrtl(square_below_diagonal(matrix.view, col));
        for (int64_t row = col + 1; norm > 1 && row < matrix.rows; row++)
            set(&matrix, row, col, wide_scale(1 / norm, get(&matrix, row, col)));
    }
}

/* A reflector is unitary if tau v^H v lies on the circle of radius 1 around 1. */
void fill_tau(const struct blassay_call *call, int parameter)
{
    const struct matrix tau = matrix_of(call, parameter);
    for (int64_t i = 0; i < tau.rows; i++) {
        const long double square = 1 + square_below_diagonal(&ref_named(call, REF_A)->before, i),
                          angle = noise(&tau, 0, i).im;
        const bool is_zero =
            is_fill(&tau, "zero") || (is_fill(&tau, "some_zero") && mix(tau.seed, i) % 3 == 0);
        set(&tau, i, 0,
            wide_scale(is_zero ? 0 : 1 / square,
                       (struct blassay_number){1 + cosl(angle), sinl(angle)}));
    }
}
