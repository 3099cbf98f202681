/* Double-precision LAPACK with one change, which ALTERATION names. Most changes are faults, and
 * those whose name starts with "legal" are other right methods. Link it with a real LAPACK. */
#include <dlfcn.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef const int *number;
typedef void getrf(number m, number n, double *a, number lda, int *ipiv, int *info);
typedef void getrs(const char *trans, number n, number nrhs, const double *a, number lda,
                   const int *ipiv, double *b, number ldb, int *info, size_t length);
typedef void getri(number n, double *a, number lda, const int *ipiv, double *work, number lwork,
                   int *info);
typedef void potrf(const char *uplo, number n, double *a, number lda, int *info, size_t length);
typedef void trtri(const char *uplo, const char *diag, number n, double *a, number lda, int *info,
                   size_t length, size_t other_length);
typedef void laswp(number n, double *a, number lda, number k1, number k2, const int *ipiv,
                   number incx);
typedef void geqrf(number m, number n, double *a, number lda, double *tau, double *work,
                   number lwork, int *info);
typedef void orgqr(number m, number n, number k, double *a, number lda, const double *tau,
                   double *work, number lwork, int *info);
getrf dgetrf_;
getrs dgetrs_;
getri dgetri_;
potrf dpotrf_, dlauum_;
trtri dtrtri_;
laswp dlaswp_;
geqrf dgeqrf_;
orgqr dorgqr_;

#define REAL(type, name) ((type *)dlsym(RTLD_NEXT, name))
#define A(row, col) a[(row) + (long)(col) * *lda]

enum { BLOCK = 64 };

static bool is(const char *alteration)
{
    const char *chosen = getenv("ALTERATION");
    return chosen && !strcmp(chosen, alteration);
}

static int choose_pivot(const double *column, int step, int m)
{
    int pivot = step;
    for (int row = step + 1; row < m && !is("no_pivoting"); row++) {
        const double size = fabs(column[row]), best = fabs(column[pivot]);
        if (is("signed_pivot") ? column[row] > column[pivot]
                               : size > best || (size == best && is("legal_last_tie")))
            pivot = row;
    }
    return pivot;
}

static void eliminate(int m, int n, double *a, number lda, int step)
{
    const bool skips = is("skipped_update") && step == BLOCK,
               takes_reciprocal = is("reciprocal_pivot");
    const double pivot = A(step, step);
    for (int row = step + 1; row < m; row++)
        A(row, step) = takes_reciprocal ? A(row, step) * (1 / pivot) : A(row, step) / pivot;
    for (int col = step + 1; col < n - skips; col++) {
        for (int row = step + 1; row < m; row++)
            A(row, col) -= A(row, step) * A(step, col);
    }
}

void dgetrf_(number m, number n, double *a, number lda, int *ipiv, int *info)
{
    *info = 0;
    for (int step = 0; step < *m && step < *n; step++) {
        const int pivot = choose_pivot(&A(0, step), step, *m);
        ipiv[step] = pivot + 1 - (is("pivot_offset") && step >= BLOCK ? BLOCK : 0);
        for (int col = 0; col < *n; col++) {
            const double old = A(step, col);
            A(step, col) = A(pivot, col);
            A(pivot, col) = old;
        }
        if (A(step, step) != 0)
            eliminate(*m, *n, a, lda, step);
        else if (!*info || is("last_zero_pivot"))
            *info = step + 1;
    }
}

void dgetrs_(const char *trans, number n, number nrhs, const double *a, number lda, const int *ipiv,
             double *b, number ldb, int *info, size_t length)
{
    REAL(getrs, "dgetrs_")
    (is("no_transpose") ? "N" : trans, n, nrhs, a, lda, ipiv, b, ldb, info, length);
    if (is("lowered_precision")) b[0] = (float)b[0];
    if (is("stray_nan")) b[0] = NAN;
}

void dgetri_(number n, double *a, number lda, const int *ipiv, double *work, number lwork,
             int *info)
{
    REAL(getri, "dgetri_")(n, a, lda, ipiv, work, lwork, info);
    if (is("positive_blame")) *info = abs(*info);
    if (is("wrong_inverse") && *lwork > 0 && *n > 1) A(*n - 1, 0) *= 1 + 1e-9;
}

void dpotrf_(const char *uplo, number n, double *a, number lda, int *info, size_t length)
{
    REAL(potrf, "dpotrf_")(uplo, n, a, lda, info, length);
    if (*info > 1 && is("early_minor")) --*info;
    if (*info > 0 && *info < *n && is("late_minor")) ++*info;
    if (is("no_minor")) *info = 0;
    if (is("negative_root")) A(*n - 1, *n - 1) *= -1;
    if (is("cleared_triangle") && *n > 1) A(*uplo == 'U', *uplo != 'U') = 0;
}

void dlauum_(const char *uplo, number n, double *a, number lda, int *info, size_t length)
{
    const double last = A(*n - 1, *n - 1);
    REAL(potrf, "dlauum_")(uplo, n, a, lda, info, length);
    if (is("unsquared_corner")) A(*n - 1, *n - 1) = last;
}

static void transpose(int n, double *a, number lda)
{
    for (int col = 0; col < n; col++) {
        for (int row = 0; row < col; row++) {
            const double old = A(row, col);
            A(row, col) = A(col, row);
            A(col, row) = old;
        }
    }
}

void dtrtri_(const char *uplo, const char *diag, number n, double *a, number lda, int *info,
             size_t length, size_t other_length)
{
    /* Inverting the transpose makes the residual on the other side the small one. */
    const bool transposes = is("legal_other_side");
    if (transposes) transpose(*n, a, lda);
    const char *other = *uplo == 'U' ? "L" : "U";
    REAL(trtri, "dtrtri_")(transposes ? other : uplo, diag, n, a, lda, info, length, other_length);
    if (transposes) transpose(*n, a, lda);
    if (is("no_singularity")) *info = 0;
}

void dlaswp_(number n, double *a, number lda, number k1, number k2, const int *ipiv, number incx)
{
    REAL(laswp, "dlaswp_")
    (n, a, lda, k1, k2, ipiv, is("always_forward") ? &(int){abs(*incx)} : incx);
}

void dgeqrf_(number m, number n, double *a, number lda, double *tau, double *work, number lwork,
             int *info)
{
    REAL(geqrf, "dgeqrf_")(m, n, a, lda, tau, work, lwork, info);
    if (*lwork == -1 && is("small_answer")) work[0] = *n - 1;
    if (*lwork == -1 && *n && is("busy_query")) a[0] = 0;
    if (*lwork < 1 || *info || !*n) return;
    if (is("workspace_overrun") && *lwork == *n) work[*lwork] = 0;
    if (is("wrong_r")) A(0, *n - 1) += 1e-9;
    /* The last reflector of a square matrix is a number. R makes up for it, so A = Q R still holds.
     */
    if (is("stretched_reflector") && *m == *n) {
        tau[*n - 1] = 0.5;
        A(*n - 1, *n - 1) *= 2;
    }
}

void dorgqr_(number m, number n, number k, double *a, number lda, const double *tau, double *work,
             number lwork, int *info)
{
    REAL(orgqr, "dorgqr_")(m, n, k, a, lda, tau, work, lwork, info);
    if (is("skewed_q") && *lwork > 0 && *n > 1) A(0, *n - 1) += 1e-9;
}
