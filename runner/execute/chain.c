/* Runs the steps of a chain, which are queued one behind the other with no wait between them.
 * Copies on the stream save each step's operands before and after it, so that each step can be
 * checked as a call of its own. */
#include "internal.h"

#include <string.h>

struct link {
    struct plan plan;
    struct memory memory;
    void *function;
    struct reply reply;
    const int *names; /* see struct step */
};

/* A buffer that steps share by its name. */
struct named {
    /* The most bytes that any step needs before the buffer's start, and after it. */
    size_t guard, rest;
    void *allocation;
};

struct chain {
    struct link links[MAX_STEPS];
    struct named named[MAX_STEPS * MAX_PARAMETERS + 1];
};

void destroy_chain_objects(struct trial *trial)
{
    for (int i = 0; i < trial->step_count; i++)
        destroy_object(&trial->lanes->subject, &trial->chain->links[i].memory);
}

void release_chain(struct trial *trial)
{
    if (!trial->step_count) return;
    const struct device *device = &trial->lanes->subject.device;
    struct chain *chain = trial->chain;
    destroy_chain_objects(trial);
    for (int i = 0; i < trial->step_count; i++)
        release_memory(&chain->links[i].memory, device);
    for (size_t i = 0; i < COUNT_OF(chain->named); i++) {
        if (chain->named[i].allocation) device->release(chain->named[i].allocation);
        chain->named[i] = (struct named){0};
    }
    trial->step_count = 0;
}

/* Returns the operand's buffer if steps share it by name, or else -1. */
static int named_buffer(const struct link *link, int operand)
{
    return link->names[operand] ? link->plan.operands[operand].buffer : -1;
}

static void skip_as(struct plan *chain, const struct plan *step)
{
    skip_case(chain, NULL, "%s", step->skip_summary);
    memcpy(chain->skip_detail, step->skip_detail, sizeof chain->skip_detail);
    chain->omitted = step->omitted;
}

/* Returns false if the step must be skipped. */
static bool plan_link(struct trial *trial, const struct test_case *chain, int index)
{
    struct link *link = &trial->chain->links[index];
    struct test_case step;
    resolve_step(chain, index, trial->settings->target, &step);
    link->names = chain->entry->steps[index].buffers;
    link->function = plan_and_find(&trial->lanes->subject, &link->plan, &step);
    const uint64_t byte_limit = trial->memory_limit / (uint64_t)(2 * trial->step_count);
    if (link->function) plan_layout(&link->plan, &step, byte_limit);
    if (link->function) ask_for_sizes(trial, &link->plan, &step, byte_limit);
    if (has_failed(&trial->result->judgement)) return false;
    spare_slow_device(trial, &link->plan);
    if (link->plan.ruling.outcome == OUTCOME_SKIP) {
        skip_as(&trial->plan, &link->plan);
        return false;
    }
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        if (named_buffer(link, i) < 0) continue;
        const struct buffer *buffer = &link->plan.buffers[named_buffer(link, i)];
        struct named *own = &trial->chain->named[link->names[i]];
        own->guard = max64((int64_t)own->guard, (int64_t)buffer->guard);
        own->rest = max64((int64_t)own->rest, (int64_t)(buffer->end - buffer->start));
    }
    return true;
}

static bool place_link(struct link *link, struct named *named, const struct device *device,
                       bool exact)
{
    if (!reserve_memory(&link->memory, &link->plan, device, exact)) return false;
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        if (named_buffer(link, i) < 0) continue;
        struct named *own = &named[link->names[i]];
        if (!own->allocation) own->allocation = device->allocate(own->guard + own->rest + 1);
        if (!own->allocation) return false;
        place_buffer(&link->memory, &link->plan, named_buffer(link, i),
                     (struct location){own->allocation, own->guard});
    }
    return true;
}

double work_of_chain(const struct trial *trial)
{
    double work = 0;
    for (int i = 0; i < trial->step_count; i++)
        work += work_of(&trial->chain->links[i].plan);
    return work;
}

void call_chain(struct trial *trial)
{
    struct link *links = trial->chain->links;
    for (struct link *link = links; link < links + trial->step_count; link++)
        call_routine(&trial->lanes->subject, link->function, &link->plan, &link->memory);
}

struct placed_call step_of_chain(const struct trial *trial, int step)
{
    const struct link *link = &trial->chain->links[step];
    return (struct placed_call){&link->plan, &link->memory, link->names};
}

static void run_links(struct trial *trial, uint64_t seed)
{
    struct link *links = trial->chain->links;
    struct subject *subject = &trial->lanes->subject;
    /* The steps are filled from last to first, so that the first step to name a buffer decides what
     * it holds. */
    for (int i = trial->step_count - 1; i >= 0; i--) {
        fill_memory(&links[i].memory, &links[i].plan, scramble(scramble(seed) + i));
        upload(&links[i].memory, &links[i].plan, &subject->device);
    }
    allow_time(trial, STAGE_CALL, trial->work);
    for (struct link *link = links; link < links + trial->step_count; link++) {
        for (int i = 0; i < MAX_PARAMETERS; i++) {
            if (named_buffer(link, i) >= 0)
                snapshot(&link->memory, named_buffer(link, i), &subject->device);
        }
        link->reply = call_routine(subject, link->function, &link->plan, &link->memory);
        download(&link->memory, &link->plan, &subject->device);
    }
}

static void judge_links(struct trial *trial)
{
    struct result *result = trial->result;
    for (int i = 0; i < trial->step_count && is_going_well(trial); i++) {
        struct link *link = &trial->chain->links[i];
        judge_call(trial, &link->plan, &link->memory, &trial->lanes->subject, &link->reply);
        if (link->plan.ruling.outcome == OUTCOME_SKIP) skip_as(&trial->plan, &link->plan);
        struct text circumstance = {0};
        text_add(&circumstance, "in step %d, %s", i + 1, link->plan.call.routine->name);
        qualify_failure(&result->judgement, circumstance.chars);
        result->bytes += bytes_moved(&link->plan);
        result->operations += floating_point_operations(&link->plan);
    }
}

void check_chain(struct trial *trial, const struct test_case *test)
{
    trial->plan.ruling.outcome = OUTCOME_RESULT;
    trial->plan.omitted = OMITTED_NONE;
    if (!trial->chain) trial->chain = keep(sizeof *trial->chain);
    trial->step_count = test->entry->step_count;
    for (int i = 0; i < trial->step_count; i++) {
        if (!plan_link(trial, test, i)) return;
    }
    trial->work = work_of_chain(trial);
    begin_own_work(trial);
    for (int i = 0; i < trial->step_count; i++) {
        if (place_link(&trial->chain->links[i], trial->chain->named, &trial->lanes->subject.device,
                       trial->settings->exact_memory))
            continue;
        omit_case(&trial->plan, OMITTED_FOR_MEMORY, "no room for a step");
        return;
    }
    run_links(trial, data_seed_of(test, trial->settings->seed));
    if (finish_work(trial)) judge_links(trial);
}
