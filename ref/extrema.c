/* The largest and the smallest element of a vector, by size or by value, and where it lies. */
#include <blassay_plugin/bound.h>

enum measure { BY_SIZE, BY_VALUE };
enum direction { SMALLEST = -1, LARGEST = 1 };

struct extremum {
    int64_t index; /* the first, from 1; or 0 for an empty vector */
    long double measured;
    bool has_nan; /* NaN has no rank, so any answer is right. */
};

static long double measured(const struct blassay_call *call, enum measure measure, int64_t index)
{
    const struct blassay_number x = view_at(&ref_named(call, REF_X)->before, index - 1, 0);
    return measure == BY_SIZE ? wide_size(x) : x.re;
}

static struct extremum find(const struct blassay_call *call, enum measure measure,
                            enum direction direction)
{
    struct extremum best = {0};
    for (int64_t i = 1; i <= ref_named(call, REF_N)->number; i++) {
        const long double own = measured(call, measure, i);
        best.has_nan |= isnan(own);
        if (best.index && !(direction * own > direction * best.measured)) continue;
        best.index = i;
        best.measured = own;
    }
    return best;
}

static struct blassay_expected expect_index(const struct blassay_call *call, int output,
                                            enum measure measure, enum direction direction)
{
    struct extremum best = find(call, measure, direction);
    const long double got = view_at(&call->arguments[output].after, 0, 0).re;
    if (got >= 1 && got <= ref_named(call, REF_N)->number) {
        /* Rounding may reorder complex sizes that all but tie. */
        const struct element_type *type = &element_types[call->arithmetic];
        const long double own = measured(call, measure, (int64_t)got),
                          gap = fabsl(own - best.measured);
        if (best.has_nan || (call->may_name_any_equal && own == best.measured) ||
            (type->parts == 2 && isfinite(gap) && gap > 0 &&
             gap <= 2 * type->roundoff * best.measured))
            best.index = (int64_t)got;
    }
    return expect_copy((struct blassay_number){best.index, 0});
}

static struct blassay_expected expect_value(const struct blassay_call *call, int output,
                                            enum measure measure, enum direction direction)
{
    (void)output;
    const struct extremum best = find(call, measure, direction);
    if (best.has_nan) return expect_anything();
    /* The size of a complex number takes one addition. */
    struct sum sum = sum_of((struct blassay_number){best.measured, 0});
    sum.roundings = element_types[call->arithmetic].parts - 1;
    return sum.roundings && isfinite(best.measured) ? expect_sum(call, sum)
                                                    : expect_copy(sum.value);
}

#define DEFINE_EXTREMUM(reference, expect, measure, direction)                                     \
    struct blassay_expected reference(const struct blassay_call *call, int output, int64_t row,    \
                                      int64_t col)                                                 \
    {                                                                                              \
        (void)row, (void)col;                                                                      \
        return expect(call, output, measure, direction);                                           \
    }

DEFINE_EXTREMUM(ref_iamax, expect_index, BY_SIZE, LARGEST)
DEFINE_EXTREMUM(ref_iamin, expect_index, BY_SIZE, SMALLEST)
DEFINE_EXTREMUM(ref_imax, expect_index, BY_VALUE, LARGEST)
DEFINE_EXTREMUM(ref_imin, expect_index, BY_VALUE, SMALLEST)
DEFINE_EXTREMUM(ref_amax, expect_value, BY_SIZE, LARGEST)
DEFINE_EXTREMUM(ref_amin, expect_value, BY_SIZE, SMALLEST)
DEFINE_EXTREMUM(ref_max, expect_value, BY_VALUE, LARGEST)
DEFINE_EXTREMUM(ref_min, expect_value, BY_VALUE, SMALLEST)
