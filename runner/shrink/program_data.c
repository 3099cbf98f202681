/* The statements of a stand-alone program that make its operands. */
#include "program.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_LISTED = 32, LEAST_FILLED = 8, MOST_STATIC_BYTES = 64 << 20 };

/* How a buffer is declared. The plainest that can show the failure is taken. */
enum storage { AS_VARIABLE, AS_LIST, AS_STATIC_ARRAY, AS_POINTER };

static enum element element_in(const struct writer *writer, int buffer)
{
    return writer->plan.operands[writer->plan.buffers[buffer].owner].element;
}

int64_t step_in(const struct writer *writer, int buffer)
{
    return writer->plan.buffers[buffer].holds_pointers
               ? (int64_t)sizeof(void *)
               : (int64_t)element_types[element_in(writer, buffer)].bytes;
}

static enum guard_page guard_page_at(const struct writer *writer, const struct buffer *buffer)
{
    return buffer->on_host && !writer->is_on_host
               ? GUARD_NONE
               : guard_page_of(&writer->plan.call, buffer->owner);
}

static bool is_read_only(const struct writer *writer, const struct buffer *buffer)
{
    return writer->plan.call.numbers[KEY_READ_ONLY] && buffer->is_input;
}

static enum storage storage_of(const struct writer *writer, int index)
{
    const struct buffer *buffer = &writer->plan.buffers[index];
    const struct routine *routine = writer->plan.call.routine;
    const int64_t count = (int64_t)buffer->bytes / step_in(writer, index);
    if (writer->has_guards || guard_page_at(writer, buffer) || is_read_only(writer, buffer) ||
        buffer->piece_count > 1 || buffer->bytes > MOST_STATIC_BYTES)
        return AS_POINTER;
    if (!count || count > MOST_LISTED || buffer->holds_pointers) return AS_STATIC_ARRAY;
    return count == 1 && (has_role(routine, buffer->owner, BLASSAY_SCALAR) ||
                          has_role(routine, buffer->owner, BLASSAY_RESULT))
               ? AS_VARIABLE
               : AS_LIST;
}

const char *c_type(enum element element)
{
    return element == ELEMENT_INT32   ? "int"
           : element == ELEMENT_INT64 ? "long"
                                      : element_types[element].c_name;
}

static const char *name_of(const struct writer *writer, int index)
{
    const struct buffer *buffer = &writer->plan.buffers[index];
    const char *name = writer->plan.call.routine->key_names[buffer->owner];
    return buffer->holds_pointers ? keep_text("%s_pointers", name) : name;
}

const char *lvalue_at(const struct writer *writer, int buffer, int64_t bytes)
{
    const char *name = name_of(writer, buffer);
    return storage_of(writer, buffer) == AS_VARIABLE
               ? name
               : keep_text("%s[%" PRId64 "]", name, bytes / step_in(writer, buffer));
}

const char *address_at(const struct writer *writer, int buffer, int64_t bytes)
{
    const char *name = name_of(writer, buffer);
    if (storage_of(writer, buffer) == AS_VARIABLE) return keep_text("&%s", name);
    return bytes ? keep_text("%s %c %" PRId64, name, bytes < 0 ? '-' : '+',
                             imaxabs(bytes) / step_in(writer, buffer))
                 : name;
}

const char *copier(const struct writer *writer)
{
    return writer->is_on_host ? "memcpy" : "copy";
}

static bool is_plain_part(double part)
{
    return isfinite(part) && (part != 0 || !signbit(part));
}

static void write_part(struct writer *writer, double part, enum element element)
{
    struct text text = {0};
    text_add_real(&text, shortest(part, element));
    say(writer, "%s",
        is_plain_part(part) ? text.chars
        : part == 0         ? "-0.0"
        : isnan(part)       ? "NAN"
        : part > 0          ? "INFINITY"
                            : "-INFINITY");
}

void write_number(struct writer *writer, struct number number, enum element element)
{
    if (element_types[element].parts == 1 || (number.im == 0 && !signbit(number.im))) {
        write_part(writer, number.re, element);
        return;
    }
    /* Arithmetic with I would spread NaN to the other part, and lose the sign of a zero. */
    const bool is_sum = is_plain_part(number.re) && is_plain_part(number.im);
    say(writer, "%s", is_sum ? "" : "CMPLX(");
    write_part(writer, number.re, element);
    say(writer, "%s", !is_sum ? ", " : number.im < 0 ? " - " : " + ");
    write_part(writer, is_sum ? fabs(number.im) : number.im, element);
    say(writer, "%s", is_sum ? " * I" : ")");
}

static void write_elements(struct writer *writer, const char *at, size_t count,
                           enum element element)
{
    const size_t bytes = element_types[element].bytes;
    for (size_t i = 0; i < count; i++, at += bytes) {
        const struct blassay_number number = wide_load(at, element);
        say(writer, "%s", i ? ", " : "");
        if (is_narrow(element))
            say(writer, "0x%04x", bytes == 1 ? *(const uint8_t *)at : *(const uint16_t *)at);
        else if (is_integer(element))
            say(writer, "%.0Lf", number.re);
        else
            write_number(writer, (struct number){(double)number.re, (double)number.im}, element);
    }
}

bool holds_poison(const struct writer *writer, int buffer, int64_t bytes)
{
    const uint64_t poison = poison_of(&writer->plan, buffer), twice[] = {poison, poison};
    const char *at = writer->image + writer->plan.buffers[buffer].start + bytes;
    return !memcmp(at, (const char *)twice + (uintptr_t)at % sizeof poison,
                   step_in(writer, buffer));
}

/* Writes so many elements, from that index of a buffer on, or the first of them so often. */
static void write_run(struct writer *writer, int buffer, int64_t from, int64_t count, bool repeats)
{
    const enum element element = element_in(writer, buffer);
    const int64_t step = step_in(writer, buffer);
    const char *first = writer->image + writer->plan.buffers[buffer].start + from * step;
    const char *name = name_of(writer, buffer);
    if (writer->is_on_host && (repeats || count == 1)) {
        if (repeats)
            say(writer, "for (long i = %" PRId64 "; i < %" PRId64 "; i++) %s[i] = ", from,
                from + count, name);
        else
            say(writer, "%s[%" PRId64 "] = ", name, from);
        write_elements(writer, first, 1, element);
        say(writer, ";\n");
        return;
    }
    say(writer, "%s(%s + %" PRId64 ", ", repeats ? "fill" : copier(writer), name, from);
    if (repeats) say(writer, "%" PRId64 ", ", count * step);
    say(writer, "(%s[]){", c_type(element));
    write_elements(writer, first, repeats ? 1 : count, element);
    say(writer, "}, %" PRId64 ");\n", repeats ? step : count * step);
}

/* How many elements from there on equal the first. */
static int64_t equal_count(const char *start, int64_t at, int64_t end, int64_t step)
{
    int64_t count = 0;
    while (at + (count + 1) * step <= end && !memcmp(start + at + count * step, start + at, step))
        count++;
    return count;
}

static void write_piece(struct writer *writer, int index, struct piece piece)
{
    const struct buffer *buffer = &writer->plan.buffers[index];
    const char *start = writer->image + buffer->start;
    const int64_t step = step_in(writer, index), end = (int64_t)(piece.to - buffer->start);
    int64_t at = (int64_t)(piece.from - buffer->start);
    /* Its pattern is longer than a narrow element, so it would be listed one by one. */
    const bool starts_as_poison =
        writer->has_guards ||
        (!writer->omits_poison && (step == 1 || step == 2) && end - at > MOST_LISTED * step);
    if (starts_as_poison)
        say(writer, "fill(%s, %" PRId64 ", &(uint64_t){0x%" PRIx64 "}, 8); /* poison */\n",
            address_at(writer, index, at), end - at, poison_of(&writer->plan, index));
    /* The elements from `listed` to `at` are still to be written. */
    for (int64_t listed = at; !buffer->holds_pointers;) {
        const int64_t equal = equal_count(start, at, end, step);
        const bool is_skipped =
            equal && (starts_as_poison || writer->omits_poison) && holds_poison(writer, index, at);
        if (!equal || is_skipped || equal >= LEAST_FILLED) {
            if (at > listed) write_run(writer, index, listed / step, (at - listed) / step, false);
            if (!equal) break;
            if (!is_skipped) write_run(writer, index, at / step, equal, true);
            listed = at + equal * step;
        }
        at += equal * step;
    }
}

static void write_pointers(struct writer *writer, int index)
{
    const struct operand *operand = &writer->plan.operands[writer->plan.buffers[index].owner];
    say(writer, "for (long i = 0, items = %" PRId64 "; i < items; i++) ", operand->items);
    const int64_t step = step_in(writer, operand->buffer);
    const char *item =
        keep_text("%s + %" PRId64 " * %s", address_at(writer, operand->buffer, operand->base),
                  operand->item_bytes / step,
                  operand->scattered ? "(i % 2 ? i / 2 : items - 1 - i / 2)" : "i");
    say(writer, "%s(%s + i, ", copier(writer), name_of(writer, index));
    if (has_array_of_offsets(&writer->plan, operand))
        say(writer, "&(size_t){offset_of(%s) / %" PRId64 "}, 8);\n", item, step);
    else
        say(writer, "&(void *){%s}, 8);\n", item);
}

static void write_buffer(struct writer *writer, int index)
{
    const struct plan *plan = &writer->plan;
    const struct buffer *buffer = &plan->buffers[index];
    const enum storage storage = storage_of(writer, index);
    const enum guard_page guard_page = guard_page_at(writer, buffer);
    const struct piece window =
        writer->has_guards
            ? window_of(buffer,
                        writer->starts_buffers && !buffer->on_host ? GUARD_BEFORE : guard_page)
            : (struct piece){buffer->start, buffer->start + buffer->bytes};
    const int64_t step = step_in(writer, index), count = (int64_t)buffer->bytes / step;
    const char *name = name_of(writer, index);
    const char *type = buffer->holds_pointers ? "void *" : c_type(element_in(writer, index));
    if (storage != AS_POINTER && contents_of(&plan->call, buffer->owner)->offset)
        type = keep_text("_Alignas(64) %s", type);
    switch (storage) {
    case AS_VARIABLE:
    case AS_LIST:
        start_declaration(writer, type);
        say(writer, storage == AS_LIST ? "%s[] = {" : "%s = ", name);
        write_elements(writer, writer->image + buffer->start, count, element_in(writer, index));
        say(writer, "%s", storage == AS_LIST ? "}" : "");
        end_declaration(writer);
        return;
    case AS_STATIC_ARRAY:
        say(writer, "static %s %s[%" PRId64 "];\n", type, name, max64(count, 1));
        break;
    case AS_POINTER:
        say(writer, "%s *%s = (%s *)%s(%zu, %d)", type, name, type,
            buffer->on_host || writer->is_on_host ? "fenced" : "on_device", window.to - window.from,
            guard_page == GUARD_AFTER);
        if (window.from < buffer->start)
            say(writer, " + %zu", (buffer->start - window.from) / step);
        say(writer, ";\n");
    }
    for (int i = 0; i < buffer->piece_count; i++)
        write_piece(writer, index, within(plan->pieces[buffer->first_piece + i], window));
    if (buffer->holds_pointers) write_pointers(writer, index);
    if (is_read_only(writer, buffer))
        say(writer,
            "mprotect((char *)((uintptr_t)%s & -getpagesize()), (uintptr_t)%s %% getpagesize() + "
            "%zu, PROT_READ);\n",
            name, name, buffer->bytes);
}

static bool is_needed(const struct writer *writer, int buffer)
{
    const struct plan *plan = &writer->plan;
    for (int key = 0; key < plan->call.routine->parameter_count; key++) {
        const struct operand *operand = &plan->operands[key];
        if ((operand->buffer == buffer || operand->pointer_buffer == buffer) &&
            (is_given_key(plan->binding, key) || key == plan->call.routine->return_value))
            return true;
    }
    return buffer == writer->checked_buffer;
}

void write_operands(struct writer *writer)
{
    for (int i = 0; i < writer->plan.buffer_count; i++) {
        if (is_needed(writer, i)) write_buffer(writer, i);
    }
}
