/* Groups the cases that fared alike. A group counts all of its cases, but lists only a limited
 * number. */
#include "internal.h"

#include <stdlib.h>
#include <string.h>

enum { LISTED_OF_A_WEIGHT = 10000, ALWAYS_LISTED = 3, MAX_TRAITS = 64 };

static const char *const change_names[CHANGE_COUNT] = {
    [NEWLY_FAILING] = "newly failing",
    [WORSE] = "failing worse",
    [FAILING] = "failing",
    [NEWLY_SKIPPED] = "newly skipped",
    [OMITTED] = "not run",
    [GONE] = "gone",
    [SLOWER] = "slower",
    [STILL_FAILING] = "still failing",
    [FAILING_OTHERWISE] = "failing otherwise",
    [PARTLY_FIXED] = "partly fixed",
    [FIXED] = "newly fixed",
    [INCONCLUSIVE] = "slower within the noise",
    [FASTER] = "faster",
    [KNOWN] = "known",
    [NEWLY_RUN] = "newly run",
    [SKIPPED] = "skipped",
    [PASSED] = "passed",
};
static const char *const command_names[] = {[CHECKING] = "run", [TIMING] = "bench"};

struct finding {
    enum change change;
    enum weight weight;
    uint64_t count;
    json_t *record, *counts, *cases;
    const char *traits[MAX_TRAITS]; /* the key=value parts that all its ids share */
    int trait_count;
};

/* The positions at which an id's routine, name and type end. Its keys come after them. */
struct id_parts {
    size_t routine, name, type;
};

static struct id_parts split_id(const char *id)
{
    size_t ends[3], at = 0;
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        at += i && id[at];
        at += strcspn(id + at, "/");
        ends[i] = at;
    }
    return (struct id_parts){ends[0], ends[1], ends[2]};
}

static bool has_trait(const char *keys, const char *trait)
{
    const size_t length = strlen(trait);
    for (const char *at = keys; (at = strstr(at, trait)); at++) {
        if (strchr("/,", at[-1]) && (!at[length] || at[length] == ',')) return true;
    }
    return false;
}

/* Keeps only those traits of the finding that this case has too. `keys` begins with a slash, unless
 * it is empty. */
static void narrow_traits(struct finding *finding, const char *keys)
{
    for (const char *at = keys; !finding->count && *at && finding->trait_count < MAX_TRAITS;) {
        const int length = (int)strcspn(++at, ",");
        if (length) finding->traits[finding->trait_count++] = keep_text("%.*s", length, at);
        at += length;
    }
    int kept = 0;
    for (int i = 0; *keys && i < finding->trait_count; i++) {
        if (has_trait(keys + 1, finding->traits[i])) finding->traits[kept++] = finding->traits[i];
    }
    finding->trait_count = kept;
}

static json_t *state_record(struct state state)
{
    if (state.verdict == ABSENT) return json_null();
    json_t *kinds = json_array();
    for (const char *const *kind = state.kinds; *kind && **kind; kind++)
        json_array_append_new(kinds, json_text(*kind));
    return pack_json("{ss ss ss so ss*}", "verdict", verdict_names[state.verdict], "found",
                     verdict_names[state.found], "kind", state.kinds[0], "kinds", kinds, "omitted",
                     state.omitted ? shortage_names[state.omitted] : NULL);
}

static struct finding start_finding(const struct comparison *comparison, size_t routine_length)
{
    const enum change change = comparison->change;
    struct finding finding = {.change = change,
                              .weight = comparison->blocks    ? BLOCKING
                                        : change >= NEWLY_RUN ? ORDINARY
                                                              : NOTABLE,
                              .counts = json_object(),
                              .cases = json_array()};
    finding.record = pack_json(
        "{ss sb sb ss ss% so so so so}", "change", change_names[change], "blocks",
        comparison->blocks, "ordinary", finding.weight == ORDINARY, "command",
        command_names[comparison->activity], "routine", comparison->id, routine_length, "before",
        state_record(comparison->before), "after", state_record(comparison->after), "counts",
        finding.counts, "cases", finding.cases);
    return finding;
}

static struct finding *finding_for(struct review *review, const struct comparison *comparison,
                                   size_t routine_length)
{
    const char head[] = {(char)('A' + comparison->change), (char)('0' + comparison->blocks),
                         (char)('0' + comparison->activity), '\0'};
    struct text description;
    text_clear(&description);
    text_add(&description, "%s%.*s\n", head, (int)routine_length, comparison->id);
    describe_state(&description, comparison->before);
    describe_state(&description, comparison->after);
    const json_t *position = json_object_get(review->finding_positions, description.chars);
    if (position) return &review->findings[json_integer_value(position)];
    json_object_set_new_nocheck(review->finding_positions, description.chars,
                                json_integer((json_int_t)review->finding_count));
    APPEND(review->findings, review->finding_count, start_finding(comparison, routine_length));
    return &review->findings[review->finding_count - 1];
}

static json_t *listed_case(const struct review *review, const struct comparison *comparison,
                           size_t name_end)
{
    const struct stored_case *stored = comparison->stored;
    json_t *listed = pack_json("{ss ss}", "id", comparison->id, "reason", comparison->reason);
    if (*comparison->configuration)
        json_object_set_new(listed, "configuration", json_text(comparison->configuration));
    if (stored && stored->map_rows && stored->map_cols)
        json_object_set_new(listed, "map",
                            pack_json("{sI sI ss}", "rows", (json_int_t)stored->map_rows, "cols",
                                      (json_int_t)stored->map_cols, "cells", stored->map_cells));
    const json_t *entries = json_object_get(review->entries, command_names[comparison->activity]);
    const json_t *entry = json_object_getn(entries, comparison->id, name_end + 1);
    if (!entry || comparison->change >= NEWLY_RUN) return listed;
    json_object_set(listed, "place", json_object_get(entry, "place"));
    if (comparison->change == GONE) return listed;
    /* The line differs from one configuration to the next. */
    const json_t *own = json_object_getn(json_object_get(review->part.header, "entries"),
                                         comparison->id, name_end + 1);
    struct text rerun = {0};
    text_put(&rerun, text_at(own ? own : entry, "rerun"));
    narrow_rerun(&rerun, comparison->id);
    json_object_set_new(listed, "rerun", json_text(rerun.chars));
    return listed;
}

/* Returns how many cases the finding had in that configuration before. */
static uint64_t count_configuration(struct finding *finding, const char *name)
{
    if (!*name) return finding->count;
    if (!json_object_get(finding->record, "configurations"))
        json_object_set_new(finding->record, "configurations", json_object());
    json_t *counts = json_object_get(finding->record, "configurations");
    add_to_count(counts, name, 1);
    return count_at(counts, name) - 1;
}

void add_to_findings(struct review *review, const struct comparison *comparison)
{
    const struct id_parts ends = split_id(comparison->id);
    struct finding *finding = finding_for(review, comparison, ends.routine);
    if (finding->weight != ORDINARY) narrow_traits(finding, comparison->id + ends.type);
    json_t *count = json_object_getn(finding->counts, comparison->id, ends.type);
    if (count)
        json_integer_set(count, json_integer_value(count) + 1);
    else
        json_object_setn_new(finding->counts, comparison->id, ends.type, json_integer(1));
    const uint64_t earlier = count_configuration(finding, comparison->configuration);
    if (review->cases_of_weight[finding->weight]++ < LISTED_OF_A_WEIGHT || earlier < ALWAYS_LISTED)
        json_array_append_new(finding->cases, listed_case(review, comparison, ends.name));
    finding->count++;
}

static json_t *finish_finding(const struct review *review, const struct finding *finding)
{
    json_t *traits = json_array();
    for (int i = 0; i < finding->trait_count; i++)
        json_array_append_new(traits, json_text(finding->traits[i]));
    json_object_set_new(finding->record, "traits", traits);
    json_object_set_new(finding->record, "count", json_integer((json_int_t)finding->count));
    /* If there are too many ordinary cases to list, none is listed. The first few thousand of a
     * million passes would be of no use. */
    if (finding->weight == ORDINARY && review->cases_of_weight[ORDINARY] > LISTED_OF_A_WEIGHT)
        json_array_clear(finding->cases);
    return finding->record;
}

/* Sorts the most serious findings first, and among those the largest. */
static int compare_findings(const void *left, const void *right)
{
    const struct finding *a = left, *b = right;
    if (a->weight != b->weight) return a->weight < b->weight ? -1 : 1;
    if (a->change != b->change) return a->change < b->change ? -1 : 1;
    if (a->count != b->count) return a->count > b->count ? -1 : 1;
    return strcmp(text_at(json_array_get(a->cases, 0), "id"),
                  text_at(json_array_get(b->cases, 0), "id"));
}

json_t *list_findings(struct review *review)
{
    json_t *list = json_array();
    if (!review->finding_count) return list;
    qsort(review->findings, review->finding_count, sizeof *review->findings, compare_findings);
    for (size_t i = 0; i < review->finding_count; i++)
        json_array_append_new(list, finish_finding(review, &review->findings[i]));
    return list;
}
