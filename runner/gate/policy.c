/* Reads a policy file. */
#include "gate.h"

#include <stdlib.h>
#include <string.h>

/* docs/verdicts.md has the measurements behind these. */
static const double default_threshold = 0.05, default_gpu_noise_seconds = 4e-6;

static const struct node *read_section(const struct node *root, const char *name,
                                       const char *const *keys)
{
    const struct node *section = node_get(root, name);
    if (section) node_allow_keys(node_map(section, name), keys);
    return section;
}

static bool read_switch(const struct node *section, const char *key)
{
    return node_get(section, key) && node_boolean(node_get(section, key), key);
}

static const char **read_routines(const struct node *section)
{
    const struct node *list = node_list(node_get(section, "routines"), "routines");
    const char **names = keep((list->count + 1) * sizeof *names);
    for (size_t i = 0; i < list->count; i++)
        names[i] = routine_names()[node_word(list->items[i], "routine", routine_names())];
    return names;
}

static uint64_t read_shortages(const struct node *section)
{
    const struct node *list = node_list(node_get(section, "omitted"), "omitted");
    uint64_t shortages = 0;
    for (size_t i = 0; i < list->count; i++)
        shortages |= BIT(1 + node_word(list->items[i], "cause", shortage_names + 1));
    return shortages;
}

/* The percent sign is required, because a bare 0.1 could mean a tenth or a thousandth. */
static double read_percentage(const struct node *node, const char *what)
{
    const char *text = node_text(node, what);
    char *end;
    const double percent = strtod(text, &end);
    if (end == text || strcmp(end + strspn(end, " "), "%") != 0 || !isfinite(percent) ||
        percent < 0)
        fatal_at(node->place, "%s takes a percentage such as 5%% or 2.5%%, not '%s'", what, text);
    return percent / 100;
}

static double read_microseconds(const struct node *node, const char *what)
{
    const int64_t microseconds = node_integer(node, what);
    if (microseconds < 0) fatal_at(node->place, "%s must not be negative", what);
    return 1e-6 * (double)microseconds;
}

struct policy read_policy(const char *path)
{
    if (!path)
        return (struct policy){.threshold = default_threshold,
                               .gpu_noise_seconds = default_gpu_noise_seconds};
    charge_to((struct place){path});
    const struct node *root = read_yaml(path);
    stop_charging();
    node_allow_keys(root, (const char *const[]){"version", "require", "allow", "threshold",
                                                "gpu_noise_us", NULL});
    const struct node *required =
        read_section(root, "require",
                     (const char *const[]){"gpu", "baseline", "benchmarks", "labels", "routines",
                                           "configurations", NULL});
    const struct node *allowed = read_section(
        root, "allow",
        (const char *const[]){"gone", "skipped", "regressed", "slower", "moved", "omitted", NULL});
    const struct node *threshold = node_get(root, "threshold"),
                      *noise = node_get(root, "gpu_noise_us");
    return (struct policy){
        .needs_gpu = read_switch(required, "gpu"),
        .needs_baseline = read_switch(required, "baseline"),
        .needs_benchmarks = read_switch(required, "benchmarks"),
        .labels = read_texts(required, "labels"),
        .routines = read_routines(required),
        .configurations = read_texts(required, "configurations"),
        .may_go = read_globs(allowed, "gone"),
        .may_be_skipped = read_globs(allowed, "skipped"),
        .may_regress = read_globs(allowed, "regressed"),
        .may_move = read_globs(allowed, "moved"),
        .allowed_shortages = read_shortages(allowed),
        .may_slow_down = read_globs(allowed, "slower"),
        .threshold = threshold ? read_percentage(threshold, "threshold") : default_threshold,
        .gpu_noise_seconds =
            noise ? read_microseconds(noise, "gpu_noise_us") : default_gpu_noise_seconds,
    };
}
