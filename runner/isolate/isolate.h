/* Runs a user's code in a child process that cannot hang the program or outlive it.
 *
 * A keeper process stands between parent and child. It collects what the child prints, and when
 * the child or the parent ends, it kills everything that the child has started. The three talk
 * through shared memory, so it does not matter what the code does to its file descriptors. */
#pragma once

#include "runner/support/support.h"

#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/types.h>

/* What the child is doing. All stages but the first run a user's code. */
enum stage {
    STAGE_OWN_WORK,
    STAGE_LOADING,
    STAGE_CALL,
    STAGE_FAMILIAR_CALL, /* of a function that has no sizes, and has returned in this worker */
    STAGE_REPEATED_CALL, /* in other threads, in a graph, or for timing */
    STAGE_QUERY,
    STAGE_HANDLE,
    STAGE_DESTROYING,
    STAGE_REFERENCE,
    /* Calls that follow a plain one, which has passed. */
    STAGE_THREAD_COUNT,
    STAGE_SMALL_STACK,
    STAGE_FORKING,
    STAGE_FORK_PARENT,
    STAGE_FORK_CHILD,
    STAGE_OPENMP,
    STAGE_SHUTDOWN,
};

static inline bool follows_plain_call(enum stage stage)
{
    return stage >= STAGE_THREAD_COUNT && stage <= STAGE_OPENMP;
}

/* A stage, and the seconds that it may take. */
struct deadline {
    enum stage stage;
    float seconds;
};

enum { KEPT_OUTPUT_BYTES = 4096, CAUSE_BYTES = 80, REPORT_BYTES = 1024 };

/* The memory that parent, keeper and child share. */
struct watch {
    _Atomic pid_t child;                        /* or the copy that stands in for it */
    _Atomic struct deadline deadline, override; /* `override` applies if its seconds are not 0 */
    atomic_bool has_progressed;                 /* since the parent last looked */
    char crash_cause[CAUSE_BYTES];
    char crash_summary[REPORT_BYTES], crash_detail[REPORT_BYTES]; /* see note_crash_report */

    _Atomic uint64_t task; /* counts the child's tasks */
    uint64_t output_task;  /* the task that printed the output below */
    size_t output_length;  /* of all that it printed */
    char output[KEPT_OUTPUT_BYTES];

    atomic_bool must_end, has_ended;
    int status; /* as waitpid gives it */
};

/* How long the child has been at its current step. */
struct meter {
    struct deadline deadline;
    double spent, idle;
    double last_look, thread_seconds, process_seconds;
    bool has_sample;
};

struct process {
    /* The caller sets these. */
    sem_t *bell;       /* from make_bell; it is rung when the child ends */
    double patience;   /* seconds for loading, and for standing still in the runner's own code */
    bool shows_output; /* on standard error */

    pid_t keeper; /* 0 if there is no process */
    struct watch *watch;
    struct meter meter;
};

/* process.c, for the parent. */

/* Returns zeroed memory that later children see at the same address. Free it with munmap. */
void *share_memory(size_t bytes);
sem_t *make_bell(void);
/* A bell is a semaphore that children post. This returns when one does, when a signal comes, or
 * after a fraction of a second. */
void wait_for_bell(sem_t *bell);
/* The child starts in STAGE_LOADING. The body must not return. */
void start_process(struct process *process, void (*body)(void *context), void *context);
bool has_ended(struct process *process);
/* Kills the child, unless it has ended, and all that it started. Its watch can still be read. */
void end_process(struct process *process);
/* Adds "ended by SIGSEGV (Segmentation fault)" or "exited with status 1". */
void describe_status(struct text *text, int status);
/* Copies the start of what the child printed during its last task. */
void read_output(const struct process *process, char output[KEPT_OUTPUT_BYTES]);
/* Waits for the flag. If the child ends or hangs first, the program ends with an error that names
 * `what` was being loaded. */
void await_loading(struct process *process, const atomic_bool *is_loaded, struct place place,
                   const char *what);

/* From this call on, SIGINT and SIGTERM only set stop_signal, which every wait heeds. */
void catch_stop_signals(void);
extern volatile sig_atomic_t stop_signal;

/* time_limits.c, for the parent. */

/* Brings the meter up to date, and says whether the child has overrun its deadline. */
bool is_late(struct process *process);
/* Returns the limit for one call, which is `timeout`, or the default if that is 0. `work` counts
 * bytes and operations. */
double call_seconds(double timeout, bool on_host, double work);
/* The same for STAGE_FAMILIAR_CALL. */
double familiar_call_seconds(double timeout);
/* The longer limit for a call that may have to compile or tune something. */
double first_call_seconds(double seconds);
/* The limit for loading and for shutting down. */
double patience_seconds(double timeout, bool on_host);

/* stages.c: says what the child was doing, as in "while loading". Returns null for a plain call of
 * the routine, which needs no explanation. */
const char *words_for_stage(enum stage stage);

/* child.c, for the child. In any other process these do nothing, except that they end a copy of
 * the child that the user's code has forked. */

/* Restarts the clock. Returns the deadline that it replaces. */
struct deadline set_deadline(struct deadline deadline);
/* Sets a deadline that applies whatever other threads set. A call with zero seconds removes it. */
void override_deadline(struct deadline deadline);
/* Restarts the clock. It is cheap enough for an inner loop. */
void note_progress(void);
/* Tells the parent why the child is about to crash. A signal handler may call this. */
void note_crash_cause(const char *cause);
/* The same, for a crash that the child can describe in full, in place of its signal and output. */
void note_crash_report(const char *summary, const char *detail);
/* Runs the body in a forked copy of the child, which is watched in the child's place. If the copy
 * ends before the body has returned, the child ends in the same way. */
void run_in_forked_copy(void (*body)(void *context), void *context);
/* What is printed after this belongs to the next task. */
void end_task_output(void);
