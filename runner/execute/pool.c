/* Deals tasks to workers, replaces workers that die or hang, runs failed cases again alone, and
 * returns results in order. */
#include "pool.h"

#include <sys/mman.h>

/* If a new worker fails to load the library, one case fails. After this many failures in a row, the
 * run ends. */
enum { MAX_FAILED_LOADS = 4 };

static void start_member(struct pool *pool, struct member *member)
{
    member->history = (struct history){0};
    start_worker(&member->worker, &pool->settings, NULL);
    for (int i = 0; i < member->queued; i++)
        send_request(&member->worker, &member->queue[i]->request);
}

/* The first worker says what it has loaded, and later ones must use the same device. */
static void start_first_worker(struct pool *pool)
{
    struct worker *worker = &pool->members[0].worker;
    struct subject_facts *facts = share_memory(sizeof *facts);
    worker->gpu = -1;
    start_worker(worker, &pool->settings, facts);
    await_loading(&worker->process, &worker->channel->is_loaded, COMMAND_LINE,
                  keep_text("target %s", pool->settings.target->name));
    pool->facts = *facts;
    munmap(facts, sizeof *facts);
    pool->settings.device = pool->facts.device;
    fit_to_machine(&pool->settings, &pool->facts);
    fit_excuse(&pool->settings, &pool->facts);
}

/* Only the first worker runs afterwards. */
static struct pool *open_pool(const struct settings *settings)
{
    struct pool *pool = keep(sizeof *pool);
    pool->settings = *settings;
    pool->reruns = (struct reruns){settings->reruns_every_failure, settings->excuse};
    pool->bell = make_bell();
    clock_gettime(CLOCK_REALTIME, &pool->late_files.start);
    for (int i = 0; i < MAX_JOBS; i++)
        pool->members[i].worker.process.bell = pool->bell;
    start_first_worker(pool);
    return pool;
}

int observe_integer_bits(const struct settings *settings)
{
    struct pool *pool = open_pool(settings);
    return find_integer_bits(pool, &pool->members[0].worker);
}

struct pool *start_pool(const struct settings *settings)
{
    struct pool *pool = open_pool(settings);
    uint64_t gpus = 0;
    for (int i = 0; i < pool->settings.jobs; i++, gpus &= gpus - 1) {
        if (!gpus) gpus = pool->facts.like_gpus;
        pool->members[i].worker.gpu = pool->settings.gpus > 1 ? __builtin_ctzll(gpus) : -1;
    }
    if (pool->facts.device->is_host) {
        check_integer_widths(pool, &pool->members[0].worker);
        start_member(pool, &pool->members[0]);
    }
    pool->facts.first_loaded = pool->late_files.all;
    pool->facts.first_loaded_count = pool->late_files.reported = pool->late_files.count;
    return pool;
}

const struct loaded_file *pool_next_late_file(struct pool *pool)
{
    struct late_files *files = &pool->late_files;
    return files->reported < files->count ? &files->all[files->reported++] : NULL;
}

bool pool_files_changed(const struct pool *pool)
{
    return have_files_changed(&pool->facts, &pool->late_files);
}

const struct subject_facts *pool_facts(const struct pool *pool)
{
    return &pool->facts;
}

int pool_jobs(const struct pool *pool)
{
    return pool->settings.jobs;
}

static int least_busy(const struct pool *pool)
{
    int best = 0;
    for (int i = 1; i < pool->settings.jobs; i++) {
        if (pool->members[i].queued < pool->members[best].queued) best = i;
    }
    return best;
}

bool pool_has_room(const struct pool *pool)
{
    return pool->submitted - pool->collected < RING &&
           pool->members[least_busy(pool)].queued < WINDOW;
}

bool pool_is_idle(const struct pool *pool)
{
    return pool->submitted == pool->collected;
}

/* If --max-crashes leaves the slot's case out, this marks it as done and returns true. */
static bool spare_slot(const struct pool *pool, struct slot *slot)
{
    slot->is_done = slot->request.entry && !slot->is_rerun &&
                    spare_case(&pool->crashes, &pool->settings, &slot->test, &slot->result);
    return slot->is_done;
}

void pool_submit_to(struct pool *pool, int worker, enum task task, const struct test_case *test,
                    int calls)
{
    struct slot *slot = &pool->ring[pool->submitted++ % RING];
    slot->request =
        (struct request){task, test ? test->entry : NULL, test ? test->index : 0, calls};
    slot->is_rerun = false;
    slot->test.routine = NULL;
    if (test) slot->test = *test;
    if (spare_slot(pool, slot)) return;
    struct member *member = &pool->members[worker];
    member->queue[member->queued++] = slot;
    if (is_running(&member->worker))
        send_request(&member->worker, &slot->request);
    else
        start_member(pool, member);
}

void pool_submit(struct pool *pool, const struct test_case *test)
{
    pool_submit_to(pool, least_busy(pool), TASK_CHECK, test, 0);
}

/* Whether the case has just hung, or a list of known failures says that it does. */
static bool is_hang_expected(const struct pool *pool, const struct slot *slot)
{
    if (slot->is_rerun && slot->result.judgement.verdict == VERDICT_TIMEOUT) return true;
    struct judgement hang = {0};
    fail_case(&hang, VERDICT_TIMEOUT, NO_ANSWER, NO_ANSWER);
    return slot->request.entry && is_excused(pool->settings.excuse, &slot->test, &hang);
}

static bool has_hung(struct pool *pool, struct worker *worker, const struct slot *slot)
{
    if (!is_late(&worker->process)) return false;
    if (!may_be_first_call(&pool->first_calls, worker, slot->test.routine,
                           is_hang_expected(pool, slot)))
        return true;
    if (worker->process.meter.deadline.stage != STAGE_REFERENCE)
        worker->channel->has_overrun = true;
    return false;
}

bool take_result(struct pool *pool, struct worker *worker, const struct slot *slot,
                 struct result *result)
{
    const bool is_dead = !has_result(worker) && has_ended(&worker->process);
    const bool is_hung = !has_result(worker) && !is_dead && has_hung(pool, worker, slot);
    /* The worker may have sent a result just before it ended. */
    if (has_result(worker)) {
        receive_result(worker, result);
        learn_from_result(&pool->first_calls, result, slot->test.routine);
    } else if (is_dead) {
        *result = (struct result){0};
        end_process(&worker->process);
        describe_crash(worker, &result->judgement);
    } else if (is_hung) {
        *result = (struct result){0};
        learn_from_hang(&pool->first_calls, worker, slot->test.routine);
        end_hung_worker(worker, &result->judgement);
    } else {
        return false;
    }
    take_late_files(&pool->late_files, worker, &pool->facts);
    pool->failed_loads = worker->channel->is_loaded ? 0 : pool->failed_loads + 1;
    if (pool->failed_loads >= MAX_FAILED_LOADS * pool->settings.jobs)
        fatal("target %s no longer loads: %s", pool->settings.target->name,
              result->judgement.detail);
    return true;
}

/* Takes the result of the member's oldest task. Returns false if that task has not ended yet. */
static bool attend_to(struct pool *pool, struct member *member)
{
    struct slot *slot = member->queue[0];
    struct worker *worker = &member->worker;
    struct result again;
    if (!take_result(pool, worker, slot, slot->is_rerun ? &again : &slot->result)) return false;
    if (slot->is_rerun) {
        weigh_rerun(&pool->reruns, &slot->test, &slot->result, &again, &member->before_rerun,
                    pool->settings.target);
    } else if (slot->request.task == TASK_CHECK &&
               deserves_rerun(&pool->reruns, &slot->test, &slot->result.judgement)) {
        slot->is_rerun = true;
        member->before_rerun = member->history;
        if (is_running(worker)) end_process(&worker->process);
        start_member(pool, member);
        return true;
    }
    if (slot->request.entry && slot->result.judgement.verdict != VERDICT_SKIP) {
        member->history.latest[member->history.count++ % HISTORY_LENGTH] = slot->request;
        count_crash(&pool->crashes, &pool->settings, &slot->test, &slot->result.judgement);
    }
    slot->is_done = true;
    /* Only a dead worker's queue can be thinned out, because a living one already has its
     * requests. */
    int kept = 0;
    for (int i = 1; i < member->queued; i++) {
        if (is_running(worker) || !spare_slot(pool, member->queue[i]))
            member->queue[kept++] = member->queue[i];
    }
    member->queued = kept;
    if (!is_running(worker) && member->queued) start_member(pool, member);
    return true;
}

/* Returns false if no task has ended. */
static bool attend_to_all(struct pool *pool)
{
    bool has_news = false;
    for (int i = 0; i < pool->settings.jobs && !stop_signal; i++) {
        if (pool->members[i].queued) has_news |= attend_to(pool, &pool->members[i]);
    }
    return has_news;
}

const struct result *pool_collect(struct pool *pool, const struct test_case **test)
{
    if (pool_is_idle(pool)) return NULL;
    struct slot *oldest = &pool->ring[pool->collected % RING];
    if (!oldest->is_done && !attend_to_all(pool)) wait_for_bell(pool->bell);
    if (!oldest->is_done) return NULL;
    pool->collected++;
    if (test) *test = &oldest->test;
    return &oldest->result;
}

const struct result *pool_await(struct pool *pool)
{
    const struct result *result = NULL;
    while (!result) {
        if (stop_signal) fatal("interrupted");
        result = pool_collect(pool, NULL);
    }
    return result;
}

/* Returns false while the worker is still shutting down. If it crashes or hangs, `how` says so. */
static bool has_shut_down(struct worker *worker, struct judgement *how)
{
    if (!is_running(worker)) return true;
    if (stop_signal) {
        end_process(&worker->process);
    } else if (has_ended(&worker->process)) {
        end_process(&worker->process);
        if (worker->process.watch->status) describe_crash(worker, how);
    } else if (is_late(&worker->process)) {
        end_hung_worker(worker, how);
    }
    return !is_running(worker);
}

const char *stop_pool(struct pool *pool)
{
    for (int i = 0; i < pool->settings.jobs; i++) {
        struct worker *worker = &pool->members[i].worker;
        if (!is_running(worker)) continue;
        if (pool->members[i].queued)
            end_process(&worker->process);
        else
            send_request(worker, &(struct request){.task = TASK_END});
    }
    struct judgement how = {0};
    for (;;) {
        bool is_quiet = true;
        for (int i = 0; i < pool->settings.jobs; i++)
            is_quiet &= has_shut_down(&pool->members[i].worker, &how);
        if (is_quiet) return how.verdict == VERDICT_PASS ? NULL : keep_copy(how.detail);
        wait_for_bell(pool->bell);
    }
}
