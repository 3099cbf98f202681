/* Makes the same call many times, in one thread or in several. Each thread has data of its own. */
#include "internal.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* A thread that has made its calls goes on for this many seconds, so that the slowest thread does
 * not run alone. It cannot go on for ever, because an unfair lock in the library would then starve
 * the slowest thread. */
static const double overtime = 0.02;

struct race {
    struct trial *trial;
    pthread_barrier_t start;
    pthread_mutex_t judging;
    bool wants_same_bits;
    _Atomic int unfinished;
    _Atomic bool is_over;
};

struct racer {
    struct race *race;
    struct lane *lane;
    struct subject *subject;
    pthread_t thread;
    /* A copy of the last result that passed. An equal result needs no check, so the threads spend
     * more of their time in the library. */
    char *passed;
    struct reply passed_reply;
    bool has_passed;
};

/* Returns whether the result equals the last one that passed, and keeps it for the next
 * comparison. */
static bool repeats_image(struct racer *racer, const struct plan *plan)
{
    bool is_same = racer->has_passed;
    char *kept = racer->passed;
    for (const struct piece *piece = plan->pieces; piece < plan->pieces + plan->piece_count;
         piece++) {
        const char *now = racer->lane->memory.images.after + piece->from;
        const size_t bytes = piece->to - piece->from;
        is_same = is_same && !memcmp(kept, now, bytes);
        if (!is_same) memcpy(kept, now, bytes);
        kept += bytes;
    }
    return is_same;
}

static bool same_reply(const struct reply *a, const struct reply *b, enum errors errors)
{
    return (errors != ERRORS_STATUS || a->status == b->status) &&
           a->has_complained == b->has_complained && a->position == b->position &&
           a->changed == b->changed;
}

static void judge_repeat(struct racer *racer, const struct reply *reply, const char *error)
{
    struct race *race = racer->race;
    struct trial *trial = race->trial;
    struct judgement *judgement = &trial->result->judgement;
    pthread_mutex_lock(&race->judging);
    if (error) fail_by_device(trial->result, error);
    if (is_going_well(trial))
        judge_call(trial, &trial->plan, &racer->lane->memory, racer->subject, reply);
    if (is_going_well(trial) && racer->has_passed && race->wants_same_bits)
        fail_case(judgement, VERDICT_FAIL, "other bits",
                  "two results are within the bound, but not the same bits");
    race->is_over = !is_going_well(trial);
    pthread_mutex_unlock(&race->judging);
    racer->has_passed = true;
    racer->passed_reply = *reply;
}

static void *run_racer(void *argument)
{
    struct racer *racer = argument;
    struct race *race = racer->race;
    const struct trial *trial = race->trial;
    const struct plan *plan = &trial->plan;
    struct memory *memory = &racer->lane->memory;
    const struct device *device = &racer->subject->device;
    const int64_t repeats = plan->call.numbers[KEY_REPEATS];
    if (device->enter) device->enter();
    pthread_barrier_wait(&race->start);
    double end = INFINITY;
    for (int64_t done = 0; race->unfinished && !race->is_over && seconds_now() < end;) {
        allow_time(trial, plan->call.numbers[KEY_OPENMP] ? STAGE_OPENMP : STAGE_REPEATED_CALL,
                   work_of(plan) * (double)plan->call.numbers[KEY_THREADS]);
        upload(memory, plan, device);
        const struct reply reply = call_routine(racer->subject, trial->function, plan, memory);
        download(memory, plan, device);
        const char *error = device->wait(device->stream);
        restore_workspaces(plan, memory->images);
        if (error || !repeats_image(racer, plan) ||
            !same_reply(&reply, &racer->passed_reply, racer->subject->target->errors))
            judge_repeat(racer, &reply, error);
        if (++done != repeats) continue;
        race->unfinished--;
        end = seconds_now() + overtime;
    }
    return NULL;
}

/* Lanes stay open for later cases: some libraries take long to create a handle. */
static struct lane *open_lane(struct trial *trial, int index)
{
    struct lane *lane = &trial->lanes[index];
    if (index < trial->lane_count) return lane;
    lane->subject = trial->lanes->subject;
    lane->subject.device.stream = lane->subject.device.create_stream();
    create_handle(&lane->subject);
    trial->lane_count++;
    return lane;
}

static bool line_up(struct racer *racer, struct race *race, int index)
{
    struct trial *trial = race->trial;
    const struct plan *plan = &trial->plan;
    struct lane *lane = open_lane(trial, index);
    if (index > 0 && !reserve_or_skip(trial, lane, plan)) return false;
    const bool shares_handle = plan->call.numbers[KEY_HANDLE] == HANDLE_SHARED;
    *racer = (struct racer){race, lane, shares_handle ? &trial->lanes->subject : &lane->subject,
                            .passed = malloc(plan->piece_bytes + 1)};
    if (!racer->passed) fatal("out of memory");
    fill_memory(&lane->memory, plan, index ? scramble(trial->seed - index) : trial->seed);
    return true;
}

static void run_team_member(void *racers, int thread)
{
    run_racer((struct racer *)racers + thread);
}

static void run_race(struct trial *trial, struct racer *racers, int count)
{
    if (trial->plan.call.numbers[KEY_OPENMP]) {
        if (!run_in_openmp_region(count, run_team_member, racers))
            skip_case(&trial->plan, NULL, "the OpenMP runtime gives fewer threads");
        return;
    }
    for (int i = 1; i < count; i++) {
        if (pthread_create(&racers[i].thread, NULL, run_racer, &racers[i]))
            fatal("cannot start a thread");
    }
    run_racer(racers);
    for (int i = 1; i < count; i++)
        pthread_join(racers[i].thread, NULL);
}

void check_repeats(struct trial *trial)
{
    const struct test_case *call = &trial->plan.call;
    const int count = (int)call->numbers[KEY_THREADS];
    /* cuBLAS, for one, promises the same bits only while a single stream is active. */
    struct race race = {trial, .judging = PTHREAD_MUTEX_INITIALIZER, .unfinished = count,
                        .wants_same_bits = count == 1 && trial->plan.conventions & BIT(REPEATABLE)};
    struct racer racers[MAX_THREADS] = {0};
    int ready = 0;
    while (ready < count && line_up(&racers[ready], &race, ready))
        ready++;
    if (ready > 0 && ready == count) {
        pthread_barrier_init(&race.start, NULL, count);
        run_race(trial, racers, count);
        pthread_barrier_destroy(&race.start);
    }
    begin_own_work(trial);
    qualify_failure(&trial->result->judgement, call->numbers[KEY_OPENMP]
                                                   ? words_for_stage(STAGE_OPENMP)
                                               : count > 1 ? "beside other threads"
                                                           : "when repeated");
    for (int i = 0; i < ready; i++) {
        free(racers[i].passed);
        if (i == 0 || trial->result->ends_worker) continue;
        destroy_object(racers[i].subject, &racers[i].lane->memory);
        release_memory(&racers[i].lane->memory, &racers[i].subject->device);
    }
}
