/* `list`: what a run would do. */
#include "commands.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static struct {
    bool count_only, count_records, by_function, entries_only, coverage, show_all, configurations;
} options;

static const struct flag own_flags[] = {
    {"count", NULL, "print only the number of cases", take_switch, &options.count_only},
    {"count-records", NULL, "print the number of records in ROCm suites", take_switch,
     &options.count_records},
    {"by-function", NULL, "print that number for each function", take_switch, &options.by_function},
    {"entries", NULL, "print the entries that the target provides for", take_switch,
     &options.entries_only},
    {"coverage", NULL, "print what the library exports, and the cases for it", take_switch,
     &options.coverage},
    {"all", NULL, "with --coverage, name all that is not covered", take_switch, &options.show_all},
    {"configurations", NULL, "print those of the target that can run here", take_switch,
     &options.configurations},
    {"seed", "N", "of the random cases (default: 1)", take_number, &asked.settings.seed, 0,
     INT64_MAX},
    {"max-memory", "SIZE", "for the operands of a random case", take_size,
     &asked.settings.memory_limit},
    {0}};

/* `only_if` may leave a target nothing of an entry. */
static bool has_a_case(const struct entry *entry, const struct target *target)
{
    struct test_case test;
    for (uint64_t position = 0, index; index_at(entry, position, &index); position++) {
        if (resolve_case(entry, index, target, &test)) return true;
    }
    return false;
}

static void list_entries(const struct selection *selection, const struct suites *suites,
                         const struct target *target)
{
    bool says_what_it_provides = false;
    for (int i = 0; routine_names()[i]; i++)
        says_what_it_provides |= target->routines[i].provided_forms != 0;
    for (const struct entry *entry = suites->entries; entry < suites->entries + suites->count;
         entry++) {
        if (selection->label_count && !selects_entry(selection, entry)) continue;
        if (says_what_it_provides && !target_routine(target, entry->routine)->provided_forms)
            continue;
        if (!has_a_case(entry, target)) continue;
        fputs(entry->id_prefix, stdout);
        for (const char **label = entry->labels; *label; label++) {
            struct text escaped = {0};
            text_add_escaped(&escaped, *label);
            printf("%c%s", label == entry->labels ? ' ' : ',', escaped.chars);
        }
        putchar('\n');
    }
}

static int compare_functions(const void *a, const void *b)
{
    return strcmp(((const struct record_tally *)a)->function,
                  ((const struct record_tally *)b)->function);
}

/* Unlike cases, records of every tier count unless labels are given. */
static int count_records(struct words paths)
{
    const struct selection *selection = &asked.selection;
    if (selection->filter_count || selection->shard_count)
        fatal("records have no ids, so of the selection only --label applies to them");
    const struct suites *suites = open_suites_with(
        paths, (struct reading){.only_counts_records = true, .refuses_own_format = true});
    refuse_unknown_labels(suites, selection);
    const struct record_counts counts = suites->record_counts;
    if (counts.count)
        qsort(counts.tallies, counts.count, sizeof *counts.tallies, compare_functions);
    uint64_t count = 0;
    for (size_t i = 0; i < counts.count; i++) {
        const struct record_tally *tally = &counts.tallies[i];
        if (!selection->label_count || selects_labels(selection, tally->labels))
            count += tally->count;
        const bool ends_function = i + 1 == counts.count || compare_functions(tally, tally + 1);
        if (!options.by_function || !ends_function || !count) continue;
        printf("%s\t%" PRIu64 "\n", tally->function, count);
        count = 0;
    }
    if (!options.by_function) printf("%" PRIu64 "\n", count);
    return EXIT_ALL_WELL;
}

static int list_cases(struct words paths)
{
    if (options.count_records || options.by_function) return count_records(paths);
    open_target(stderr);
    if (options.configurations) {
        list_configurations();
        return EXIT_ALL_WELL;
    }
    /* Every configuration has the same cases. */
    if (options.coverage) choose_one_configuration("list --coverage");
    const struct suites *suites = open_or_draw_suites(paths);
    const struct selection *selection = &asked.selection;
    const struct target *target = asked.settings.target;
    if (options.entries_only) {
        list_entries(selection, suites, target);
        return EXIT_ALL_WELL;
    }
    const uint64_t count = count_selected(suites);
    print_record_counts(stderr, "", suites, selection);
    if (options.coverage) {
        print_coverage(&asked, suites, options.show_all);
        return EXIT_ALL_WELL;
    }
    if (options.count_only) {
        printf("%" PRIu64 "\n", count);
        return EXIT_ALL_WELL;
    }
    struct cursor cursor = {.suites = suites, .selection = selection, .target = target};
    for (struct test_case test; next_case(&cursor, &test);) {
        struct text id;
        spell_id(&id, &test);
        puts(id.chars);
    }
    return EXIT_ALL_WELL;
}

const struct command list_command = {"list",
                                     "SUITE|FOLDER...",
                                     "print their ids",
                                     {target_flags, configuration_flags, suite_flags,
                                      selection_flags, random_flags, peer_flags, own_flags},
                                     list_cases};
