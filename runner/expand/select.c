/* Labels, filters and shards. */
#include "expand.h"

#include <fnmatch.h>
#include <string.h>

const struct selection all_tiers = {(char *[]){"quick", "full", "huge"}, .label_count = 3};

bool selects_labels(const struct selection *selection, const char *const *labels)
{
    bool labelled = !selection->label_count &&
                    (find_word(labels, "quick") >= 0 || find_word(labels, "full") >= 0);
    for (size_t i = 0; i < selection->label_count; i++)
        labelled |= find_word(labels, selection->labels[i]) >= 0;
    return labelled;
}

/* Whether some id of the entry could match, going by the filter's literal start. */
static bool may_match(const struct entry *entry, const char *filter)
{
    const size_t literal = strcspn(filter, "*?[\\"), prefix = strlen(entry->id_prefix);
    return !strncmp(filter, entry->id_prefix, literal < prefix ? literal : prefix);
}

bool selects_entry(const struct selection *selection, const struct entry *entry)
{
    bool matches = !selection->filter_count;
    for (size_t i = 0; i < selection->filter_count; i++)
        matches |= may_match(entry, selection->filters[i]);
    return matches && selects_labels(selection, entry->labels);
}

static bool passes_filters(const struct selection *selection, const struct test_case *test)
{
    if (!selection->filter_count) return true;
    struct text id;
    spell_id(&id, test);
    for (size_t i = 0; i < selection->filter_count; i++) {
        if (!fnmatch(selection->filters[i], id.chars, 0)) return true;
    }
    return false;
}

bool next_case(struct cursor *cursor, struct test_case *test)
{
    const struct selection *selection = cursor->selection;
    for (; cursor->entry < cursor->suites->count; cursor->entry++, cursor->position = 0) {
        const struct entry *entry = &cursor->suites->entries[cursor->entry];
        if (cursor->position == 0 && !selects_entry(selection, entry)) continue;
        for (uint64_t index; index_at(entry, cursor->position++, &index);) {
            if (!resolve_case(entry, index, cursor->target, test) ||
                repeats_earlier_case(test, cursor->position - 1, cursor->target) ||
                !passes_filters(selection, test))
                continue;
            const uint64_t position = cursor->selected++;
            if (!selection->shard_count || position % selection->shard_count == selection->shard)
                return true;
        }
    }
    return false;
}

/* Beside a label that exists, a misspelt one would silently select nothing. */
void refuse_unknown_labels(const struct suites *suites, const struct selection *selection)
{
    if (!selection->label_count) return;
    const char **known = NULL;
    size_t count = 0;
    for (size_t i = 0; i <= suites->count + suites->record_counts.count; i++) {
        const char *const *labels =
            i == 0               ? tier_names
            : i <= suites->count ? suites->entries[i - 1].labels
                                 : suites->record_counts.tallies[i - 1 - suites->count].labels;
        for (; *labels; labels++)
            APPEND(known, count, *labels);
    }
    APPEND(known, count, NULL);
    for (size_t i = 0; i < selection->label_count; i++) {
        const char *label = selection->labels[i];
        if (find_word(known, label) < 0)
            fatal("no case has the label '%s'; %s", label, suggest(known, label));
    }
}

/* Beside a filter that matches, a misspelt one would go unnoticed too. */
static void refuse_idle_filters(const struct suites *suites, const struct selection *selection,
                                const struct target *target)
{
    for (size_t i = 0; suites->count && i < selection->filter_count; i++) {
        const struct selection alone = {selection->labels, &selection->filters[i],
                                        selection->label_count, 1};
        struct cursor cursor = {.suites = suites, .selection = &alone, .target = target};
        struct test_case test;
        if (next_case(&cursor, &test)) continue;
        print_record_counts(stderr, "", suites, selection);
        fatal("--filter '%s' matches no id %s; an id starts with the routine, the entry and the "
              "type, and the last entry here is %s",
              selection->filters[i],
              selection->label_count ? "with these labels" : "of the quick and full tiers",
              suites->entries[suites->count - 1].id_prefix);
    }
}

uint64_t count_cases(const struct suites *suites, const struct selection *selection,
                     const struct target *target)
{
    refuse_unknown_labels(suites, selection);
    refuse_idle_filters(suites, selection, target);
    struct cursor cursor = {.suites = suites, .selection = selection, .target = target};
    struct test_case test;
    uint64_t count = 0;
    while (next_case(&cursor, &test))
        count++;
    if (cursor.selected) return count;
    print_record_counts(stderr, "", suites, selection);
    fatal("no case is selected%s",
          selection->label_count ? "" : " (the huge tier runs only with --label huge)");
}
