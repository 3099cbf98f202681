/* Keeps default scalars from saturating an 8-bit output, where a wrong sum would look right. */
#include "expand.h"

/* Of normal sums whose deviation is this share of the largest number, about 1% saturate. */
static const double product_share = 0.4, old_value_share = 0.2;
/* The larger of the defaults that scale_d may have. */
static const double output_scale = 3;
enum { MOST_SAMPLED = 1024 };

static double typical_stated(struct numbers stated)
{
    const size_t count = min64((int64_t)stated.count, MOST_SAMPLED);
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        const double value = stated.values[i * stated.count / count].re;
        if (isfinite(value)) squares += value * value;
    }
    return sqrt(squares / (double)count);
}

/* The root of the mean square. Extreme fills of floating-point numbers are meant to saturate. */
static double typical_element(const struct test_case *test, int operand)
{
    const struct contents *contents = contents_of(test, operand);
    const enum element element = element_of(test->routine, operand, test->numbers);
    if (contents->explicit_values.count) return typical_stated(contents->explicit_values);
    switch (contents->fill) {
    case FILL_ZERO: return 0;
    case FILL_INTEGERS: return sqrt(60.0 / 9);
    case FILL_ONES:
    case FILL_PERMUTATION:
    case FILL_EXACT:
    case FILL_LANDMARKS: return 1;
    case FILL_NORMAL:
        if (!is_integer(element)) return 1;
        __attribute__((fallthrough));
    default: return (is_integer(element) ? (double)element_types[element].largest : 1) / sqrt(3);
    }
}

/* What the scalar multiplies, as a multiple of its share of the output's range. */
static double load_of(const struct test_case *test, int scalar)
{
    const struct routine *routine = test->routine;
    const int a = find_key(routine, "a"), b = find_key(routine, "b"), c = find_key(routine, "c"),
              k = find_key(routine, "k");
    if (scalar == find_key(routine, "beta") && c >= 0)
        return typical_element(test, c) / old_value_share;
    if (scalar != find_key(routine, "alpha") || a < 0 || b < 0 || k < 0) return 0;
    const double terms = (double)max64(test->numbers[k], 0);
    const bool has_one_sign =
        contents_of(test, a)->fill == FILL_ONES && contents_of(test, b)->fill == FILL_ONES;
    return typical_element(test, a) * typical_element(test, b) *
           (has_one_sign ? terms : sqrt(terms)) / product_share;
}

double with_headroom(const struct test_case *test, int scalar, double usual)
{
    const int output = output_array(test->routine);
    if (output < 0) return usual;
    const enum element element = element_of(test->routine, output, test->numbers);
    if (element_types[element].bytes > 1 || element == ELEMENT_UINT8) return usual;
    const int scale_d = find_key(test->routine, "scale_d");
    const double scale =
        is_fp8(element) && scale_d >= 0 && is_read(test, scale_d) ? output_scale : 1;
    const double excess =
        fabs(usual) * scale * load_of(test, scalar) / (double)element_types[element].largest;
    /* A power of two keeps an exact sum exact. */
    return excess > 1 && isfinite(excess) ? ldexp(usual, -1 - ilogb(excess)) : usual;
}
