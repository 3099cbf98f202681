/* How the error grows with k and with the spread of the exponents, and which bound holds. */
#include "internal.h"

enum {
    SAMPLED_LINES = 48, /* of A and of B; the elements where they meet are compared */
    PATTERNS = 4,
    LENGTH_STEP = 4,
    LONGEST_OVER_SIZE = 16,
};

/* The error that floating point with the measured precision may make in any order, as a share of
 * the sum of the sizes of the terms. Each rounding is charged as a truncation. */
static double tolerance_of(const struct product *product, int64_t terms)
{
    const struct grade *grade = product->grade;
    const struct element_type *arithmetic = &element_types[product->arithmetic];
    const bool cuts_inputs = grade->input_bits < element_types[product->input].digits;
    const int sum_bits = (int)min64(grade->sum_bits, arithmetic->digits);
    /* Besides both factors, a scheme that splits them may drop the product of their low parts. */
    const double tolerance = (cuts_inputs ? 3 * ldexp(1, 1 - grade->input_bits) : 0) +
                             (double)(terms * arithmetic->parts) * ldexp(1, 1 - sum_bits) +
                             2 * (double)element_types[product->output].roundoff;
    /* A wider one would admit any answer. */
    return fmin(tolerance, 0.25);
}

/* A longer sum of the measured precision may lose so much that it tells nothing about the bound.
 * Arithmetic in which even the shortest may do so has no such excuse. */
static int64_t longest_telling_sum(const struct product *product)
{
    const struct element_type *arithmetic = &element_types[product->arithmetic];
    const int sum_bits = (int)min64(product->grade->sum_bits, arithmetic->digits);
    const double terms = ldexp(1, sum_bits - 1) / 8 / arithmetic->parts;
    return terms < PATTERNS ? INT64_MAX : (int64_t)terms;
}

/* Sets k to the size, and returns how many of the terms a probe may fill. */
static int64_t start_square(struct product *product)
{
    clear_factors(product, product->size);
    return min64(product->size, longest_telling_sum(product));
}

static double size_of(struct number number)
{
    return fabs(number.re) + fabs(number.im);
}

static double largest_in_line(const struct product *product, enum factor factor, int64_t line)
{
    double largest = 0;
    for (int64_t term = 0; term < product->k; term++)
        largest = fmax(largest, size_of(*factor_at(product, factor, line, term)));
    return largest;
}

static double largest_of(const struct product *product, const struct number *factor)
{
    double largest = 0;
    for (int64_t i = 0; i < product->size * product->k; i++)
        largest = fmax(largest, size_of(factor[i]));
    return largest;
}

struct deviation {
    long double error, size;
};

/* `row` is a copy of the row of A, which lies too far apart to be read for every column. */
static struct deviation deviation_of(const struct product *product, const struct number *row,
                                     int64_t col, struct number got)
{
    const struct number *column = b_at(product, 0, col);
    long double re = 0, im = 0;
    double size = 0;
    for (int64_t term = 0; term < product->k; term++) {
        const struct number a = row[term], b = column[term];
        re += (long double)a.re * b.re - (long double)a.im * b.im;
        im += (long double)a.re * b.im + (long double)a.im * b.re;
        size += size_of(a) * size_of(b);
    }
    const bool is_finite = isfinite(got.re) && isfinite(got.im);
    return (struct deviation){is_finite ? fmaxl(fabsl(got.re - re), fabsl(got.im - im)) : INFINITY,
                              size};
}

/* One line from each of `count` equal parts. */
static int64_t sample_line(struct product *product, int64_t part, int64_t count)
{
    const int64_t first = part * product->size / count, end = (part + 1) * product->size / count;
    return first + roll(&product->dice, end - first);
}

/* Multiplies the factors, and lowers the grade's bound to one that the result keeps. Only the first
 * terms of each sum are other than zero. Returns the error for a curve. */
static double measure(struct product *product, int64_t terms)
{
    static struct number row_of_a[LONGEST_OVER_SIZE * MOST_GRADED_SIZE];
    multiply(product);
    const int64_t count = min64(product->size, SAMPLED_LINES);
    const long double k = (long double)terms, tolerance = tolerance_of(product, terms),
                      norms = k * largest_of(product, product->a) * largest_of(product, product->b);
    int64_t cols[SAMPLED_LINES];
    double largest_in_col[SAMPLED_LINES], worst = 0;
    for (int64_t j = 0; j < count; j++) {
        cols[j] = sample_line(product, j, count);
        largest_in_col[j] = largest_in_line(product, FACTOR_B, cols[j]);
    }
    const bool is_telling = terms <= longest_telling_sum(product);
    enum bound *bound = &product->grade->bound;
    for (int64_t i = 0; i < count; i++) {
        const int64_t row = sample_line(product, i, count);
        const double largest_in_row = largest_in_line(product, FACTOR_A, row);
        for (int64_t term = 0; term < product->k; term++)
            row_of_a[term] = *a_at(product, row, term);
        for (int64_t j = 0; j < count; j++) {
            const struct deviation deviation =
                deviation_of(product, row_of_a, cols[j], c_at(product, row, cols[j]));
            const long double scales[] = {[BOUND_COMPONENTWISE] = deviation.size,
                                          [BOUND_ROW_COLUMN] =
                                              k * largest_in_row * largest_in_col[j],
                                          [BOUND_NORMWISE] = norms};
            while (is_telling && *bound < BOUND_NONE &&
                   !(deviation.error <= tolerance * scales[*bound]))
                ++*bound;
            if (deviation.error > 0)
                worst = fmax(worst, (double)(deviation.error / deviation.size));
        }
    }
    return worst / (double)element_types[product->output].roundoff;
}

static void add_point(struct product *product, int curve_index, int64_t at, int64_t terms)
{
    struct curve *curve = &product->grade->curves[curve_index];
    curve->points[curve->count++] = (struct point){at, measure(product, terms)};
}

/* The numbers are positive, so that errors which lean one way add up. */
static struct number draw(struct product *product, int exponent)
{
    return shifted(draw_significand(product, element_types[product->input].digits, false),
                   exponent);
}

/* The four exponents keep sums of short numbers from being exact. */
static void probe_length(struct product *product, int64_t k)
{
    clear_factors(product, k);
    for (int64_t i = 0; i < product->size * k; i++) {
        product->a[i] = draw(product, -1 - (int)roll(&product->dice, 4));
        product->b[i] = draw(product, -1 - (int)roll(&product->dice, 4));
    }
    add_point(product, CURVE_LENGTH, k, k);
}

static int draw_exponent(struct product *product, int spread)
{
    return (int)roll(&product->dice, spread + 1) - spread / 2;
}

/* The exponents along a row of A follow one of a few patterns, and those along a column of B the
 * negative of one. Where the patterns match, all terms are alike. No scaling of rows, columns or
 * the inner dimension undoes all patterns at once. */
static void probe_inner_spread(struct product *product, int spread)
{
    const int64_t terms = start_square(product);
    for (int64_t term = 0; term < terms; term++) {
        int exponents[PATTERNS];
        for (int i = 0; i < PATTERNS; i++)
            exponents[i] = draw_exponent(product, spread);
        for (int64_t line = 0; line < product->size; line++) {
            const int exponent = exponents[scramble(line) % PATTERNS];
            *a_at(product, line, term) = draw(product, exponent);
            *b_at(product, term, line) = draw(product, -exponent);
        }
    }
    add_point(product, CURVE_INNER_SPREAD, spread, terms);
}

static void probe_outer_spread(struct product *product, int spread)
{
    const int64_t terms = start_square(product);
    for (int64_t i = 0; i < FACTOR_COUNT * product->size; i++) {
        const int exponent = draw_exponent(product, spread);
        for (int64_t term = 0; term < terms; term++)
            *factor_at(product, i % FACTOR_COUNT, i / FACTOR_COUNT, term) = draw(product, exponent);
    }
    add_point(product, CURVE_OUTER_SPREAD, spread, terms);
}

/* Each row of A and column of B fills one of two sets of places, so half of C has no term but
 * zeros. A method that adds rows or columns before it multiplies leaves noise there, even if it has
 * scaled them to one size first. */
static void probe_zeros(struct product *product)
{
    const int64_t terms = start_square(product);
    const uint64_t seed = (uint64_t)roll(&product->dice, INT64_MAX);
    for (int64_t i = 0; i < FACTOR_COUNT * product->size; i++) {
        const uint64_t set = (uint64_t)roll(&product->dice, 2);
        for (int64_t term = 0; term < terms; term++) {
            if (hash_pair(seed, term) % 2 == set)
                *factor_at(product, i % FACTOR_COUNT, i / FACTOR_COUNT, term) =
                    draw(product, -1 - (int)roll(&product->dice, 4));
        }
    }
    measure(product, terms);
}

/* The factors must be normal numbers, and a sum of k products must stay in range. */
static bool has_room_for(const struct product *product, int spread)
{
    const int sum_exponent = spread + 3 + ilogb((double)product->size);
    return -spread / 2 >= product->inputs.bottom && spread / 2 < product->inputs.top &&
           sum_exponent <= product->results.top && -spread >= product->results.bottom;
}

int64_t longest_graded_sum(int64_t size)
{
    int64_t k = LONGEST_OVER_SIZE * size;
    while (size * k > MAX_FACTOR_ELEMENTS)
        k /= LENGTH_STEP;
    return k;
}

void probe_errors(struct product *product)
{
    const int64_t size = product->size;
    for (int64_t k = size; k <= LONGEST_OVER_SIZE * longest_graded_sum(size); k *= LENGTH_STEP)
        probe_length(product, k / LONGEST_OVER_SIZE);
    for (int spread = 0; has_room_for(product, spread); spread = spread ? 2 * spread : 4) {
        probe_inner_spread(product, spread);
        probe_outer_spread(product, spread);
    }
    probe_zeros(product);
}
