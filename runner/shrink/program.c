/* A C program that shows a failure without the runner: its heading and its calls. */
#include "program.h"

#include "runner/read/tree.h"

#include <inttypes.h>
#include <string.h>

static bool needs_xerbla(const struct finding *finding, const struct plan *plan,
                         const struct target *target)
{
    return target->errors == ERRORS_XERBLA && (finding->judgement.evidence.kind == EVIDENCE_REPLY ||
                                               plan->ruling.outcome == OUTCOME_REFUSAL);
}

const char *obstacle_to_program(const struct finding *finding, const struct target *target)
{
    static const enum key keys[] = {KEY_LAUNCH,    KEY_THREADS, KEY_REPEATS,
                                    KEY_STACK_KIB, KEY_OPENMP,  KEY_REBATCHED};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (finding->editable.values[keys[i]].kind != VALUE_UNSET)
            return finding->editable.entry->routine->key_names[keys[i]];
    }
    /* These run a plugin's code or the library's, which only workers do. */
    static struct plan plan;
    struct test_case test;
    finish_editable(&finding->editable, target, &test);
    plan_call(&plan, &test, target);
    if (plan.binding->adapter && (!target->plugin || plan.passes_offsets)) return "adapter";
    if ((chooses_algorithms(&test) || *finding->judgement.algorithm) &&
        test.values[KEY_ALGORITHM].kind != VALUE_NAME)
        return "algorithm";
    if (plan.binding->query) return "query";
    /* A library with a prefix hides its xerbla. */
    if (needs_xerbla(finding, &plan, target) && node_get(target->source, "prefix")) return "xerbla";
    for (int i = 0; i < test.routine->parameter_count; i++) {
        if (test.routine->parameters[i].may_be_asked && test.numbers[i] == -1) return "query";
    }
    return test.routine->has_fill_hook && test.routine->is_from_plugin ? "fill" : NULL;
}

/* In line comments, which a line's text can leave only by a backslash at its end. */
static void write_comment(FILE *file, const char *text)
{
    while (*text) {
        const int length = (int)strcspn(text, "\n\r");
        fprintf(file, "// %.*s%s\n", length, text, length && text[length - 1] == '\\' ? "." : "");
        text += length + (text[length] != '\0');
    }
}

static void add_library(struct text *text, const char *path)
{
    text_put(text, " ");
    text_add_quoted(text, path);
    text_put(text, " ");
    text_add_quoted(text, keep_text("-Wl,-rpath,%s", path_beside(path, ".")));
}

static void write_heading(FILE *file, const char *path, const struct writer *writer,
                          const struct judgement *judgement, const struct subject_facts *facts)
{
    const struct target *target = writer->target;
    struct text text = {0};
    text_add(&text, "%s%s%s on %s\n", target->name, *facts->version ? " " : "", facts->version,
             facts->device_name);
    write_comment(file, text.chars);
    struct draft failure;
    open_draft(&failure);
    fprintf(failure.file, "%s: ", verdict_names[judgement->verdict]);
    print_detail(failure.file, judgement, "  ");
    close_draft(&failure);
    write_comment(file, failure.chars);

    text_clear(&text);
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    text_put(&text, *name == '-' ? "cc ./" : "cc ");
    text_add_quoted(&text, name);
    text_add(&text, " -o fault%s%s", writer->catches_xerbla ? " -rdynamic" : "",
             facts->borrowed_count || !writer->is_on_host ? " -Wl,--copy-dt-needed-entries" : "");
    add_library(&text, facts->libraries[0]);
    if (writer->plan.binding->adapter) {
        add_library(&text, target->plugin);
        text_put(&text, " -I ");
        text_add_quoted(&text, installed_path("include"));
    }
    const struct program_text *program = &facts->device->program;
    if (program->installed_library) add_library(&text, installed_path(program->installed_library));
    if (program->compiler_flags) text_add(&text, " %s", program->compiler_flags);
    text_put(&text, " -lm &&");
    for (size_t i = 0; i < target->environment_count; i++) {
        text_put(&text, i ? " " : " env ");
        text_add_quoted(
            &text, keep_text("%s=%s", target->environment[i].name, target->environment[i].value));
    }
    if (facts->thread_order[0]) text_add(&text, " env " ORDER_VARIABLE "=%s", facts->thread_order);
    if (program->memory_checker && has_guard_pages(&writer->plan.call))
        text_add(&text, " %s", program->memory_checker);
    if (strstr(judgement->summary, "heap")) text_put(&text, " valgrind -q --error-exitcode=1");
    text_put(&text, " ./fault\n");
    write_comment(file, text.chars);
}

static void write_literal(struct writer *writer, const struct actual *actual)
{
    if (actual->by_reference)
        say(writer, actual->copies > 1 ? "(%s[]){" : "&(%s){", c_type(actual->element));
    for (int64_t i = 0; i < max64(actual->copies, 1); i++) {
        say(writer, "%s", i ? ", " : "");
        if (actual->kind == ACTUAL_INTEGER)
            say(writer, "%" PRId64, actual->number);
        else
            write_number(writer, actual->scalar, actual->element);
    }
    if (actual->by_reference) say(writer, "}");
}

static void write_actual(struct writer *writer, const struct actual *actual)
{
    switch (actual->kind) {
    case ACTUAL_NULL: say(writer, "NULL"); break;
    case ACTUAL_INTEGER:
    case ACTUAL_SCALAR: write_literal(writer, actual); break;
    case ACTUAL_LETTER: {
        const size_t count = max64(actual->copies, 1);
        write_string(writer, memset(keep_text("%*s", (int)count, ""), (int)actual->number, count),
                     count);
        break;
    }
    case ACTUAL_BUFFER:
        say(writer, actual->has_offset ? "buffer_of(%s)" : "%s",
            address_at(writer, actual->buffer, actual->has_offset ? 0 : actual->number));
        break;
    case ACTUAL_OFFSET:
        say(writer, "(offset_of(%s) + %" PRId64 ") / %d", address_at(writer, actual->buffer, 0),
            actual->number, actual->unit_bytes);
        break;
    case ACTUAL_EVENT: say(writer, "&(void *){NULL}"); break;
    case ACTUAL_HANDLE: say(writer, "handle"); break;
    case ACTUAL_NEW_HANDLE: say(writer, "&handle"); break;
    case ACTUAL_OBJECT: say(writer, "object"); break;
    case ACTUAL_NEW_OBJECT: say(writer, "&object"); break;
    case ACTUAL_STREAM:
        say(writer, "%s%s", actual->by_reference ? "&" : "",
            writer->is_on_host ? "(void *){NULL}" : "stream");
        break;
    case ACTUAL_TEXT: write_string(writer, actual->text, strlen(actual->text)); break;
    }
}

void write_prototype(struct writer *writer, const char *symbol, const char *returns)
{
    const struct actuals *actuals = &writer->actuals;
    FILE *file = writer->prototypes.file;
    if (fflush(file)) fatal("out of memory");
    if (strstr(writer->prototypes.chars, keep_text(" %s(", symbol))) return;
    fprintf(file, "%s %s(%s", returns, symbol, actuals->count ? "" : "void");
    for (int i = 0; i < actuals->count; i++) {
        const struct actual *actual = &actuals->all[i];
        fprintf(file, "%s%s", i ? ", " : "",
                is_number_by_value(actual) ? c_type(actual->element) : "void *");
    }
    fputs(");\n", file);
}

/* Declares a variable for each integer that the routine is passed. */
static void name_numbers(struct writer *writer, const char *names[MAX_ACTUALS])
{
    const struct test_case *call = &writer->plan.call;
    struct argument arguments[MAX_CALL_ARGUMENTS];
    const int count = (int)arguments_of(writer->target, writer->plan.binding, call->routine,
                                        call->numbers, arguments);
    /* A device that takes offsets has more actuals than arguments. */
    if (writer->plan.passes_offsets) return;
    wide_set declared = 0;
    for (int i = 0; i < count; i++) {
        struct actual actual = writer->actuals.all[i];
        const int key = (int)arguments[i].number;
        if (arguments[i].source != SOURCE_PARAMETER || actual.copies > 1) continue;
        /* A scalar has its variable already. */
        if (actual.kind == ACTUAL_SCALAR && writer->is_on_host) {
            const struct operand *scalar = &writer->plan.operands[key];
            names[i] = (actual.by_reference ? address_at : lvalue_at)(writer, scalar->buffer,
                                                                      scalar->base);
        }
        if (actual.kind != ACTUAL_INTEGER || declared & WIDE_BIT(key)) continue;
        declared |= WIDE_BIT(key);
        names[i] = keep_text("%s%s", actual.by_reference ? "&" : "", call->routine->key_names[key]);
        start_declaration(writer, c_type(actual.element));
        say(writer, "%s = ", call->routine->key_names[key]);
        actual.by_reference = false;
        write_literal(writer, &actual);
        end_declaration(writer);
    }
}

/* `names` may be null, and so may each of them. */
static void write_call(struct writer *writer, const char *symbol, const char *returns,
                       const char *assignment, const char *const *names)
{
    write_prototype(writer, symbol, returns);
    say(writer, "%s%s(", assignment, symbol);
    for (int i = 0; i < writer->actuals.count; i++) {
        say(writer, "%s", i ? ", " : "");
        if (names && names[i])
            say(writer, "%s", names[i]);
        else
            write_actual(writer, &writer->actuals.all[i]);
    }
    say(writer, ");\n");
}

static void write_setup(struct writer *writer, const struct setup_calls *calls)
{
    for (size_t i = 0; i < calls->count; i++) {
        list_setup_actuals(&writer->actuals, &calls->calls[i]);
        write_call(writer, calls->calls[i].symbol, "int", "", NULL);
    }
}

static void write_restart(struct writer *writer, const char *symbol, int64_t data_seed)
{
    writer->actuals.count = 1;
    writer->actuals.all[0] = (struct actual){ACTUAL_INTEGER, ELEMENT_INT64, .number = data_seed};
    write_call(writer, symbol, "void", "", NULL);
}

const char *status_condition(const struct target *target, enum status status)
{
    const char *condition = "";
    for (size_t i = 0; i < target->statuses[status].count; i++)
        condition = keep_text("%s%sstatus == %d", condition, i ? " || " : "",
                              target->statuses[status].all[i]);
    return condition;
}

void write_routine(struct writer *writer)
{
    const struct plan *plan = &writer->plan;
    const struct target *target = writer->target;
    const bool has_status = target->errors == ERRORS_STATUS;
    const char *type = has_status ? "int" : "void", *assignment = has_status ? "status = " : "";
    struct text symbol;
    if (writer->catches_xerbla && plan->ruling.outcome == OUTCOME_REFUSAL)
        say(writer, "must_be_refused = 1;\n");
    if (plan->binding->adapter) {
        write_adapter_call(writer);
        return;
    }
    if (plan->binding->create) {
        say(writer, "void *object = NULL;\n");
        spell_function(&symbol, plan, plan->binding->create, target);
        list_actuals(&writer->actuals, plan, plan->binding->create, target);
        write_call(writer, symbol.chars, type, assignment, NULL);
        if (has_status)
            assignment = keep_text("if (%s) status = ", status_condition(target, STATUS_SUCCESS));
    }
    spell_function(&symbol, plan, plan->binding, target);
    list_actuals(&writer->actuals, plan, plan->binding, target);
    if (writer->actuals.returned >= 0) {
        const struct operand *result = &plan->operands[writer->actuals.returned];
        type = c_type(result->element);
        assignment = keep_text("%s = ", lvalue_at(writer, result->buffer, result->base));
    }
    const char *names[MAX_ACTUALS] = {0};
    name_numbers(writer, names);
    write_call(writer, symbol.chars, type, assignment, names);
}

static void draw_operands(struct writer *writer, const struct test_case *test)
{
    writer->image = draw_image(&writer->plan, test->numbers[KEY_DATA_SEED]);
    if (!writer->image) fatal("no room for the operands");
}

static void plan_checked_call(struct writer *writer, const struct test_case *test)
{
    plan_call(&writer->plan, test, writer->target);
    plan_layout(&writer->plan, test, UINT64_MAX);
    draw_operands(writer, test);
}

/* Whether the check must tell the poison from any other NaN. */
static bool watches_poison(const struct writer *writer, const struct judgement *judgement)
{
    const struct evidence *evidence = &judgement->evidence;
    /* The poison is a signalling NaN, so it may be what raises a flag. */
    for (int i = 0; is_about_flags(judgement) && i < writer->plan.buffer_count; i++) {
        if (writer->plan.buffers[i].piece_count > 1) return true;
        for (size_t at = 0; at < writer->plan.buffers[i].bytes; at += step_in(writer, i)) {
            if (holds_poison(writer, i, (int64_t)at)) return true;
        }
    }
    return (evidence->kind == EVIDENCE_CHANGE ||
            (evidence->kind == EVIDENCE_VALUE && !wide_is_finite(evidence->expected.value))) &&
           holds_poison(writer, evidence->buffer, evidence->offset);
}

static void write_earlier_call(struct writer *writer, const char *comment)
{
    say(writer, "/* %s */\n{\n", comment);
    write_operands(writer);
    write_routine(writer);
    say(writer, "}\n");
}

/* What happens between a first call and the one that fails. */
static void write_caller(struct writer *writer)
{
    const int64_t *numbers = writer->plan.call.numbers;
    if (numbers[KEY_LIBRARY_THREADS]) {
        const char *set = writer->target->thread_count.set;
        write_earlier_call(writer, "A first call, with the usual number of threads.");
        writer->actuals.count = 1;
        writer->actuals.all[0] =
            (struct actual){ACTUAL_INTEGER, ELEMENT_INT64, .number = numbers[KEY_LIBRARY_THREADS]};
        write_call(writer, set, "int", "", NULL);
    }
    if (!numbers[KEY_FORK]) return;
    write_earlier_call(writer, "A call that starts the library's threads.");
    say(writer, numbers[KEY_FORK] == FORK_PARENT
                    ? "if (!fork()) _exit(0);\nwait(NULL);\n"
                    : "int of_child;\nif (fork()) return wait(&of_child) < 0 || of_child != 0;\n");
}

void write_program(FILE *file, const char *path, const struct finding *finding,
                   const struct target *target, const struct subject_facts *facts)
{
    static struct writer writer;
    struct test_case test;
    finish_editable(&finding->editable, target, &test);
    writer.target = target;
    writer.is_on_host = target->on_host;
    open_draft(&writer.prototypes);
    open_draft(&writer.body);
    plan_checked_call(&writer, &test);
    writer.has_guards = finding->needs_guards || watches_poison(&writer, &finding->judgement);
    writer.starts_buffers =
        writer.plan.passes_offsets && !strstr(finding->judgement.detail, AT_AN_OFFSET);
    writer.omits_poison = finding->judgement.verdict != VERDICT_FAIL && !test.numbers[KEY_DIRTY];
    writer.catches_xerbla = needs_xerbla(finding, &writer.plan, target);
    writer.checked_buffer = finding->judgement.evidence.kind == EVIDENCE_VALUE ||
                                    finding->judgement.evidence.kind == EVIDENCE_CHANGE
                                ? finding->judgement.evidence.buffer
                                : -1;
    write_heading(file, path, &writer, &finding->judgement, facts);

    if (target->context == CONTEXT_HANDLE) say(&writer, "void *handle = NULL;\n");
    if (target->errors == ERRORS_STATUS) say(&writer, "int status = 0;\n");
    if (!writer.is_on_host) say(&writer, "start_device();\n");
    write_setup(&writer, &target->create);
    write_setup(&writer, &target->setup);
    write_setup(&writer, &target->pointer_modes[test.numbers[KEY_POINTER_MODE]]);
    if (is_shuffled(facts->thread_order))
        write_restart(&writer, facts->device->program.restart_order, test.numbers[KEY_DATA_SEED]);
    if (test.numbers[KEY_DIRTY]) {
        plan_dirty_call(&writer.plan, &test, target, UINT64_MAX);
        draw_operands(&writer, &test);
        write_earlier_call(&writer, "An earlier call, on NaN.");
        plan_checked_call(&writer, &test);
    }
    write_caller(&writer);
    write_operands(&writer);
    write_checked_call(&writer, &finding->judgement);
    write_source(file, &writer, facts);
}
