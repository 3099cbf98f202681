/* Hands the parent what a device has found wrong in a kernel, just before the worker ends. */
#include "internal.h"

#include <string.h>

/* These are not on the stack, which is a kernel thread's and small. */
static struct text summary, detail;

static void add_line(const char *start, size_t length)
{
    static char raw[DETAIL_BYTES], line[DETAIL_BYTES];
    snprintf(raw, sizeof raw, "%.*s", (int)length, start);
    copy_printable(line, sizeof line, raw);
    text_add(&detail, "%s%s", detail.length ? LINE_BREAK : "", line);
}

/* The summary has no folders, so that it is the same wherever the library was built. A long kind
 * gives way to the source line. */
static void summarise(const char *kind, const char *site)
{
    text_clear(&summary);
    if (!site) {
        text_put(&summary, kind);
        return;
    }
    const char *caller = strstr(site, " (from "), *end = caller ? caller : site + strlen(site);
    const char *slash = memrchr(site, '/', end - site), *file = slash ? slash + 1 : site;
    const int length = (int)(end - file);
    text_add(&summary, "%.*s: %.*s", (int)max64(SUMMARY_BYTES / 2, SUMMARY_BYTES - length - 3),
             kind, length, file);
}

void note_device_fault(const char *kind, const char *site, const char *lines)
{
    text_clear(&summary);
    text_clear(&detail);
    text_add(&summary, "%s%s%s", kind, site ? ", at " : "", site ? site : "");
    add_line(summary.chars, summary.length);
    for (size_t length; *lines; lines += length + (lines[length] != '\0')) {
        length = strcspn(lines, "\n");
        add_line(lines, length);
    }
    summarise(kind, site);
    note_crash_cause("");
    note_crash_report(summary.chars, detail.chars);
}

void put_before_device_fault(const char *line)
{
    static struct text both;
    if (!detail.length) return;
    text_add(&both, "%s" LINE_BREAK "%s", line, detail.chars);
    note_crash_report(summary.chars, both.chars);
}
