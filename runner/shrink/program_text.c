/* Lays out a stand-alone program, and gives it only the headers and helpers that it uses. */
#include "program.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_WIDTH = 100, INDENT = 4 };

/* clang-format off */
static const char need[] =
    "static void need(int has_worked, const char *what)\n"
    "{\n"
    "    if (has_worked) return;\n"
    "    printf(\"cannot %s\\n\", what);\n"
    "    exit(2);\n"
    "}\n"
    "\n";

static const char fenced[] =
    "/* Memory between pages that fault. It touches the one before it, or else the one after it. */\n"
    "static void *fenced(size_t bytes, int is_at_end)\n"
    "{\n"
    "    const size_t page = getpagesize(), paged = (bytes + page - 1) / page * page;\n"
    "    const size_t fence = paged + (1L << (bytes >> 31 ? 35 : 26));\n"
    "    char *all = mmap(0, paged + 2 * fence, PROT_NONE, MAP_PRIVATE | MAP_ANON | MAP_NORESERVE, -1, 0);\n"
    "    if (all == MAP_FAILED || mprotect(all + fence, paged, PROT_READ | PROT_WRITE))\n"
    "        perror(\"cannot allocate\"), exit(2);\n"
    "    return all + fence + (is_at_end ? paged - bytes : 0);\n"
    "}\n"
    "\n";

static const char fill_on_host[] =
    "static void fill(void *to, size_t bytes, const void *pattern, size_t pattern_bytes)\n"
    "{\n"
    "    for (size_t i = 0; i < bytes; i++)\n"
    "        ((char *)to)[i] = ((const char *)pattern)[i % pattern_bytes];\n"
    "}\n"
    "\n";

static const char fill_on_device[] =
    "static void fill(void *to, size_t bytes, const void *pattern, size_t pattern_bytes)\n"
    "{\n"
    "    char *all = malloc(bytes + 1);\n"
    "    need(all != 0, \"allocate\");\n"
    "    for (size_t i = 0; i < bytes; i++)\n"
    "        all[i] = ((const char *)pattern)[i % pattern_bytes];\n"
    "    copy(to, all, bytes);\n"
    "    free(all);\n"
    "}\n"
    "\n";

static const char error_handlers[] =
    "static int must_be_refused, blamed = -1;\n"
    "\n"
    "void xerbla_(const char *routine, const int *position, size_t length)\n"
    "{\n"
    "    (void)routine, (void)length;\n"
    "    blamed = *position;\n"
    "}\n"
    "\n"
    "/* The library's own does not return. */\n"
    "void cblas_xerbla(int position, const char *routine, const char *format, ...)\n"
    "{\n"
    "    (void)format;\n"
    "    printf(\"%s refused argument %d: %s\\n\", routine, position, must_be_refused ? \"right\" : \"WRONG\");\n"
    "    exit(!must_be_refused);\n"
    "}\n"
    "\n";
/* clang-format on */

/* A header is included if the program holds one of these pieces of text. */
static const struct {
    const char *line, *signs[7];
} headers[] = {
    {"#define _GNU_SOURCE", {"fegetexcept("}},
    {"#include <complex.h>", {" * I", "CMPLX", "creal("}},
    {"#include <fenv.h>", {"FE_"}},
    {"#include <float.h>", {"DBL_"}},
    {"#include <math.h>", {"NAN", "INFINITY", "fabsl(", "isnan(", "isfinite("}},
    {"#include <stdint.h>", {"uint"}},
    {"#include <stdio.h>", {""}},
    {"#include <stdlib.h>", {"exit("}},
    {"#include <string.h>", {"memcpy(", "memcmp(", "strcmp("}},
    {"#include <sys/mman.h>", {"mprotect("}},
    {"#include <sys/wait.h>", {"fork("}},
    {"#include <unistd.h>", {"getpagesize(", "fork("}},
};

void open_draft(struct draft *draft)
{
    draft->file = open_memstream(&draft->chars, &draft->length);
    if (!draft->file) fatal("out of memory");
}

void close_draft(struct draft *draft)
{
    if (fclose(draft->file)) fatal("out of memory");
}

void say(struct writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(writer->body.file, format, arguments);
    va_end(arguments);
}

static void put_string(FILE *file, const char *text, size_t length)
{
    fputc('"', file);
    for (const unsigned char *at = (const unsigned char *)text; length--; at++)
        fprintf(file, isalnum(*at) || *at == ' ' ? "%c" : "\\%03o", *at);
    fputc('"', file);
}

void write_string(struct writer *writer, const char *text, size_t length)
{
    put_string(writer->body.file, text, length);
}

void start_declaration(struct writer *writer, const char *type)
{
    if (writer->declared_type && !strcmp(type, writer->declared_type) &&
        ftell(writer->body.file) == writer->declared_end) {
        fseek(writer->body.file, -(long)strlen(";\n"), SEEK_CUR);
        say(writer, ", ");
    } else {
        say(writer, "%s ", type);
    }
    writer->declared_type = type;
}

void end_declaration(struct writer *writer)
{
    say(writer, ";\n");
    writer->declared_end = ftell(writer->body.file);
}

/* How much of a line to write before a break, which comes after a comma or && outside a
 * string. */
static size_t first_part(const char *line, size_t length, size_t room)
{
    size_t part = 0;
    bool is_in_string = false;
    for (size_t i = 0; length > room && i < length && (i < room || !part); i++) {
        is_in_string ^= line[i] == '"';
        if (!is_in_string && (line[i] == ',' || line[i] == '&') && line[i + 1] == ' ') part = i + 1;
    }
    return part ?: length;
}

/* A line that is only a brace opens or closes a block. */
static void write_lines(FILE *file, const char *text, int indent)
{
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        if (*text == '}') indent -= INDENT;
        for (int margin = indent; text < end; margin = indent + INDENT) {
            const size_t part = first_part(text, end - text, LINE_WIDTH - margin);
            fprintf(file, "%*s%.*s\n", margin, "", (int)part, text);
            if (*text == '{' && text + 1 == end) indent += INDENT;
            text += part + 1;
        }
    }
}

void write_source(FILE *file, struct writer *writer, const struct subject_facts *facts)
{
    const struct device_kind *device = facts->device;
    close_draft(&writer->prototypes);
    close_draft(&writer->body);
    const char *body = writer->body.chars;
    struct draft rest;
    open_draft(&rest);
    if (strstr(body, "fenced(")) fputs(fenced, rest.file);
    if (device->takes_choice) {
        fputs("#define DEVICE_NAME ", rest.file);
        put_string(rest.file, facts->device_name, strlen(facts->device_name));
        fputs("\n\n", rest.file);
    }
    if (!writer->is_on_host) fprintf(rest.file, "%s%s", need, device->program.definitions);
    if (strstr(body, "fill(")) fputs(writer->is_on_host ? fill_on_host : fill_on_device, rest.file);
    if (writer->catches_xerbla) fputs(error_handlers, rest.file);
    write_lines(rest.file, writer->prototypes.chars, 0);
    fputs("\nint main(void)\n{\n", rest.file);
    write_lines(rest.file, body, INDENT);
    fputs("}\n", rest.file);
    close_draft(&rest);

    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        /* A device's definitions may count on all of them. */
        bool is_used = !writer->is_on_host;
        for (const char *const *sign = headers[i].signs; *sign; sign++)
            is_used |= strstr(rest.chars, *sign) != NULL;
        if (is_used) fprintf(file, "%s\n", headers[i].line);
    }
    if (writer->plan.binding->adapter) fputs("#include <blassay_plugin.h>\n", file);
    fprintf(file, "\n%s", rest.chars);
    free(rest.chars);
    free(writer->prototypes.chars);
    free(writer->body.chars);
}
