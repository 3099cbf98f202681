/* A CPU dgeam that is right, except for the fault that PLANTED_FAULT names when m is 33. */
#include <fenv.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SUCCESS, INVALID = 7, FAULTY_ROWS = 33 };

int planted_start(void);
int planted_stop(void);
int planted_dgeam(int transa, int transb, int m, int n, const double *alpha, double *a, int lda,
                  const double *beta, const double *b, int ldb, double *c, int ldc);

static bool is_planted(const char *fault)
{
    const char *chosen = getenv("PLANTED_FAULT");
    return chosen && !strcmp(chosen, fault);
}

int planted_start(void)
{
    if (is_planted("crash_on_start")) abort();
    if (is_planted("rounds_down_from_the_start")) fesetround(FE_DOWNWARD);
    /* Which GPU the worker was given. */
    if (getenv("PLANTED_TELLS_GPU")) printf("sees GPU %s\n", getenv("CUDA_VISIBLE_DEVICES"));
    return is_planted("refuse_to_start") ? INVALID : SUCCESS;
}

int planted_stop(void)
{
    if (is_planted("crash_on_stop")) abort();
    return SUCCESS;
}

static void misbehave(void)
{
    if (is_planted("crash")) {
        fputs("planted \033[31mlast words\n", stderr);
        abort();
    }
    if (is_planted("exit")) exit(0);
    while (is_planted("hang"))
        pause();
    /* The mock CUDA driver reads this. */
    if (is_planted("dead_context")) setenv("MOCK_CUDA_IS_DEAD", "1", 1);
}

/* Adds a line to the file that PLANTED_LOG names, if any. */
static void log_call(int m, const double *a)
{
    FILE *file = getenv("PLANTED_LOG") ? fopen(getenv("PLANTED_LOG"), "a") : NULL;
    if (!file) return;
    fprintf(file, "%d %d %a\n", m, getpid(), *a);
    fclose(file);
}

static double term(double scalar, int trans, const double *matrix, long ld, long row, long col,
                   bool is_faulty)
{
    if (scalar == 0 && !(is_faulty && is_planted("reads_under_zero"))) return 0;
    return scalar * (trans ? matrix[col + row * ld] : matrix[row + col * ld]);
}

int planted_dgeam(int transa, int transb, int m, int n, const double *alpha, double *a, int lda,
                  const double *beta, const double *b, int ldb, double *c, int ldc)
{
    const bool is_faulty = m == FAULTY_ROWS;
    if (m < 0 || n < 0 || lda < (transa ? n : m) || ldb < (transb ? n : m) || ldc < m) {
        if (is_faulty && is_planted("writes_when_refusing")) c[0] = 1;
        return is_faulty && is_planted("accepts_anything") ? SUCCESS : INVALID;
    }
    if (is_faulty && is_planted("refuses_everything")) return INVALID;
    if (is_faulty) misbehave();
    log_call(m, a);
    for (long col = 0; col < n; col++) {
        for (long row = 0; row < m - (is_faulty && is_planted("missing_tail")); row++) {
            double sum = term(*alpha, transa, a, lda, row, col, is_faulty) +
                         term(*beta, transb, b, ldb, row, col, is_faulty);
            if (is_faulty && is_planted("wrong_tail") && row == m - 1) sum = 0;
            if (is_faulty && is_planted("slightly_off")) sum *= 1 + 0x1p-50;
            c[row + col * ldc] = sum;
        }
    }
    if (!is_faulty) return SUCCESS;
    static int calls;
    if (is_planted("third_call") && ++calls == 3) c[0] = 0;
    if (is_planted("reads_past_end")) (void)*(volatile double *)&a[(long)(n - 1) * lda + m];
    if (is_planted("reads_between_columns")) (void)*(volatile double *)&a[lda / 2];
    if (is_planted("reads_before_start")) (void)*(volatile double *)&a[-1];
    if (is_planted("rewrites_input")) *(volatile double *)a = *a;
    if (is_planted("padding")) c[m] = 0;
    if (is_planted("before_start")) c[-1] = 0;
    const bool has_two_faults = is_planted("wrong_status_and_overrun");
    if (is_planted("past_end") || has_two_faults) c[(long)(n - 1) * ldc + m] = 0;
    if (is_planted("modified_input")) a[1] = nextafter(a[1], 2);
    return is_planted("wrong_status") || has_two_faults ? INVALID : SUCCESS;
}
