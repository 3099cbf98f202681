/* Checks a group of cases on every contender at once, each in a worker of its own. It then times
 * one case at a time while all other workers are idle. The contenders take turns, so that a change
 * of clock or temperature falls on all alike. */
#include "bench.h"

#include <stdlib.h>

enum { LEAST_ROUNDS = 3, MOST_ROUNDS = 9, MOST_SAMPLES = MOST_ROUNDS * MAX_TIMINGS };
static const double seconds_per_turn = 0.002, quiet_spread = 0.03, seconds_per_case = 0.1;
/* A call is timed only once if it is very slow, or slow and far behind another contender. */
static const double very_slow_seconds = 0.5, slow_seconds = 0.05, far_behind = 4;

struct samples {
    double seconds[MOST_SAMPLES];
    double total;
};

static int compare_seconds(const void *left, const void *right)
{
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static double quantile(const double *sorted, int count, double share)
{
    const double position = share * (count - 1);
    const double below = sorted[(int)floor(position)], above = sorted[(int)ceil(position)];
    return below + (position - floor(position)) * (above - below);
}

static void take_turn(struct pool *pool, int worker, enum task task, int calls,
                      struct timing *timing, struct samples *samples)
{
    pool_submit_to(pool, worker, task, NULL, calls);
    const struct result *result = pool_await(pool);
    if (task == TASK_TIME_COPY) timing->check.bytes = result->bytes;
    if (result->judgement.verdict != VERDICT_PASS) {
        timing->check.judgement = result->judgement;
        timing->samples = 0;
        return;
    }
    for (int i = 0; i < calls; i++) {
        samples->seconds[timing->samples++] = result->seconds[i];
        samples->total += result->seconds[i];
    }
    qsort(samples->seconds, timing->samples, sizeof(double), compare_seconds);
    timing->median = fmax(quantile(samples->seconds, timing->samples, 0.5), 1e-9);
    timing->spread = (quantile(samples->seconds, timing->samples, 0.75) -
                      quantile(samples->seconds, timing->samples, 0.25)) /
                     timing->median;
}

void measure_copies(struct field *field)
{
    for (struct contender *contender = field->contenders;
         contender < field->contenders + field->count; contender++) {
        /* The speed of a copy is measured only once for each device. */
        for (const struct contender *earlier = field->contenders; earlier < contender; earlier++) {
            if (pool_facts(earlier->pool)->device == pool_facts(contender->pool)->device)
                contender->copy_rate = earlier->copy_rate;
        }
        if (contender->copy_rate > 0) continue;
        struct timing timing = {0};
        struct samples samples = {0};
        const bool on_host = pool_facts(contender->pool)->device->is_host;
        take_turn(contender->pool, 0, TASK_TIME_COPY, on_host ? LEAST_ROUNDS : MAX_TIMINGS, &timing,
                  &samples);
        if (!timing.samples) fatal("cannot time a copy: %s", timing.check.judgement.detail);
        contender->copy_rate = byte_rate(&timing);
    }
}

static uint64_t memory_of_call(const struct test_case *test, const struct target *target)
{
    static struct plan plan;
    plan_call(&plan, test, target);
    if (plan.ruling.outcome == OUTCOME_RESULT) plan_layout(&plan, test, host_memory_bytes());
    return plan.ruling.outcome == OUTCOME_RESULT ? plan.piece_bytes : 0;
}

uint64_t memory_of_case(const struct test_case *test, const struct target *target)
{
    const int steps = test->entry->steps ? test->entry->step_count : 0;
    if (!steps) return memory_of_call(test, target) * (uint64_t)test->numbers[KEY_THREADS];
    /* Each step gets the same share, of which half is for the buffers that steps have in common. */
    uint64_t largest = 0;
    for (int i = 0; i < steps; i++) {
        struct test_case step;
        if (resolve_step(test, i, target, &step))
            largest = max64((int64_t)largest, (int64_t)memory_of_call(&step, target));
    }
    return 2 * largest * (uint64_t)steps;
}

static void check_everywhere(const struct field *field, struct measurements group)
{
    /* Each target drops the keys that do not apply to it. */
    for (int i = 0; i < field->count; i++) {
        for (size_t j = 0; j < group.count; j++)
            pool_submit_to(field->contenders[i].pool, (int)j, TASK_CHECK, &group.all[j].test, 0);
    }
    for (int i = 0; i < field->count; i++) {
        for (size_t j = 0; j < group.count; j++) {
            struct result *check = &group.all[j].timings[i].check;
            *check = *pool_await(field->contenders[i].pool);
            if (check->outcome != OUTCOME_RESULT)
                fail_case(&check->judgement, VERDICT_SKIP, "computes nothing",
                          "the call computes nothing");
        }
    }
}

/* Times one call on each contender, to learn how many fit in a turn. That timing is dropped, unless
 * the call is too slow to be repeated. Returns the set of the contenders that go on. */
static uint64_t take_first_look(const struct field *field, int worker,
                                struct measurement *measurement)
{
    double fastest = INFINITY;
    for (int i = 0; i < field->count; i++) {
        struct timing *timing = &measurement->timings[i];
        if (timing->check.judgement.verdict != VERDICT_PASS) continue;
        take_turn(field->contenders[i].pool, worker, TASK_TIME_COLD, 1, timing,
                  &(struct samples){0});
        if (timing->samples) fastest = fmin(fastest, timing->median);
    }
    uint64_t going_on = 0;
    for (int i = 0; i < field->count; i++) {
        struct timing *timing = &measurement->timings[i];
        if (!timing->samples ||
            timing->median > fmin(very_slow_seconds, fmax(slow_seconds, far_behind * fastest)))
            continue;
        timing->samples = 0;
        going_on |= BIT(i);
    }
    return going_on;
}

static bool may_go_on(int round, const struct timing *timing, const struct samples *samples)
{
    return timing->check.judgement.verdict == VERDICT_PASS &&
           (round < LEAST_ROUNDS || samples->total <= seconds_per_case);
}

static void time_case(const struct field *field, int worker, struct measurement *measurement)
{
    const uint64_t going_on = take_first_look(field, worker, measurement);
    struct samples samples[MAX_CONTENDERS] = {0};
    /* A quiet contender goes on while another is noisy. The noise may be a falling clock, and
     * whoever stopped early would keep the times from before the fall. */
    bool is_noisy = true;
    for (int round = 0; round < MOST_ROUNDS && (round < LEAST_ROUNDS || is_noisy); round++) {
        is_noisy = false;
        for (int turn = 0; turn < field->count; turn++) {
            /* Every other round runs backwards, so that no contender always comes first. */
            const int i = round % 2 ? field->count - 1 - turn : turn;
            struct timing *timing = &measurement->timings[i];
            if (!(going_on & BIT(i)) || !may_go_on(round, timing, &samples[i])) continue;
            const int calls = (int)fmin(MAX_TIMINGS, ceil(seconds_per_turn / timing->median));
            take_turn(field->contenders[i].pool, worker, TASK_TIME, calls, timing, &samples[i]);
            is_noisy |= may_go_on(round + 1, timing, &samples[i]) && timing->spread >= quiet_spread;
        }
    }
}

void measure_cases(const struct field *field, struct measurements group)
{
    check_everywhere(field, group);
    for (size_t i = 0; i < group.count; i++)
        time_case(field, (int)i, &group.all[i]);
}
