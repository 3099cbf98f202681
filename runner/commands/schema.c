/* `schema`: a JSON Schema for suites, so that editors complete and check them. */
#include "commands.h"

#include "runner/describe/describe.h"

static int schema(struct words operands)
{
    if (operands.count) fatal("schema takes no operand, but '%s' is one", operands.all[0]);
    open_target(stderr);
    json_t *root = suite_schema();
    json_dumpf(root, stdout, JSON_INDENT(1));
    putchar('\n');
    json_decref(root);
    return EXIT_ALL_WELL;
}

const struct command schema_command = {
    "schema", "", "print a JSON Schema for suites", {target_flags}, schema};
