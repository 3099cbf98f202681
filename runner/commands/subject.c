/* The options that choose a library, and how its cases are run. */
#include "commands.h"

#include "runner/plugin/plugin.h"

#include <string.h>
#include <unistd.h>

struct invocation asked = {.settings = {.seed = 1, .sharers = 1}};

/* A file in this folder is what the user means, though the loader would not look here. */
static void take_library(const struct flag *flag, char *value)
{
    take_text(flag, !strchr(value, '/') && !access(value, F_OK) ? keep_text("./%s", value) : value);
}

static void take_device(const struct flag *flag, char *value)
{
    const char *words[MAX_DEVICE_KINDS + 2] = {0};
    words[list_device_names(words, true)] = "auto";
    char *choice = keep_copy(value);
    const char *name = strsep(&choice, ":");
    require_word(COMMAND_LINE, "device", words, name);
    take_text(flag, value);
    const struct device_kind *kind = asked.settings.device = find_device_kind(name);
    if (choice && !(kind && kind->takes_choice))
        fatal("--device %s takes nothing after its name", name);
    if (choice && !*choice) fatal("--device %s needs a choice after the colon", name);
    asked.settings.device_choice = choice;
}

const struct flag target_flags[] = {
    {"target", "NAME|FILE", "the library to judge (default: what fits --lib, or blassay)",
     take_text, &asked.target},
    {"lib", "PATH", "load this file instead of the target's own", take_library, &asked.library},
    {"plugin", "PATH", "load this plugin instead of the target's own", take_library, &asked.plugin},
    {"integers", "32|64", "their width, if it is not the target's", take_text,
     &asked.build.integers},
    {"complex-results", "returned|first", "how they come back, if not as in the target", take_text,
     &asked.build.complex_results},
    {"device", "NAME", "auto (default), cuda, emulated or opencl[:WHICH]", take_device,
     &asked.device},
    {0}};

static void take_thread_order(const struct flag *flag, char *value)
{
    asked.settings.thread_order = read_thread_order(keep_text("--%s", flag->name), value);
}

const struct flag trial_flags[] = {
    {"seed", "N", "of the data (default: 1)", take_number, &asked.settings.seed, 0, INT64_MAX},
    {"thread-order", "ORDER", "of the emulated device: forward, reverse or shuffled:SEED",
     take_thread_order},
    {"timeout", "SECONDS", "for one call (default: by device and size)", take_seconds,
     &asked.settings.timeout},
    {"max-memory", "SIZE", "skip cases with larger operands, such as 512M", take_size,
     &asked.settings.memory_limit},
    {0}};

void take_jobs(const struct flag *flag, char *value)
{
    asked.settings.jobs = (int)whole_number(flag, value, 1, MAX_JOBS);
}

const struct flag worker_flags[] = {
    {"jobs", "N", "worker processes (default: one a GPU, else one a core)", take_jobs},
    {"exact-memory", NULL, "allocate each operand alone, for memory checkers", take_switch,
     &asked.settings.exact_memory},
    {0}};

void open_target(FILE *notes)
{
    set_plugin_timeout(asked.settings.timeout);
    if (!asked.target && asked.library) choose_target(notes);
    const struct target *target = read_target_with_plugin(
        asked.target ? asked.target : DEFAULT_TARGET, asked.library, asked.plugin);
    asked.settings.target = with_variables(with_conventions(target, asked.build), asked.variables,
                                           asked.variable_count);
}
