/* Runs the checks of a call's memory in order, and records their failures. */
#include "internal.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const verdict_names[] = {"pass",  "fail", "crash", "timeout",
                                     "flaky", "skip", "known", NULL};

static void add_cause(struct judgement *judgement, const char *summary)
{
    for (int i = 0; i < judgement->cause_count; i++) {
        if (!strncmp(judgement->causes[i], summary, SUMMARY_BYTES - 1)) return;
    }
    if (judgement->cause_count < MAX_CAUSES)
        snprintf(judgement->causes[judgement->cause_count++], SUMMARY_BYTES, "%s", summary);
}

void fail_case(struct judgement *judgement, enum verdict verdict, const char *summary,
               const char *detail, ...)
{
    if (verdict != VERDICT_SKIP) add_cause(judgement, summary);
    if (judgement->verdict != VERDICT_PASS) return;
    judgement->verdict = verdict;
    snprintf(judgement->summary, sizeof judgement->summary, "%s", summary);
    va_list arguments;
    va_start(arguments, detail);
    vsnprintf(judgement->detail, sizeof judgement->detail, detail, arguments);
    va_end(arguments);
}

void print_detail(FILE *file, const struct judgement *judgement, const char *indent)
{
    const char *line = judgement->detail;
    for (const char *end; (end = strstr(line, LINE_BREAK)); line = end + strlen(LINE_BREAK))
        fprintf(file, "%.*s\n%s", (int)(end - line), line, indent);
    fprintf(file, "%s\n", line);
}

static void add_circumstance(char summary[SUMMARY_BYTES], const char *circumstance)
{
    const size_t length = strlen(summary);
    snprintf(summary + length, SUMMARY_BYTES - length, ", %s", circumstance);
}

void qualify_failure(struct judgement *judgement, const char *circumstance)
{
    if (judgement->verdict == VERDICT_PASS) return;
    add_circumstance(judgement->summary, circumstance);
    for (int i = 0; i < judgement->cause_count; i++)
        add_circumstance(judgement->causes[i], circumstance);
    struct text detail = {0};
    text_add(&detail, "%s: %s", circumstance, judgement->detail);
    snprintf(judgement->detail, sizeof judgement->detail, "%.*s", DETAIL_BYTES - 1, detail.chars);
}

uint64_t poison_of(const struct plan *plan, int buffer)
{
    const enum element element = plan->operands[plan->buffers[buffer].owner].element;
    const uint64_t mark = 0x0b1a00 + buffer;
    if (is_integer(element)) return scramble(mark);
    if (element_types[element].bytes == 1) return UINT64_MAX;
    if (element_types[element].bytes == 2) return (0x7f81 + buffer) * UINT64_C(0x0001000100010001);
    if (real_of(element) == ELEMENT_S) return (0x7f800000 | mark) * (BIT(32) + 1);
    return UINT64_C(0x7ff0000000000000) | mark * (BIT(24) + 1);
}

void text_add_name(struct text *text, const struct blassay_parameter *parameter)
{
    for (const char *at = parameter->name; *at; at++)
        text_add(text, "%c", parameter->role == BLASSAY_MATRIX ? toupper((unsigned char)*at) : *at);
}

void text_add_element(struct text *text, const struct plan *plan, int parameter, int64_t item,
                      int64_t row, int64_t col)
{
    const struct blassay_parameter *described = &plan->call.routine->parameters[parameter];
    text_add_name(text, described);
    if (described->role == BLASSAY_MATRIX)
        text_add(text, "[%" PRId64 ",%" PRId64 "]", row, col);
    else if (described->role == BLASSAY_VECTOR || plan->operands[parameter].rows > 1)
        text_add(text, "[%" PRId64 "]", row);
    if (plan->operands[parameter].items > 1) text_add(text, " of item %" PRId64, item);
}

void text_add_wide(struct text *text, struct blassay_number value, enum element element)
{
    const int digits = element_types[element].digits <= 24 ? 9 : is_integer(element) ? 19 : 17;
    text_add(text, "%.*Lg", digits, isnan(value.re) ? NAN : value.re);
    if (element_types[element].parts == 2)
        text_add(text, "%+.*Lgi", digits, isnan(value.im) ? NAN : value.im);
}

static void check_outputs(const struct plan *plan, struct images images, int64_t item_limit,
                          struct judgement *judgement)
{
    for (int i = 0; i < plan->call.routine->parameter_count; i++) {
        if (plan->operands[i].written) check_values(plan, i, images, item_limit, judgement);
    }
    restore_outputs(plan, images);
}

static void check_variable_items(const struct plan *batch, struct images images,
                                 struct judgement *judgement)
{
    struct plan *one = calloc(1, sizeof *one);
    if (!one) fatal("out of memory");
    for (int64_t item = 0; item < batch->call.numbers[KEY_BATCH_COUNT]; item++) {
        plan_item(one, batch, item);
        const bool had_passed = judgement->verdict == VERDICT_PASS;
        check_outputs(one, images, 0, judgement);
        if (!had_passed || judgement->verdict == VERDICT_PASS) continue;
        struct text detail = {0};
        text_add(&detail, "in item %" PRId64, item);
        for (int i = 0; i < one->call.routine->parameter_count; i++) {
            if (has_role(one->call.routine, i, BLASSAY_SIZE))
                text_add(&detail, ", %s=%" PRId64, one->call.routine->key_names[i],
                         one->call.numbers[i]);
        }
        text_add(&detail, ": %s", judgement->detail);
        snprintf(judgement->detail, sizeof judgement->detail, "%.*s", DETAIL_BYTES - 1,
                 detail.chars);
    }
    free(one);
}

void check_memory(const struct plan *plan, struct images images, int64_t item_limit,
                  struct judgement *judgement)
{
    if (has_variable_items(plan))
        check_variable_items(plan, images, judgement);
    else
        check_outputs(plan, images, item_limit, judgement);
    restore_workspaces(plan, images);
    check_untouched(plan, images, judgement);
}
