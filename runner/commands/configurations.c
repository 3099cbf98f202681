/* `--configuration` and `--env`: the settings in which the library is loaded. */
#include "commands.h"

#include <string.h>

static struct words named;

static void take_variable(const struct flag *flag, char *value)
{
    const size_t length =
        strspn(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_");
    if (!length || value[length] != '=')
        fatal("--%s takes NAME=VALUE, not '%s'", flag->name, value);
    const char *name = keep_text("%.*s", (int)length, value);
    /* Workers are forked, and the loader read its variables when the program started. */
    if (!strncmp(name, "LD_", 3) || !strcmp(name, "GLIBC_TUNABLES"))
        fatal("--env cannot set %s, which the loader has already read; put it before the command",
              name);
    APPEND(asked.variables, asked.variable_count, (struct setting){name, value + length + 1});
}

const struct flag configuration_flags[] = {
    {"configuration", "NAME|all", "one of the target's sets of kernels, thread counts or modes",
     take_another, &named},
    {"env", "NAME=VALUE", "set this variable before the library is loaded", take_variable},
    {0}};

static struct settings settings_for(const char *name)
{
    struct settings settings = asked.settings;
    settings.target = with_variables(configure_target(settings.target, name), asked.variables,
                                     asked.variable_count);
    return settings;
}

bool is_configuration_chosen(const char *name)
{
    for (size_t i = 0; i < asked.configuration_count; i++) {
        const char *chosen = asked.configurations[i]->configuration;
        if (chosen && same_word(chosen, name)) return true;
    }
    return false;
}

static void add_named(const char *name)
{
    const struct settings settings = settings_for(name);
    if (is_configuration_chosen(settings.target->configuration)) return;
    const char *obstacle = obstacle_to_configuration(&settings);
    if (obstacle)
        fatal("configuration %s cannot run here: %s", settings.target->configuration, obstacle);
    APPEND(asked.configurations, asked.configuration_count, settings.target);
}

/* Those with one reason share a line. */
static void print_left_out(FILE *notes)
{
    for (size_t i = 0; i < asked.left_out_count; i++) {
        const char *reason = asked.left_out[i].value;
        size_t first = 0;
        while (strcmp(asked.left_out[first].value, reason) != 0)
            first++;
        if (first < i) continue;
        fprintf(notes, "Left out: %s", asked.left_out[i].name);
        for (size_t j = i + 1; j < asked.left_out_count; j++) {
            if (!strcmp(asked.left_out[j].value, reason))
                fprintf(notes, ", %s", asked.left_out[j].name);
        }
        fprintf(notes, " (%s)\n", reason);
    }
}

static void add_all(FILE *notes)
{
    const struct target *target = asked.settings.target;
    asked.wants_all_configurations = true;
    if (!*target->configuration_names) {
        fprintf(notes, "Target %s has no configurations, so the library runs as it is.\n",
                target->name);
        return;
    }
    for (const char **name = target->configuration_names; *name; name++) {
        if (is_configuration_chosen(*name)) continue;
        const struct settings settings = settings_for(*name);
        const char *obstacle = obstacle_to_configuration(&settings);
        if (obstacle)
            APPEND(asked.left_out, asked.left_out_count, (struct setting){*name, obstacle});
        else
            APPEND(asked.configurations, asked.configuration_count, settings.target);
    }
    print_left_out(notes);
    if (!asked.configuration_count)
        fatal("no configuration of target %s can run here", target->name);
}

void choose_configurations(FILE *notes)
{
    for (size_t i = 0; i < named.count; i++) {
        if (!same_word(named.all[i], "all"))
            add_named(named.all[i]);
        else if (!asked.wants_all_configurations)
            add_all(notes);
    }
    if (!asked.configuration_count)
        APPEND(asked.configurations, asked.configuration_count, asked.settings.target);
}

void choose_one_configuration(const char *command)
{
    if (named.count > 1 || (named.count && same_word(named.all[0], "all")))
        fatal("'%s' takes one configuration at a time; give --configuration once, with a name",
              command);
    choose_configurations(stderr);
    asked.settings.target = asked.configurations[0];
}

void list_configurations(void)
{
    add_all(stderr);
    for (size_t i = 0; i < asked.configuration_count; i++)
        puts(asked.configurations[i]->configuration);
}
