/* The life of a worker: it loads the target, answers requests, and shuts the target down. */
#include "internal.h"

#include "runner/plugin/plugin.h"

#include <stdlib.h>
#include <unistd.h>

static struct trial *open_trial(const struct assignment *assignment)
{
    const struct worker *worker = assignment->worker;
    struct settings *settings = keep(sizeof *settings);
    *settings = *assignment->settings;
    struct trial *trial = keep(sizeof *trial);
    trial->settings = settings;
    trial->lane_count = 1;
    trial->algorithm = worker->channel->algorithm;
    if (worker->gpu >= 0) settings->device->choose_gpu(worker->gpu);
    open_plugins();
    struct subject *subject = &trial->lanes->subject;
    load_subject(subject, settings, assignment->facts);
    if (assignment->facts) {
        fit_to_machine(settings, assignment->facts);
        fit_excuse(settings, assignment->facts);
    }
    subject->device.share_bytes = device_memory_limit(settings, &subject->device);
    trial->memory_limit = case_memory_limit(settings, &subject->device);
    /* Cases that are timed wait for each other, so the slowest must be able to use all cores. */
    set_thread_limit(core_count() / (settings->is_for_timing ? 1 : settings->jobs));
    watch_for_late_files(&worker->channel->late_files);
    if (assignment->facts) assignment->facts->threads = count_threads(subject);
    return trial;
}

/* A call that overran its limit may have been compiling or tuning. Whether it was shows when the
 * case is run again at once, with the usual limit. */
static void answer(struct trial *trial, struct channel *channel, const struct request *request,
                   struct result *result)
{
    channel->has_overrun = false;
    perform(trial, request, result);
    if (!channel->has_overrun) return;
    if (request->task == TASK_CHECK && result->judgement.verdict == VERDICT_PASS) {
        channel->is_second_try = true;
        perform(trial, request, result);
        channel->is_second_try = false;
    }
    result->had_slow_first_call = true;
}

static _Noreturn void shut_down(struct trial *trial)
{
    release_chain(trial);
    destroy_object(&trial->lanes->subject, &trial->lanes->memory);
    while (trial->lane_count > 1)
        destroy_handle(&trial->lanes[--trial->lane_count].subject);
    const struct deadline deadline = {STAGE_SHUTDOWN, (float)patience_of(trial->settings)};
    set_deadline(deadline);
    unload_subject(&trial->lanes->subject);
    set_deadline(deadline);
    exit(EXIT_ALL_WELL);
}

void serve_requests(void *context)
{
    const struct assignment *assignment = context;
    struct channel *channel = assignment->worker->channel;
    sem_t *bell = assignment->worker->process.bell;
    struct trial *trial = open_trial(assignment);
    begin_own_work(trial);
    note_late_files();
    end_task_output();
    channel->is_loaded = true;
    sem_post(bell);
    for (uint64_t count = 0;; count++) {
        /* A library's timer may interrupt the wait. */
        while (sem_wait(&channel->request_count)) {
        }
        const struct request request = channel->requests[count % WINDOW];
        if (request.task == TASK_END) shut_down(trial);
        struct result result;
        answer(trial, channel, &request, &result);
        note_late_files();
        end_task_output();
        channel->results[count % WINDOW] = result;
        channel->answered = count + 1;
        sem_post(bell);
        if (result.ends_worker) _exit(EXIT_ALL_WELL);
    }
}
