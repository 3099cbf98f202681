/* Builds each source, and links them. */
#include "compiler.h"

#include <sys/stat.h>
#include <unistd.h>

int main(int count, char **arguments)
{
    const struct options options = parse_options(arguments + (count > 0));
    /* After an error, nobody may test the last build in the belief that it is this one. */
    struct stat earlier;
    if (stat(options.output, &earlier) == 0 && S_ISREG(earlier.st_mode)) unlink(options.output);

    struct list objects = {0};
    for (size_t i = 0; i < options.inputs.count; i++) {
        const char *file = options.inputs.items[i];
        append(&objects, ends_with(file, ".cu") ? translate(&options, file)
                         : is_source(file)      ? compile_other(&options, file)
                                                : file);
    }
    if (!options.is_object) link_objects(&options, objects);
}
