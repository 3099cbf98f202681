/* Writes one case as an entry of a suite. */
#include "shrink.h"

#include "runner/read/write.h"

#include <inttypes.h>
#include <stdlib.h>

double shortest(double value, enum element element)
{
    const enum element real = real_of(element);
    const long double stored = wide_round((struct blassay_number){value}, real).re;
    for (int digits = 1; digits < 17 && isfinite(value); digits++) {
        char text[32];
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (wide_round((struct blassay_number){strtod(text, NULL)}, real).re == stored)
            return strtod(text, NULL);
    }
    return value;
}

static const struct node *number_node(struct number number)
{
    struct text text = {0};
    text_add_number(&text, number);
    return new_scalar(text.chars);
}

static const struct node *element_node(struct number number, enum element element)
{
    const bool is_complex = element_types[element].parts == 2;
    return number_node((struct number){shortest(number.re, element),
                                       is_complex ? shortest(number.im, element) : 0});
}

/* {values: [...]} */
static struct node *values_node(const struct numbers *numbers, enum element element)
{
    struct node *map = new_map(), *list = new_list();
    for (size_t i = 0; i < numbers->count; i++)
        node_append(list, element_node(numbers->values[i], element));
    node_put(map, "values", list);
    return map;
}

static const struct node *plants_node(const struct contents *contents)
{
    struct node *map = new_map();
    for (size_t i = 0; i < contents->plant_count; i++) {
        const int64_t position = contents->plants[i].position;
        /* Both parts are written, because NaN in the imaginary part marks even a real case as
         * special. */
        node_put(map, position > 0 ? keep_text("%" PRId64, position) : position_names[-position],
                 number_node(contents->plants[i].value));
    }
    return map;
}

static const struct node *contents_node(const struct contents *contents, enum element element)
{
    const bool has_values = contents->explicit_values.count;
    if (!has_values && !contents->plant_count && !contents->offset && !contents->guard_page &&
        !contents->scaling)
        return new_scalar(fill_name_of(contents));
    struct node *map = has_values && !contents->file
                           ? values_node(&contents->explicit_values, element)
                           : new_map();
    if (contents->file) node_put_text(map, "file", contents->file->path);
    if (!has_values) node_put_text(map, "fill", fill_name_of(contents));
    if (contents->scaling) {
        struct text scale = {0};
        text_add_scale(&scale, contents);
        node_put_text(map, "scale", keep_copy(scale.chars));
    }
    if (contents->plant_count) node_put(map, "plant", plants_node(contents));
    if (contents->offset) node_put_text(map, "offset", keep_text("%" PRId64, contents->offset));
    if (contents->guard_page)
        node_put_text(map, "guard_page", guard_page_names[contents->guard_page]);
    return map;
}

/* The known answers if there are any, and otherwise the status. */
static const struct node *expectation_node(const struct test_case *test)
{
    const struct expectation *expectation = test->values[KEY_EXPECT].expectation;
    struct node *answers = new_map();
    for (int i = 0; i < test->routine->parameter_count; i++) {
        if (!expectation->answers[i].count) continue;
        node_put(
            answers, test->routine->key_names[i],
            values_node(&expectation->answers[i], element_of(test->routine, i, test->numbers)));
    }
    return answers->count ? answers : new_scalar(status_names[expectation->status]);
}

static const struct node *conventions_node(uint64_t conventions)
{
    struct node *list = new_list();
    for (; conventions; conventions &= conventions - 1)
        node_append(list, new_scalar(convention_names[first_member(conventions)]));
    return list;
}

static const struct node *value_node(const struct test_case *test, int key)
{
    const struct value *value = &test->values[key];
    if (value->kind == VALUE_CONTENTS)
        return contents_node(value->contents, element_of(test->routine, key, test->numbers));
    if (value->kind == VALUE_SCALAR)
        return element_node(value->scalar->value, element_of(test->routine, key, test->numbers));
    if (value->kind == VALUE_EXPECTATION) return expectation_node(test);
    if (key == KEY_REQUIRES) return conventions_node(value->number);
    if (value->kind == VALUE_RAW) {
        struct node *map = new_map();
        node_put_text(map, "raw", keep_text("%" PRId64, value->number));
        return map;
    }
    struct text text = {0};
    spell_value(&text, test, key);
    return new_scalar(text.chars);
}

static bool has_random_data(const struct test_case *test)
{
    for (int i = 0; i < test->routine->parameter_count; i++) {
        const struct blassay_parameter *parameter = &test->routine->parameters[i];
        const struct contents *contents = contents_of(test, i);
        if (!is_operand(parameter) || parameter->role == BLASSAY_SCALAR ||
            parameter->role == BLASSAY_LIST || contents->explicit_values.count ||
            !structure_of(test, i).rows || !structure_of(test, i).cols)
            continue;
        if (contents->fill == FILL_DEFAULT
                ? is_read(test, i) || contents->plant_count
                : contents->fill != FILL_ONES || has_spread_exponents(contents))
            return true;
    }
    return false;
}

/* A shuffled order of threads depends on the seed of the data too. */
static void put_keys(struct node *entry, const struct test_case *test, const struct target *target,
                     bool needs_seed)
{
    const struct routine *routine = test->routine;
    node_put_text(entry, "routine", routine->name);
    for (int i = 0; i < routine->key_count; i++) {
        const int key = routine->key_order[i];
        if (test->values[key].kind == VALUE_UNSET ||
            (key == KEY_DATA_SEED && !needs_seed && !has_random_data(test)))
            continue;
        node_put(entry, routine->key_names[key], value_node(test, key));
    }
    /* A suite refuses an illegal call that does not say that it is meant. */
    const enum outcome strictest = rule_on(test, UINT64_MAX).outcome;
    if ((strictest != OUTCOME_REFUSAL && strictest != OUTCOME_SKIP) ||
        test->values[KEY_EXPECT].kind || test->named & WIDE_BIT(KEY_BAD_ARGS))
        return;
    static struct plan plan;
    plan_call(&plan, test, target);
    node_put_text(entry, "expect", status_names[rule_on(test, plan.conventions).status]);
}

void spell_case(struct text *text, const struct test_case *test, const struct target *target)
{
    struct node *entry = new_map();
    put_keys(entry, test, target, false);
    char *chars;
    size_t length;
    FILE *stream = open_memstream(&chars, &length);
    if (!stream) fatal("out of memory");
    write_suite_entry(stream, entry);
    if (fclose(stream)) fatal("out of memory");
    text_put(text, chars);
    free(chars);
}

void write_finding(FILE *file, const char *name, const struct finding *finding,
                   const struct target *target)
{
    struct test_case test;
    finish_editable(&finding->editable, target, &test);
    struct node *entry = new_map();
    node_put_text(entry, "name", name);
    put_keys(entry, &test, target, is_shuffled(finding->thread_order));
    fprintf(file, "  # %s: ", verdict_names[finding->judgement.verdict]);
    print_detail(file, &finding->judgement, "  #   ");
    if (finding->thread_order)
        fprintf(file, "  # It fails with --thread-order %s.\n", finding->thread_order);
    write_suite_entry(file, entry);
}
