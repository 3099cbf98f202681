/* A worker process as its parent sees it: requests go in, and results or a bad end come out. */
#include "internal.h"

#include <string.h>
#include <sys/mman.h>

void start_worker(struct worker *worker, const struct settings *settings,
                  struct subject_facts *facts)
{
    if (worker->channel) munmap(worker->channel, sizeof *worker->channel);
    worker->channel = share_memory(sizeof *worker->channel);
    sem_init(&worker->channel->request_count, true, 0);
    worker->sent = worker->received = 0;
    worker->files_taken = 0;
    worker->process.patience = patience_of(settings);
    worker->process.shows_output = settings->show_output;
    start_process(&worker->process, serve_requests, &(struct assignment){worker, settings, facts});
}

void send_request(struct worker *worker, const struct request *request)
{
    worker->channel->requests[worker->sent++ % WINDOW] = *request;
    sem_post(&worker->channel->request_count);
}

bool has_result(const struct worker *worker)
{
    return worker->channel->answered > worker->received;
}

void receive_result(struct worker *worker, struct result *result)
{
    *result = worker->channel->results[worker->received++ % WINDOW];
    if (result->ends_worker) end_process(&worker->process);
}

void end_hung_worker(struct worker *worker, struct judgement *how)
{
    const struct meter *meter = &worker->process.meter;
    const char *circumstance = words_for_stage(meter->deadline.stage);
    struct text summary = {0}, detail = {0};
    text_put(&summary, NO_ANSWER);
    if (circumstance) text_add(&summary, ": %s", circumstance);
    if (circumstance || meter->deadline.stage == STAGE_SHUTDOWN)
        text_add(&detail, "it hung%s%s: ", circumstance ? " " : "",
                 circumstance ? circumstance : "");
    text_add(&detail, "no answer within %g s",
             meter->spent > meter->deadline.seconds ? meter->deadline.seconds
                                                    : worker->process.patience);
    if (worker->channel->is_second_try) text_put(&detail, ", even after a first call had ended");
    fail_case(how, VERDICT_TIMEOUT, summary.chars, "%s", detail.chars);
    end_process(&worker->process);
    blame_algorithm(how, worker->channel->algorithm);
}

/* A cause that was noted after the report, such as an operand's guard page, gives a more exact
 * summary. The library may have written over the report, so it is made safe here. */
static void take_crash_report(const struct watch *watch, const char *exact_summary,
                              const char *circumstance, struct judgement *how)
{
    char summary[SUMMARY_BYTES];
    copy_printable(summary, sizeof summary, exact_summary ? exact_summary : watch->crash_summary);
    fail_case(how, VERDICT_CRASH, summary, "%.*s%s%s", REPORT_BYTES, watch->crash_detail,
              circumstance ? LINE_BREAK : "", circumstance ? circumstance : "");
    scrub_text(how->detail);
}

void describe_crash(const struct worker *worker, struct judgement *how)
{
    const struct watch *watch = worker->process.watch;
    const struct deadline override = watch->override, usual = watch->deadline;
    const char *circumstance = words_for_stage(override.seconds > 0 ? override.stage : usual.stage);
    char output[KEPT_OUTPUT_BYTES], said[DETAIL_BYTES], cause[CAUSE_BYTES];
    read_output(&worker->process, output);
    /* A sanitizer's report starts with a line of equals signs, which is dropped. */
    copy_printable(said, sizeof said, output + strspn(output, "=\n "));
    copy_printable(cause, sizeof cause, watch->crash_cause);

    struct text status = {0}, summary = {0};
    describe_status(&status, watch->status);
    text_put(&summary, status.chars);
    if (*cause || circumstance) text_add(&summary, ": %s", *cause ? cause : circumstance);
    if (*watch->crash_detail)
        take_crash_report(watch, *cause ? summary.chars : NULL, circumstance, how);
    else
        fail_case(how, VERDICT_CRASH, summary.chars, "%s%s%s%s%s", status.chars,
                  circumstance ? " " : "", circumstance ? circumstance : "", *said ? ": " : "",
                  said);
    blame_algorithm(how, worker->channel->algorithm);
}
