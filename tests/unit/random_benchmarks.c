/* Properties of the cases that `bench --random` draws. */
#include "unit.h"

#include "runner/bench/bench.h"

#include <string.h>

static const char *const names[] = {"scal", "rotm", "nrm2", "gemv", "gbmv", "hpmv",
                                    "tbsv", "trmv", "her2", "dgmm", "herk", "gemm"};
enum { ROUTINES = COUNT_OF(names) };
static const struct routine *routines[ROUTINES];
static struct subject_facts own_facts, peer_facts;
static struct drawing usual;
static struct plan plan;

static const char *id_of(const struct suites *suites, size_t index)
{
    struct test_case test;
    assert_true(resolve_case(&suites->entries[index], 0, usual.offers->target, &test));
    struct text id;
    spell_id(&id, &test);
    return keep_copy(id.chars);
}

static void plan_for(const struct target *target, const struct entry *entry, uint64_t room)
{
    struct test_case test;
    assert_true(resolve_case(entry, 0, target, &test));
    plan_call(&plan, &test, target);
    assert_int_equal(plan.ruling.outcome, OUTCOME_RESULT);
    plan_layout(&plan, &test, room);
    assert_int_equal(plan.ruling.outcome, OUTCOME_RESULT);
}

TEST(cases_are_legal_on_both_targets_and_spread_over_all_sizes)
{
    struct drawing drawing = usual;
    drawing.count = 50 * ROUTINES;
    const struct suites suites = draw_suites(&drawing);
    int decades[4] = {0}, skinny = 0, backward = 0;
    for (size_t i = 0; i < suites.count; i++) {
        assert_ptr_equal(suites.entries[i].routine, routines[i % ROUTINES]);
        plan_for(drawing.offers[1].target, &suites.entries[i], 2000000000);
        plan_for(drawing.offers[0].target, &suites.entries[i], 2000000000);
        const struct routine *routine = plan.call.routine;
        const int64_t *numbers = plan.call.numbers;
        assert_true(peer_facts.exported_forms[routine->index][numbers[KEY_TYPE]] &
                    BIT(numbers[KEY_FORM]));
        assert_true(bytes_moved(&plan) >= 1e5 && bytes_moved(&plan) < 1e9);
        assert_true(floating_point_operations(&plan) <= 4e11);
        decades[(int)log10(bytes_moved(&plan)) - 5]++;
        const int m = find_key(routine, "m"), n = find_key(routine, "n"),
                  incx = find_key(routine, "incx");
        skinny += m >= 0 && (numbers[m] > 100 * numbers[n] || numbers[n] > 100 * numbers[m]);
        backward += incx >= 0 && numbers[incx] < 0;
    }
    for (size_t i = 0; i < COUNT_OF(decades); i++)
        assert_in_range(decades[i], 110, 190);
    assert_true(skinny > 30 && backward > 15);
}

TEST(a_case_depends_on_its_seed_and_its_number_only)
{
    struct drawing drawing = usual;
    drawing.count = 5 * ROUTINES;
    const struct suites all = draw_suites(&drawing);
    drawing.routines += ROUTINES - 1;
    drawing.routine_count = 1;
    drawing.count = 3;
    const struct suites alone = draw_suites(&drawing);
    drawing.seed++;
    const struct suites other = draw_suites(&drawing);
    for (size_t i = 0; i < alone.count; i++) {
        assert_string_equal(id_of(&alone, i), id_of(&all, (i + 1) * ROUTINES - 1));
        assert_string_not_equal(id_of(&alone, i), id_of(&other, i));
    }
    /* Published figures name their seeds, so a seed must keep its cases. */
    assert_string_equal(
        id_of(&alone, 0),
        "gemm/random-1/c/pointer_mode=device,transa=C,transb=T,m=4,n=30,k=497,ldb=46,beta=0");
}

/* Walks the stretches, and holds them against the definition of each place. */
static int64_t count_stored(const struct operand *operand)
{
    const struct structure *structure = &operand->structure;
    int64_t by_stretches = 0, by_places = 0;
    for (struct walk walk = walk_over(operand, 0, element_count(operand)); next_piece(&walk);) {
        for (struct stretch stretch = {0}; next_stretch(structure, &walk, &stretch);) {
            const struct position last =
                element_of_stretch(structure, &stretch, stretch.length - 1);
            assert_true(is_stored(structure, stretch.at) && is_stored(structure, last));
            assert_int_equal(stored_at(structure, last).row, stretch.place + stretch.length - 1);
            by_stretches += stretch.length;
        }
        for (int64_t row = 0; row < walk.length; row++)
            by_places +=
                is_stored(structure, element_at(structure, (struct position){row, walk.col}));
    }
    assert_int_equal(by_stretches, by_places);
    return by_places;
}

TEST(small_cases_fit_their_limit_and_only_stored_elements_count)
{
    enum { LIMIT = 16 << 10 };
    struct drawing drawing = usual;
    drawing.offers[0].target = read_target("cblas", NULL);
    drawing.offers[0].facts = &peer_facts;
    memcpy(peer_facts.row_major_forms, peer_facts.exported_forms,
           sizeof peer_facts.row_major_forms);
    drawing.offer_count = 1;
    drawing.memory_limit = LIMIT;
    drawing.routines += 3;
    drawing.routine_count = 6;
    drawing.count = 240;
    const struct suites suites = draw_suites(&drawing);
    for (size_t i = 0; i < suites.count; i++) {
        plan_for(drawing.offers->target, &suites.entries[i], LIMIT);
        int64_t bytes = 0;
        for (int j = 0; j < plan.call.routine->parameter_count; j++) {
            const struct operand *operand = &plan.operands[j];
            if (is_array(&plan.call.routine->parameters[j]))
                bytes += count_stored(operand) * (operand->read + operand->written) *
                         (int64_t)element_types[operand->element].bytes;
        }
        assert_in_range(bytes, LIMIT / 20, LIMIT / 2);
        assert_true(bytes_moved(&plan) == (double)bytes);
    }
}

int main(void)
{
    for (size_t i = 0; i < ROUTINES; i++) {
        const struct routine *routine = routines[i] = require_routine(COMMAND_LINE, names[i]);
        for (int j = 0; j < routine->type_count; j++) {
            own_facts.exported_forms[routine->index][routine->type_order[j]] = BIT(FORM_COUNT) - 1;
            peer_facts.exported_forms[routine->index][routine->type_order[j]] =
                BIT(FORM_PLAIN) | (i == ROUTINES - 1 ? BIT(FORM_STRIDED) : 0);
        }
    }
    usual = (struct drawing){
        routines,
        ROUTINES,
        {{read_target("blassay", NULL), &own_facts}, {read_target("cublas", NULL), &peer_facts}},
        2,
        .seed = 1};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cases_are_legal_on_both_targets_and_spread_over_all_sizes),
        cmocka_unit_test(a_case_depends_on_its_seed_and_its_number_only),
        cmocka_unit_test(small_cases_fit_their_limit_and_only_stored_elements_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
