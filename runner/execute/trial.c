/* Carries out one task in a worker: it plans the call, fills the operands, calls the library and
 * checks the result. */
#include "internal.h"

#include <string.h>

/* The runner's own work is hundreds of times faster than this limit assumes. The limit exists only
 * to end a library's signal handler that never returns. */
enum { LEAST_OWN_SECONDS = 60, OWN_WORK_PER_SECOND = 100000 };

void allow_time(const struct trial *trial, enum stage stage, double work)
{
    const struct settings *settings = trial->settings;
    const double seconds = stage == STAGE_FAMILIAR_CALL
                               ? familiar_call_seconds(settings->timeout)
                               : call_seconds(settings->timeout, settings->target->on_host, work);
    set_deadline((struct deadline){stage, (float)seconds});
}

static struct deadline own_deadline(const struct trial *trial)
{
    const double least = fmax(LEAST_OWN_SECONDS, patience_of(trial->settings));
    return (struct deadline){STAGE_OWN_WORK,
                             (float)(least + floor(trial->work / OWN_WORK_PER_SECOND))};
}

void begin_own_work(const struct trial *trial)
{
    set_deadline(own_deadline(trial));
}

double work_of(const struct plan *plan)
{
    return (double)plan->piece_bytes +
           (plan->ruling.outcome == OUTCOME_RESULT ? floating_point_operations(plan) : 0);
}

void fail_by_device(struct result *result, const char *error)
{
    fail_case(&result->judgement, VERDICT_CRASH, error, "the device failed with %s", error);
    result->ends_worker = true;
}

bool finish_work(const struct trial *trial)
{
    const struct device *device = &trial->lanes->subject.device;
    const char *error = device->wait(device->stream);
    begin_own_work(trial);
    if (error) fail_by_device(trial->result, error);
    return !error;
}

bool reserve_or_skip(struct trial *trial, struct lane *lane, const struct plan *plan)
{
    destroy_object(&lane->subject, &lane->memory);
    trial->work = fmax(trial->work, work_of(plan));
    begin_own_work(trial);
    if (reserve_memory(&lane->memory, plan, &lane->subject.device, trial->settings->exact_memory))
        return true;
    struct text size = {0};
    text_put(&size, "no room for ");
    text_add_bytes(&size, (double)plan->image_bytes);
    omit_case(&trial->plan, OMITTED_FOR_MEMORY, size.chars);
    return false;
}

static bool has_memory_changed(const struct plan *plan, struct images images)
{
    for (const struct piece *piece = plan->pieces; piece < plan->pieces + plan->piece_count;
         piece++) {
        if (memcmp(images.before + piece->from, images.after + piece->from,
                   piece->to - piece->from) != 0)
            return true;
    }
    return false;
}

/* This is asked after a wrong reply. If an illegal call went ahead, nothing is promised about
 * memory. If a legal call was refused and changed nothing, the missing result is not a second
 * fault. */
static bool is_memory_worth_checking(const struct target *target, const struct plan *plan,
                                     const struct reply *reply, struct images images)
{
    if (plan->ruling.outcome == OUTCOME_REFUSAL) return was_refused(target, reply);
    return !was_refused(target, reply) || has_memory_changed(plan, images);
}

/* A plugin's reference gets as much time for each element as a library gets for a call. A short
 * --timeout is meant for the library, so it does not take away the time that large operands
 * need. */
static struct deadline deadline_for_checking(const struct trial *trial, const struct plan *plan)
{
    if (!plan->call.routine->is_from_plugin) return own_deadline(trial);
    const double for_size = call_seconds(0, true, work_of(plan)) - call_seconds(0, true, 0),
                 least = fmax(call_seconds(trial->settings->timeout, true, 0), 0.5);
    return (struct deadline){STAGE_REFERENCE, (float)(least + for_size)};
}

/* References count indices from 1. One that the call has not written stays as it is. */
static void count_from_one(const struct plan *plan, struct images images)
{
    const int index = plan->call.routine->return_value;
    const struct operand *result = &plan->operands[index];
    for (int64_t item = 0; result->buffer >= 0 && item < result->items; item++) {
        char *after = view_of(plan, index, images.after, item).first;
        if (memcmp(images.before + (after - images.after), after,
                   element_types[result->element].bytes) != 0)
            wide_store(after, result->element,
                       (struct blassay_number){wide_load(after, result->element).re + 1, 0});
    }
}

void judge_call(struct trial *trial, struct plan *plan, const struct memory *memory,
                const struct subject *subject, const struct reply *reply)
{
    const struct settings *settings = trial->settings;
    struct judgement *judgement = &trial->result->judgement;
    judge_reply(subject, plan, reply, judgement);
    if (plan->ruling.outcome == OUTCOME_SKIP || reply->was_abandoned) return;
    /* Other threads may be making calls meanwhile, and their deadlines must not apply to the
     * checking. */
    override_deadline(deadline_for_checking(trial, plan));
    if (gives_index_from_zero(plan, subject->target)) count_from_one(plan, memory->images);
    const bool is_checked = judgement->verdict == VERDICT_PASS ||
                            is_memory_worth_checking(subject->target, plan, reply, memory->images);
    if (settings->check_and_dump) {
        struct judgement copy = *judgement;
        settings->check_and_dump(&trial->test, plan, memory->images,
                                 is_checked ? judgement : &copy);
    } else if (is_checked) {
        check_memory(plan, memory->images, settings->item_limit, judgement);
    }
    override_deadline((struct deadline){0});
}

int64_t data_seed_of(const struct test_case *test, uint64_t run_seed)
{
    if (test->named & WIDE_BIT(KEY_DATA_SEED)) return test->numbers[KEY_DATA_SEED];
    struct text id;
    spell_id(&id, test);
    return (int64_t)(hash_text(id.chars) ^ scramble(run_seed));
}

static bool has_operands_of(const struct test_case *call, enum element real)
{
    for (int i = 0; i < call->routine->parameter_count; i++) {
        if (is_operand(&call->routine->parameters[i]) &&
            real_of(element_of(call->routine, i, call->numbers)) == real)
            return true;
    }
    return false;
}

static void skip_if_device_is_unable(struct plan *plan, const struct device *device)
{
    const int64_t *numbers = plan->call.numbers;
    const struct {
        bool is_needed;
        const char *name;
    } needs[ABILITY_COUNT] = {
        [ABILITY_GUARD_PAGES] = {has_guard_pages(&plan->call), "guard pages"},
        [ABILITY_SPARSE_MEMORY] = {numbers[KEY_SPARSE], "sparse memory"},
        [ABILITY_READ_ONLY_PAGES] = {numbers[KEY_READ_ONLY], "read-only pages"},
        [ABILITY_DELAYED_STREAM] = {numbers[KEY_LAUNCH] == LAUNCH_QUEUED, "way to delay a stream"},
        [ABILITY_GRAPHS] = {numbers[KEY_LAUNCH] >= LAUNCH_GRAPH, "graphs"},
    };
    for (int i = 0; i < ABILITY_COUNT && plan->ruling.outcome != OUTCOME_SKIP; i++) {
        if (needs[i].is_needed && !device_can(device->kind, i))
            skip_case(plan, NULL, "the %s device has no %s", device->kind->name, needs[i].name);
    }
    if (plan->ruling.outcome == OUTCOME_SKIP) return;
    if (device->lacks_double && has_operands_of(&plan->call, ELEMENT_D))
        skip_case(plan, NULL, "the device has no double precision");
    if (device->lacks_half && has_operands_of(&plan->call, ELEMENT_HALF))
        skip_case(plan, NULL, "the device has no half precision");
}

void *plan_and_find(const struct subject *subject, struct plan *plan, const struct test_case *test)
{
    plan->ruling.outcome = OUTCOME_RESULT;
    plan->omitted = OMITTED_NONE;
    plan_call(plan, test, subject->target);
    if (!plan->binding) return NULL;
    /* A missing function replaces any other reason to skip, because none of its cases can run. */
    struct text symbol;
    void *function = find_function(subject, plan, plan->binding, &symbol);
    const struct binding *const side_calls[] = {plan->binding->create, plan->binding->destroy,
                                                plan->binding->query};
    for (size_t i = 0; function && i < COUNT_OF(side_calls); i++) {
        if (side_calls[i] && !find_function(subject, plan, side_calls[i], &symbol)) function = NULL;
    }
    if (!function) skip_case(plan, symbol.chars, "the library does not export the function");
    skip_if_device_is_unable(plan, &subject->device);
    return plan->ruling.outcome == OUTCOME_SKIP ? NULL : function;
}

void spare_slow_device(const struct trial *trial, struct plan *plan)
{
    if (plan->ruling.outcome != OUTCOME_SKIP && !trial->settings->timeout &&
        trial->lanes->subject.device.kind->is_slow)
        omit_if_too_slow(plan);
}

/* A CPU function without sizes, such as rotmg, does little work. Once it has returned, it has no
 * other shape to compile or tune for. */
static enum stage stage_of_plain_call(struct trial *trial)
{
    const struct routine *routine = trial->plan.call.routine;
    if (!trial->settings->target->on_host || routine->is_from_plugin) return STAGE_CALL;
    for (int i = 0; i < routine->parameter_count; i++) {
        if (has_role(routine, i, BLASSAY_SIZE) || has_role(routine, i, BLASSAY_LIST))
            return STAGE_CALL;
    }
    return is_new_hash(&trial->sizeless_functions, scramble((uintptr_t)trial->function))
               ? STAGE_CALL
               : STAGE_FAMILIAR_CALL;
}

static void check_plain_call(struct trial *trial)
{
    const struct plan *plan = &trial->plan;
    struct lane *lane = trial->lanes;
    if (!reserve_or_skip(trial, lane, plan)) return;
    fill_memory(&lane->memory, plan, trial->seed);
    explain_faults(trial, plan);
    trial->passed_image = 0;
    if (chooses_algorithms(&plan->call))
        check_algorithms(trial);
    else
        check_call(trial, stage_of_plain_call(trial), 0);
}

/* Libraries have faster kernels for an offset of 0, and so both ways are checked. Only in this one
 * is there a guard before each operand. */
static void check_call_at_offsets(struct trial *trial)
{
    if (trial->settings->exact_memory || trial->settings->is_for_timing) return;
    trial->lanes->memory.wants_one_buffer = true;
    check_plain_call(trial);
    trial->lanes->memory.wants_one_buffer = false;
    qualify_failure(&trial->result->judgement, AT_AN_OFFSET);
}

static void check_case(struct trial *trial, const struct test_case *test)
{
    const struct subject *subject = &trial->lanes->subject;
    struct result *result = trial->result;
    const int64_t *numbers = test->numbers;
    trial->seed = scramble(data_seed_of(test, trial->settings->seed));
    const uint64_t byte_limit = trial->memory_limit / numbers[KEY_THREADS];
    plan_layout(&trial->plan, test, byte_limit);
    ask_for_sizes(trial, &trial->plan, test, byte_limit);
    spare_slow_device(trial, &trial->plan);
    if (is_going_well(trial) && numbers[KEY_DIRTY]) make_dirty(trial);
    if (is_going_well(trial)) check_plain_call(trial);
    if (is_going_well(trial) && trial->plan.passes_offsets) check_call_at_offsets(trial);
    if (is_going_well(trial) && numbers[KEY_REBATCHED]) check_rebatched(trial);
    if (is_going_well(trial) && numbers[KEY_LAUNCH] != LAUNCH_DIRECT) check_launch(trial);
    if (is_going_well(trial)) check_callers(trial);
    explain_faults(trial, NULL);
    blame_algorithm(&result->judgement, trial->algorithm);
    *trial->algorithm = '\0';
    if (!is_going_well(trial)) return;

    if (subject->changed_by_loading) {
        fail_case(&result->judgement, VERDICT_FAIL,
                  "loading changed the floating-point control state",
                  "loading the library leaves the program with %s", subject->changed_by_loading);
        result->judgement.evidence.kind = EVIDENCE_ARITHMETIC;
    }
    result->bytes = bytes_moved(&trial->plan);
    result->operations = floating_point_operations(&trial->plan);
    ask_subject(subject, subject->target->kernel_symbol, result->kernel, sizeof result->kernel);
}

static void check_request(struct trial *trial, const struct request *request)
{
    struct test_case *test = &trial->test;
    struct lane *lane = trial->lanes;
    resolve_case(request->entry, request->index, trial->settings->target, test);
    release_chain(trial);
    trial->originals.is_current = false;
    /* The cases that the worker has run before must not change the order that this one meets. */
    if (lane->subject.device.restart_order)
        lane->subject.device.restart_order(data_seed_of(test, trial->settings->seed));
    if (test->entry->steps) {
        check_chain(trial, test);
    } else {
        const struct test_case call = with_asked_algorithms(test);
        trial->function = plan_and_find(&lane->subject, &trial->plan, &call);
        if (trial->function) check_case(trial, test);
    }
    /* The objects are destroyed now, so that a crash or a hang in doing so is blamed on this case
     * and not on the next. */
    if (trial->settings->is_for_timing || trial->result->ends_worker) return;
    destroy_chain_objects(trial);
    destroy_object(&lane->subject, &lane->memory);
}

void perform(struct trial *trial, const struct request *request, struct result *result)
{
    *result = (struct result){0};
    trial->result = result;
    trial->work = 0;
    begin_own_work(trial);
    if (request->task == TASK_TIME || request->task == TASK_TIME_COLD ||
        request->task == TASK_TIME_COPY) {
        time_calls(trial, request);
        return;
    }
    if (request->task == TASK_PROBE)
        probe_width(trial, &request->probe);
    else
        check_request(trial, request);
    result->outcome = trial->plan.ruling.outcome;
    if (result->outcome != OUTCOME_SKIP || has_failed(&result->judgement)) return;
    fail_case(&result->judgement, VERDICT_SKIP, trial->plan.skip_summary, "%s",
              trial->plan.skip_detail);
    result->judgement.omitted = trial->plan.omitted;
}
