/* What the CPU supports, in the words of /proc/cpuinfo. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

/* Returns the architecture and the first CPU's features, as a null-terminated list. POWER lists no
 * features, but names its generation in the line "cpu". */
static const char **list_features(void)
{
    static const char *const headings[] = {"flags", "features", "cpu", NULL};
    const char **words = NULL;
    size_t count = 0, size = 0;
    struct utsname system;
    if (!uname(&system)) APPEND(words, count, keep_copy(system.machine));
    FILE *file = fopen("/proc/cpuinfo", "re");
    char *line = NULL;
    for (uint64_t seen = 0; file && getline(&line, &size, file) > 0;) {
        char *rest = strchr(line, ':');
        line[strcspn(line, "\t:")] = '\0';
        const int heading = find_word(headings, line);
        if (!rest || heading < 0 || seen & BIT(heading)) continue;
        seen |= BIT(heading);
        for (rest++; rest;) {
            const char *word = strsep(&rest, " ,\n");
            if (*word) APPEND(words, count, keep_copy(word));
        }
    }
    free(line);
    if (file) fclose(file);
    APPEND(words, count, NULL);
    return words;
}

bool cpu_supports(const char *feature)
{
    static const char **features;
    if (!features) features = list_features();
    for (char *rest = keep_copy(feature); rest;) {
        if (find_word(features, strsep(&rest, "|")) >= 0) return true;
    }
    return false;
}
