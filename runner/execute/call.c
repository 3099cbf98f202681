/* Calls the library through libffi. */
#include "survey.h"

#include <dlfcn.h>
#include <ffi.h>
#include <stdlib.h>
#include <string.h>

union slot {
    const void *pointer;
    void *event;
    int32_t narrow;
    int64_t wide;
    ffi_sarg returned;
    double parts[2];
    char letter;
};

struct call {
    ffi_type *types[MAX_ACTUALS];
    void *addresses[MAX_ACTUALS];
    union slot slots[MAX_ACTUALS];
    union slot pointees[MAX_ACTUALS];
    char *arrays[MAX_ACTUALS]; /* for the actuals that have copies */
    unsigned count;
    void *function;
    ffi_type *returns;
    union slot returned;
};

static ffi_type *type_of(enum element element)
{
    static ffi_type *const integers[2][9] = {{[1] = &ffi_type_uint8,
                                              [2] = &ffi_type_uint16,
                                              [4] = &ffi_type_uint32,
                                              [8] = &ffi_type_uint64},
                                             {[1] = &ffi_type_sint8,
                                              [2] = &ffi_type_sint16,
                                              [4] = &ffi_type_sint32,
                                              [8] = &ffi_type_sint64}};
    const struct element_type *type = &element_types[element];
    if (type->passing != PASS_FLOAT) return integers[type->passing == PASS_SIGNED][type->bytes];
    /* Complex numbers are passed as structures, as CUDA declares them. C's own complex types are
     * passed the same way. */
    static ffi_type *floats[] = {&ffi_type_float, &ffi_type_float, NULL};
    static ffi_type *doubles[] = {&ffi_type_double, &ffi_type_double, NULL};
    static ffi_type pairs[] = {{.type = FFI_TYPE_STRUCT, .elements = floats},
                               {.type = FFI_TYPE_STRUCT, .elements = doubles}};
    ffi_type *pair = &pairs[real_of(element) == ELEMENT_D];
    return element_types[element].parts == 2 ? pair : pair->elements[0];
}

static struct location location_of(const struct actual *actual, const struct memory *memory)
{
    return moved_by(memory->locations[actual->buffer], actual->number);
}

/* `memory` is null for set-up calls and queries, whose operands are all null. */
static union slot slot_for(const struct actual *actual, struct subject *subject,
                           struct memory *memory)
{
    union slot slot = {0};
    switch (actual->kind) {
    case ACTUAL_NULL:
    case ACTUAL_EVENT: break;
    case ACTUAL_INTEGER:
        /* A 32-bit integer has junk in the other half of its slot, so that a library built for
         * 64-bit integers cannot pass by luck. */
        slot.wide = actual->element == ELEMENT_INT64 ? actual->number : -1;
        if (actual->element == ELEMENT_INT32) slot.narrow = (int32_t)actual->number;
        break;
    case ACTUAL_LETTER: slot.letter = (char)actual->number; break;
    case ACTUAL_SCALAR:
        wide_store(&slot, actual->element,
                   (struct blassay_number){actual->scalar.re, actual->scalar.im});
        break;
    case ACTUAL_BUFFER:
        if (!memory) break;
        slot.pointer = actual->has_offset ? memory->locations[actual->buffer].buffer
                                          : pointer_to(location_of(actual, memory));
        break;
    case ACTUAL_OFFSET:
        if (!memory) break;
        slot.wide = (int64_t)(location_of(actual, memory).offset / actual->unit_bytes);
        break;
    case ACTUAL_HANDLE: slot.pointer = subject->handle; break;
    case ACTUAL_NEW_HANDLE: slot.pointer = &subject->handle; break;
    case ACTUAL_OBJECT: slot.pointer = memory ? memory->object.pointer : NULL; break;
    case ACTUAL_NEW_OBJECT: slot.pointer = memory ? &memory->object.pointer : NULL; break;
    case ACTUAL_STREAM: slot.pointer = subject->device.stream; break;
    case ACTUAL_TEXT: slot.pointer = actual->text; break;
    }
    return slot;
}

static char *array_of(const struct actual *actual, const union slot *value)
{
    const size_t bytes = actual->kind == ACTUAL_LETTER ? 1 : element_types[actual->element].bytes;
    char *array = calloc(actual->copies, bytes);
    if (!array) fatal("out of memory");
    for (int64_t i = 0; i < actual->copies; i++)
        memcpy(array + i * bytes, value, bytes);
    return array;
}

static void prepare_call(struct call *call, const struct actuals *actuals, struct subject *subject,
                         struct memory *memory)
{
    call->count = actuals->count;
    for (int i = 0; i < actuals->count; i++) {
        const struct actual *actual = &actuals->all[i];
        call->pointees[i] = slot_for(actual, subject, memory);
        call->slots[i] =
            actual->by_reference ? (union slot){.pointer = &call->pointees[i]} : call->pointees[i];
        if (actual->copies > 1)
            call->slots[i].pointer = call->arrays[i] = array_of(actual, &call->pointees[i]);
        call->types[i] = is_number_by_value(actual) ? type_of(actual->element) : &ffi_type_pointer;
        call->addresses[i] = &call->slots[i];
    }
}

static void make_call(void *context)
{
    struct call *call = context;
    ffi_cif interface;
    if (ffi_prep_cif(&interface, FFI_DEFAULT_ABI, call->count, call->returns, call->types) !=
        FFI_OK)
        fatal("libffi cannot make this call");
    ffi_call(&interface, FFI_FN(call->function), &call->returned, call->addresses);
}

/* The runner waits for the whole stream, so it has no use for an event that a call hands back. */
static void release_events(const struct call *call, const struct actuals *actuals,
                           const struct device *device)
{
    for (int i = 0; device->kind->has_events && i < actuals->count; i++) {
        if (actuals->all[i].kind == ACTUAL_EVENT && call->pointees[i].event)
            device->release_event(call->pointees[i].event);
    }
}

/* Makes a set-up call. Returns false if the library does not export the function. */
static bool invoke(struct call *call, struct subject *subject, const struct setup_call *setup,
                   ffi_type *returns)
{
    *call = (struct call){.function = dlsym(subject->library, setup->symbol), .returns = returns};
    if (!call->function) return false;
    struct actuals actuals;
    struct setup_call outer = *setup;
    struct argument inner_result = {SOURCE_INT};
    if (setup->inner) {
        struct call inner;
        if (!invoke(&inner, subject, setup->inner, &ffi_type_sint)) return false;
        inner_result.number = (int)inner.returned.returned;
        outer.arguments = &inner_result;
        outer.argument_count = 1;
    }
    list_setup_actuals(&actuals, &outer);
    prepare_call(call, &actuals, subject, NULL);
    make_call(call);
    return true;
}

void make_setup_calls(struct subject *subject, const struct setup_calls *calls)
{
    const struct target *target = subject->target;
    for (const struct setup_call *setup = calls->calls; setup < calls->calls + calls->count;
         setup++) {
        struct call call;
        if (!invoke(&call, subject, setup, &ffi_type_sint))
            fatal_at(setup->place, "the library does not export %s", setup->symbol);
        const int status = (int)call.returned.returned;
        if (target->errors != ERRORS_STATUS || is_status(target, STATUS_SUCCESS, status)) continue;
        /* The status is printed before the library is asked for its message. The handle may be null
         * here, and not every library survives that. */
        fprintf(stderr, "%s:%d:%d: %s returned %d", setup->place.file, setup->place.line,
                setup->place.column, setup->source, status);
        char reason[NAME_BYTES];
        ask_subject(subject, target->message_symbol, reason, sizeof reason);
        fprintf(stderr, "%s%s\n", *reason ? ": " : "", reason);
        exit(EXIT_TROUBLE);
    }
}

/* Makes the first of the calls that the library exports, and returns it or null. The answer is what
 * it stores, or else what it returns. */
static const struct setup_call *ask(struct subject *subject, const struct setup_calls *calls,
                                    bool returns_number, char *answer, size_t size)
{
    *answer = '\0';
    for (const struct setup_call *setup = calls->calls; setup < calls->calls + calls->count;
         setup++) {
        struct call call;
        if (!invoke(&call, subject, setup, returns_number ? &ffi_type_sint : &ffi_type_pointer))
            continue;
        struct text text = {0};
        for (size_t i = 0; i < setup->argument_count; i++) {
            if (setup->arguments[i].source == SOURCE_VERSION)
                text_add(&text, "%s%d", text.length ? "." : "", call.pointees[i].narrow);
            if (setup->arguments[i].source == SOURCE_NEW_TEXT)
                text_put(&text, setup->arguments[i].text);
        }
        if (!text.length && returns_number) text_add(&text, "%d", (int)call.returned.returned);
        if (!text.length && call.returned.pointer) text_put(&text, call.returned.pointer);
        copy_printable(answer, size, text.chars);
        return setup;
    }
    return NULL;
}

void read_version(struct subject *subject, char *version, size_t size)
{
    ask(subject, &subject->target->version, false, version, size);
}

const struct setup_call *ask_question(struct subject *subject,
                                      const struct confirmation *confirmation, char *answer,
                                      size_t size)
{
    return ask(subject, &confirmation->calls, confirmation->is_number, answer, size);
}

/* Puts a returned value where a result passed by pointer would be. */
static void store_returned(const struct plan *plan, const struct memory *memory,
                           union slot returned)
{
    const int index = plan->call.routine->return_value;
    const struct operand *result = &plan->operands[index];
    char *address = pointer_to(memory->locations[result->buffer]) + result->base;
    if (is_index(plan->call.routine, index, plan->call.numbers))
        wide_store(address, result->element, (struct blassay_number){returned.returned, 0});
    else
        memcpy(address, &returned, element_types[result->element].bytes);
}

void set_pointer_mode(struct subject *subject, const struct plan *plan)
{
    const int mode = (int)plan->call.numbers[KEY_POINTER_MODE];
    if (subject->pointer_mode == mode) return;
    subject->pointer_mode = mode;
    make_setup_calls(subject, &subject->target->pointer_modes[mode]);
}

static struct reply call_binding(struct subject *subject, void *function, const struct plan *plan,
                                 const struct binding *binding, struct memory *memory,
                                 int64_t *answers)
{
    struct actuals actuals;
    list_actuals(&actuals, plan, binding, subject->target);
    const struct operand *result = actuals.returned < 0 ? NULL : &plan->operands[actuals.returned];
    struct call call = {.function = function,
                        .returns = result ? type_of(result->element) : &ffi_type_sint};
    prepare_call(&call, &actuals, subject, memory);
    struct reply reply = {.expected_position = actuals.position_at_fault};
    watch_for_complaints(make_call, &call, (int)plan->call.numbers[KEY_API], &reply);
    reply.changed = changed_arithmetic();
    for (int i = 0; i < actuals.count; i++)
        free(call.arrays[i]);
    release_events(&call, &actuals, &subject->device);
    /* A query has no memory. */
    if (memory && result && result->written) store_returned(plan, memory, call.returned);
    reply.status = (int)call.returned.returned;
    for (int i = 0; answers && i < actuals.count; i++) {
        if (actuals.all[i].answer)
            answers[actuals.all[i].answer - 1] =
                (int64_t)wide_load(&call.pointees[i], actuals.all[i].element).re;
    }
    return reply;
}

static void *require_function(const struct subject *subject, const struct plan *plan,
                              const struct binding *binding)
{
    struct text symbol;
    void *function = find_function(subject, plan, binding, &symbol);
    if (!function) fatal("the library does not export %s", symbol.chars);
    return function;
}

struct reply call_query(struct subject *subject, struct plan *plan)
{
    struct test_case *test = &plan->call;
    const struct binding *query = plan->binding->query;
    int64_t answers[MAX_PARAMETERS];
    memcpy(answers, test->numbers, sizeof answers);
    set_pointer_mode(subject, plan);
    const struct reply reply =
        call_binding(subject, require_function(subject, plan, query), plan, query, NULL, answers);
    /* If the suite states a size, the library's answer does not replace it. */
    for (int i = 0; i < test->routine->parameter_count; i++) {
        if (test->values[i].kind == VALUE_UNSET) test->numbers[i] = answers[i];
    }
    derive_numbers(test);
    return reply;
}

struct reply call_routine(struct subject *subject, void *function, const struct plan *plan,
                          struct memory *memory)
{
    const struct target *target = subject->target;
    const struct binding *create = plan->binding->create, *destroy = plan->binding->destroy;
    set_pointer_mode(subject, plan);
    if (plan->binding->adapter) return call_adapter(subject, function, plan, memory);
    if (create && !memory->object.is_made) {
        const struct reply reply = call_binding(subject, require_function(subject, plan, create),
                                                plan, create, memory, NULL);
        if (was_refused(target, &reply)) return reply;
        memory->object.is_made = true;
        memory->object.destroy = destroy ? require_function(subject, plan, destroy) : NULL;
        if (destroy) list_actuals(&memory->object.actuals, plan, destroy, target);
    }
    return call_binding(subject, function, plan, plan->binding, memory, NULL);
}

void destroy_object(struct subject *subject, struct memory *memory)
{
    if (memory->object.is_made && memory->object.destroy) {
        struct call call = {.function = memory->object.destroy, .returns = &ffi_type_sint};
        prepare_call(&call, &memory->object.actuals, subject, memory);
        const struct deadline before = begin_side_call(subject, STAGE_DESTROYING);
        make_call(&call);
        release_events(&call, &memory->object.actuals, &subject->device);
        set_deadline(before);
    }
    if (memory->object.is_made && memory->object.release) {
        const struct deadline before = begin_side_call(subject, STAGE_DESTROYING);
        memory->object.release(&memory->object.invocation);
        set_deadline(before);
    }
    memory->object.is_made = false;
    memory->object.destroy = NULL;
    memory->object.release = NULL;
    memory->object.pointer = NULL;
}
