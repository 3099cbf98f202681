/* Whether a call that has overrun its limit is given more time.
 *
 * A library may compile or tune on the first call of any routine, type or shape, and again in each
 * new worker. From outside, that looks like a hang until it ends. So every call may have the longer
 * limit of a first call, until the library has shown that it hangs and has never shown that it is
 * slow at first. */
#include "internal.h"

enum { HANGS_TO_BELIEVE_OF_A_ROUTINE = 2, HANGS_TO_BELIEVE_OF_A_LIBRARY = 4 };

bool may_be_first_call(const struct first_calls *seen, const struct worker *worker,
                       const struct routine *routine, bool is_hang_expected)
{
    const struct meter *meter = &worker->process.meter;
    const enum stage stage = meter->deadline.stage;
    if (stage == STAGE_OWN_WORK || stage == STAGE_LOADING || stage == STAGE_SHUTDOWN ||
        meter->spent > first_call_seconds(meter->deadline.seconds))
        return false;
    if (stage == STAGE_REFERENCE) return !seen->has_reference_hung;
    if (stage == STAGE_CALL && worker->channel->is_second_try) return false;
    /* Nothing is being compiled if the same call has just passed, and now all threads sleep.
     * Threads that spin are given the time, because they are very slow when they have to share
     * cores. */
    if (follows_plain_call(stage) && meter->idle > meter->deadline.seconds / 2) return false;
    if (seen->has_slow_ones) return true;
    if (stage == STAGE_FAMILIAR_CALL) return false;
    if (is_hang_expected || seen->hangs >= HANGS_TO_BELIEVE_OF_A_LIBRARY) return false;
    return !routine ||
           seen->routines[routine->index].hangs <
               (seen->routines[routine->index].was_quick ? 1 : HANGS_TO_BELIEVE_OF_A_ROUTINE);
}

void learn_from_hang(struct first_calls *seen, const struct worker *worker,
                     const struct routine *routine)
{
    const struct meter *meter = &worker->process.meter;
    seen->has_reference_hung |= meter->deadline.stage == STAGE_REFERENCE;
    /* A call that may have been a first one, and was not given the longer limit, proves nothing. */
    const bool is_proof = worker->channel->has_overrun || worker->channel->is_second_try ||
                          meter->deadline.stage == STAGE_FAMILIAR_CALL;
    if (meter->deadline.stage == STAGE_REFERENCE || !is_proof) return;
    seen->hangs++;
    if (routine) seen->routines[routine->index].hangs++;
}

void learn_from_result(struct first_calls *seen, const struct result *result,
                       const struct routine *routine)
{
    seen->has_slow_ones |= result->had_slow_first_call;
    if (routine && result->outcome == OUTCOME_RESULT && !result->had_slow_first_call)
        seen->routines[routine->index].was_quick = true;
}
