/* Writes a run's failures as a first list of known failures, which covers no case that did not
 * fail. A group of failures is described by the values that its cases have in common, if exactly
 * those cases have them. Otherwise its ids are listed. */
#include "groups.h"

#include "runner/read/write.h"

/* The cases of a group that come from entries of one name. */
struct named_part {
    const char *name;
    uint64_t failed, with_common_values;
};

struct failures {
    const struct failed_case *all;
    size_t count;
};

struct drafting {
    const struct target *target;
    const struct group *group;
    wide_set common_keys;
    struct failures failures;          /* in each of the configurations */
    const struct node *configurations; /* null if the run had none */
    struct numbering numbers;          /* of the parts, by the start of their ids */
    struct named_part *parts;
    size_t part_count;
};

static wide_set common_keys_of(const struct digest *digest, const struct group *group)
{
    wide_set keys = telling_keys(digest, group);
    for (int key = 0; key < KEY_COUNT; key++) {
        /* An id does not spell these as a suite would. */
        const enum value_kind kind = group->first.values[key].kind;
        if (kind == VALUE_CONTENTS || kind == VALUE_RAW) keys &= ~WIDE_BIT(key);
    }
    return keys;
}

/* Null if the group has no case there. */
static struct named_part *part_of(const struct drafting *drafting, const struct entry *entry)
{
    const size_t number = find_number(&drafting->numbers, hash_text(entry->id_prefix));
    return number < drafting->part_count ? &drafting->parts[number] : NULL;
}

static bool is_described_by_values(const struct named_part *part)
{
    return part->failed == part->with_common_values;
}

static bool has_common_values(const struct drafting *drafting, const struct test_case *test)
{
    for (wide_set rest = drafting->common_keys; rest; rest &= rest - 1) {
        const int key = first_member(rest);
        if (fingerprint_of(test, key) != drafting->group->likeness.fingerprints[key]) return false;
    }
    return true;
}

/* Cases that the run did not select count too: nobody has seen them fail. */
static void count_parts(struct drafting *drafting, const struct suites *suites)
{
    for (size_t i = 0; i < drafting->failures.count; i++) {
        const struct entry *entry = drafting->failures.all[i].entry;
        const size_t number = number_of(&drafting->numbers, hash_text(entry->id_prefix));
        if (number == drafting->part_count)
            APPEND(drafting->parts, drafting->part_count, (struct named_part){entry->name});
        drafting->parts[number].failed++;
    }
    for (struct entry *entry = suites->entries; entry < suites->entries + suites->count; entry++) {
        struct named_part *part = part_of(drafting, entry);
        const struct suites one = {.entries = entry, .count = 1};
        struct cursor cursor = {
            .suites = &one, .selection = &all_tiers, .target = drafting->target};
        for (struct test_case test;
             part && part->with_common_values <= part->failed && next_case(&cursor, &test);)
            part->with_common_values += has_common_values(drafting, &test);
    }
}

/* A known list matches by globs, so characters such as * must be escaped. */
static void append_literal(struct node *list, const char *text)
{
    node_append(list, new_scalar(literal_glob(text)));
}

static const struct node *describe_values(const struct drafting *drafting)
{
    const struct test_case *test = &drafting->group->first;
    struct node *where = new_map();
    for (int i = 0; i < test->routine->key_count; i++) {
        const int key = test->routine->key_order[i];
        if (!(drafting->common_keys & WIDE_BIT(key))) continue;
        struct text value = {0};
        spell_value(&value, test, key);
        node_put_text(where, test->routine->key_names[key], value.chars);
    }
    return where;
}

static const struct node *list_ids(const struct drafting *drafting)
{
    struct node *ids = new_list();
    ids->is_tall = true;
    for (size_t i = 0; i < drafting->failures.count; i++) {
        const struct failed_case failure = drafting->failures.all[i];
        if (is_described_by_values(part_of(drafting, failure.entry))) continue;
        struct test_case test;
        struct text id;
        resolve_case(failure.entry, failure.index, drafting->target, &test);
        spell_id(&id, &test);
        append_literal(ids, id.chars);
    }
    return ids;
}

/* Adds nothing if no part of the group is described in that way. */
static void add_entry(const struct drafting *drafting, struct node *list, bool by_values)
{
    struct node *entry = new_map(), *names = new_list(), *causes = new_list();
    for (size_t i = 0; i < drafting->part_count; i++) {
        if (is_described_by_values(&drafting->parts[i]) == by_values)
            append_literal(names, drafting->parts[i].name);
    }
    if (!names->count) return;
    const struct judgement *judgement = &drafting->group->judgement;
    for (int i = 0; i < judgement->cause_count; i++)
        append_literal(causes, judgement->causes[i]);
    node_put_text(entry, "reason", keep_text("Not confirmed yet: %s", judgement->detail));
    node_put_text(entry, "routine", drafting->group->first.routine->name);
    node_put(entry, "failure", causes);
    if (drafting->configurations) node_put(entry, "configuration", drafting->configurations);
    node_put(entry, "name", names);
    if (!by_values)
        node_put(entry, "id", list_ids(drafting));
    else if (drafting->common_keys)
        node_put(entry, "where", describe_values(drafting));
    node_append(list, entry);
}

/* They lie together, since the configurations run in turn. */
static struct failures failures_in(const struct group *group, size_t configuration)
{
    struct failures failures = {group->failures, group->counts[configuration]};
    for (size_t i = 0; i < configuration; i++)
        failures.all += group->counts[i];
    return failures;
}

static bool are_same(struct failures a, struct failures b)
{
    for (size_t i = 0; a.count == b.count && i < a.count; i++) {
        if (a.all[i].entry != b.all[i].entry || a.all[i].index != b.all[i].index) return false;
    }
    return a.count == b.count;
}

/* Configurations in which the same cases failed share their entries. */
static void draft_group(const struct digest *digest, const struct suites *suites,
                        const struct group *group, struct node *list)
{
    const struct target *const *targets = digest->invocation->configurations;
    for (size_t i = 0; i < digest->configurations_begun; i++) {
        const struct failures failures = failures_in(group, i);
        struct node *names = new_list();
        size_t first = i;
        for (size_t j = 0; j < digest->configurations_begun; j++) {
            if (!are_same(failures, failures_in(group, j))) continue;
            if (j < first) first = j;
            if (targets[j]->configuration) append_literal(names, targets[j]->configuration);
        }
        if (first < i || !failures.count) continue;
        struct drafting drafting = {targets[i], group, common_keys_of(digest, group), failures,
                                    names->count ? names : NULL};
        count_parts(&drafting, suites);
        add_entry(&drafting, list, true);
        add_entry(&drafting, list, false);
        clear_numbering(&drafting.numbers);
    }
}

void draft_known_faults(const struct digest *digest, const struct suites *suites, const char *path)
{
    struct output output = open_new_output(path);
    struct node *root = new_root(), *list = new_list();
    for (const struct group *group = digest->groups; group < digest->groups + digest->group_count;
         group++) {
        if (group->failure_count) draft_group(digest, suites, group, list);
    }
    node_put(root, "known", list);
    write_yaml(output.file, root);
    close_output(&output);
    printf("Wrote %zu known failure%s to %s.\n", list->count, list->count == 1 ? "" : "s", path);
}
