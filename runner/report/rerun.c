/* The command line that repeats a case. */
#include "report.h"

#include <inttypes.h>
#include <string.h>

static void add_option(struct text *line, const char *option, const char *value)
{
    if (!value) return;
    text_add(line, " %s ", option);
    text_add_quoted(line, value);
}

void spell_rerun(struct text *line, const char *command, const struct invocation *invocation,
                 const struct target *target, const struct entry *entry)
{
    const struct settings *settings = &invocation->settings;
    text_clear(line);
    text_add_quoted(line, invocation->program);
    if (command) text_add(line, " %s", command);
    if (invocation->random_count) {
        text_add(line, " --random %d %s", entry->place.line, entry->routine->name);
        if (settings->memory_limit)
            text_add(line, " --max-memory %" PRIu64, settings->memory_limit);
    } else {
        /* Without ./ in front, such a name would be taken for an option or a command. */
        text_put(line, entry->suite[0] == '-' || !strpbrk(entry->suite, "./") ? " ./" : " ");
        text_add_quoted(line, entry->suite);
    }
    for (size_t i = 0; i < invocation->include_folder_count; i++)
        add_option(line, "-I", invocation->include_folders[i]);
    if (invocation->adds_neighbours) text_put(line, " --around");
    add_option(line, "--target", invocation->target);
    add_option(line, "--lib", invocation->library);
    add_option(line, "--plugin", invocation->plugin);
    for (size_t i = 0; i < invocation->peer_count; i++)
        add_option(line, "--against", invocation->peers[i]);
    add_option(line, "--integers", invocation->build.integers);
    add_option(line, "--complex-results", invocation->build.complex_results);
    add_option(line, "--device", invocation->device);
    if (invocation->opened_device)
        add_option(line, "--thread-order",
                   thread_order_of(settings, target, invocation->opened_device));
    add_option(line, "--configuration", target->configuration);
    for (size_t i = 0; i < invocation->variable_count; i++) {
        struct text variable = {0};
        text_add(&variable, "%s=%s", invocation->variables[i].name, invocation->variables[i].value);
        add_option(line, "--env", variable.chars);
    }
    if (!selects_entry(&(struct selection){0}, entry)) text_put(line, " --label huge");
    if (settings->exact_memory) text_put(line, " --exact-memory");
    if (settings->timeout > 0) text_add(line, " --timeout %g", settings->timeout);
    text_add(line, " --seed %" PRIu64, settings->seed);
}

void narrow_rerun(struct text *line, const char *id)
{
    add_option(line, "--filter", id);
}
