/* Makes a call again in the ways that real programs do: with another thread count, after a fork, on
 * a small stack, and from several threads. In that order, each way encloses the next. */
#include "internal.h"

#include <dlfcn.h>
#include <sys/mman.h>

static void check_other_threads(struct trial *trial)
{
    const int64_t *numbers = trial->plan.call.numbers;
    if (is_going_well(trial) && numbers[KEY_STACK_KIB])
        check_call(trial, STAGE_SMALL_STACK, (size_t)numbers[KEY_STACK_KIB] << 10);
    if (is_going_well(trial) &&
        (numbers[KEY_THREADS] * numbers[KEY_REPEATS] > 1 || numbers[KEY_OPENMP]))
        check_repeats(trial);
}

struct forked {
    struct trial *trial;
    struct result result;
    bool is_skipped;
    char skip_summary[SUMMARY_BYTES];
};

static void check_in_child(void *context)
{
    struct forked *forked = context;
    struct trial *trial = forked->trial;
    trial->result = &forked->result;
    check_call(trial, STAGE_FORK_CHILD, 0);
    check_other_threads(trial);
    forked->is_skipped = trial->plan.ruling.outcome == OUTCOME_SKIP;
    copy_printable(forked->skip_summary, SUMMARY_BYTES, trial->plan.skip_summary);
}

static void do_nothing(void *context)
{
    (void)context;
}

static void check_after_fork(struct trial *trial)
{
    allow_time(trial, STAGE_FORKING, work_of(&trial->plan));
    if (trial->plan.call.numbers[KEY_FORK] == FORK_PARENT) {
        run_in_forked_copy(do_nothing, NULL);
        check_call(trial, STAGE_FORK_PARENT, 0);
        check_other_threads(trial);
        return;
    }
    struct forked *forked = share_memory(sizeof *forked);
    *forked = (struct forked){trial, *trial->result};
    run_in_forked_copy(check_in_child, forked);
    *trial->result = forked->result;
    if (forked->is_skipped) skip_case(&trial->plan, NULL, "%s", forked->skip_summary);
    munmap(forked, sizeof *forked);
}

static void check_processes(struct trial *trial)
{
    if (trial->plan.call.numbers[KEY_FORK])
        check_after_fork(trial);
    else
        check_other_threads(trial);
}

static void check_with_thread_count(struct trial *trial)
{
    const struct subject *subject = &trial->lanes->subject;
    /* BLIS takes a 64-bit count, and the others find their int in the same register. */
    int (*get)(void) = (int (*)(void))dlsym(subject->library, subject->target->thread_count.get);
    void (*set)(long) = (void (*)(long))dlsym(subject->library, subject->target->thread_count.set);
    if (!get || !set) {
        skip_case(&trial->plan,
                  get ? subject->target->thread_count.set : subject->target->thread_count.get,
                  "the library does not export the function");
        return;
    }
    allow_time(trial, STAGE_THREAD_COUNT, 0);
    const int usual = get();
    set(trial->plan.call.numbers[KEY_LIBRARY_THREADS]);
    check_call(trial, STAGE_THREAD_COUNT, 0);
    if (is_going_well(trial)) check_processes(trial);
    allow_time(trial, STAGE_THREAD_COUNT, 0);
    set(usual);
    /* Going back is a change too, and its faults must not be blamed on the next case. After a fork
     * that case gets a new worker. */
    if (is_going_well(trial) && !trial->plan.call.numbers[KEY_FORK])
        check_call(trial, STAGE_THREAD_COUNT, 0);
    begin_own_work(trial);
}

/* This is asked after the plain call, because MKL loads its runtime in its first call. */
static void skip_if_runtime_is_unfit(struct plan *plan)
{
    const int64_t *numbers = plan->call.numbers;
    if (numbers[KEY_OPENMP] && loaded_openmp_runtime() == OPENMP_NONE)
        skip_case(plan, NULL, "the library has loaded no OpenMP runtime");
    if (numbers[KEY_FORK] == FORK_CHILD && loaded_openmp_runtime() == OPENMP_GNU)
        skip_case(plan, NULL, "GNU's OpenMP runtime does not work in the child of a fork");
}

void check_callers(struct trial *trial)
{
    skip_if_runtime_is_unfit(&trial->plan);
    if (!is_going_well(trial)) return;
    const int64_t *numbers = trial->plan.call.numbers;
    if (numbers[KEY_LIBRARY_THREADS])
        check_with_thread_count(trial);
    else
        check_processes(trial);
    /* A fork cannot be undone, and neither can a change of the thread count that went wrong. The
     * next case must not inherit them, unless it is the timing of this one. */
    const bool has_gone_wrong =
        numbers[KEY_LIBRARY_THREADS] && has_failed(&trial->result->judgement);
    if ((numbers[KEY_FORK] || has_gone_wrong) && !trial->settings->is_for_timing)
        trial->result->ends_worker = true;
}
