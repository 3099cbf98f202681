/* The one check that a stand-alone program makes. */
#include "program.h"

#include <stdlib.h>
#include <string.h>

static const struct operand *operand_of(const struct writer *writer,
                                        const struct evidence *evidence)
{
    return &writer->plan.operands[writer->plan.buffers[evidence->buffer].owner];
}

/* Declares `name`, a copy of the element that the evidence points at. */
static const char *fetch(struct writer *writer, const struct evidence *evidence, const char *name)
{
    const enum element element = operand_of(writer, evidence)->element;
    say(writer, "%s %s;\n%s(&%s, %s, sizeof %s);\n", c_type(element), name, copier(writer), name,
        address_at(writer, evidence->buffer, evidence->offset), name);
    return name;
}

/* The real or the imaginary part of an element. C has no types for narrow formats, so their bits
 * are decoded. */
static const char *part_of(struct writer *writer, const char *value, enum element element, int part)
{
    const struct element_type *type = &element_types[element];
    if (type->parts == 2) return keep_text(part ? "cimag(%s)" : "creal(%s)", value);
    if (is_integer(element)) return keep_text("(double)%s", value);
    if (!is_narrow(element)) return value;
    const int sign = 1 << (8 * type->bytes - 1), hidden = 1 << (type->digits - 1);
    say(writer, "const int bits = %s %% %d, power = bits / %d, fraction = bits %% %d;\n", value,
        sign, hidden, hidden);
    say(writer,
        "const double decoded = (%s >= %d ? -1 : 1) * (bits >= %d ? (fraction ? NAN : INFINITY)\n"
        "    : ldexp(power ? %d + fraction : 2 * fraction, power + %d));\n",
        value, sign, sign - (type->lacks_infinity ? 1 : hidden), hidden,
        ilogbl(type->least_subnormal) - 1);
    return "decoded";
}

/* A constant that loses nothing. */
static const char *constant(long double value)
{
    if (isinf(value)) return value > 0 ? "INFINITY" : "-INFINITY";
    const char *brief = keep_text("%.15Lg", value);
    /* Beside a float, C would round a larger whole number. */
    const bool is_exact = strtod(brief, NULL) == value && fabsl(value) <= 0x1p24L;
    return is_exact ? brief : keep_text("%#.21LgL", value);
}

static const char *is_near(const char *got, long double want, long double allowed)
{
    if (isnan(want)) return keep_text("isnan(%s)", got);
    if (isinf(want) || allowed == 0) return keep_text("%s == %s", got, constant(want));
    return keep_text("fabsl(%s %c %s) <= %.3LeL", got, want < 0 ? '+' : '-', constant(fabsl(want)),
                     allowed);
}

/* `im` is null for a real element. */
static const char *value_condition(const struct blassay_expected *expected, const char *re,
                                   const char *im)
{
    const struct blassay_number want = expected->value;
    const bool is_finite = wide_is_finite(want);
    if (expected->is_any_finite)
        return im ? keep_text("isfinite(%s) && isfinite(%s)", re, im)
                  : keep_text("isfinite(%s)", re);
    if (!is_finite && im && !expected->separate_parts)
        return keep_text(isinf(want.re) || isinf(want.im) ? "!isfinite(%s) || !isfinite(%s)"
                                                          : "isnan(%s) || isnan(%s)",
                         re, im);
    const long double allowed = is_finite ? expected->allowed : 0;
    const char *condition = is_near(re, want.re, allowed);
    if (im)
        return keep_text("%s && %s", condition,
                         is_near(im, want.im, expected->is_real ? 0 : allowed));
    return isinf(want.re) && expected->may_be_nan ? keep_text("%s || isnan(%s)", condition, re)
                                                  : condition;
}

/* Prints the element and `rest`, which is part of a format. */
static void write_print(struct writer *writer, const struct evidence *evidence, const char *re,
                        const char *im, const char *rest)
{
    const int digits = element_types[operand_of(writer, evidence)->element].digits > 24 ? 17 : 9;
    say(writer, "printf(\"%s = %%.%dg%s, %s\\n\", %s%s%s);\n",
        lvalue_at(writer, evidence->buffer, evidence->offset), digits,
        im ? keep_text("%%+.%dgi", digits) : "", rest, re, im ? ", " : "", im ?: "");
}

static void write_memory_check(struct writer *writer, const struct evidence *evidence)
{
    const struct operand *operand = operand_of(writer, evidence);
    const int owner = writer->plan.buffers[evidence->buffer].owner;
    struct blassay_expected expected = evidence->expected;
    const bool must_stay = evidence->kind == EVIDENCE_CHANGE;
    const bool must_change = !must_stay && !operand->read && !wide_is_finite(expected.value);
    if (must_stay || must_change) fetch(writer, evidence, "before");
    write_routine(writer);
    const char *got = writer->is_on_host ? lvalue_at(writer, evidence->buffer, evidence->offset)
                                         : fetch(writer, evidence, "after");
    const bool is_complex = element_types[operand->element].parts == 2;
    const char *re = part_of(writer, got, operand->element, 0);
    const char *im = is_complex ? part_of(writer, got, operand->element, 1) : NULL;
    if (must_stay) {
        write_print(writer, evidence, re, im, "which the call must not write");
        say(writer, "int is_right = !memcmp(&before, &%s, sizeof before);\n", got);
        return;
    }
    expected.value.re -= owner == writer->plan.call.routine->return_value &&
                         gives_index_from_zero(&writer->plan, writer->target);
    struct text want = {0};
    text_add_number(
        &want,
        (struct number){shortest((double)expected.value.re, operand->element),
                        is_complex ? shortest((double)expected.value.im, operand->element) : 0});
    write_print(writer, evidence, re, im,
                keep_text("want %s", expected.is_any_finite ? "a finite number" : want.chars));
    say(writer, "int is_right = %s;\n", value_condition(&expected, re, im));
    if (must_change)
        say(writer, "is_right &= memcmp(&before, &%s, sizeof before) != 0; /* written */\n", got);
}

static void write_reply_check(struct writer *writer)
{
    const struct target *target = writer->target;
    const struct plan *plan = &writer->plan;
    const int position = writer->actuals.position_at_fault;
    if (target->errors == ERRORS_STATUS) {
        const struct status_numbers *wanted = &target->statuses[plan->ruling.status];
        say(writer, "printf(\"status %%d, want ");
        for (size_t i = 0; i < wanted->count; i++)
            say(writer, "%s%d", i ? " or " : "", wanted->all[i]);
        say(writer, "\\n\", status);\nint is_right = %s;\n",
            status_condition(target, plan->ruling.status));
        return;
    }
    say(writer, "printf(blamed < 0 ? \"xerbla was not called\\n\" : \"xerbla blamed argument "
                "%%d\\n\", blamed);\n");
    if (plan->ruling.outcome != OUTCOME_REFUSAL)
        say(writer, "int is_right = blamed < 0;\n");
    else if (position && plan->conventions & BIT(XERBLA_POSITIONS))
        say(writer, "int is_right = blamed == %d;\n", position);
    else
        say(writer, "int is_right = blamed >= 0;\n");
}

bool is_about_flags(const struct judgement *judgement)
{
    return judgement->evidence.kind == EVIDENCE_NONE && strstr(judgement->summary, " flag");
}

void write_checked_call(struct writer *writer, const struct judgement *judgement)
{
    const struct evidence *evidence = &judgement->evidence;
    switch (evidence->kind) {
    case EVIDENCE_VALUE:
    case EVIDENCE_CHANGE: write_memory_check(writer, evidence); break;
    case EVIDENCE_REPLY:
        write_routine(writer);
        write_reply_check(writer);
        break;
    case EVIDENCE_ARITHMETIC:
        write_routine(writer);
        say(writer, "volatile double half_of_least = DBL_MIN;\n"
                    "volatile long double one = 1;\n"
                    "half_of_least /= 2;\n"
                    "int is_right = fegetexcept() <= 0 && fegetround() == FE_TONEAREST;\n"
                    "is_right &= half_of_least != 0 && one + LDBL_EPSILON != one;\n"
                    "is_right &= (double)one + 0x1p-60 == (double)one - 0x1p-60;\n");
        break;
    case EVIDENCE_NONE:
        if (is_about_flags(judgement)) {
            say(writer, "feclearexcept(FE_ALL_EXCEPT);\n");
            write_routine(writer);
            say(writer, "int is_right = !fetestexcept(FE_INVALID | FE_DIVBYZERO);\n");
            break;
        }
        write_routine(writer);
        if (!writer->is_on_host) say(writer, "copy(&(int){0}, &(int){0}, 4); /* waits */\n");
        say(writer, "puts(\"the call returned\");\n");
        return;
    }
    say(writer, "puts(is_right ? \"right\" : \"WRONG\");\nreturn !is_right;\n");
}
