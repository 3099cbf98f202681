/* The key `algorithm`: the call is made and judged with each algorithm that the adapter lists. */
#include "internal.h"

#include <stdlib.h>
#include <string.h>

struct test_case with_asked_algorithms(const struct test_case *test)
{
    struct test_case call = *test;
    const char *asked = test->routine->key_names[KEY_ALGORITHM] ? getenv(ALGORITHM_VARIABLE) : NULL;
    if (!asked) return call;
    /* A name that `shrink` has pinned must outlast the list in which it was found. */
    if (call.values[KEY_ALGORITHM].kind == VALUE_NAME &&
        !same_word(asked, algorithm_words[ALGORITHMS_DEFAULT]))
        return call;
    const struct value value = read_algorithm((struct place){.file = ALGORITHM_VARIABLE}, asked);
    call.values[KEY_ALGORITHM] = value;
    call.numbers[KEY_ALGORITHM] = value.kind == VALUE_NUMBER ? value.number : ALGORITHMS_DEFAULT;
    return call;
}

void blame_algorithm(struct judgement *judgement, const char *name)
{
    if (!*name || !has_failed(judgement)) return;
    copy_printable(judgement->algorithm, sizeof judgement->algorithm, name);
    struct text detail = {0};
    text_add(&detail, "with algorithm %s: %s", judgement->algorithm, judgement->detail);
    snprintf(judgement->detail, sizeof judgement->detail, "%.*s", DETAIL_BYTES - 1, detail.chars);
}

static bool list_algorithms(struct trial *trial)
{
    struct lane *lane = trial->lanes;
    struct reply refusal;
    lane->memory.object.invocation.seed = trial->seed;
    allow_time(trial, STAGE_CALL, work_of(&trial->plan));
    const bool is_prepared =
        prepare_adapter(&lane->subject, trial->function, &trial->plan, &lane->memory, &refusal);
    begin_own_work(trial);
    if (is_prepared) return true;
    judge_reply(&lane->subject, &trial->plan, &refusal, &trial->result->judgement);
    if (trial->plan.ruling.outcome == OUTCOME_SKIP &&
        trial->plan.call.values[KEY_ALGORITHM].kind == VALUE_NAME)
        skip_case(&trial->plan, NULL, "the library does not support this call with this algorithm");
    return false;
}

static void choose_algorithm(struct trial *trial, int index)
{
    struct blassay_invocation *invocation = &trial->lanes->memory.object.invocation;
    const struct blassay_algorithm *algorithm = &invocation->algorithms[index];
    const uint64_t before = trial->plan.conventions;
    invocation->chosen_algorithm = index;
    copy_printable(trial->algorithm, BLASSAY_ALGORITHM_NAME_BYTES, algorithm->name);
    trial->plan.conventions = algorithm->may_sum_in_output_type
                                  ? before & ~BIT(FULL_PRECISION_REDUCTIONS)
                                  : before | BIT(FULL_PRECISION_REDUCTIONS);
    /* A result that has passed the wider bound may fail the narrower one. */
    if (trial->plan.conventions & ~before) trial->passed_image = 0;
}

/* A known fault of one algorithm must not hide those of the later ones. So its judgement is set
 * aside, and stands only if they all pass. */
static void set_aside_if_known(struct trial *trial, struct judgement *first_known)
{
    struct judgement *judgement = &trial->result->judgement;
    if (judgement->verdict != VERDICT_FAIL || trial->result->ends_worker) return;
    struct judgement blamed = *judgement;
    blame_algorithm(&blamed, trial->algorithm);
    if (!is_excused(trial->settings->excuse, &trial->test, &blamed)) return;
    if (!has_failed(first_known)) *first_known = blamed;
    *judgement = (struct judgement){VERDICT_PASS};
    trial->passed_image = 0;
}

void check_algorithms(struct trial *trial)
{
    if (!list_algorithms(trial)) return;
    struct plan *plan = &trial->plan;
    const struct ruling ruling = plan->ruling;
    struct judgement first_known = {VERDICT_PASS};
    int first = -1;
    for (int i = 0; i < trial->lanes->memory.object.invocation.algorithm_count; i++) {
        choose_algorithm(trial, i);
        check_call(trial, STAGE_CALL, 0);
        if (plan->ruling.outcome == OUTCOME_SKIP) {
            /* The library refused this one only when it was called, so nothing was judged. */
            plan->ruling = ruling;
            trial->passed_image = 0;
        } else if (trial->result->algorithms++ == 0) {
            first = i;
        }
        set_aside_if_known(trial, &first_known);
        if (!is_going_well(trial)) return;
    }
    if (has_failed(&first_known)) {
        trial->result->judgement = first_known;
        *trial->algorithm = '\0';
        return;
    }
    if (first < 0) {
        skip_case(plan, NULL, "the library has no such algorithm for this call");
        return;
    }
    choose_algorithm(trial, first);
    memcpy(trial->first_algorithm, trial->algorithm, sizeof trial->first_algorithm);
    plan->call.values[KEY_ALGORITHM] = (struct value){VALUE_NAME, .name = trial->first_algorithm};
}
