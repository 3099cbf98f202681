/* The stages in words, for the messages about a crash or a hang. */
#include "internal.h"

const char *words_for_stage(enum stage stage)
{
    static const char *const words[] = {
        [STAGE_OWN_WORK] = "between calls",
        [STAGE_LOADING] = "while loading",
        [STAGE_QUERY] = "when asked for a message or a kernel",
        [STAGE_HANDLE] = "while creating or destroying a handle",
        [STAGE_DESTROYING] = "in the binding's destroy",
        [STAGE_REFERENCE] = "in the plugin's reference",
        [STAGE_THREAD_COUNT] = "after a change of the thread count",
        [STAGE_SMALL_STACK] = "on a small stack",
        [STAGE_FORKING] = "during a fork",
        [STAGE_FORK_PARENT] = "in the parent after a fork",
        [STAGE_FORK_CHILD] = "in the child of a fork",
        [STAGE_OPENMP] = "inside an OpenMP region",
        [STAGE_SHUTDOWN] = NULL,
    };
    /* The stage is read from memory that a library may have overwritten. */
    return words[stage % COUNT_OF(words)];
}
