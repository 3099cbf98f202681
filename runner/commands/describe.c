/* `describe`: what a routine takes, or which routines there are. */
#include "commands.h"

#include "runner/describe/describe.h"

static void list_routines(void)
{
    for (int i = 0; routine_names()[i]; i++)
        printf("%-16s %s\n", routine_names()[i], routine_at(i)->descriptor->summary);
}

static int describe(struct words names)
{
    if (names.count > 1) fatal("describe takes one routine, not %zu", names.count);
    open_target(stderr);
    if (!names.count) {
        list_routines();
        return EXIT_ALL_WELL;
    }
    print_description(require_routine(COMMAND_LINE, names.all[0]));
    return EXIT_ALL_WELL;
}

const struct command describe_command = {"describe",
                                         "[ROUTINE]",
                                         "print its parameters, rules and a starter suite",
                                         {target_flags},
                                         describe};
