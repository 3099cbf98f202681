/* Clears the elements of an output that is a short sum of scaled inputs. */
#include <blassay_plugin/combination.h>

#include <blassay_plugin/bound.h>

/* This loop and the reference round differently, by less than this share of any bound. */
static const double slack = 0x1p-8;

struct strided strided_of(const struct combination *combination, const struct view *view,
                          int64_t op)
{
    if (!is_plain(view->structure) || view->element != combination->element)
        return (struct strided){0};
    return op == 'N' ? (struct strided){view->first, view->row_bytes, view->col_bytes}
                     : (struct strided){view->first, view->col_bytes, view->row_bytes, op == 'C'};
}

bool add_addend(struct combination *combination, struct addend addend)
{
    if (wide_equals(addend.scalar, 0)) return true;
    if (!addend.elements.first || combination->count == MAX_ADDENDS) return false;
    combination->addends[combination->count++] = addend;
    return true;
}

bool add_scaled(struct combination *combination, struct blassay_number scalar,
                const struct ref_argument *argument, int64_t op)
{
    return add_addend(combination,
                      (struct addend){scalar, strided_of(combination, &argument->before, op)});
}

bool find_combination(ref_function *reference, const struct blassay_call *call, int output,
                      struct combination *combination)
{
    static const struct {
        ref_function *reference;
        ref_combiner *combine;
    } known[] = {
        {ref_scal, combine_scal},
        {ref_axpy, combine_axpy},
        {ref_swap, combine_swap},
        {ref_dgmm, combine_dgmm},
        {ref_rot, combine_rot},
        {ref_rotm, combine_rotm},
        {ref_geam, combine_geam},
        {ref_transpose, combine_transpose},
        {ref_multiply, combine_multiply},
        {ref_rank, combine_rank},
        {ref_rank_conjugate, combine_rank_conjugate},
        {ref_rank2, combine_rank2},
        {ref_rank2_conjugate, combine_rank2_conjugate},
    };
    const struct view *result = &call->arguments[output].after;
    if (call->data != BLASSAY_CONTINUOUS_DATA || call->whole_numbers || call->has_special_values ||
        call->has_extreme_values || call->product || result->element > ELEMENT_Z ||
        result->structure->row_major)
        return false;
    combination->element = result->element;
    combination->count = 0;
    combination->old_scalar = (struct blassay_number){0};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (known[i].reference == reference) return known[i].combine(call, output, combination);
    }
    return false;
}

/* An addend along one column. The parts of a conjugated element are multiplied as they are stored,
 * so the factor carries the signs. */
struct line {
    const char *first;
    int64_t step;
    long double re, im;             /* times the real part */
    long double re_of_im, im_of_im; /* times the imaginary part */
    double size;
};

static inline void set_line(struct line *line, const char *first, int64_t step,
                            struct blassay_number factor, long double size, bool is_conjugated)
{
    line->first = first;
    line->step = step;
    line->re = factor.re;
    line->im = factor.im;
    line->re_of_im = is_conjugated ? factor.im : -factor.im;
    line->im_of_im = is_conjugated ? -factor.re : factor.re;
    line->size = (double)size;
}

/* Returns their number, or -1 if a weight is 1: the reference charges no rounding for that. */
static inline int find_lines(const struct combination *combination, const struct view *old,
                             struct position at, struct line *lines)
{
    int count = 0;
    for (; count < combination->count; count++) {
        const struct addend *addend = &combination->addends[count];
        const struct strided *elements = &addend->elements, *weights = &addend->weights;
        struct blassay_number factor = addend->scalar;
        long double size = wide_size(factor);
        if (weights->first) {
            const struct blassay_number weight =
                wide_load(weights->first + at.col * weights->col_bytes, combination->element);
            if (wide_equals(weight, 1)) return -1;
            size *= wide_size(weight);
            factor =
                wide_multiply(factor, weights->is_conjugated ? wide_conjugate(weight) : weight);
        }
        set_line(&lines[count],
                 elements->first + at.row * elements->row_bytes + at.col * elements->col_bytes,
                 elements->row_bytes, factor, size, elements->is_conjugated);
    }
    if (!wide_equals(combination->old_scalar, 0))
        set_line(&lines[count++], view_element_address(old, at), old->row_bytes,
                 combination->old_scalar, wide_size(combination->old_scalar), false);
    return count;
}

static inline double part_of(const char *address, int part, enum element element)
{
    return real_of(element) == ELEMENT_S ? ((const float *)address)[part]
                                         : ((const double *)address)[part];
}

/* Takes the element's value away from `re` and `im`, and returns the sum of its terms' sizes. */
static inline double subtract_value(const struct line *lines, int count, int64_t row,
                                    enum element element, long double *re, long double *im)
{
    double size = 0;
    for (const struct line *line = lines; line < lines + count; line++) {
        const char *address = line->first + row * line->step;
        const double real = part_of(address, 0, element);
        if (real_of(element) == element) {
            *re -= line->re * real;
            size += line->size * fabs(real);
        } else {
            const double imaginary = part_of(address, 1, element);
            *re -= line->re * real + line->re_of_im * imaginary;
            *im -= line->im * real + line->im_of_im * imaginary;
            size += line->size * (fabs(real) + fabs(imaginary));
        }
    }
    return size;
}

bool calibrate_combination(struct combination *combination, const struct ref_argument *output,
                           struct position at, const struct blassay_expected *expected)
{
    struct line lines[MAX_ADDENDS + 1];
    const int count = find_lines(combination, &output->before, at, lines);
    if (count < 0) return false;
    long double re = expected->value.re, im = expected->value.im;
    const double size = subtract_value(lines, count, 0, combination->element, &re, &im);
    /* Next to underflow, a bound is more than a multiple of the size. */
    if (expected->is_unspecified ||
        !(size * element_types[combination->element].roundoff >
          0x1p30L * element_types[combination->element].least_subnormal))
        return false;
    combination->allowed_by_size = expected->allowed / size;
    return fabsl(re) <= slack * expected->allowed && fabsl(im) <= slack * expected->allowed;
}

static inline int64_t clear_as(enum element element, const struct line *lines, int line_count,
                               const char *result, int64_t step, int64_t count,
                               double allowed_by_size)
{
    for (int64_t row = 0; row < count; row++, result += step) {
        long double re = part_of(result, 0, element),
                    im = real_of(element) == element ? 0 : part_of(result, 1, element);
        const double size = subtract_value(lines, line_count, row, element, &re, &im);
        const long double allowed = allowed_by_size * size;
        if (!(fabsl(re) <= allowed && (real_of(element) == element || fabsl(im) <= allowed)))
            return row;
    }
    return count;
}

INLINES_ITS_CALLS int64_t clear_elements(const struct combination *combination,
                                         const struct ref_argument *output, struct position at,
                                         int64_t count, double share)
{
    /* The diagonal of a Hermitian matrix has rules of its own. */
    if (output->after.structure->symmetry == BLASSAY_HERMITIAN && at.row <= at.col &&
        at.col - at.row < count)
        count = at.col - at.row;
    struct line lines[MAX_ADDENDS + 1];
    const int line_count = find_lines(combination, &output->before, at, lines);
    if (line_count < 0) return 0;
    const char *result = view_element_address(&output->after, at);
    const int64_t step = output->after.row_bytes;
    const double allowed = (share - slack) * (double)combination->allowed_by_size;
    switch (combination->element) {
    case ELEMENT_S: return clear_as(ELEMENT_S, lines, line_count, result, step, count, allowed);
    case ELEMENT_D: return clear_as(ELEMENT_D, lines, line_count, result, step, count, allowed);
    case ELEMENT_C: return clear_as(ELEMENT_C, lines, line_count, result, step, count, allowed);
    default: return clear_as(ELEMENT_Z, lines, line_count, result, step, count, allowed);
    }
}
