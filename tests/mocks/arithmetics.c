/* An sgemm and a dgemm whose arithmetic is chosen by the variable ARITHMETIC. */
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { STRASSEN_LEVELS = 2, LEAST_STRASSEN_SIZE = 32 };

/* Zeros stand for what the type itself has. */
static const struct arithmetic {
    const char *name;
    int input_bits, sum_bits;
    int input_top, sum_top; /* the largest exponent, as in a narrower type of IEEE 754 */
    int fixed_bits; /* that are kept below the largest element of a row of A or a column of B */
    bool truncates, flushes_inputs, flushes_results;
    bool splits; /* An input is a sum of two numbers of `input_bits`. */
    bool uses_strassen;
    bool evens_outer, evens_inner; /* It first scales by powers of two, to hide its method. */
    bool negates, loses_term, crashes;
} arithmetics[] = {
    {"plain"},
    {"tf32", .input_bits = 11},
    {"split", .input_bits = 8, .splits = true},
    {"half-inputs", .input_bits = 11, .input_top = 15},
    {"half-sums", .sum_bits = 11, .sum_top = 15},
    {"bfloat-sums", .sum_bits = 8, .sum_top = 127},
    {"float-inputs", .input_bits = 24, .input_top = 127},
    {"float-sums", .sum_bits = 24, .sum_top = 127},
    {"half-inputs-lost-term", .input_bits = 11, .input_top = 15, .loses_term = true},
    {"truncating", .truncates = true},
    {"short-sums", .sum_bits = 14, .truncates = true},
    {"long-sums", .sum_bits = 40},
    {"flushing-inputs", .flushes_inputs = true},
    {"flushing-results", .flushes_results = true},
    {"fixed-point", .fixed_bits = 55},
    {"short-fixed-point", .fixed_bits = 12},
    {"evened-fixed-point", .fixed_bits = 55, .evens_inner = true},
    {"strassen", .uses_strassen = true},
    {"evened-strassen", .uses_strassen = true, .evens_outer = true},
    {"wrong", .negates = true},
    {"crashing", .crashes = true},
};

static struct arithmetic arithmetic;
static int digits; /* of the type */

/* Row-major. B is held transposed, so both factors have a row for each line of C. */
struct matrix {
    double *at;
    int rows, cols, step;
};
#define AT(matrix, row, col) (matrix).at[(size_t)(row) * (matrix).step + (col)]

static struct matrix new_matrix(int rows, int cols)
{
    return (struct matrix){calloc((size_t)rows * cols + 1, sizeof(double)), rows, cols, cols};
}

/* It works on the bits of a double, which is many times as fast as scaling by the exponent. */
static double to_bits(double value, int bits, bool truncates)
{
    if (bits >= 53 || !isfinite(value)) return value;
    const unsigned long long unit = 1ULL << (53 - bits);
    unsigned long long word;
    memcpy(&word, &value, sizeof word);
    if (!truncates) word += unit / 2 - 1 + ((word & unit) != 0);
    word &= ~(unit - 1);
    memcpy(&value, &word, sizeof word);
    return value;
}

/* Overflows, and underflows gradually. */
static double to_format(double value, int bits, int top, bool truncates)
{
    const double rounded = to_bits(value, bits, truncates);
    if (!top) return rounded;
    const double past_largest = top == 15 ? 0x1p16 : 0x1p128, least_normal = 4 / past_largest;
    if (fabs(rounded) >= past_largest) return copysign(INFINITY, value);
    if (!(fabs(value) < least_normal)) return rounded;
    return ldexp(rint(ldexp(value, top + bits - 2)), 2 - top - bits);
}

static double add(double sum, double term)
{
    double result = sum + term;
    if (arithmetic.truncates && isfinite(result)) {
        /* The hardware has rounded, and perhaps away from zero. */
        const double part = result - sum, lost = (sum - (result - part)) + (term - part);
        if (lost != 0 && (lost < 0) != (result < 0)) result = nextafter(result, 0);
    }
    return to_format(result, arithmetic.sum_bits ? arithmetic.sum_bits : digits, arithmetic.sum_top,
                     arithmetic.truncates);
}

static double flushed(double value)
{
    return fabs(value) < (digits == 24 ? 0x1p-126 : 0x1p-1022) ? 0 : value;
}

static double as_input(double value)
{
    if (arithmetic.flushes_inputs) return flushed(value);
    if (!arithmetic.input_bits) return value;
    const double high =
        to_format(value, arithmetic.input_bits, arithmetic.input_top, arithmetic.splits);
    return arithmetic.splits ? high + to_bits(value - high, arithmetic.input_bits, true) : high;
}

/* The exponent of the largest finite element, or 0. */
static int top_of(const double *first, int count, int step)
{
    double largest = 0;
    for (int i = 0; i < count; i++) {
        if (isfinite(first[i * step])) largest = fmax(largest, fabs(first[i * step]));
    }
    return largest > 0 ? ilogb(largest) : 0;
}

static void shift(double *first, int count, int step, int exponent)
{
    for (int i = 0; i < count; i++)
        first[i * step] = ldexp(first[i * step], exponent);
}

/* Integers have no NaN and no infinity. */
static void to_fixed_point(struct matrix factor)
{
    for (int row = 0; row < factor.rows; row++) {
        double *line = &AT(factor, row, 0);
        const int exponent = arithmetic.fixed_bits - 1 - top_of(line, factor.cols, 1);
        for (int i = 0; i < factor.cols; i++)
            line[i] = isfinite(line[i]) ? ldexp(trunc(ldexp(line[i], exponent)), -exponent) : 0;
    }
}

static void multiply_plainly(struct matrix a, struct matrix b, struct matrix c)
{
    for (int i = 0; i < c.rows; i++) {
        for (int j = 0; j < c.cols; j++) {
            double sum = 0;
            long double wide_sum = 0;
            for (int l = arithmetic.loses_term && a.cols > c.rows; l < a.cols; l++) {
                if (arithmetic.fixed_bits)
                    wide_sum += (long double)AT(a, i, l) * AT(b, j, l);
                else
                    sum = add(sum, AT(a, i, l) * AT(b, j, l));
            }
            AT(c, i, j) = arithmetic.fixed_bits ? (double)wide_sum : sum;
        }
    }
}

static struct matrix quarter(struct matrix whole, int index)
{
    const int rows = whole.rows / 2, cols = whole.cols / 2;
    return (struct matrix){&AT(whole, index / 2 * rows, index % 2 * cols), rows, cols, whole.step};
}

static void add_to(struct matrix sum, int sign, struct matrix term)
{
    for (int i = 0; sign && i < sum.rows; i++) {
        for (int j = 0; j < sum.cols; j++)
            AT(sum, i, j) = add(AT(sum, i, j), sign * AT(term, i, j));
    }
}

/* C must be zero. */
static void multiply_by_strassen(struct matrix a, struct matrix b, struct matrix c, int levels)
{
    /* For each product, the signs of the quarters of A, of B transposed, and of C. */
    static const int signs[7][3][4] = {
        {{1, 0, 0, 1}, {1, 0, 0, 1}, {1, 0, 0, 1}},  {{0, 0, 1, 1}, {1, 0, 0, 0}, {0, 0, 1, -1}},
        {{1, 0, 0, 0}, {0, 0, 1, -1}, {0, 1, 0, 1}}, {{0, 0, 0, 1}, {-1, 1, 0, 0}, {1, 0, 1, 0}},
        {{1, 1, 0, 0}, {0, 0, 0, 1}, {-1, 1, 0, 0}}, {{-1, 0, 1, 0}, {1, 0, 1, 0}, {0, 0, 0, 1}},
        {{0, 1, 0, -1}, {0, 1, 0, 1}, {1, 0, 0, 0}}};
    if (!levels || (c.rows | c.cols | a.cols) % 2 || c.rows < LEAST_STRASSEN_SIZE) {
        multiply_plainly(a, b, c);
        return;
    }
    for (int p = 0; p < 7; p++) {
        const struct matrix left = new_matrix(a.rows / 2, a.cols / 2),
                            right = new_matrix(b.rows / 2, b.cols / 2),
                            product = new_matrix(c.rows / 2, c.cols / 2);
        for (int q = 0; q < 4; q++) {
            add_to(left, signs[p][0][q], quarter(a, q));
            add_to(right, signs[p][1][q], quarter(b, q));
        }
        multiply_by_strassen(left, right, product, levels - 1);
        for (int q = 0; q < 4; q++)
            add_to(quarter(c, q), signs[p][2][q], product);
        free(left.at);
        free(right.at);
        free(product.at);
    }
}

/* Returns the exponent that it took from each row. */
static int *even_rows(struct matrix factor)
{
    int *exponents = calloc(factor.rows + 1, sizeof *exponents);
    for (int row = 0; arithmetic.evens_outer && row < factor.rows; row++) {
        exponents[row] = top_of(&AT(factor, row, 0), factor.cols, 1);
        shift(&AT(factor, row, 0), factor.cols, 1, -exponents[row]);
    }
    return exponents;
}

static void multiply(struct matrix a, struct matrix b, struct matrix c)
{
    for (int l = 0; arithmetic.evens_inner && l < a.cols; l++) {
        const int gap = top_of(b.at + l, b.rows, b.step) - top_of(a.at + l, a.rows, a.step);
        shift(a.at + l, a.rows, a.step, gap / 2);
        shift(b.at + l, b.rows, b.step, -(gap / 2));
    }
    int *of_rows = even_rows(a), *of_cols = even_rows(b);
    if (arithmetic.fixed_bits) {
        to_fixed_point(a);
        to_fixed_point(b);
    }
    multiply_by_strassen(a, b, c, arithmetic.uses_strassen ? STRASSEN_LEVELS : 0);
    for (int i = 0; i < c.rows; i++) {
        for (int j = 0; j < c.cols; j++)
            AT(c, i, j) = ldexp(AT(c, i, j), of_rows[i] + of_cols[j]);
    }
    free(of_rows);
    free(of_cols);
}

static double load(const void *array, size_t index)
{
    return digits == 24 ? ((const float *)array)[index] : ((const double *)array)[index];
}

static struct matrix load_factor(const void *array, int lines, int k, bool has_lines_as_rows,
                                 size_t step)
{
    const struct matrix factor = new_matrix(lines, k);
    for (int i = 0; i < lines; i++) {
        for (int l = 0; l < k; l++)
            AT(factor, i, l) =
                as_input(load(array, has_lines_as_rows ? i + l * step : l + i * step));
    }
    return factor;
}

static void choose_arithmetic(void)
{
    const char *name = getenv("ARITHMETIC");
    for (size_t i = 0; name && i < sizeof arithmetics / sizeof *arithmetics; i++) {
        if (!strcmp(arithmetics[i].name, name)) arithmetic = arithmetics[i];
    }
}

static void gemm(char transa, char transb, int m, int n, int k, double alpha, const void *a,
                 int lda, const void *b, int ldb, double beta, void *c, size_t ldc)
{
    choose_arithmetic();
    if (m <= 0 || n <= 0 || k < 0) return;
    if (arithmetic.crashes && digits == 24 && k > m) abort();
    const struct matrix left = load_factor(a, m, k, transa == 'N', lda),
                        right = load_factor(b, n, k, transb != 'N', ldb),
                        product = new_matrix(m, n);
    multiply(left, right, product);
    for (int j = 0; j < n; j++) {
        for (int i = 0; i < m; i++) {
            double value = (arithmetic.negates ? -alpha : alpha) * AT(product, i, j);
            if (beta != 0) value += beta * load(c, i + j * ldc);
            if (arithmetic.flushes_results) value = flushed(value);
            if (digits == 24)
                ((float *)c)[i + j * ldc] = (float)value;
            else
                ((double *)c)[i + j * ldc] = value;
        }
    }
    free(left.at);
    free(right.at);
    free(product.at);
}

#define DEFINE_GEMM(name, real, its_digits)                                                        \
    void name(const char *transa, const char *transb, const int *m, const int *n, const int *k,    \
              const real *alpha, const real *a, const int *lda, const real *b, const int *ldb,     \
              const real *beta, real *c, const int *ldc);                                          \
    void name(const char *transa, const char *transb, const int *m, const int *n, const int *k,    \
              const real *alpha, const real *a, const int *lda, const real *b, const int *ldb,     \
              const real *beta, real *c, const int *ldc)                                           \
    {                                                                                              \
        digits = its_digits;                                                                       \
        gemm(*transa, *transb, *m, *n, *k, *alpha, a, *lda, b, *ldb, *beta, c, *ldc);              \
    }
DEFINE_GEMM(sgemm_, float, 24)
DEFINE_GEMM(dgemm_, double, 53)
