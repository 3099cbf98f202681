/* How many bits the inputs and the sums keep, in what range, and how the sums round. */
#include "internal.h"

/* No accumulator is known to be wider than quadruple precision. */
enum { WIDEST_SUM = 120, NEAR = 4 };

typedef bool bit_test(struct product *product, int bits);

/* The most bits, from 0 to `most`, that pass the test. It takes two calls if `likely` is right. */
static int most_bits(struct product *product, bit_test *passes, int likely, int most)
{
    int good = 0, bad = most + 1;
    for (int bits = (int)min64(likely, most); bad - good > 1 && !product->grade->obstacle;) {
        *(passes(product, bits) ? &good : &bad) = bits;
        bits = good == likely && bits == likely ? likely + 1 : (good + bad) / 2;
    }
    return good;
}

static bool survives_identity(struct product *product, enum factor factor, int bits)
{
    const int64_t size = product->size;
    clear_factors(product, size);
    set_other_diagonal(product, factor, 1);
    for (int64_t i = 0; i < size * size; i++)
        *factor_at(product, factor, i % size, i / size) = draw_significand(product, bits, true);
    multiply(product);
    for (int64_t i = 0; i < size * size; i++) {
        const struct number want = *factor_at(product, factor, i % size, i / size),
                            got = result_at(product, factor, i % size, i / size);
        if (got.re != want.re || got.im != want.im) return false;
    }
    return true;
}

/* All the bits are random, because a sum of two short numbers can hold 1 + 2^-n for any n. */
static bool inputs_keep(struct product *product, int bits)
{
    return survives_identity(product, FACTOR_A, bits) && survives_identity(product, FACTOR_B, bits);
}

/* One factor has a number with its last bit set everywhere, and the other a power of two on its
 * diagonal. */
static bool survives_scaling(struct product *product, enum factor factor, int exponent,
                             int other_exponent)
{
    const int64_t count = product->size * product->size;
    const int bits = product->grade->input_bits;
    const double value = ldexp(bits > 1 ? 1 + ldexp(1, 1 - bits) : 1, exponent),
                 want = ldexp(value, other_exponent);
    clear_factors(product, product->size);
    set_other_diagonal(product, factor, ldexp(1, other_exponent));
    for (int64_t i = 0; i < count; i++)
        (factor == FACTOR_A ? product->a : product->b)[i].re = value;
    multiply(product);
    for (int64_t i = 0; i < count; i++) {
        if (product->c[i].re != want || product->c[i].im != 0) return false;
    }
    return true;
}

static bool inputs_rise_to(struct product *product, int exponent)
{
    return survives_scaling(product, FACTOR_A, exponent, 0) &&
           survives_scaling(product, FACTOR_B, exponent, 0);
}

static bool inputs_sink_by(struct product *product, int exponent)
{
    return inputs_rise_to(product, -exponent);
}

static bool results_rise_to(struct product *product, int exponent)
{
    return survives_scaling(product, FACTOR_A, exponent / 2, exponent - exponent / 2);
}

static bool results_sink_by(struct product *product, int exponent)
{
    return results_rise_to(product, -exponent);
}

/* Returns the limit as it is, unless the test fails within the reach of the probe. */
static int narrowed(struct product *product, bit_test *passes, int limit, int reach)
{
    const int most = (int)min64(limit, reach), found = most_bits(product, passes, most, most);
    return found < most ? found : limit;
}

/* A library may compute in a narrower type than it is given. Outside that type's range, the other
 * probes would see only overflow and underflow. */
static void probe_ranges(struct product *product)
{
    struct range *inputs = &product->inputs, *results = &product->results;
    inputs->top = narrowed(product, inputs_rise_to, inputs->top, results->top);
    inputs->bottom = -narrowed(product, inputs_sink_by, -inputs->bottom, -results->bottom);
    results->top = narrowed(product, results_rise_to, results->top, 2 * inputs->top);
    results->bottom = -narrowed(product, results_sink_by, -results->bottom, -2 * inputs->bottom);
    product->grade->least_exponent = (int)max64(inputs->bottom, results->bottom);
    product->grade->most_exponent = (int)min64(inputs->top, results->top);
}

/* The exponent of the large terms, which leaves most of the range to the small one. */
static int large_exponent(const struct product *product)
{
    return (int)min64(min64(product->inputs.top, product->results.top) - 1, WIDEST_SUM / 2);
}

/* The small term of each row, in last places of the sum, in turn. */
enum { TURNS = 3 };
static const double whole_places[TURNS] = {1, 1, 1}, fractions[TURNS] = {0.25, 0.75, 0};

static double small_term(const double *places, int64_t row)
{
    return row / TURNS % 2 ? places[row % TURNS] : -places[row % TURNS];
}

/* Each row of A holds a large number, its negative and a small one, and B is all ones. The order of
 * the sum is unknown, so each row has them in other places, near each other or far apart. In some
 * rows the small number then meets a large sum. */
static void hide_small_terms(struct product *product, const double *places, double last_place)
{
    const int64_t size = product->size;
    /* Adding to it or subtracting from it leaves its exponent alone. */
    const double large = ldexp(1.5, large_exponent(product));
    clear_factors(product, size);
    for (int64_t i = 0; i < size * size; i++)
        product->b[i].re = 1;
    for (int64_t row = 0; row < size; row++) {
        const double terms[] = {large, -large, small_term(places, row) * last_place};
        const int64_t span = one_in(&product->dice, 2) ? NEAR : size,
                      first = roll(&product->dice, size - span + 1);
        for (size_t placed = 0; placed < COUNT_OF(terms);) {
            struct number *place = a_at(product, row, first + roll(&product->dice, span));
            if (place->re == 0) place->re = terms[placed++];
        }
    }
}

/* Returns the largest error, in last places of a sum of so many bits. An error in a row without a
 * small term has come from another row, and counts as infinite. */
static double error_of_small_terms(struct product *product, const double *places, int bits)
{
    const double last_place = ldexp(1, large_exponent(product) + 1 - bits);
    hide_small_terms(product, places, last_place);
    multiply(product);
    double worst = 0;
    for (int64_t col = 0; col < product->size; col++) {
        for (int64_t row = 0; row < product->size; row++) {
            const struct number got = c_at(product, row, col);
            const double want = small_term(places, row),
                         error = fabs(got.re / last_place - want) + fabs(got.im / last_place);
            if (isnan(error) || (want == 0 && error > 0)) return INFINITY;
            if (error > worst) worst = error;
        }
    }
    return worst;
}

static bool sums_keep(struct product *product, int bits)
{
    return error_of_small_terms(product, whole_places, bits) == 0;
}

static enum rounding find_rounding(struct product *product, int bits)
{
    const double error = error_of_small_terms(product, fractions, bits);
    return error <= 0.5 ? ROUNDING_NEAREST : error < 1 ? ROUNDING_TRUNCATES : ROUNDING_IRREGULAR;
}

void probe_precision(struct product *product)
{
    struct grade *grade = product->grade;
    const int digits =
        (int)min64(element_types[product->input].digits, element_types[product->output].digits);
    grade->input_bits = most_bits(product, inputs_keep, digits, digits);
    if (grade->input_bits) probe_ranges(product);

    /* A quarter of the last place must still be a normal number. */
    const int bottom = (int)max64(product->inputs.bottom, product->results.bottom);
    const int most = (int)max64(0, min64(large_exponent(product) - bottom - 1, WIDEST_SUM));
    grade->sum_bits =
        most_bits(product, sums_keep, element_types[product->arithmetic].digits, most);
    grade->may_have_more_sum_bits = grade->sum_bits == most;
    if (grade->sum_bits && grade->sum_bits < most)
        grade->rounding = find_rounding(product, grade->sum_bits);
}
