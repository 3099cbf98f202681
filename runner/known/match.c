/* Which cases a known failure covers, and whether it still happens. */
#include "known.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool fits(const struct globs *globs, const char *text)
{
    return !globs->texts.count || matches_any(globs, text);
}

/* The name "haswell+4-threads" also matches as each of its parts. */
static bool fits_configuration(const struct globs *globs, const char *name)
{
    if (!globs->texts.count || !name) return !globs->texts.count;
    bool fits = matches_any(globs, name);
    for (char *rest = keep_copy(name); rest && !fits;)
        fits = matches_any(globs, strsep(&rest, "+"));
    return fits;
}

static void fit_known_faults(void *faults, const struct subject_facts *facts,
                             const struct target *target)
{
    const struct known_faults *known = faults;
    const char *cpu = cpu_name();
    for (struct known_fault *fault = known->all; fault < known->all + known->count; fault++) {
        fault->applies = fits(&fault->versions, facts->version) && fits(&fault->cpus, cpu) &&
                         fits(&fault->devices, facts->device_name) &&
                         fits_configuration(&fault->configurations, target->configuration);
        fault->cases = (struct coverage){.is_inconclusive = fault->sum.is_inconclusive};
    }
}

void note_missed_configuration(struct known_faults *known, const char *name, bool could_run)
{
    for (struct known_fault *fault = known->all; fault < known->all + known->count; fault++)
        fault->sum.is_inconclusive |= fault->configurations.texts.count
                                          ? matches_any(&fault->configurations, name)
                                          : could_run;
}

static bool equals_formula(const struct test_case *test, int key, const struct formula *formula)
{
    struct test_case copy = *test;
    if (formula_slots(formula) & (WIDE_BIT(SLOT_MIN) | WIDE_BIT(SLOT_PAD32)))
        set_least_values(&copy, key);
    return formula_value(formula, copy.numbers) == test->numbers[key];
}

static bool has_value(const struct test_case *test, int key, const struct value *wanted)
{
    const struct value *own = &test->values[key];
    const bool is_odd =
        own->kind == VALUE_RAW || own->kind == VALUE_NULL || own->kind == VALUE_NAME;
    switch (wanted->kind) {
    case VALUE_NUMBER:
        return !is_odd && test->numbers[key] == wanted->number &&
               (key < KEY_BAD_ARGS || own->kind != VALUE_UNSET);
    case VALUE_FORMULA: return equals_formula(test, key, wanted->formula);
    case VALUE_SCALAR: {
        const bool is_complex =
            element_types[element_of(test->routine, key, test->numbers)].parts == 2;
        return own->kind == VALUE_SCALAR &&
               !strcmp(own->scalar->spelling[is_complex], wanted->scalar->spelling[is_complex]);
    }
    case VALUE_CONTENTS:
        return !is_odd && !strcmp(own->kind == VALUE_CONTENTS ? own->contents->spelling : "default",
                                  wanted->contents->spelling);
    case VALUE_NAME: return own->kind == VALUE_NAME && !strcmp(own->name, wanted->name);
    default: return own->kind == wanted->kind && own->number == wanted->number;
    }
}

/* Returns the fault's routine_count if the fault does not name the routine. */
static size_t position_of(const struct known_fault *fault, const struct routine *routine)
{
    size_t position = 0;
    while (position < fault->routine_count && fault->routines[position] != routine)
        position++;
    return position;
}

static bool covers(const struct known_fault *fault, const struct test_case *test)
{
    const size_t position = position_of(fault, test->routine);
    if (!fault->applies || position == fault->routine_count ||
        !fits(&fault->names, test->entry->name))
        return false;
    if (fault->whens[position] && !formula_value(fault->whens[position], test->numbers))
        return false;
    for (size_t i = 0; i < fault->condition_count; i++) {
        const struct condition *condition = &fault->conditions[i];
        bool holds = condition->routine != test->routine;
        for (size_t j = 0; j < condition->value_count && !holds; j++)
            holds = has_value(test, condition->key, &condition->values[j]);
        if (!holds) return false;
    }
    if (!fault->ids.texts.count) return true;
    struct text id;
    spell_id(&id, test);
    return matches_any(&fault->ids, id.chars);
}

size_t length_without_place(const char *cause)
{
    const char *place = strstr(cause, ": ");
    return place ? (size_t)(place - cause) : strlen(cause);
}

/* An entry without `failure` covers only these causes. Any other, such as a write outside the
 * operands, must be named in the entry. */
static bool is_mere_wrong_answer(const char *cause)
{
    static const char *const patterns[] = {"wrong values in *",
                                           "NaN in *",
                                           "unwritten elements in *",
                                           "other bits*",
                                           "returned * instead of *",
                                           "refused a legal call*",
                                           "did not call xerbla*",
                                           "blamed the wrong argument*",
                                           "spoilt the capture*",
                                           "ran while it was captured*",
                                           "*changed the floating-point control state*"};
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        if (!fnmatch(patterns[i], cause, 0)) return true;
    }
    return false;
}

static uint64_t causes_excused(const struct known_fault *fault, const struct judgement *judgement)
{
    if (!fits(&fault->algorithms, judgement->algorithm)) return 0;
    uint64_t excused = 0;
    for (int i = 0; i < judgement->cause_count; i++) {
        const char *cause = judgement->causes[i];
        char bare[SUMMARY_BYTES];
        snprintf(bare, sizeof bare, "%.*s", (int)length_without_place(cause), cause);
        if (fault->failures.texts.count
                ? matches_any(&fault->failures, cause) || matches_any(&fault->failures, bare)
                : judgement->verdict == VERDICT_FAIL && is_mere_wrong_answer(cause))
            excused |= BIT(i);
    }
    return excused;
}

static bool is_known_failure(const void *faults, const struct test_case *test,
                             const struct judgement *judgement)
{
    const struct known_faults *known = faults;
    uint64_t excused = 0;
    for (const struct known_fault *fault = known->all; fault < known->all + known->count; fault++) {
        if (covers(fault, test)) excused |= causes_excused(fault, judgement);
    }
    return excused && excused == BIT(judgement->cause_count) - 1;
}

struct excuse excuse_by_list(struct known_faults *known)
{
    return (struct excuse){is_known_failure, fit_known_faults, known};
}

void excuse_if_known(struct known_faults *known, const struct test_case *test,
                     struct judgement *judgement)
{
    /* A case that was left out might have failed, so it cannot help to show that an entry is
     * stale. */
    if (judgement->omitted) return;
    const bool is_known = has_failed(judgement) && is_known_failure(known, test, judgement);
    for (struct known_fault *fault = known->all; fault < known->all + known->count; fault++) {
        if (!covers(fault, test)) continue;
        fault->cases.passed += judgement->verdict == VERDICT_PASS;
        fault->cases.skipped += judgement->verdict == VERDICT_SKIP;
        fault->cases.excused += is_known && causes_excused(fault, judgement);
    }
    if (is_known) judgement->verdict = VERDICT_KNOWN;
}

static bool awaits_count(const struct known_fault *fault)
{
    return fault->applies && !fault->has_applied;
}

/* An entry is expanded once for all the faults that name it, since that takes most of the time. */
static void count_covered(struct known_faults *known, struct entry *entry,
                          const struct target *target)
{
    struct known_fault **naming = calloc(known->count + 1, sizeof(struct known_fault *));
    if (!naming) fatal("out of memory");
    size_t count = 0;
    for (struct known_fault *fault = known->all; fault < known->all + known->count; fault++) {
        if (!awaits_count(fault) || position_of(fault, entry->routine) == fault->routine_count)
            continue;
        fault->has_routine = true;
        if (fits(&fault->names, entry->name)) naming[count++] = fault;
    }
    const struct suites one = {.entries = entry, .count = 1};
    struct cursor cursor = {.suites = &one, .selection = &all_tiers, .target = target};
    for (struct test_case test; count && next_case(&cursor, &test);) {
        for (size_t i = 0; i < count; i++)
            naming[i]->case_count += covers(naming[i], &test);
    }
    free((void *)naming);
}

void count_known_faults(struct known_faults *known, const struct suites *suites,
                        const struct target *target)
{
    for (size_t i = 0; i < suites->count; i++)
        count_covered(known, &suites->entries[i], target);
    for (struct known_fault *fault = known->all; fault < known->all + known->count; fault++) {
        if (!fault->applies) continue;
        fault->has_applied = true;
        fault->cases.covered = fault->case_count;
        add_coverage(&fault->sum, fault->cases);
    }
}

size_t count_stale(const struct known_faults *known)
{
    size_t stale = 0;
    for (size_t i = 0; i < known->count; i++)
        stale += is_stale(known->all[i].sum);
    return stale;
}

void print_known_faults(const struct known_faults *known, bool has_seen_all)
{
    size_t foreign = 0;
    for (const struct known_fault *fault = known->all; fault < known->all + known->count; fault++) {
        foreign += !fault->has_applied;
        if (!fault->has_applied) continue;
        const struct place place = fault->source->place;
        const struct coverage cases = fault->sum;
        if (cases.excused) printf("Known: %7" PRIu64 "  %s\n", cases.excused, fault->reason);
        if (!cases.covered && fault->has_routine)
            printf("Unused: %s:%d matches no case: %s\n", place.file, place.line, fault->reason);
        if (!has_seen_all || !is_stale(cases)) continue;
        printf("STALE %s:%d: all %" PRIu64 " of its cases pass; remove it: %s\n", place.file,
               place.line, cases.passed, fault->reason);
    }
    if (foreign)
        printf("Others: %zu %s for another version, CPU, device or configuration\n", foreign,
               foreign == 1 ? "entry of the lists is" : "entries of the lists are");
}
