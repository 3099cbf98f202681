/* What has changed for one case since the baseline, and whether that blocks. */
#include "internal.h"

#include <string.h>

enum { MAX_TIMINGS_CHARTED = 5000 };

static const struct state absent = {ABSENT, ABSENT, (const char *const[]){"", NULL}};

static const char **keep_kinds(const char *const *kinds)
{
    const char **kept = NULL;
    size_t count = 0;
    for (; *kinds; kinds++)
        APPEND(kept, count, keep_copy(*kinds));
    APPEND(kept, count, NULL);
    return kept;
}

/* Returns the index of a stored copy of the state. Equal states share one copy, unless they have a
 * time. */
static uint32_t keep_state(struct review *review, struct state state)
{
    struct text description;
    text_clear(&description);
    describe_state(&description, state);
    const bool is_timed = state.seconds > 0;
    const json_t *position = json_object_get(review->old_state_positions, description.chars);
    if (position && !is_timed) return (uint32_t)json_integer_value(position);
    if (!is_timed)
        json_object_set_new_nocheck(review->old_state_positions, description.chars,
                                    json_integer((json_int_t)review->old_state_count));
    state.kinds = keep_kinds(state.kinds);
    APPEND(review->old_states, review->old_state_count, state);
    return (uint32_t)review->old_state_count - 1;
}

static bool is_fatal(enum verdict verdict)
{
    return verdict == VERDICT_CRASH || verdict == VERDICT_TIMEOUT;
}

/* A crash that names its cause counts as the same kind as one that names none. */
static bool is_same_kind(const char *a, const char *b)
{
    const size_t length = length_without_place(a);
    if (length != length_without_place(b) || strncmp(a, b, length) != 0) return false;
    return !a[length] || !b[length] || !strcmp(a, b);
}

/* Returns whether `state` has a kind of failure that `other` certainly lacks. If `other` recorded
 * only its first kind, its later checks were never made, so only the first kind of `state` is
 * looked for. */
static bool has_kind_beyond(struct state state, struct state other)
{
    for (int i = 0; state.kinds[i] && (i == 0 || !other.lacks_later_kinds); i++) {
        const char *const *kind = other.kinds;
        while (*kind && !is_same_kind(*kind, state.kinds[i]))
            kind++;
        if (!*kind) return true;
    }
    return false;
}

static enum change change_of_failure(struct state before, struct state after)
{
    if (!is_failure(before.found)) return NEWLY_FAILING;
    const bool has_turned_fatal = is_fatal(after.found) && before.found == VERDICT_FAIL;
    /* Nothing is worse than a crash. Any other new kind of failure may be a new fault. */
    if (has_kind_beyond(after, before) || has_turned_fatal)
        return is_fatal(before.found) ? FAILING_OTHERWISE : WORSE;
    if (has_kind_beyond(before, after)) return PARTLY_FIXED;
    return after.verdict == VERDICT_KNOWN ? KNOWN : STILL_FAILING;
}

/* As a share of the shorter time. The spreads show only the noise within a process. */
static double noise_between(const struct review *review, struct state before, struct state after)
{
    const double between_processes =
        kind_in(review->part.header)->is_gpu ? review->policy.gpu_noise_seconds : 0;
    return fmax(before.spread + after.spread,
                between_processes / fmin(before.seconds, after.seconds));
}

static enum change change_of_speed(const struct review *review, struct state before,
                                   struct state after)
{
    const double ratio = after.seconds / before.seconds;
    const double gap = fmax(ratio, 1 / ratio) - 1;
    if (gap <= review->policy.threshold) return PASSED;
    if (gap <= noise_between(review, before, after)) return ratio > 1 ? INCONCLUSIVE : PASSED;
    return ratio > 1 ? SLOWER : FASTER;
}

static enum change change_of(const struct review *review, struct state before, struct state after)
{
    const bool ran_before = before.verdict != ABSENT && before.verdict != VERDICT_SKIP;
    if (after.verdict == ABSENT) return GONE;
    if (after.verdict == VERDICT_SKIP)
        return ran_before ? NEWLY_SKIPPED : after.omitted ? OMITTED : SKIPPED;
    if (!review->has_baseline && after.verdict == VERDICT_PASS) return PASSED;
    if (!review->has_baseline) return after.verdict == VERDICT_KNOWN ? KNOWN : FAILING;
    if (after.verdict != VERDICT_PASS) return change_of_failure(before, after);
    if (!ran_before) return NEWLY_RUN;
    if (before.verdict != VERDICT_PASS) return FIXED;
    return after.seconds > 0 ? change_of_speed(review, before, after) : PASSED;
}

static bool blocks(const struct policy *policy, const struct comparison *comparison)
{
    const char *id = comparison->id;
    const bool is_unlisted = is_failure(comparison->after.verdict);
    switch (comparison->change) {
    case GONE: return !matches_any(&policy->may_go, id);
    case NEWLY_SKIPPED: return !matches_any(&policy->may_be_skipped, id);
    case OMITTED:
        return !(policy->allowed_shortages & BIT(comparison->after.omitted)) &&
               !matches_any(&policy->may_be_skipped, id);
    case SLOWER: return !matches_any(&policy->may_slow_down, id);
    case NEWLY_FAILING:
    case WORSE:
        /* Listing a new failure as known does not excuse it. An entry that covers a case which used
         * to pass is wider than the fault that it describes. */
        return !matches_any(&policy->may_regress, id) &&
               (policy->regressions_only || is_unlisted ||
                comparison->before.verdict == VERDICT_PASS);
    default: return !policy->regressions_only && is_unlisted;
    }
}

static void judge(struct review *review, struct comparison *comparison)
{
    const struct state before = comparison->before, after = comparison->after;
    comparison->change = change_of(review, before, after);
    comparison->blocks = blocks(&review->policy, comparison);
    review->has_unsure_comparison |= is_failure(before.found) && is_failure(after.found) &&
                                     before.lacks_later_kinds &&
                                     (comparison->change == WORSE || after.kinds[1]);
    char speeds[DETAIL_BYTES];
    if (before.seconds > 0 && after.seconds > 0) {
        snprintf(speeds, sizeof speeds, "%.1f µs, was %.1f µs: %+.1f%%, with %.1f%% of noise",
                 after.seconds * 1e6, before.seconds * 1e6,
                 100 * (after.seconds / before.seconds - 1),
                 100 * noise_between(review, before, after));
        comparison->reason = speeds;
    }
    add_to_findings(review, comparison);
    comparison->reason = "";
}

static json_t *time_record(const char *name, double seconds, double spread)
{
    return pack_json("{ss sf sf}", "name", name, "seconds", seconds, "spread", spread);
}

static void chart(struct review *review, const struct comparison *comparison)
{
    if (review->timing_count++ == MAX_TIMINGS_CHARTED)
        ADD_LINE(review->notes, "the charts show only the first %d benchmarks",
                 MAX_TIMINGS_CHARTED);
    if (review->timing_count > MAX_TIMINGS_CHARTED) return;
    const struct stored_case *own = comparison->stored;
    const struct state before = comparison->before;
    json_t *times = pack_json("[o]", time_record("candidate", own->seconds, own->spread));
    if (before.seconds > 0)
        json_array_append_new(times, time_record("baseline", before.seconds, before.spread));
    json_array_append_new(review->timings,
                          pack_json("{ss sb sf sf so}", "id", own->id, "slower",
                                    comparison->change == SLOWER, "gb_per_s", own->gb_per_s,
                                    "gflop_per_s", own->gflop_per_s, "times", times));
    if (*comparison->configuration)
        json_object_set_new(json_array_get(review->timings, json_array_size(review->timings) - 1),
                            "configuration", json_text(comparison->configuration));
}

static void count_judged_calls(struct review *review, const struct comparison *comparison)
{
    struct merged_run *run = &review->runs[CANDIDATE][comparison->activity];
    const struct stored_case *stored = comparison->stored;
    const struct policy *policy = &review->policy;
    tally_calls(&run->tally, stored->verdict, stored->calls);
    if (stored->verdict == VERDICT_SKIP && (matches_any(&policy->may_be_skipped, stored->id) ||
                                            policy->allowed_shortages & BIT(stored->omitted)))
        run->excused_calls += stored->calls;
}

static void weigh(struct review *review, const struct comparison *comparison)
{
    struct configured_run *run =
        find_configuration(&review->runs[CANDIDATE][TIMING], comparison->configuration);
    if (!run || !review->runs[BASELINE][TIMING].header) return;
    add_to_workload(&run->workload,
                    (struct weighted_case){comparison->id, comparison->stored->calls,
                                           comparison->after.seconds, comparison->before.seconds});
}

void add_rival_timing(struct review *review, const struct stored_case *stored)
{
    const json_t *last = json_array_get(review->timings, json_array_size(review->timings) - 1);
    if (stored->seconds > 0 && !strcmp(text_at(last, "id"), stored->id))
        json_array_append_new(json_object_get(last, "times"),
                              time_record(stored->rival, stored->seconds, stored->spread));
}

bool compare_case(struct review *review, const struct stored_case *stored)
{
    const struct part *part = &review->part;
    const struct case_name name = {part->activity, part->configuration, stored->id};
    struct mention *mention = look_up(review->ledger, name);
    if (mention->is_on[part->side]) return false;
    mention->is_on[part->side] = true;
    const struct state state = {stored->verdict, stored->found,
                                stored->kinds,   stored->lacks_later_kinds,
                                stored->omitted, part->activity == TIMING ? stored->seconds : 0,
                                stored->spread};
    if (part->side == BASELINE) {
        mention->old_state = keep_state(review, state);
        shelve_name(review->ledger, name);
        review->unmatched++;
        return true;
    }
    review->unmatched -= mention->is_on[BASELINE];
    struct comparison comparison = {
        .activity = part->activity,
        .configuration = part->configuration,
        .id = stored->id,
        .reason = stored->reason,
        .stored = stored,
        .before = mention->is_on[BASELINE] ? review->old_states[mention->old_state] : absent,
        .after = state};
    judge(review, &comparison);
    if (state.seconds > 0) chart(review, &comparison);
    if (stored->calls) count_judged_calls(review, &comparison);
    if (stored->calls && part->activity == TIMING) weigh(review, &comparison);
    if (part->activity == CHECKING && stored->verdict == VERDICT_PASS &&
        stored->outcome == OUTCOME_RESULT)
        json_object_set_new(review->computed, stored->routine, json_true());
    return true;
}

void find_gone_cases(struct review *review)
{
    for (struct case_name name; review->unmatched && next_shelved_name(review->ledger, &name);) {
        const struct mention *mention = look_up(review->ledger, name);
        if (mention->is_on[CANDIDATE]) continue;
        review->unmatched--;
        judge(review, &(struct comparison){name.activity, name.configuration, name.id, "",
                                           .before = review->old_states[mention->old_state],
                                           .after = absent});
    }
}
