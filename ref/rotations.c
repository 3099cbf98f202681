/* Plane rotations: applying them, and constructing them. */
#include <blassay_plugin/bound.h>
#include <blassay_plugin/combination.h>

/* The roundings allowed in a constructed value: squares, a root, scalings and a quotient. */
enum { CONSTRUCTION_ROUNDINGS = 8 };

static struct blassay_number real(long double value)
{
    return (struct blassay_number){value, 0};
}

static struct blassay_expected rotated(const struct blassay_call *call, int64_t row,
                                       struct blassay_number of_x, struct blassay_number of_y)
{
    const struct sum x = sum_of(view_at(&ref_named(call, REF_X)->before, row, 0));
    const struct sum y = sum_of(view_at(&ref_named(call, REF_Y)->before, row, 0));
    struct sum sum = sum_add(call, sum_scale(call, of_x, x), sum_scale(call, of_y, y));
    sum.is_undetermined =
        is_zero_times_special(of_x, x.value) || is_zero_times_special(of_y, y.value);
    return expect_sum(call, sum);
}

static bool add_rotated(const struct blassay_call *call, struct combination *combination,
                        struct blassay_number of_x, struct blassay_number of_y)
{
    return add_scaled(combination, of_x, ref_named(call, REF_X), 'N') &&
           add_scaled(combination, of_y, ref_named(call, REF_Y), 'N');
}

/* Positions among the arguments of rot and rotm. */
enum { ROTATED_X = 1, ROT_C = 5, ROT_S, ROTM_PARAM = 5 };

/* (x, y) = (c x + s y, c y - conj(s) x). */
struct blassay_expected ref_rot(const struct blassay_call *call, int output, int64_t row,
                                int64_t col)
{
    (void)col;
    const struct blassay_number c = call->arguments[ROT_C].scalar,
                                s = call->arguments[ROT_S].scalar;
    return output == ROTATED_X ? rotated(call, row, c, s)
                               : rotated(call, row, (struct blassay_number){-s.re, s.im}, c);
}

bool combine_rot(const struct blassay_call *call, int output, struct combination *combination)
{
    const struct blassay_number c = call->arguments[ROT_C].scalar,
                                s = call->arguments[ROT_S].scalar;
    return output == ROTATED_X
               ? add_rotated(call, combination, c, s)
               : add_rotated(call, combination, (struct blassay_number){-s.re, s.im}, c);
}

/* The parameters of a modified rotation, in BLAS's order. */
enum { FLAG, H11, H21, H12, H22, PARAMETER_COUNT };

static bool is_implied(long double flag, int64_t entry)
{
    const bool on_diagonal = entry == H11 || entry == H22;
    return flag == -2 || (flag == 0 && on_diagonal) || (flag == 1 && !on_diagonal);
}

/* Fills in the entries that the flag implies. False if it is none of the four flags. */
static bool read_parameters(const struct view *parameters, long double h[PARAMETER_COUNT])
{
    h[FLAG] = view_at(parameters, FLAG, 0).re;
    for (int i = H11; i <= H22; i++) {
        const long double implied = i == H11 || i == H22 ? 1
                                    : h[FLAG] == -2      ? 0
                                    : i == H12           ? 1
                                                         : -1;
        h[i] = is_implied(h[FLAG], i) ? implied : view_at(parameters, i, 0).re;
    }
    return h[FLAG] == -2 || h[FLAG] == -1 || h[FLAG] == 0 || h[FLAG] == 1;
}

/* (x, y) = H (x, y). */
struct blassay_expected ref_rotm(const struct blassay_call *call, int output, int64_t row,
                                 int64_t col)
{
    (void)col;
    long double h[PARAMETER_COUNT];
    if (!read_parameters(&call->arguments[ROTM_PARAM].before, h)) return expect_anything();
    return rotated(call, row, real(h[output == ROTATED_X ? H11 : H21]),
                   real(h[output == ROTATED_X ? H12 : H22]));
}

bool combine_rotm(const struct blassay_call *call, int output, struct combination *combination)
{
    long double h[PARAMETER_COUNT];
    return read_parameters(&call->arguments[ROTM_PARAM].before, h) &&
           add_rotated(call, combination, real(h[output == ROTATED_X ? H11 : H21]),
                       real(h[output == ROTATED_X ? H12 : H22]));
}

/* `scale` is a value that it was computed from, and that may have lost bits to underflow. */
static struct blassay_expected constructed(const struct blassay_call *call,
                                           struct blassay_number value, long double scale)
{
    const struct element_type *type = &element_types[call->arithmetic];
    const long double share = type->roundoff + type->least_subnormal / scale;
    return (struct blassay_expected){.value = value,
                                     .peak = wide_modulus(value),
                                     .allowed =
                                         CONSTRUCTION_ROUNDINGS * type->parts *
                                         (share * wide_modulus(value) + type->least_subnormal)};
}

enum { ROTG_A, ROTG_B, ROTG_C, ROTG_S };

/* r has the sign of the larger of a and b, and z, left in b, encodes c and s. */
static struct blassay_expected real_rotg(const struct blassay_call *call, int output, long double a,
                                         long double b)
{
    if (b == 0) return expect_copy(real(output == ROTG_A ? a : output == ROTG_C));
    const long double r = copysignl(hypotl(a, b), fabsl(a) > fabsl(b) ? a : b), c = a / r,
                      s = b / r;
    const long double z = fabsl(a) > fabsl(b) ? s : c == 0 ? 1 : 1 / c;
    /* Where c underflows, 1/c has no accuracy left. */
    if (output == ROTG_B && fabsl(z) > element_types[call->arithmetic].largest / 8)
        return expect_anything();
    const long double values[] = {[ROTG_A] = r, [ROTG_B] = z, [ROTG_C] = c, [ROTG_S] = s};
    return constructed(call, real(values[output]), fabsl(r));
}

/* r has the phase of a. If a is zero, any phase will do, as long as the rotation gives that r. */
static struct blassay_expected complex_rotg(const struct blassay_call *call, int output,
                                            struct blassay_number a, struct blassay_number b)
{
    const long double norm = hypotl(wide_modulus(a), wide_modulus(b));
    if (output == ROTG_B || (norm == 0 && output != ROTG_A)) return expect_anything();
    if (norm == 0) return expect_copy(real(0));
    const struct blassay_number lead =
        wide_equals(a, 0) ? view_at(&call->arguments[ROTG_A].after, 0, 0) : a;
    const bool has_phase = wide_is_finite(lead) && !wide_equals(lead, 0);
    const struct blassay_number phase =
        has_phase ? wide_multiply(real(1 / wide_modulus(lead)), lead) : real(1);
    const struct blassay_number value =
        output == ROTG_A   ? wide_multiply(real(norm), phase)
        : output == ROTG_C ? real(wide_modulus(a) / norm)
                           : wide_multiply(wide_multiply(real(1 / norm), phase), wide_conjugate(b));
    const long double scale = has_phase ? wide_modulus(lead) : norm;
    /* The product of the phase and b may underflow before it is divided by the norm. */
    const bool has_product = output == ROTG_S && !wide_equals(b, 0);
    return constructed(call, value, has_product ? fminl(scale, wide_modulus(b)) : scale);
}

struct blassay_expected ref_rotg(const struct blassay_call *call, int output, int64_t row,
                                 int64_t col)
{
    (void)row, (void)col;
    const struct blassay_number a = view_at(&call->arguments[ROTG_A].before, 0, 0),
                                b = view_at(&call->arguments[ROTG_B].before, 0, 0);
    if (!wide_is_finite(a) || !wide_is_finite(b)) return expect_anything();
    return element_types[call->arithmetic].parts == 2 ? complex_rotg(call, output, a, b)
                                                      : real_rotg(call, output, a.re, b.re);
}

/* H is not unique, so it is judged by what it must do: H (x1, y1) = (x1', 0), and
 * H D^-1 H^T = D'^-1. Each condition is solved for one output, given the others as they came back.
 */
struct blassay_expected ref_rotmg(const struct blassay_call *call, int output, int64_t row,
                                  int64_t col)
{
    (void)col;
    enum { D1, D2, X1, Y1, PARAM };
    const struct ref_argument *in = call->arguments;
    const long double d1 = view_at(&in[D1].before, 0, 0).re, d2 = view_at(&in[D2].before, 0, 0).re;
    const long double x1 = view_at(&in[X1].before, 0, 0).re, y1 = in[Y1].scalar.re;
    if (!(d1 >= 0 && d2 >= 0 && isfinite(d1 + d2 + x1 + y1))) return expect_anything();

    long double h[PARAMETER_COUNT], want;
    const bool has_flag = read_parameters(&in[PARAM].after, h) && (h[FLAG] != -2 || d2 * y1 == 0);
    if (output == PARAM && row == FLAG) return expect_copy(real(has_flag ? h[FLAG] : -1));
    if (!has_flag || (output == PARAM && is_implied(h[FLAG], row))) return expect_anything();
    const long double new_x1 = h[H11] * x1 + h[H12] * y1, length = d1 * x1 * x1 + d2 * y1 * y1;
    /* A zero weight has no inverse, but the weighted length must still be kept. */
    const bool has_zero_weight = d1 == 0 || d2 == 0;
    if (has_zero_weight && (length == 0 || (output != D1 && output != X1)))
        return expect_anything();
    const int zeroing = h[FLAG] == 1 || (h[FLAG] == -1 && x1 == 0) ? H22 : H21;
    const int orthogonal = h[FLAG] == 1 || h[H22] == 0 ? H11 : H12;
    if (output == D1 && has_zero_weight)
        want = length / (new_x1 * new_x1);
    else if (output == D1)
        want = 1 / (h[H11] * h[H11] / d1 + h[H12] * h[H12] / d2);
    else if (output == D2)
        want = 1 / (h[H21] * h[H21] / d1 + h[H22] * h[H22] / d2);
    else if (output == X1)
        want = has_zero_weight && new_x1 == 0 ? sqrtl(length) : new_x1;
    else if (row == zeroing)
        want = y1 == 0      ? (row == H21 ? 0 : h[H22])
               : row == H21 ? -h[H22] * y1 / x1
                            : -h[H21] * x1 / y1;
    else if (row == orthogonal)
        want = row == H12 ? -h[H11] * h[H21] * d2 / (d1 * h[H22])
                          : -h[H12] * h[H22] * d1 / (d2 * h[H21]);
    else
        want = h[row];
    return isfinite(want) ? constructed(call, real(want), INFINITY) : (struct blassay_expected){0};
}
