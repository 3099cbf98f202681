/* Groups like failures and like skips, and says what the failures of a group have in common. */
#include "groups.h"

#include <ctype.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <string.h>

enum { MAX_GROUPS_SHOWN = 12, MAX_ENTRIES_NAMED = 4, MAX_PROMISES_APART = 3 };

struct digest *start_digest(const struct invocation *invocation, bool is_for_draft)
{
    struct digest *digest = keep(sizeof *digest);
    digest->is_for_draft = is_for_draft;
    digest->invocation = invocation;
    return digest;
}

void digest_next_configuration(struct digest *digest)
{
    digest->configurations_begun++;
}

static void liken(struct likeness *likeness, const struct test_case *test)
{
    if (!likeness->count++) likeness->same_keys = WIDE_BIT(KEY_EXPECT) - 1;
    for (wide_set rest = likeness->same_keys; rest; rest &= rest - 1) {
        const int key = first_member(rest);
        const uint64_t fingerprint = fingerprint_of(test, key);
        if (likeness->count == 1) likeness->fingerprints[key] = fingerprint;
        if (likeness->fingerprints[key] != fingerprint) likeness->same_keys &= ~WIDE_BIT(key);
    }
}

bool have_same_causes(const struct judgement *a, const struct judgement *b)
{
    if (a->cause_count != b->cause_count || strcmp(a->summary, b->summary) != 0) return false;
    for (int i = 0; i < a->cause_count; i++) {
        if (strcmp(a->causes[i], b->causes[i]) != 0) return false;
    }
    return true;
}

static struct group *group_for(struct digest *digest, const struct test_case *test,
                               const struct judgement *judgement)
{
    /* The search starts with the newest group, because similar cases tend to come one after
     * another. */
    for (size_t i = digest->group_count; i-- > 0;) {
        struct group *group = &digest->groups[i];
        if (group->judgement.verdict == judgement->verdict &&
            have_same_causes(&group->judgement, judgement) &&
            (judgement->verdict == VERDICT_SKIP || group->first.routine == test->routine))
            return group;
    }
    APPEND(
        digest->groups, digest->group_count,
        (struct group){.first = *test,
                       .judgement = *judgement,
                       .first_configuration = digest->configurations_begun - 1,
                       .counts = keep(digest->invocation->configuration_count * sizeof(uint64_t))});
    return &digest->groups[digest->group_count - 1];
}

/* Within a configuration, the cases of one entry come together. */
static void note_entry(struct group *group, const struct entry *entry, size_t configuration)
{
    const size_t count = group->entry_count;
    for (size_t i = count; i-- > 0;) {
        if (group->entries[i] == entry) return;
        if (configuration == group->first_configuration) break;
    }
    APPEND(group->entries, group->entry_count, entry);
}

void digest_add(struct digest *digest, const struct test_case *test,
                const struct judgement *judgement)
{
    if (judgement->verdict != VERDICT_SKIP) liken(&digest->of_routines[test->routine->index], test);
    if (judgement->verdict == VERDICT_PASS || judgement->verdict == VERDICT_KNOWN) return;
    struct group *group = group_for(digest, test, judgement);
    liken(&group->likeness, test);
    const size_t configuration = digest->configurations_begun - 1;
    group->counts[configuration]++;
    if (judgement->verdict != VERDICT_SKIP) note_entry(group, test->entry, configuration);
    if (digest->is_for_draft && has_failed(judgement))
        APPEND(group->failures, group->failure_count,
               (struct failed_case){test->entry, test->index});
}

static void print_likeness(const struct digest *digest, const struct group *group)
{
    const struct routine *routine = group->first.routine;
    struct text line = {0};
    text_add(&line, "  and %" PRIu64 " more like it (", group->likeness.count - 1);
    for (int i = 0; i < group->judgement.cause_count; i++)
        text_add(&line, "%s%s", i ? " + " : "", group->judgement.causes[i]);
    text_put(&line, "), in ");
    for (size_t i = 0; i < group->entry_count && i < MAX_ENTRIES_NAMED; i++)
        text_add(&line, "%s%s", i ? ", " : "", group->entries[i]->name);
    if (group->entry_count > MAX_ENTRIES_NAMED)
        text_add(&line, " and %zu more", group->entry_count - MAX_ENTRIES_NAMED);

    const wide_set telling = telling_keys(digest, group);
    const char *separator = "; all have ";
    for (int i = 0; i < routine->key_count; i++) {
        const int key = routine->key_order[i];
        if (!(telling & WIDE_BIT(key))) continue;
        text_add(&line, "%s%s=", separator, routine->key_names[key]);
        spell_value(&line, &group->first, key);
        separator = ", ";
    }
    puts(line.chars);
}

/* Only those that the run has reached are named. */
static void print_configurations(const struct digest *digest, const struct group *group)
{
    struct text having = {0}, lacking = {0};
    for (size_t i = 0; i < digest->configurations_begun; i++) {
        const char *name = digest->invocation->configurations[i]->configuration;
        if (group->counts[i])
            text_add(&having, "%s%s (%" PRIu64 ")", having.length ? ", " : "", name,
                     group->counts[i]);
        else
            text_add(&lacking, "%s%s", lacking.length ? ", " : "", name);
    }
    printf("  configurations: %s%s%s\n", having.chars, lacking.length ? "; not " : "",
           lacking.chars);
}

static void print_failure(const struct digest *digest, const struct group *group)
{
    const struct entry *entry = group->first.entry;
    struct text id;
    spell_id(&id, &group->first);
    putchar('\n');
    for (const char *letter = verdict_names[group->judgement.verdict]; *letter; letter++)
        putchar(toupper((unsigned char)*letter));
    printf(" %s\n  %s:%d   ", id.chars, entry->place.file, entry->place.line);
    print_detail(stdout, &group->judgement, "    ");
    for (int i = 1; i < group->judgement.cause_count; i++)
        printf("  also: %s\n", group->judgement.causes[i]);
    struct text rerun;
    const struct target *target = digest->invocation->configurations[group->first_configuration];
    if (target->configuration) print_configurations(digest, group);
    spell_rerun(&rerun, NULL, digest->invocation, target, entry);
    if (*group->judgement.algorithm && !strstr(rerun.chars, group->judgement.algorithm))
        text_add(&rerun, " --env " ALGORITHM_VARIABLE "=%s", group->judgement.algorithm);
    narrow_rerun(&rerun, id.chars);
    printf("  rerun: %s\n", rerun.chars);
    if (group->likeness.count > 1) print_likeness(digest, group);
}

/* Whether the cases are for something that the library does not have at all. The suites cover many
 * libraries, so these are most of the skips, and they tell nothing about this one. */
static bool is_for_other_libraries(const struct group *group)
{
    static const char *const patterns[] = {"the target has no * form of the routine",
                                           "the target has the routine only in other types",
                                           "the library does not export the function",
                                           "the target takes no handle",
                                           "the target takes scalars by value",
                                           "the target returns its results",
                                           "a size does not fit the 32-bit API"};
    for (size_t i = 0; group->judgement.verdict == VERDICT_SKIP && i < COUNT_OF(patterns); i++) {
        if (!fnmatch(patterns[i], group->judgement.summary, 0)) return true;
    }
    return false;
}

struct rest {
    size_t groups;
    uint64_t cases;
};

static void add_to_rest(struct rest *rest, const struct group *group)
{
    rest->groups++;
    rest->cases += group->likeness.count;
}

static void print_failures(const struct digest *digest, bool in_full)
{
    size_t shown = 0;
    struct rest rest = {0};
    for (size_t i = 0; i < digest->group_count; i++) {
        const struct group *group = &digest->groups[i];
        if (group->judgement.verdict == VERDICT_SKIP) continue;
        if (in_full || shown++ < MAX_GROUPS_SHOWN)
            print_failure(digest, group);
        else
            add_to_rest(&rest, group);
    }
    if (rest.groups)
        printf("\nFailed too:\n%9" PRIu64 "  of %zu other kinds; --all shows them\n", rest.cases,
               rest.groups);
}

/* Returns the convention for want of which the cases were skipped, or null. */
static const char *lacking_promise(const struct group *group)
{
    static const char opening[] = "the target does not promise ";
    const char *summary = group->judgement.summary;
    return group->judgement.verdict == VERDICT_SKIP && !strncmp(summary, opening, strlen(opening))
               ? summary + strlen(opening)
               : NULL;
}

static void print_skips(const struct digest *digest, bool in_full)
{
    struct rest all = {0}, foreign = {0}, unpromised = {0}, rest = {0};
    struct text promises = {0};
    for (size_t i = 0; i < digest->group_count; i++) {
        const struct group *group = &digest->groups[i];
        if (group->judgement.verdict == VERDICT_SKIP) add_to_rest(&all, group);
        if (is_for_other_libraries(group)) add_to_rest(&foreign, group);
        if (!lacking_promise(group)) continue;
        add_to_rest(&unpromised, group);
        text_add(&promises, "%s%s", promises.length ? ", " : "", lacking_promise(group));
    }
    if (all.groups) puts("\nSkipped:");
    const bool folds_foreign = !in_full && foreign.groups > 1,
               folds_promises = !in_full && unpromised.groups > MAX_PROMISES_APART;
    for (size_t i = 0, shown = 0; i < digest->group_count; i++) {
        const struct group *group = &digest->groups[i];
        if (group->judgement.verdict != VERDICT_SKIP ||
            (folds_foreign && is_for_other_libraries(group)) ||
            (folds_promises && lacking_promise(group)))
            continue;
        const char *summary = group->judgement.summary,
                   *example = group->judgement.detail + strlen(summary);
        if (in_full || shown++ < MAX_GROUPS_SHOWN || group->judgement.omitted)
            printf("%9" PRIu64 "  %s%s%s\n", group->likeness.count, summary,
                   *example && group->likeness.count > 1 ? "; the first" : "", example);
        else
            add_to_rest(&rest, group);
    }
    if (rest.groups)
        printf("%9" PRIu64 "  of %zu other kinds; --all shows them\n", rest.cases, rest.groups);
    if (folds_promises)
        printf("%9" PRIu64 "  the target does not promise %s\n", unpromised.cases, promises.chars);
    if (folds_foreign)
        printf("%9" PRIu64 "  are for functions, forms or ways of passing arguments that this "
               "library does not have\n",
               foreign.cases);
}

void print_digest(const struct digest *digest, bool in_full)
{
    print_failures(digest, in_full);
    print_skips(digest, in_full);
    if (digest->group_count) putchar('\n');
}
