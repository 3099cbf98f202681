/* Errors, text, lists and files. */
#include "compiler.h"

#include <errno.h>
#include <libgen.h>
#include <search.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

void fatal(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("blassay-emulate: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(status);
}

void *allocate(size_t count, size_t bytes)
{
    void *memory = calloc(count + 1, bytes);
    if (!memory) fatal(EXIT_USAGE, "out of memory");
    return memory;
}

char *formatted(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = NULL;
    if (vasprintf(&text, format, arguments) < 0) fatal(EXIT_USAGE, "out of memory");
    va_end(arguments);
    return text;
}

bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

void append(struct list *list, const void *item)
{
    /* The room doubles whenever the count is a power of two. */
    if (!(list->count & (list->count - 1))) {
        list->items = reallocarray(list->items, 2 * list->count + 2, sizeof *list->items);
        if (!list->items) fatal(EXIT_USAGE, "out of memory");
    }
    list->items[list->count++] = (void *)item;
    list->items[list->count] = NULL;
}

void append_each(struct list *list, ...)
{
    va_list items;
    va_start(items, list);
    for (const void *item; (item = va_arg(items, const void *));)
        append(list, item);
    va_end(items);
}

void append_list(struct list *list, struct list more)
{
    for (size_t i = 0; i < more.count; i++)
        append(list, more.items[i]);
}

static int compare_addresses(const void *a, const void *b)
{
    return (a > b) - (a < b);
}

bool is_in_set(void *set, const void *item)
{
    return tfind(item, &set, compare_addresses);
}

bool add_to_set(void **set, const void *item)
{
    if (is_in_set(*set, item)) return false;
    if (!tsearch(item, set, compare_addresses)) fatal(EXIT_USAGE, "out of memory");
    return true;
}

static void keep(void *item)
{
    (void)item;
}

void free_set(void *set)
{
    tdestroy(set, keep);
}

/* It lies in memory and has no name in any folder, so even a kill leaves nothing behind. */
const char *temporary_file(void)
{
    const int descriptor = memfd_create("blassay-emulate", 0);
    if (descriptor < 0) fatal(EXIT_USAGE, "cannot make a temporary file: %s", strerror(errno));
    return formatted("/proc/self/fd/%d", descriptor);
}

const char *installed_path(const char *path)
{
    char *program = realpath("/proc/self/exe", NULL);
    if (!program) fatal(EXIT_USAGE, "cannot find this program's folder: %s", strerror(errno));
    char *found = formatted("%s/%s", dirname(dirname(program)), path);
    free(program);
    return found;
}
