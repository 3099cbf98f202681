/* Simplifies a failing case, a key at a time, for as long as it fails in the same way. */
#include "shrink.h"

#include <stdlib.h>
#include <string.h>

/* Operands up to this size are written out, so that each element can be simplified. */
enum { MAX_LISTED = 16, LEAST_BYTE_LIMIT = 16 << 20 };

struct search {
    struct reducer *reducer;
    struct finding *best;
    const struct routine *routine;
    uint64_t byte_limit; /* or a sparse case would become a dense one of gigabytes */
    uint64_t successes;
};

static struct plan plan;

/* False if the case would be skipped. */
static bool plan_editable(const struct search *search, const struct editable_case *editable,
                          struct test_case *test)
{
    if (!finish_editable(editable, search->reducer->target, test)) return false;
    plan_call(&plan, test, search->reducer->target);
    if (plan.ruling.outcome != OUTCOME_SKIP) plan_layout(&plan, test, search->byte_limit);
    return plan.ruling.outcome != OUTCOME_SKIP;
}

static bool attempt(struct search *search, const struct editable_case *editable)
{
    struct reducer *reducer = search->reducer;
    struct test_case test;
    if (!plan_editable(search, editable, &test)) return false;
    reducer->attempts++;
    pool_submit(reducer->pool, &test);
    const struct judgement *judgement = &pool_await(reducer->pool)->judgement;
    if (judgement->verdict != search->best->judgement.verdict ||
        strcmp(judgement->summary, search->best->judgement.summary) != 0 ||
        is_excused(reducer->excuse, &test, judgement))
        return false;
    search->best->editable = *editable;
    search->best->judgement = *judgement;
    search->successes++;
    return true;
}

static bool try_value(struct search *search, wide_set keys, struct value value)
{
    struct editable_case editable = search->best->editable;
    for (; keys; keys &= keys - 1)
        editable.values[first_member(keys)] = value;
    return attempt(search, &editable);
}

static const struct value *value_of(const struct search *search, int key)
{
    return &search->best->editable.values[key];
}

static void drop_keys(struct search *search)
{
    for (int key = KEY_COUNT - 1; key >= 0; key--) {
        const bool is_needed = key == KEY_TYPE || key == KEY_DATA_SEED || key == KEY_ALGORITHM ||
                               has_role(search->routine, key, BLASSAY_SIZE) ||
                               /* batch_count defaults to 3, so removing it may enlarge the case.
                                * Repeats are kept because they make a race show more surely. */
                               key == KEY_BATCH_COUNT ||
                               (key == KEY_REPEATS && value_of(search, KEY_THREADS)->kind);
        if (is_needed || value_of(search, key)->kind == VALUE_UNSET ||
            value_of(search, key)->kind == VALUE_SCALAR)
            continue;
        try_value(search, WIDE_BIT(key), (struct value){VALUE_UNSET});
    }
}

static void simplify_type(struct search *search)
{
    for (int type = 0; type < value_of(search, KEY_TYPE)->number; type++) {
        if (search->routine->blas_names[type])
            try_value(search, WIDE_BIT(KEY_TYPE), number_value(type));
    }
}

/* Moves a number towards 1 or -1 in steps that are powers of two. That keeps its remainder by a
 * tile size for as long as possible, and many faults depend on that remainder. */
static void lessen(struct search *search, wide_set keys)
{
    const struct value *value = value_of(search, first_member(keys));
    if (value->kind != VALUE_NUMBER || value->number == INT64_MIN || llabs(value->number) <= 1)
        return;
    const int64_t sign = value->number < 0 ? -1 : 1;
    if (try_value(search, keys, number_value(sign)) || llabs(value->number) == 2 ||
        try_value(search, keys, number_value(2 * sign)))
        return;
    for (int64_t step = INT64_C(1) << 62; step; step /= 2) {
        if (llabs(value->number) - step > 2)
            try_value(search, keys, number_value(value->number - sign * step));
    }
}

static void lessen_numbers(struct search *search)
{
    lessen(search, WIDE_BIT(KEY_BATCH_COUNT));
    for (int key = 0; key < KEY_TYPE; key++) {
        wide_set equal_sizes = WIDE_BIT(key);
        for (int other = key + 1;
             has_role(search->routine, key, BLASSAY_SIZE) && other < MAX_PARAMETERS; other++) {
            if (has_role(search->routine, other, BLASSAY_SIZE) &&
                value_of(search, other)->number == value_of(search, key)->number)
                equal_sizes |= WIDE_BIT(other);
        }
        if (equal_sizes != WIDE_BIT(key)) lessen(search, equal_sizes);
        if (!has_role(search->routine, key, BLASSAY_OPTION)) lessen(search, WIDE_BIT(key));
    }
}

static bool same_number(struct number a, struct number b)
{
    return a.re == b.re && a.im == b.im;
}

static void simplify_scalar(struct search *search, int key)
{
    static const struct number plainest_first[] = {{1}, {0}, {2}, {0, 1}};
    for (size_t i = 0; i < COUNT_OF(plainest_first) && value_of(search, key)->kind == VALUE_SCALAR;
         i++) {
        if (same_number(value_of(search, key)->scalar->value, plainest_first[i]) ||
            try_value(search, WIDE_BIT(key), share_scalar(plainest_first[i])))
            return;
    }
}

static struct contents contents_at(const struct search *search, int key)
{
    return value_of(search, key)->kind == VALUE_CONTENTS ? *value_of(search, key)->contents
                                                         : (struct contents){0};
}

static bool try_contents(struct search *search, int key, struct contents contents)
{
    return try_value(search, WIDE_BIT(key), share_contents(contents));
}

static void simplify_contents(struct search *search, int key)
{
    if (value_of(search, key)->kind != VALUE_CONTENTS) return;
    for (int64_t offset = 0; offset < 2 && offset < contents_at(search, key).offset; offset++) {
        struct contents contents = contents_at(search, key);
        contents.offset = offset;
        try_contents(search, key, contents);
    }
    if (contents_at(search, key).guard_page) {
        struct contents contents = contents_at(search, key);
        contents.guard_page = GUARD_NONE;
        try_contents(search, key, contents);
    }
    /* Tries the case without its first planted value, and without its last. */
    for (int first = 0; first <= 1 && contents_at(search, key).plant_count; first++) {
        struct contents contents = contents_at(search, key);
        contents.plants += first;
        contents.plant_count--;
        try_contents(search, key, contents);
    }
}

/* Replaces an operand's fill with a list of its elements. Returns false if the operand is too large
 * for that, or if the case then no longer fails. */
static bool list_elements(struct search *search, int key, struct number *elements)
{
    struct test_case test;
    if (!plan_editable(search, &search->best->editable, &test)) return false;
    const struct operand *operand = &plan.operands[key];
    const int64_t rows = operand->structure.rows, each = rows * operand->structure.cols;
    char *image = element_count(operand) && each * operand->items <= MAX_LISTED
                      ? draw_image(&plan, test.numbers[KEY_DATA_SEED])
                      : NULL;
    if (!image) return false;
    for (int64_t i = 0; i < each * operand->items; i++) {
        const struct view view = view_of(&plan, key, image, i / each);
        const struct position at = {i % rows, i % each / rows};
        const struct blassay_number element =
            is_stored(&operand->structure, at)
                ? wide_load(view_element_address(&view, at), view.element)
                : (struct blassay_number){NAN};
        elements[i] = (struct number){(double)element.re, (double)element.im};
    }
    return try_contents(search, key,
                        (struct contents){.explicit_values = {elements, each * operand->items},
                                          .offset = contents_at(search, key).offset,
                                          .guard_page = contents_at(search, key).guard_page});
}

static double to_one_digit(double value)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%.0e", value);
    return strtod(digits, NULL);
}

static void simplify_elements(struct search *search, int key)
{
    struct number elements[MAX_LISTED];
    if (!list_elements(search, key, elements)) return;
    struct contents contents = contents_at(search, key);
    contents.explicit_values.values = elements;
    for (size_t i = 0; i < contents.explicit_values.count; i++) {
        const struct number old = elements[i];
        const struct number plainest_first[] = {{0},
                                                {1},
                                                {2},
                                                {0, 1},
                                                {to_one_digit(old.re)},
                                                {to_one_digit(old.re), to_one_digit(old.im)},
                                                old};
        for (size_t j = 0; j < COUNT_OF(plainest_first); j++) {
            elements[i] = plainest_first[j];
            if (same_number(elements[i], old) || j + 1 == COUNT_OF(plainest_first) ||
                try_contents(search, key, contents))
                break;
        }
    }
}

static struct value with_fill(const struct search *search, int key, enum fill fill)
{
    struct contents contents = contents_at(search, key);
    contents.fill = fill;
    contents.own_fill = NULL;
    contents.file = NULL;
    contents.scaling = SCALING_NONE;
    contents.explicit_values.count = 0;
    return share_contents(contents);
}

static bool try_fill(struct search *search, int key, enum fill fill)
{
    return try_value(search, WIDE_BIT(key), with_fill(search, key, fill));
}

/* Whether an operand of the planned call has no bearing on it. */
static bool is_idle(int key)
{
    const struct operand *operand = &plan.operands[key];
    if (has_role(plan.call.routine, key, BLASSAY_SCALAR)) return !operand->read;
    return is_array(&plan.call.routine->parameters[key]) &&
           (!element_count(operand) || !is_given_key(plan.binding, key));
}

static void drop_idle_operands(struct search *search)
{
    for (int key = 0; key < search->routine->parameter_count; key++) {
        struct test_case test;
        if (value_of(search, key)->kind != VALUE_UNSET &&
            plan_editable(search, &search->best->editable, &test) &&
            plan.ruling.outcome == OUTCOME_RESULT && is_idle(key))
            try_value(search, WIDE_BIT(key), (struct value){VALUE_UNSET});
    }
}

/* The operands whose data may be replaced. It leaves the best case's plan in `plan`. */
static wide_set free_operands(const struct search *search)
{
    struct test_case test;
    if (!plan_editable(search, &search->best->editable, &test) ||
        plan.ruling.outcome != OUTCOME_RESULT)
        return 0;
    wide_set keys = 0;
    for (int key = 0; key < search->routine->parameter_count; key++) {
        const struct blassay_parameter *parameter = &search->routine->parameters[key];
        if (parameter->role == BLASSAY_SCALAR || parameter->role == BLASSAY_LIST ||
            root_of(&test, key) != key || is_idle(key))
            continue;
        /* Ones replace even the NaN that must not be read, unless it causes the failure. Only its
         * hook knows which pivots are legal. */
        if (plan.operands[key].read ? !parameter->fill || !is_integer(plan.operands[key].element)
                                    : is_array(parameter))
            keys |= WIDE_BIT(key);
    }
    return keys;
}

static void simplify_data(struct search *search)
{
    try_value(search, WIDE_BIT(KEY_DATA_SEED), number_value(1));
    /* Ones go to all operands at once first. Beside other data they may hide the fault: lost terms
     * of both signs cancel, and a sum that is no longer exact gets a wide bound. */
    struct editable_case all_ones = search->best->editable;
    for (wide_set keys = free_operands(search); keys; keys &= keys - 1)
        all_ones.values[first_member(keys)] = with_fill(search, first_member(keys), FILL_ONES);
    if (attempt(search, &all_ones)) return;
    for (int key = 0; key < search->routine->parameter_count; key++) {
        if (!(free_operands(search) & WIDE_BIT(key))) continue;
        const bool is_read = plan.operands[key].read;
        if (try_fill(search, key, FILL_ONES) || !is_read) continue;
        try_fill(search, key, FILL_INTEGERS);
        simplify_elements(search, key);
    }
}

/* Gives the case's guard page to the first array that fails with it alone. */
static void guard_one_operand(struct search *search)
{
    for (int key = 0; key < search->routine->parameter_count; key++) {
        const struct value *guard_page = value_of(search, KEY_GUARD_PAGE);
        if (guard_page->kind != VALUE_NUMBER) return;
        const int kind = value_of(search, key)->kind;
        if (!is_array(&search->routine->parameters[key]) ||
            (kind != VALUE_UNSET && kind != VALUE_CONTENTS))
            continue;
        struct editable_case editable = search->best->editable;
        struct contents contents = contents_at(search, key);
        contents.guard_page = (enum guard_page)guard_page->number;
        editable.values[key] = share_contents(contents);
        editable.values[KEY_GUARD_PAGE].kind = VALUE_UNSET;
        attempt(search, &editable);
    }
}

static bool depends_on_guards(struct reducer *reducer, const struct finding *finding)
{
    struct finding trial = *finding;
    struct search search = {reducer, &trial, finding->editable.entry->routine, UINT64_MAX};
    /* If it fails alike with a page that faults at either end, it touches nothing there. */
    return !reducer->target->on_host ||
           (finding->judgement.verdict == VERDICT_FAIL &&
            !(try_value(&search, WIDE_BIT(KEY_GUARD_PAGE), number_value(GUARD_BEFORE)) &&
              try_value(&search, WIDE_BIT(KEY_GUARD_PAGE), number_value(GUARD_AFTER))));
}

bool reduce(struct reducer *reducer, struct finding *finding)
{
    struct search search = {reducer, finding, finding->editable.entry->routine, UINT64_MAX};
    const char *order = pool_facts(reducer->pool)->thread_order;
    finding->thread_order = *order ? order : NULL;
    if (finding->judgement.verdict == VERDICT_FLAKY || !attempt(&search, &finding->editable))
        return false;
    if (*finding->judgement.algorithm)
        try_value(&search, WIDE_BIT(KEY_ALGORITHM), share_name(finding->judgement.algorithm));
    search.byte_limit = max64(2 * (int64_t)plan.piece_bytes, LEAST_BYTE_LIMIT);
    for (uint64_t before = 0; search.successes > before;) {
        before = search.successes;
        drop_keys(&search);
        lessen_numbers(&search);
        simplify_type(&search);
        for (int key = 0; key < search.routine->parameter_count; key++) {
            simplify_scalar(&search, key);
            simplify_contents(&search, key);
        }
    }
    guard_one_operand(&search);
    /* Plainer data may fail at a smaller size, where they may be simplified again. */
    for (uint64_t before = 0; search.successes > before;) {
        simplify_data(&search);
        before = search.successes;
        lessen_numbers(&search);
    }
    drop_idle_operands(&search);
    finding->needs_guards = depends_on_guards(reducer, finding);
    return true;
}
