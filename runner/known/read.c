/* Reads a list of known failures. */
#include "known.h"

#include "runner/read/internal.h"

#include <string.h>
#include <unistd.h>

static void read_condition(struct known_fault *fault, struct pair pair)
{
    const size_t count_before = fault->condition_count;
    for (size_t i = 0; i < fault->routine_count; i++) {
        const struct routine *routine = fault->routines[i];
        const int key = find_key(routine, pair.key->text);
        if (key < 0) continue;
        if (key >= KEY_EXPECT) fatal_at(pair.key->place, "'%s' cannot be matched", pair.key->text);
        const struct values values = read_values(routine, key, pair.value);
        APPEND(fault->conditions, fault->condition_count,
               (struct condition){routine, key, values.items, values.count});
    }
    if (fault->routine_count && fault->condition_count == count_before)
        require_key(fault->routines[0], pair.key);
}

static const char *as_one_line(const char *text)
{
    char *line = keep_copy(text);
    /* A block of YAML ends with a line end. */
    for (size_t length = strlen(line); length && line[length - 1] == '\n'; length--)
        line[length - 1] = '\0';
    scrub_text(line);
    return line;
}

static struct known_fault read_fault(const struct node *entry)
{
    static const char *const keys[] = {"reason",    "routine", "name",          "id",
                                       "where",     "when",    "failure",       "library_version",
                                       "cpu",       "device",  "configuration", "intermittent",
                                       "algorithm", NULL};
    charge_to(entry->place);
    node_allow_keys(node_map(entry, "a known failure"), keys);
    for (int i = 0; i < 2; i++) {
        if (!node_get(entry, keys[i]))
            fatal_at(entry->place, "this known failure has no '%s'", keys[i]);
    }
    struct known_fault fault = {
        .source = entry,
        .reason = as_one_line(node_text(node_get(entry, "reason"), "reason")),
        .names = read_globs(entry, "name"),
        .ids = read_globs(entry, "id"),
        .failures = read_globs(entry, "failure"),
        .algorithms = read_globs(entry, "algorithm"),
        .versions = read_globs(entry, "library_version"),
        .cpus = read_globs(entry, "cpu"),
        .devices = read_globs(entry, "device"),
        .configurations = read_globs(entry, "configuration"),
    };
    const struct node *intermittent = node_get(entry, "intermittent");
    fault.sum.is_inconclusive = intermittent && node_boolean(intermittent, "intermittent");
    const struct node *routines = node_list(node_get(entry, "routine"), "routine");
    const struct node *when = node_get(entry, "when"), *where = node_get(entry, "where");
    for (size_t i = 0, count = 0; i < routines->count; i++) {
        const struct routine *routine = routine_named_by(routines->items[i]);
        APPEND(fault.routines, fault.routine_count, routine);
        APPEND(fault.whens, count,
               when ? formula_parse(when->place, node_text(when, "when"), &routine->names) : NULL);
    }
    for (size_t i = 0; where && i < node_map(where, "where")->count; i++)
        read_condition(&fault, where->pairs[i]);
    return fault;
}

void read_known_faults(struct known_faults *known, const char *path)
{
    /* The user's own file comes before a shipped list of the same name. */
    if (!strpbrk(path, "/.") && access(path, F_OK))
        path = shipped_file(COMMAND_LINE, "known", "file or shipped list", path);
    charge_to((struct place){path});
    const struct node *root = read_yaml(path);
    node_allow_keys(root, (const char *const[]){"version", "known", NULL});
    const struct node *list = node_get(root, "known");
    if (!list) fatal_at(root->place, "this file has no list 'known'");
    /* A list may be empty, once its last entry is removed. */
    if (list->kind != NODE_LIST) list = node_list(list, "known");
    for (size_t i = 0; i < list->count; i++)
        APPEND(known->all, known->count, read_fault(list->items[i]));
    stop_charging();
}
