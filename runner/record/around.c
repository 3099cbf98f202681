/* Adds the neighbours of a program's calls, since its next run will have slightly other ones. */
#include "record.h"

#include "runner/plan/plan.h"

#include <string.h>

/* The neighbours of one entry's cases, as the rows of an axis. */
struct neighbours {
    struct axis axis;
    size_t value_count;
    struct numbering *seen;
};

/* Cases are equal if they make the same call, whatever entry they are in and however they say so.
 */
static uint64_t hash_call(const struct test_case *test)
{
    const struct routine *routine = test->routine;
    uint64_t hash = routine->index;
    for (int i = 0; i < routine->key_count; i++) {
        const int key = routine->key_order[i];
        if (key == KEY_CALLS) continue;
        const bool is_named_operand = key < MAX_PARAMETERS &&
                                      is_operand(&routine->parameters[key]) &&
                                      test->values[key].kind != VALUE_UNSET;
        hash = hash_pair(hash, is_named_operand ? fingerprint_of(test, key)
                                                : (uint64_t)test->numbers[key]);
    }
    return hash;
}

static bool is_legal(const struct test_case *test)
{
    const enum outcome outcome = rule_on(test, UINT64_MAX).outcome;
    return outcome != OUTCOME_REFUSAL && outcome != OUTCOME_SKIP;
}

static void add_neighbour(struct neighbours *neighbours, const struct entry *entry,
                          struct value *values)
{
    /* The library would choose anew for another call. */
    if (values[KEY_ALGORITHM].kind == VALUE_NAME)
        values[KEY_ALGORITHM] = number_value(ALGORITHMS_DEFAULT);
    struct test_case test;
    if (!resolve_values(entry, values, NULL, &test) || !is_legal(&test) || !lists_fit(&test) ||
        !is_new_hash(neighbours->seen, hash_call(&test)))
        return;
    struct axis *axis = &neighbours->axis;
    for (size_t i = 0; i < axis->key_count; i++)
        APPEND(axis->values, neighbours->value_count, values[axis->keys[i]]);
    axis->row_count++;
}

static bool is_spacing(const struct routine *routine, int key)
{
    return has_role(routine, key, BLASSAY_LEADING_DIMENSION) ||
           (key >= KEY_FIRST_STRIDE && key < KEY_TYPE);
}

/* A tight leading dimension or stride stays tight, and a wider one stays as it is while that is
 * enough. A stride comes after its operand's leading dimension. */
static void fit_spacing(const struct test_case *call, struct value *values)
{
    for (int key = 0; key < KEY_TYPE; key++) {
        struct test_case changed;
        if (!is_spacing(call->routine, key) || values[key].kind != VALUE_NUMBER ||
            values[key].number < least_value(call, key) ||
            !resolve_values(call->entry, values, NULL, &changed))
            continue;
        if (values[key].number == least_value(call, key) ||
            values[key].number < least_value(&changed, key))
            values[key].number = least_value(&changed, key);
    }
}

static void vary_size(struct neighbours *neighbours, const struct test_case *call, int key)
{
    for (int step = -1; step <= 1; step += 2) {
        if (call->numbers[key] < 1 - step || call->numbers[key] == INT64_MAX) continue;
        struct value values[KEY_COUNT];
        memcpy(values, call->values, sizeof values);
        values[key] = number_value(call->numbers[key] + step);
        fit_spacing(call, values);
        add_neighbour(neighbours, call->entry, values);
    }
}

static void vary_alignment(struct neighbours *neighbours, const struct test_case *call, int key)
{
    if (call->values[key].kind != VALUE_UNSET && call->values[key].kind != VALUE_CONTENTS) return;
    for (int offset = 0; offset <= 1; offset++) {
        if (contents_of(call, key)->offset == offset) continue;
        struct contents *contents = keep(sizeof *contents);
        *contents = *contents_of(call, key);
        contents->offset = offset;
        finish_contents(contents);
        struct value values[KEY_COUNT];
        memcpy(values, call->values, sizeof values);
        const bool is_usual = !strcmp(contents->spelling, fill_names[FILL_DEFAULT]);
        values[key] = (struct value){is_usual ? VALUE_UNSET : VALUE_CONTENTS, .contents = contents};
        add_neighbour(neighbours, call->entry, values);
    }
}

static void vary_call(struct neighbours *neighbours, const struct test_case *call)
{
    const struct routine *routine = call->routine;
    /* A known answer holds only for its own sizes. */
    const bool has_free_sizes = call->values[KEY_EXPECT].kind == VALUE_UNSET;
    for (int key = 0; key < routine->parameter_count; key++) {
        if (has_role(routine, key, BLASSAY_SIZE) && has_free_sizes)
            vary_size(neighbours, call, key);
        if (is_array(&routine->parameters[key]) && structure_of(call, key).rows)
            vary_alignment(neighbours, call, key);
    }
    if (call->numbers[KEY_FORM] != FORM_PLAIN && has_free_sizes)
        vary_size(neighbours, call, KEY_BATCH_COUNT);
}

/* Neighbours have no count, so they are no part of the program's time. */
static struct axis start_axis(const struct entry *entry)
{
    const struct routine *routine = entry->routine;
    struct axis axis = {.states_values = entry->states_values};
    for (int i = 0; i < routine->key_count; i++) {
        const int key = routine->key_order[i];
        if (key != KEY_CALLS && (sets_key(entry, key) || is_argument_key(key)))
            APPEND(axis.keys, axis.key_count, key);
    }
    return axis;
}

static struct entry entry_of_neighbours(struct entry entry, struct axis axis)
{
    entry.name = keep_text("%s+around", entry.name);
    entry.id_prefix = keep_text("%.*s+around/", (int)strlen(entry.id_prefix) - 1, entry.id_prefix);
    const char **labels = NULL;
    size_t count = 0;
    for (const char **label = entry.labels; *label; label++)
        APPEND(labels, count, *label);
    APPEND(labels, count, "around");
    APPEND(labels, count, NULL);
    entry.labels = labels;
    entry.axes = memcpy(keep(sizeof axis), &axis, sizeof axis);
    entry.axis_count = 1;
    entry.size = axis.row_count;
    entry.cover_strength = 0;
    return entry;
}

/* Visits the legal cases that have a count. Set the position to 0 first. */
static bool next_call(const struct entry *entry, uint64_t *position, struct test_case *call)
{
    if (entry->steps || !sets_key(entry, KEY_CALLS)) return false;
    for (uint64_t index; index_at(entry, (*position)++, &index);) {
        if (resolve_case(entry, index, NULL, call) && call->numbers[KEY_CALLS] && is_legal(call))
            return true;
    }
    return false;
}

void add_neighbours(struct suites *suites)
{
    enum { MAX_CALLS_VARIED = 100000 };
    struct numbering seen = {0};
    struct test_case call;
    const struct suites calls = *suites;
    for (const struct entry *entry = calls.entries; entry < calls.entries + calls.count; entry++) {
        for (uint64_t position = 0; next_call(entry, &position, &call);) {
            if (is_new_hash(&seen, hash_call(&call)) && seen.count > MAX_CALLS_VARIED)
                fatal("--around takes at most %d different calls", MAX_CALLS_VARIED);
        }
    }
    if (!seen.count)
        fatal("--around is for the calls of a log or a recording, and no legal case here has the "
              "key 'calls'");
    *suites = (struct suites){.record_counts = calls.record_counts};
    for (const struct entry *entry = calls.entries; entry < calls.entries + calls.count; entry++) {
        struct neighbours neighbours = {start_axis(entry), .seen = &seen};
        for (uint64_t position = 0; next_call(entry, &position, &call);)
            vary_call(&neighbours, &call);
        APPEND(suites->entries, suites->count, *entry);
        if (neighbours.axis.row_count)
            APPEND(suites->entries, suites->count, entry_of_neighbours(*entry, neighbours.axis));
    }
    clear_numbering(&seen);
}
