/* What becomes of subnormal numbers, NaN and infinity. */
#include "internal.h"

static enum fate worse(enum fate one, enum fate other)
{
    return one > other ? one : other;
}

/* One factor is 2^exponent everywhere, and the other 2^other_exponent on its diagonal. A power of
 * two needs no precision, so only the range can spoil their product. */
static enum fate fate_of_powers(struct product *product, enum factor factor, int exponent,
                                int other_exponent)
{
    const int64_t count = product->size * product->size;
    const double value = ldexp(1, exponent), want = ldexp(1, exponent + other_exponent);
    clear_factors(product, product->size);
    set_other_diagonal(product, factor, ldexp(1, other_exponent));
    for (int64_t i = 0; i < count; i++)
        (factor == FACTOR_A ? product->a : product->b)[i].re = value;
    multiply(product);
    enum fate fate = FATE_KEPT;
    for (int64_t i = 0; i < count; i++) {
        const struct number got = product->c[i];
        if (got.re != want || got.im != 0)
            fate = worse(fate, got.re == 0 && got.im == 0 ? FATE_FLUSHED : FATE_ALTERED);
    }
    return fate;
}

static void probe_subnormals(struct product *product)
{
    struct grade *grade = product->grade;
    const int input = bottom_exponent(product->input) - 1, lift = product->inputs.top / 2;
    if (input + lift >= bottom_exponent(product->output))
        grade->subnormal_inputs = worse(fate_of_powers(product, FACTOR_A, input, lift),
                                        fate_of_powers(product, FACTOR_B, input, lift));
    const int result = bottom_exponent(product->output) - 1, half = result / 2;
    if (result - half > input)
        grade->subnormal_results = fate_of_powers(product, FACTOR_A, half, result - half);
}

/* Which parts of a complex product are infinite and which NaN depends on the formula. */
static enum fate fate_in_element(const struct product *product, double planted, struct number got)
{
    if (isfinite(got.re) && isfinite(got.im)) return FATE_LOST;
    if (isnan(planted)) return isnan(got.re) || isnan(got.im) ? FATE_KEPT : FATE_ALTERED;
    if (got.re == planted || element_types[product->output].parts == 2) return FATE_KEPT;
    return isnan(got.re) ? FATE_BECOMES_NAN : FATE_ALTERED;
}

/* Among positive numbers, the planted one must reach its own row or column of C, and no other. */
static enum fate fate_of_plant(struct product *product, enum factor factor, int64_t line,
                               double planted)
{
    const int64_t size = product->size;
    const int digits = element_types[product->input].digits;
    clear_factors(product, size);
    for (int64_t i = 0; i < size * size; i++) {
        product->a[i] = shifted(draw_significand(product, digits, false), -2);
        product->b[i] = shifted(draw_significand(product, digits, false), -2);
    }
    factor_at(product, factor, line, line)->re = planted;
    multiply(product);
    enum fate fate = FATE_KEPT;
    for (int64_t i = 0; i < size * size; i++) {
        const struct number got = result_at(product, factor, i % size, i / size);
        if (i % size == line)
            fate = worse(fate, fate_in_element(product, planted, got));
        else if (!isfinite(got.re) || !isfinite(got.im))
            fate = worse(fate, FATE_SPREADS);
    }
    return fate;
}

void probe_special_values(struct product *product)
{
    struct grade *grade = product->grade;
    probe_subnormals(product);
    for (enum factor factor = FACTOR_A; factor < FACTOR_COUNT; factor++) {
        /* The first corner of A, and the last of B. */
        const int64_t line = factor == FACTOR_A ? 0 : product->size - 1;
        const double infinity = factor == FACTOR_A ? INFINITY : -INFINITY;
        grade->nan = worse(grade->nan, fate_of_plant(product, factor, line, NAN));
        if (!element_types[product->input].lacks_infinity)
            grade->infinity =
                worse(grade->infinity, fate_of_plant(product, factor, line, infinity));
    }
}
