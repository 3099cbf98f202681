/* What is asked of a library before any case runs. Each question costs a child process. */
#pragma once

#include "internal.h"

/* errand.c */
struct errand_end {
    bool is_done, has_hung;
    int status;         /* as waitpid gives it, unless it is done or has hung */
    const char *output; /* the start of what it printed */
};
/* Runs the body in a child, for as long as a library may take to load. The body answers through
 * shared memory. */
struct errand_end run_errand(void (*body)(void *context), void *context, double patience);
/* Says how an errand ended that is not done. */
const char *describe_errand(struct errand_end end);

/* For an errand that loads a library: ends the program with the cause, unless it is done. */
void require_loaded(struct errand_end end, const char *name);

/* call.c: returns the call that was made, or null if the library exports none. */
const struct setup_call *ask_question(struct subject *subject,
                                      const struct confirmation *confirmation, char *answer,
                                      size_t size);
/* confirm.c: ends the process unless the library confirms its configuration. */
void confirm_configuration(struct subject *subject);
