/* Has a worker multiply two matrices that the parent chose. The call is an ordinary case with
 * stated values, but the worker copies its result into shared memory in place of checking it. */
#include "internal.h"

#include <string.h>

/* It exists before any worker starts, so all see it at the same address. */
static struct exchange {
    struct contents factors[FACTOR_COUNT];
    struct value one, zero;
    struct number a[MAX_FACTOR_ELEMENTS], b[MAX_FACTOR_ELEMENTS];
    struct number c[MOST_GRADED_SIZE * MOST_GRADED_SIZE];
} * exchange;

bool can_be_graded(const struct routine *routine)
{
    static const struct {
        const char *name;
        enum blassay_role role;
    } needed[] = {{"m", BLASSAY_SIZE},       {"n", BLASSAY_SIZE},     {"k", BLASSAY_SIZE},
                  {"a", BLASSAY_MATRIX},     {"b", BLASSAY_MATRIX},   {"c", BLASSAY_MATRIX},
                  {"alpha", BLASSAY_SCALAR}, {"beta", BLASSAY_SCALAR}};
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        const int key = find_key(routine, needed[i].name);
        if (key < 0 || !has_role(routine, key, needed[i].role)) return false;
    }
    return output_array(routine) == find_key(routine, "c");
}

static void hand_back(const struct test_case *test, const struct plan *plan, struct images images,
                      struct judgement *judgement)
{
    (void)judgement;
    const struct view view = view_of(plan, output_array(test->routine), images.after, 0);
    const int64_t size = test->numbers[find_key(test->routine, "m")];
    for (int64_t i = 0; i < size * size; i++) {
        const struct blassay_number value = view_at(&view, i % size, i / size);
        exchange->c[i] = (struct number){(double)value.re, (double)value.im};
    }
}

struct pool *start_grading_pool(struct settings settings)
{
    if (!exchange) {
        open_shared_cases();
        exchange = share_memory(sizeof *exchange);
        exchange->one = share_scalar((struct number){1});
        exchange->zero = share_scalar((struct number){0});
    }
    settings.jobs = 1;
    settings.check_and_dump = hand_back;
    return start_pool(&settings);
}

struct product open_product(struct grade *grade, struct pool *pool, const struct target *target,
                            int64_t size)
{
    const struct routine *routine = grade->routine;
    const struct type *type = routine->types[grade->type];
    struct product product = {.grade = grade,
                              .pool = pool,
                              .target = target,
                              .size = size,
                              .input = type->elements[find_key(routine, "a")],
                              .output = type->elements[output_array(routine)],
                              .arithmetic = type->arithmetic,
                              .a = exchange->a,
                              .b = exchange->b,
                              .c = exchange->c};
    if (is_integer(product.input) || is_integer(product.output) ||
        element_types[product.output].bytes < 2 ||
        product.input != type->elements[find_key(routine, "b")])
        grade->obstacle = "A and B must have one floating-point type, and C one of 16 bits or more";
    product.inputs = (struct range){bottom_exponent(product.input), top_exponent(product.input)};
    product.results = (struct range){bottom_exponent(product.output), top_exponent(product.output)};
    return product;
}

void clear_factors(struct product *product, int64_t k)
{
    product->k = k;
    memset(product->a, 0, product->size * k * sizeof *product->a);
    memset(product->b, 0, product->size * k * sizeof *product->b);
}

void set_other_diagonal(struct product *product, enum factor factor, double value)
{
    for (int64_t i = 0; i < product->size; i++)
        factor_at(product, factor == FACTOR_A ? FACTOR_B : FACTOR_A, i, i)->re = value;
}

static double draw_part(struct dice *dice, int bits, bool has_any_sign)
{
    const int64_t unit = (int64_t)BIT(bits - 1);
    const double part = (double)(unit + roll(dice, unit)) / (double)unit;
    return has_any_sign && one_in(dice, 2) ? -part : part;
}

struct number draw_significand(struct product *product, int bits, bool has_any_sign)
{
    struct number number = {draw_part(&product->dice, bits, has_any_sign)};
    if (element_types[product->input].parts == 2)
        number.im = draw_part(&product->dice, bits, has_any_sign);
    return number;
}

static struct value stated_factor(const struct product *product, enum factor factor)
{
    struct contents *contents = &exchange->factors[factor];
    *contents = (struct contents){.explicit_values = {factor == FACTOR_A ? product->a : product->b,
                                                      product->size * product->k}};
    finish_contents(contents);
    /* The worker cannot see the spelling that was just made. */
    contents->spelling = "values";
    return (struct value){VALUE_CONTENTS, .contents = contents};
}

static void make_call(const struct product *product)
{
    struct grade *grade = product->grade;
    const struct routine *routine = grade->routine;
    const struct entry entry = {routine, "grade", "grade/"};
    struct editable_case editable = {&entry};
    struct value *values = editable.values;
    values[KEY_TYPE] = number_value(grade->type);
    values[find_key(routine, "m")] = values[find_key(routine, "n")] = number_value(product->size);
    values[find_key(routine, "k")] = number_value(product->k);
    values[find_key(routine, "alpha")] = exchange->one;
    values[find_key(routine, "beta")] = exchange->zero;
    values[find_key(routine, "a")] = stated_factor(product, FACTOR_A);
    values[find_key(routine, "b")] = stated_factor(product, FACTOR_B);
    struct test_case test;
    if (!finish_editable(&editable, product->target, &test) ||
        structure_of(&test, find_key(routine, "a")).rows != product->size ||
        structure_of(&test, find_key(routine, "b")).cols != product->size ||
        structure_of(&test, output_array(routine)).rows != product->size ||
        structure_of(&test, output_array(routine)).cols != product->size) {
        grade->obstacle = "its matrices do not have the shapes of gemm's";
        return;
    }
    pool_submit(product->pool, &test);
    const struct judgement *judgement = &pool_await(product->pool)->judgement;
    if (judgement->verdict == VERDICT_PASS) return;
    grade->has_failed = has_failed(judgement);
    grade->obstacle = keep_text("%s: %s", verdict_names[judgement->verdict], judgement->summary);
}

void multiply(struct product *product)
{
    for (int64_t i = 0; i < product->size * product->size; i++)
        product->c[i] = (struct number){NAN};
    if (!product->grade->obstacle) make_call(product);
}
