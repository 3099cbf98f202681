/* The options that choose cases. */
#include "commands.h"
#include "launch.h"

#include <string.h>

static void take_label(const struct flag *flag, char *value)
{
    (void)flag;
    APPEND(asked.selection.labels, asked.selection.label_count, value);
}

static void take_filter(const struct flag *flag, char *value)
{
    (void)flag;
    APPEND(asked.selection.filters, asked.selection.filter_count, value);
}

static void take_shard(const struct flag *flag, char *value)
{
    if (!strcmp(value, "auto")) {
        take_shard_from_launcher();
        return;
    }
    const char *slash = strchr(value, '/');
    if (!slash) fatal("--shard takes I/N, such as 1/4, or auto, not '%s'", value);
    const uint64_t count = whole_number(flag, slash + 1, 1, INT32_MAX);
    asked.selection.shard_count = count;
    asked.selection.shard =
        whole_number(flag, keep_text("%.*s", (int)(slash - value), value), 1, count) - 1;
}

const struct flag selection_flags[] = {
    {"label", "LABEL", "cases with this label (default: quick and full)", take_label},
    {"filter", "GLOB", "cases whose id matches", take_filter},
    {"shard", "I/N|auto", "the I-th of N parts; auto asks MPI or Slurm", take_shard},
    {0}};

uint64_t count_selected(const struct suites *suites)
{
    return count_cases(suites, &asked.selection, asked.settings.target);
}
