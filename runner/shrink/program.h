/* The parts of a stand-alone program. */
#pragma once

#include "shrink.h"

/* Text that grows. */
struct draft {
    FILE *file;
    char *chars;
    size_t length;
};

struct writer {
    /* `body` has a statement on each line. It is indented and wrapped at the end. */
    struct draft prototypes, body;
    const struct target *target;
    bool is_on_host;
    /* The operands lie between the runner's guards, and what is unused holds its very poison. */
    bool has_guards;
    bool starts_buffers; /* each operand on the device has no guard before it, and so offset 0 */
    bool omits_poison;   /* from a large operand, as the call only has to return */
    bool catches_xerbla;
    int checked_buffer; /* which is declared even if the function is not given it */
    struct plan plan;
    const char *image;
    struct actuals actuals;
    /* The last declaration, which the next one joins if it has this type and follows at once. */
    const char *declared_type;
    long declared_end;
};

/* program.c: the planned call. */
void write_routine(struct writer *writer);
/* The program declares each function itself, so that it needs no header of the library. The
 * parameters are the writer's actuals. */
void write_prototype(struct writer *writer, const char *symbol, const char *returns);
/* Returns a C condition that holds if the variable `status` means that status. */
const char *status_condition(const struct target *target, enum status status);
/* program_adapter.c: the same call, if the binding has an adapter. */
void write_adapter_call(struct writer *writer);
/* program_check.c: the call, and what shows that it is wrong. */
void write_checked_call(struct writer *writer, const struct judgement *judgement);
bool is_about_flags(const struct judgement *judgement);

/* program_text.c */
void open_draft(struct draft *draft);
void close_draft(struct draft *draft);
void say(struct writer *writer, const char *format, ...) PRINTF_LIKE(2);
void write_string(struct writer *writer, const char *text, size_t length);
/* Say the name and its value between these two. */
void start_declaration(struct writer *writer, const char *type);
void end_declaration(struct writer *writer);
/* Writes the body as `main`, after those headers and helpers that it uses. */
void write_source(FILE *file, struct writer *writer, const struct subject_facts *facts);

/* program_data.c */
const char *c_type(enum element element);
/* The bytes of one of its elements. */
int64_t step_in(const struct writer *writer, int buffer);
/* The element that lies so many bytes into a buffer, and its address. */
const char *lvalue_at(const struct writer *writer, int buffer, int64_t bytes);
const char *address_at(const struct writer *writer, int buffer, int64_t bytes);
/* The function that copies to and from operands. */
const char *copier(const struct writer *writer);
void write_number(struct writer *writer, struct number number, enum element element);
bool holds_poison(const struct writer *writer, int buffer, int64_t bytes);
/* Declares and fills every buffer. */
void write_operands(struct writer *writer);
