/* The loop that clears elements changes neither a verdict nor the worst error. */
#include "suite_text.h"

#include <blassay_plugin/combination.h>
#include <string.h>

static struct plan plan;

struct outcome_of_errors {
    double worst;
    int64_t wrong, elements, cleared;
};

/* Writes an output whose errors are up to `reach` times their bounds, and judges it by the
 * reference alone. */
static void write_output(struct images images, int output, double reach,
                         struct outcome_of_errors *outcome)
{
    ref_function *reference = plan.call.routine->descriptor->reference;
    const struct operand *operand = &plan.operands[output];
    struct reference_call own;
    begin_reference_call(&own, &plan);
    for (int64_t item = 0; item < operand->items; item++) {
        point_at_item(&own, &plan, images, item);
        struct combination combination;
        assert_true(find_combination(reference, &own.call, output, &combination));
        bool is_calibrated = false;
        for (int64_t i = 0; i < operand->structure.rows * operand->structure.cols; i++) {
            const struct position at = {i % operand->structure.rows, i / operand->structure.rows};
            if (!is_stored(&operand->structure, at)) continue;
            const struct blassay_expected expected = reference(&own.call, output, at.row, at.col);
            const long double error = reach * expected.allowed;
            char *address = view_element_address(&own.arguments[output].after, at);
            wide_store(address, operand->element,
                       wide_add(expected.value, (struct blassay_number){
                                                    error * random_real(),
                                                    expected.is_real ? 0 : error * random_real()}));
            const double share =
                ref_error_share(&expected, wide_load(address, operand->element), operand->element);
            outcome->worst = fmax(outcome->worst, share);
            outcome->wrong += share > 1;
            outcome->elements++;
            if (!is_calibrated && at.row != at.col)
                assert_true(is_calibrated = calibrate_combination(
                                &combination, &own.arguments[output], at, &expected));
            if (!is_calibrated) continue;
            const struct ref_argument *result = &own.arguments[output];
            outcome->cleared += clear_elements(&combination, result, at, 1, share + 0.01);
            if (share > 0)
                assert_int_equal(clear_elements(&combination, result, at, 1, share * 0.999), 0);
        }
    }
}

static void check_errors_up_to(double reach, int64_t seed)
{
    struct images images = {draw_image(&plan, seed), malloc(plan.image_bytes)};
    assert_non_null(images.after);
    memcpy(images.after, images.before, plan.image_bytes);
    struct outcome_of_errors outcome = {0};
    int64_t first_wrong = 0;
    for (int i = 0; i < plan.call.routine->parameter_count; i++) {
        if (plan.operands[i].written) write_output(images, i, reach, &outcome);
        if (!first_wrong) first_wrong = outcome.wrong;
    }
    assert_true(outcome.cleared > outcome.elements * 3 / 4);
    struct judgement judgement = {0};
    check_memory(&plan, images, 0, &judgement);
    assert_true(judgement.error_share == outcome.worst);
    assert_int_equal(judgement.verdict, outcome.wrong ? VERDICT_FAIL : VERDICT_PASS);
    assert_int_equal(strtol(judgement.detail, NULL, 10), first_wrong);
    free(images.after);
}

TEST(cleared_elements_are_within_their_share_of_the_bound)
{
    const struct target *target = read_target("blassay", NULL);
    const struct suites suites = read_suite_text(
        "defaults: {form: strided, batch_count: 2}\n"
        "cases:\n"
        "- {name: a, routine: [scal, axpy, copy, swap, rot], n: 70, incx: [1, 2], incy: -3}\n"
        "- {name: b, routine: rotm, n: 70,\n"
        "   param: [{plant: {first: -1}}, {plant: {first: 1}}]}\n"
        "- {name: c, routine: [geam, transpose, dgmm, gemm], m: 9, n: 8, k: 3, side: R,\n"
        "   transa: [N, C], transb: T, trans: [T, C], beta: [0, 0.3], lda: min + 1}\n"
        "- {name: d, routine: [gemv, ger, geru, gerc], m: 65, n: 3, incx: -1, incy: 2}\n"
        "- {name: e, routine: [syr, her, spr, hpr, syr2, her2, spr2, hpr2, herk, her2k],\n"
        "   n: 13, k: 2, uplo: [U, L]}\n");
    struct cursor cursor = {&suites, &all_tiers, target};
    int count = 0;
    for (struct test_case test; next_case(&cursor, &test); count++) {
        plan_call(&plan, &test, target);
        plan_layout(&plan, &test, 1 << 20);
        assert_int_equal(plan.ruling.outcome, OUTCOME_RESULT);
        check_errors_up_to(0, count);
        check_errors_up_to(1.1, count);
    }
    assert_true(count > 150);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cleared_elements_are_within_their_share_of_the_bound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
