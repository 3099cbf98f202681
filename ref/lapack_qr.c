/* A = Q R, where Q is a product of reflectors I - tau v v^H. Each column is judged by the norm of
 * its residual (Higham, Accuracy and Stability of Numerical Algorithms, Theorem 19.4), and Q is
 * unitary if each reflector is. The work is done in double precision, on columns scaled to a norm
 * near 1. */
#include "lapack.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 8 };

/* The leading reflectors that are finite. Real data have one plane, and complex data two. */
struct reflectors {
    int64_t length, count;
    int parts;
    double *planes[2]; /* column-major, with the ones on the diagonal */
    const struct view *tau;
};

/* WIDTH columns, row by row. */
struct panel {
    double (*planes[2])[WIDTH];
};

static long double square_of(struct blassay_number value)
{
    return value.re * value.re + value.im * value.im;
}

/* v^H v, for the vector below the diagonal of that column. */
static long double square_of_vector(const struct view *a, int64_t col)
{
    long double sum = 1;
    for (int64_t row = col + 1; row < a->structure->rows; row++)
        sum += square_of(view_at(a, row, col));
    return sum;
}

static long double norm_of_column(const struct view *a, int64_t col)
{
    long double sum = 0;
    for (int64_t row = 0; row < a->structure->rows; row++)
        sum += square_of(view_at(a, row, col));
    return sqrtl(sum);
}

/* What a reflector does to its own vector. It is unitary if this has a modulus of 1. */
static struct blassay_number eigenvalue_of(struct blassay_number tau, long double square)
{
    return wide_subtract((struct blassay_number){1}, wide_scale(square, tau));
}

static struct reflectors read_reflectors(const struct view *a, const struct view *tau)
{
    const int64_t m = a->structure->rows, k = tau->structure->rows;
    struct reflectors all = {m, 0, element_types[a->element].parts, .tau = tau};
    all.planes[0] = ref_allocate(m * k, sizeof(double));
    all.planes[1] = ref_allocate(all.parts == 2 ? m * k : 0, sizeof(double));
    for (; all.count < k; all.count++) {
        const int64_t col = all.count;
        if (!wide_is_finite(eigenvalue_of(view_at(tau, col, 0), square_of_vector(a, col)))) break;
        all.planes[0][col + col * m] = 1;
        for (int64_t row = col + 1; row < m; row++) {
            const struct blassay_number value = view_at(a, row, col);
            all.planes[0][row + col * m] = (double)value.re;
            if (all.parts == 2) all.planes[1][row + col * m] = (double)value.im;
        }
    }
    return all;
}

static struct panel new_panel(const struct reflectors *all)
{
    return (struct panel){{ref_allocate(all->length, sizeof(double[WIDTH])),
                           ref_allocate(all->length, sizeof(double[WIDTH]))}};
}

static void free_planes(const struct reflectors *all, struct panel panel)
{
    for (int part = 0; part < 2; part++) {
        free(all->planes[part]);
        free(panel.planes[part]);
    }
}

static struct blassay_number panel_at(struct panel panel, int64_t row, int64_t col)
{
    return (struct blassay_number){panel.planes[0][row][col % WIDTH],
                                   panel.planes[1][row][col % WIDTH]};
}

static void panel_set(struct panel panel, int64_t row, int64_t col, struct blassay_number value)
{
    panel.planes[0][row][col % WIDTH] = (double)value.re;
    panel.planes[1][row][col % WIDTH] = (double)value.im;
}

#ifdef __x86_64__
#define USES_WIDE_VECTORS __attribute__((target_clones("fma", "default")))
#else
#define USES_WIDE_VECTORS
#endif

/* sums += sign v^T x */
USES_WIDE_VECTORS static void add_dots(double *sums, double sign, const double *v,
                                       double (*x)[WIDTH], int64_t rows)
{
    double own[WIDTH] = {0};
    for (int64_t row = 0; row < rows; row++) {
#pragma GCC unroll 8
        for (int i = 0; i < WIDTH; i++)
            own[i] += v[row] * x[row][i];
    }
    for (int i = 0; i < WIDTH; i++)
        sums[i] += sign * own[i];
}

/* x -= sign v w^T */
USES_WIDE_VECTORS static void subtract_outer(double (*restrict x)[WIDTH], double sign,
                                             const double *restrict v, const double *restrict w,
                                             int64_t rows)
{
    for (int64_t row = 0; row < rows; row++) {
#pragma GCC unroll 8
        for (int i = 0; i < WIDTH; i++)
            x[row][i] -= sign * v[row] * w[i];
    }
}

/* Applies one reflector, or with an op of 'C' its adjoint. */
static void reflect(const struct reflectors *all, int64_t index, int64_t op, struct panel panel)
{
    const int64_t rows = all->length - index, start = index + index * all->length;
    const struct blassay_number tau =
        view_op_at(all->tau, op, op == 'N' ? index : 0, op == 'N' ? 0 : index);
    double w[2][WIDTH] = {0};
    for (int of_v = 0; of_v < all->parts; of_v++) {
        for (int of_x = 0; of_x < all->parts; of_x++)
            add_dots(w[of_v ^ of_x], of_v > of_x ? -1 : 1, all->planes[of_v] + start,
                     panel.planes[of_x] + index, rows);
    }
    for (int i = 0; i < WIDTH; i++) {
        const double re = w[0][i], im = w[1][i];
        w[0][i] = (double)tau.re * re - (double)tau.im * im;
        w[1][i] = (double)tau.re * im + (double)tau.im * re;
    }
    for (int of_v = 0; of_v < all->parts; of_v++) {
        for (int of_w = 0; of_w < all->parts; of_w++)
            subtract_outer(panel.planes[of_v ^ of_w] + index, of_v && of_w ? -1 : 1,
                           all->planes[of_v] + start, w[of_w], rows);
    }
}

/* The error in a column of that norm, after so many reflectors of length m. The worst case grows
 * with the product of the two, and would soon admit any answer, so it is cut off at 32 times their
 * sum. LAPACK's own tests allow 30 m. */
static long double allowed_in_column(const struct element_type *type, int64_t m, int64_t steps,
                                     long double norm)
{
    const long double roundings =
        type->parts * fminl((long double)steps * (4 * m + 24), 32.0L * (m + steps));
    return roundings *
           ((type->roundoff + element_types[ELEMENT_D].roundoff) * norm + type->least_subnormal);
}

/* Shares a bound on the norm of a column's residual among its elements, so that the one with the
 * largest residual is wrong if the norm is. */
static long double allowed_in_element(const struct blassay_number *residual, int64_t m,
                                      long double allowed)
{
    long double largest = 0, sum = 0;
    for (int64_t row = 0; row < m; row++) {
        const long double re = fabsl(residual[row].re), im = fabsl(residual[row].im);
        if (re > largest || im > largest) largest = re > im ? re : im;
        sum += square_of(residual[row]);
    }
    return largest > 0 ? allowed * largest / sqrtl(sum) : allowed;
}

/* The first column in which a right method may meet NaN or infinity. A reflection passes through
 * multiples of a column, but nothing reflects the first, so only its norm must be in range. */
static int64_t first_wild_column(const struct blassay_call *call)
{
    const struct view *a = &ref_named(call, REF_A)->before;
    int64_t col = 0;
    while (col < a->structure->cols &&
           (col ? 8 : 1 + 0x1p-7L) * norm_of_column(a, col) < type_of_call(call)->largest)
        col++;
    return col;
}

/* For a column whose residual cannot be judged. */
static void expect_class(const struct blassay_call *call, int64_t col, bool is_wild,
                         struct blassay_expected *column)
{
    const struct ref_argument *a = ref_named(call, REF_A);
    const struct view *tau = &vector_of(call)->after;
    const bool has_lost_nan = isnan(norm_of_column(&a->before, col)) &&
                              isfinite(norm_of_column(&a->after, col)) &&
                              (col >= tau->structure->rows || wide_is_finite(view_at(tau, col, 0)));
    for (int64_t row = 0; row < a->before.structure->rows; row++)
        column[row] = has_lost_nan && wide_has_nan(view_at(&a->before, row, col)) ? expect_nan()
                      : is_wild ? expect_anything()
                                : expect_finite();
}

/* The panel holds Q^H A, with this column divided by `scale`. Below the diagonal that must be zero,
 * and what is left there is charged to the element of v in the same place. */
static void judge_column_of_r(const struct blassay_call *call, struct panel panel, int64_t col,
                              long double scale, struct blassay_number *residual,
                              struct blassay_expected *column)
{
    const struct ref_argument *a = ref_named(call, REF_A);
    const int64_t m = a->before.structure->rows;
    for (int64_t row = 0; row < m; row++) {
        residual[row] = wide_scale(scale, panel_at(panel, row, col));
        if (row <= col) residual[row] = wide_subtract(residual[row], view_at(&a->after, row, col));
    }
    const long double allowed =
        allowed_in_element(residual, m,
                           allowed_in_column(type_of_call(call), m, lesser(col + 1, m),
                                             norm_of_column(&a->before, col)));
    for (int64_t row = 0; row < m; row++)
        column[row] = expect_by_residual(view_at(&a->after, row, col), residual[row], allowed,
                                         (struct blassay_number){row <= col ? 1 : scale});
}

static void judge_r(const struct blassay_call *call, struct blassay_expected *elements)
{
    const struct ref_argument *a = ref_named(call, REF_A);
    const int64_t m = a->before.structure->rows, n = a->before.structure->cols;
    const struct reflectors all = read_reflectors(&a->after, &vector_of(call)->after);
    const int64_t wild = first_wild_column(call),
                  judged = all.count < lesser(m, n) ? lesser(all.count, wild) : wild;
    const struct panel panel = new_panel(&all);
    struct blassay_number *residual = ref_allocate(m, sizeof *residual);
    for (int64_t first = 0; first < judged; first += WIDTH) {
        const int64_t end = lesser(first + WIDTH, judged);
        long double scales[WIDTH];
        for (int64_t col = first; col < end; col++) {
            const long double norm = norm_of_column(&a->before, col);
            const long double scale = scales[col - first] = norm > 0 ? ldexpl(1, ilogbl(norm)) : 1;
            for (int64_t row = 0; row < m; row++)
                panel_set(panel, row, col, wide_scale(1 / scale, view_at(&a->before, row, col)));
        }
        for (int64_t i = 0; i < lesser(end, all.count); i++)
            reflect(&all, i, 'C', panel);
        for (int64_t col = first; col < end; col++) {
            if (isfinite(norm_of_column(&a->after, col)))
                judge_column_of_r(call, panel, col, scales[col - first], residual,
                                  elements + col * m);
            else
                expect_class(call, col, false, elements + col * m);
        }
    }
    for (int64_t col = judged; col < n; col++)
        expect_class(call, col, col >= wild, elements + col * m);
    free(residual);
    free_planes(&all, panel);
}

/* Expects the nearest tau that makes its reflector unitary. */
static void judge_tau(const struct blassay_call *call, struct blassay_expected *elements)
{
    const struct element_type *type = type_of_call(call);
    const struct view *a = &ref_named(call, REF_A)->after, *tau = &vector_of(call)->after;
    const int64_t wild = first_wild_column(call);
    for (int64_t i = 0; i < tau->structure->rows; i++) {
        const long double square = square_of_vector(a, i);
        const struct blassay_number eigenvalue = eigenvalue_of(view_at(tau, i, 0), square);
        if (i >= wild || !wide_is_finite(eigenvalue)) {
            elements[i] = i >= wild ? expect_anything() : expect_finite();
            continue;
        }
        const struct blassay_number nearest =
            wide_equals(eigenvalue, 0) ? (struct blassay_number){-1}
                                       : wide_scale(1 / wide_modulus(eigenvalue), eigenvalue);
        elements[i] = (struct blassay_expected){
            wide_scale(1 / square, wide_subtract((struct blassay_number){1}, nearest)),
            .allowed = 2 * type->parts * (a->structure->rows - i + 16) * type->roundoff / square};
    }
}

void ref_geqrf(const struct blassay_call *call, int output, struct blassay_expected *elements)
{
    if (is_info(call, output)) return;
    (&call->arguments[output] == vector_of(call) ? judge_tau : judge_r)(call, elements);
}

/* A bound on the norm of any product of the reflectors, which is about 1 if they are unitary. */
static long double norm_of_product(const struct reflectors *all, const struct view *a)
{
    long double norm = 1;
    for (int64_t i = 0; i < all->count; i++) {
        const long double square = square_of_vector(a, i);
        norm *= fmaxl(1, wide_modulus(eigenvalue_of(view_at(all->tau, i, 0), square)));
    }
    return norm;
}

/* The panel holds what this column of Q must be. */
static void judge_column_of_q(const struct view *q, struct panel panel, int64_t col,
                              long double allowed, struct blassay_number *residual,
                              struct blassay_expected *column)
{
    const int64_t m = q->structure->rows;
    for (int64_t row = 0; row < m; row++)
        residual[row] = wide_subtract(panel_at(panel, row, col), view_at(q, row, col));
    if (isfinite(norm_of_column(q, col))) allowed = allowed_in_element(residual, m, allowed);
    for (int64_t row = 0; row < m; row++)
        column[row] = (struct blassay_expected){panel_at(panel, row, col), .allowed = allowed};
}

void ref_orgqr(const struct blassay_call *call, int output, struct blassay_expected *elements)
{
    if (is_info(call, output)) return;
    const struct element_type *type = type_of_call(call);
    const struct ref_argument *a = ref_named(call, REF_A);
    const int64_t m = a->before.structure->rows, n = a->before.structure->cols;
    const struct reflectors all = read_reflectors(&a->before, &vector_of(call)->before);
    const struct panel panel = new_panel(&all);
    const long double norm = norm_of_product(&all, &a->before);
    /* Blocked code spreads NaN from one reflector to columns that do not depend on it. */
    const bool is_judged =
        all.count == all.tau->structure->rows && norm * norm < type->largest * type->roundoff;
    if (!is_judged) expect_nothing_of(&a->after, elements);
    struct blassay_number *residual = ref_allocate(m, sizeof *residual);
    for (int64_t first = 0; is_judged && first < n; first += WIDTH) {
        const int64_t end = lesser(first + WIDTH, n);
        for (int part = 0; part < all.parts; part++)
            memset(panel.planes[part], 0, m * sizeof(double[WIDTH]));
        for (int64_t col = first; col < end; col++)
            panel_set(panel, col, col, (struct blassay_number){1});
        for (int64_t i = lesser(end, all.count) - 1; i >= 0; i--)
            reflect(&all, i, 'N', panel);
        for (int64_t col = first; col < end; col++)
            judge_column_of_q(&a->after, panel, col,
                              allowed_in_column(type, m, lesser(col + 1, all.count), norm),
                              residual, elements + col * m);
    }
    free(residual);
    free_planes(&all, panel);
}
