/* Whether a header is sound, and whether two of them belong together. */
#include "report.h"

#include <stdlib.h>
#include <string.h>

struct aspect {
    const char *plural, *path[3];
    enum sameness shared_by;
    bool is_hash;
    bool may_be_missing; /* from the results of release 0.1 */
    bool is_of_configuration;
};

/* Causes come before their effects: another target changes the selection too. */
static const struct aspect aspects[] = {
    {"commands", {"command"}, SAME_RUN},
    {"runner versions", {"runner"}, SAME_SUBJECT},
    {"lists of configurations", {"configurations"}, SAME_SHARD, .may_be_missing = true},
    {"seeds", {"seed"}, SAME_RUN},
    {"kinds of device", {"target", "device", "kind"}, SAME_SUBJECT},
    {"kinds of device", {"target", "device", "gpu"}, SAME_SUBJECT, .may_be_missing = true},
    {"target settings", {"target", "env"}, SAME_SUBJECT, .is_of_configuration = true},
    {"target settings", {"target", "setup"}, SAME_SUBJECT, .is_of_configuration = true},
    {"target settings", {"target", "hash"}, SAME_SUBJECT, .is_hash = true},
    {"environment variables",
     {"target", "variables"},
     SAME_SUBJECT,
     .is_of_configuration = true,
     .may_be_missing = true},
    {"thread orders",
     {"thread_order"},
     SAME_RUN,
     .is_of_configuration = true,
     .may_be_missing = true},
    {"settings of --exact-memory", {"exact_memory"}, SAME_RUN},
    {"lists of known failures", {"known_hash"}, SAME_RUN, .is_hash = true},
    {"suites or selections", {"selection", "hash"}, SAME_RUN, .is_hash = true},
    {"numbers of cases", {"selection", "cases"}, SAME_RUN},
    {"numbers of shards", {"selection", "shards"}, SAME_RUN, .is_of_configuration = true},
    {"thread counts",
     {"target", "threads"},
     SAME_SUBJECT,
     .is_of_configuration = true,
     .may_be_missing = true},
    {"shards", {"selection", "shard"}, SAME_SHARD},
    {"devices", {"target", "device", "name"}, SAME_SHARD},
    {"CPUs", {"cpu"}, SAME_SHARD},
};

static const json_t *value_of(const json_t *header, const struct aspect *aspect)
{
    for (size_t i = 0; i < COUNT_OF(aspect->path) && aspect->path[i]; i++)
        header = json_object_get(header, aspect->path[i]);
    return header;
}

static const json_t *libraries_in(const json_t *header)
{
    return json_object_get(json_object_get(header, "target"), "libraries");
}

const char *check_header(const json_t *header)
{
    for (const struct aspect *aspect = aspects; aspect < aspects + COUNT_OF(aspects); aspect++) {
        if (!aspect->may_be_missing && !value_of(header, aspect))
            return keep_text("the header's '%s' is missing or incomplete", aspect->path[0]);
    }
    const char *command = text_at(header, "command");
    if (strcmp(command, "run") != 0 && strcmp(command, "bench") != 0)
        return "the header's 'command' is unknown";
    const char *configuration = text_at(header, "configuration");
    if (strchr(configuration, ' ') || (!*configuration && json_object_get(header, "configuration")))
        return "the header's 'configuration' is no name";
    const json_t *selection = json_object_get(header, "selection");
    const uint64_t shard = count_at(selection, "shard");
    if (!shard || shard > count_at(selection, "shards")) return "the header's shard does not exist";
    if (!*text_at(json_array_get(libraries_in(header), 0), "sha256"))
        return "the header has no hash of the library";
    return NULL;
}

static const char *spelling_of(const json_t *value)
{
    char *text = json_dumps(value, JSON_ENCODE_ANY);
    const char *kept = keep_text("%.200s", text);
    free(text);
    return kept;
}

/* By content, wherever the files lie. */
static const char *linked_difference(const json_t *a, const json_t *b)
{
    const char *difference = NULL;
    for (size_t i = 0; !difference && (i < json_array_size(a) || i < json_array_size(b)); i++)
        difference = build_difference(json_array_get(a, i), json_array_get(b, i));
    return difference;
}

static json_t *target_key(const json_t *header, const char *key)
{
    return json_object_get(json_object_get(header, "target"), key);
}

/* The first key of `a` whose value `b` lacks. With `by_name`, the values do not count. */
static const char *first_odd_key(const json_t *a, const json_t *b, bool by_name)
{
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)a, key, value)
    {
        const json_t *other = json_object_get(b, key);
        if (!other || (!by_name && !json_equal(value, other))) return key;
    }
    return NULL;
}

/* One run may have loaded more files than the other, unless `must_be_equal`. If each has one that
 * the other lacks, they have taken different back ends. */
static const char *loaded_difference(const json_t *a, const json_t *b, bool must_be_equal)
{
    const char *name;
    json_t *file;
    json_object_foreach((json_t *)a, name, file)
    {
        const json_t *other = json_object_get(b, name);
        if (other && build_difference(file, other)) return build_difference(file, other);
    }
    const char *only_a = first_odd_key(a, b, true), *only_b = first_odd_key(b, a, true);
    if (!must_be_equal && !(only_a && only_b)) return NULL;
    return build_difference(only_a ? json_object_get(a, only_a) : NULL,
                            only_b ? json_object_get(b, only_b) : NULL);
}

static const char *variable_difference(const json_t *a, const json_t *b)
{
    const char *name = first_odd_key(a, b, false);
    if (!name) name = first_odd_key(b, a, false);
    if (!name) return "environment variables";
    const json_t *one = json_object_get(a, name), *other = json_object_get(b, name);
    return keep_text("values of %.100s (%s and %s)", name, one ? spelling_of(one) : "none",
                     other ? spelling_of(other) : "none");
}

static const char *aspect_difference(const json_t *a, const json_t *b, enum sameness wanted,
                                     bool share_configuration)
{
    for (const struct aspect *aspect = aspects; aspect < aspects + COUNT_OF(aspects); aspect++) {
        const json_t *one = value_of(a, aspect), *other = value_of(b, aspect);
        if (aspect->shared_by > wanted || !one || !other || json_equal(one, other)) continue;
        if (aspect->is_of_configuration && !share_configuration) continue;
        if (aspect->is_hash) return aspect->plural;
        if (one == target_key(a, "variables")) return variable_difference(one, other);
        return keep_text("%s (%s and %s)", aspect->plural, spelling_of(one), spelling_of(other));
    }
    return NULL;
}

const char *header_difference(const json_t *a, const json_t *b, enum sameness wanted)
{
    const char *first = text_at(a, "configuration"), *second = text_at(b, "configuration");
    if (strcmp(first, second) != 0)
        return keep_text("configurations (%.100s and %.100s)", *first ? first : "none",
                         *second ? second : "none");
    const char *difference = aspect_difference(a, b, wanted, true);
    if (!difference) difference = linked_difference(libraries_in(a), libraries_in(b));
    /* One build may choose its kernels by the CPU, and say so in its version. */
    const json_t *one = target_key(a, "library_version"), *other = target_key(b, "library_version");
    if (!difference && one && other && !json_equal(one, other))
        difference =
            keep_text("library versions (%s and %s)", spelling_of(one), spelling_of(other));
    return difference ? difference
                      : loaded_difference(target_key(a, "loaded"), target_key(b, "loaded"), false);
}

/* Which files a library pulls in may depend on its configuration, so they are compared by name. */
const char *difference_beside_configuration(const json_t *a, const json_t *b, enum sameness wanted)
{
    const json_t *ours = libraries_in(a), *theirs = libraries_in(b);
    const char *difference = aspect_difference(a, b, wanted, false);
    if (!difference)
        difference = build_difference(json_array_get(ours, 0), json_array_get(theirs, 0));
    for (size_t i = 1; i < json_array_size(ours) && i < MAX_LIBRARIES; i++) {
        for (size_t j = 1; !difference && j < json_array_size(theirs); j++) {
            const json_t *one = json_array_get(ours, i), *other = json_array_get(theirs, j);
            if (!strcmp(basename(text_at(one, "path")), basename(text_at(other, "path"))))
                difference = build_difference(one, other);
        }
    }
    return difference;
}

static json_t *all_loaded_files(const json_t *header)
{
    json_t *files = json_object();
    json_object_update(files, target_key(header, "loaded"));
    json_object_update(files, target_key(header, "loaded_later"));
    return files;
}

const char *subject_difference(const json_t *a, const json_t *b)
{
    const char *difference = header_difference(a, b, SAME_SUBJECT);
    if (difference) return difference;
    if (!target_key(a, "variables") || !target_key(b, "variables"))
        return "records of their settings (release 0.1 kept no variables and no thread count)";
    json_t *one = all_loaded_files(a), *other = all_loaded_files(b);
    difference = loaded_difference(one, other, true);
    json_decref(one);
    json_decref(other);
    return difference;
}
