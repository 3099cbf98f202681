/* Runs one short job with a user's code in a child process, and says how it ended. */
#include "survey.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

struct errand {
    void (*body)(void *context);
    void *context;
    sem_t *bell;
    atomic_bool *is_done;
};

static _Noreturn void carry_out(void *context)
{
    const struct errand *errand = context;
    errand->body(errand->context);
    /* This ends any copy of this process that the library has forked. */
    end_task_output();
    *errand->is_done = true;
    sem_post(errand->bell);
    _exit(EXIT_ALL_WELL);
}

struct errand_end run_errand(void (*body)(void *context), void *context, double patience)
{
    struct errand errand = {body, context, make_bell(), share_memory(sizeof(atomic_bool))};
    struct process process = {errand.bell, patience};
    start_process(&process, carry_out, &errand);
    while (!*errand.is_done && !has_ended(&process) && !stop_signal && !is_late(&process))
        wait_for_bell(process.bell);
    const bool is_running = !has_ended(&process);
    end_process(&process);
    if (stop_signal) fatal("interrupted");
    char output[KEPT_OUTPUT_BYTES];
    read_output(&process, output);
    const struct errand_end end = {*errand.is_done, is_running && !*errand.is_done,
                                   process.watch->status, keep_copy(output)};
    munmap(errand.is_done, sizeof *errand.is_done);
    return end;
}

const char *describe_errand(struct errand_end end)
{
    if (end.has_hung) return "it hung";
    char said[DETAIL_BYTES];
    copy_printable(said, sizeof said, end.output + strspn(end.output, "=\n "));
    struct text text = {0};
    describe_status(&text, end.status);
    return keep_text("it %s%s%s", text.chars, *said ? ": " : "", said);
}

void require_loaded(struct errand_end end, const char *name)
{
    if (end.is_done) return;
    if (!end.has_hung && end.status == W_EXITCODE(EXIT_TROUBLE, 0) && *end.output) {
        fputs(end.output, stderr);
        exit(EXIT_TROUBLE);
    }
    fatal("cannot load %s: %s", name, describe_errand(end));
}
