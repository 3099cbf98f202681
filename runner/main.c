/* The program: reads the command line and hands over to a command. */
#include "commands/commands.h"

#include <errno.h>
#include <string.h>

int main(int count, char **arguments)
{
    static const struct command *const commands[] = {&run_command,      &list_command,
                                                     &bench_command,    &shrink_command,
                                                     &explore_command,  &gate_command,
                                                     &record_command,   &convert_command,
                                                     &diff_command,     &grade_command,
                                                     &describe_command, &schema_command,
                                                     &init_command,     NULL};
    asked.program = arguments[0];
    struct words operands;
    const int status = read_command_line(commands, count, arguments, &operands)->perform(operands);
    if (fflush(stdout) || ferror(stdout)) fatal("cannot write the output: %s", strerror(errno));
    return status;
}
