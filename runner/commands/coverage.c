/* `list --coverage`: what the library exports, and how many cases would compute something with it.
 */
#include "commands.h"

#include <inttypes.h>
#include <string.h>

struct cell {
    uint64_t cases, computing;
};

static void print_cell(struct cell cell, bool is_exported)
{
    char text[48] = "-";
    if (is_exported)
        snprintf(text, sizeof text, "%" PRIu64 "/%" PRIu64, cell.computing, cell.cases);
    printf(" %15s", text);
}

/* Prints which other files the functions come from. It prints nothing for the library's own
 * functions. */
static void print_origins(const struct subject_facts *facts, const uint8_t origins[FORM_COUNT])
{
    for (int form = 0; form < FORM_COUNT; form++) {
        if (origins[form])
            printf("  %s from %s", form_names[form], basename(facts->libraries[origins[form]]));
    }
}

/* A CPU library is set up as for a run, which checks it and gives its version. That would need a
 * device for any other. */
static const struct subject_facts *look_at_library(const struct settings *settings)
{
    if (!settings->target->on_host) return survey_exports(settings);
    struct pool *pool = start_pool(settings);
    stop_pool(pool);
    return pool_facts(pool);
}

void print_coverage(const struct invocation *invocation, const struct suites *suites, bool in_full)
{
    static struct cell cells[MAX_ROUTINES][MAX_TYPES][FORM_COUNT];
    static struct plan plan;
    const struct target *target = invocation->settings.target;
    const struct subject_facts *facts = look_at_library(&invocation->settings);
    struct cursor cursor = {
        .suites = suites, .selection = &invocation->selection, .target = target};
    for (struct test_case test; next_case(&cursor, &test);) {
        struct cell *cell =
            &cells[test.routine->index][test.numbers[KEY_TYPE]][test.numbers[KEY_FORM]];
        plan_call(&plan, &test, target);
        cell->cases++;
        cell->computing += plan.ruling.outcome == OUTCOME_RESULT;
    }

    print_subject(target, facts);
    printf("Cases that compute a result, of all cases; - where the library lacks the "
           "function.\n\n%-10s %-4s",
           "routine", "type");
    /* Few libraries have the last form. */
    const int form_count = target->form_suffixes[FORM_VARIABLE] ? FORM_COUNT : FORM_VARIABLE;
    for (int form = 0; form < form_count; form++)
        printf(" %15s", form_names[form]);
    int exported = 0, untested = 0;
    for (int i = 0; routine_names()[i / MAX_TYPES]; i++) {
        const int routine = i / MAX_TYPES, type = i % MAX_TYPES;
        if (!routine_at(routine)->blas_names[type]) continue;
        printf("\n%-10s %-4s", routine_names()[routine], type_names()[type]);
        for (int form = 0; form < form_count; form++) {
            const bool is_exported = facts->exported_forms[routine][type] & BIT(form);
            print_cell(cells[routine][type][form], is_exported);
            exported += is_exported;
            untested += is_exported && !cells[routine][type][form].computing;
        }
        print_origins(facts, facts->origins[routine][type]);
    }
    putchar('\n');
    const size_t uncovered = print_uncovered(target, facts, in_full);
    printf("\n%d exported, %d of them without a case that computes a result\n", exported, untested);
    if (uncovered)
        printf("%zu more functions look like BLAS or LAPACK routines, and no case can call them\n",
               uncovered);
}
