/* Writes the operands of one case as .npy files. */
#include "internal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The overhead covers a header, and the rest of a last block on the disk. */
enum { FILE_OVERHEAD = 4096 + 128, MAX_NAME_LENGTH = 120 };

void text_add_file_name(struct text *text, const char *name)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+=,";
    for (size_t i = 0; name[i] && i < MAX_NAME_LENGTH; i++) {
        const bool is_safe = strchr(plain, name[i]) || (i && strchr(".-", name[i]));
        text_add(text, "%c", is_safe ? name[i] : '_');
    }
}

static bool has_elements(const struct operand *operand)
{
    return operand->buffer >= 0 && element_count(operand);
}

/* The whole matrix, however it is stored. */
static struct position size_of(const struct operand *operand)
{
    return is_plain(&operand->structure)
               ? (struct position){operand->rows, operand->cols}
               : (struct position){operand->structure.rows, operand->structure.cols};
}

static enum element element_in_file(const struct operand *operand)
{
    return element_types[operand->element].numpy_name ? operand->element : ELEMENT_S;
}

static struct shape shape_of(const struct plan *plan, int parameter)
{
    const struct operand *operand = &plan->operands[parameter];
    struct shape shape = {0};
    const bool is_batch = operand->items > 1;
    if (is_batch) shape.sizes[shape.rank++] = operand->items;
    shape.sizes[shape.rank++] = size_of(operand).row;
    if (is_batch || plan->call.routine->parameters[parameter].role == BLASSAY_MATRIX)
        shape.sizes[shape.rank++] = size_of(operand).col;
    return shape;
}

static bool has_changed(const struct plan *plan, int parameter, struct images images)
{
    const struct buffer *buffer = &plan->buffers[plan->operands[parameter].buffer];
    for (int i = 0; i < buffer->piece_count; i++) {
        const struct piece piece = plan->pieces[buffer->first_piece + i];
        if (memcmp(images.before + piece.from, images.after + piece.from, piece.to - piece.from) !=
            0)
            return true;
    }
    return false;
}

static bool has_input_file(const struct operand *operand)
{
    return operand->read || !operand->written;
}

static bool has_result_file(const struct plan *plan, int parameter, struct images images)
{
    return plan->operands[parameter].written || has_changed(plan, parameter, images);
}

double bytes_to_dump(const struct plan *plan, struct images images)
{
    double bytes = 2 * FILE_OVERHEAD;
    for (int i = 0; i < plan->call.routine->parameter_count; i++) {
        const struct operand *operand = &plan->operands[i];
        if (!has_elements(operand)) continue;
        const double count =
            (double)operand->items * (double)size_of(operand).row * (double)size_of(operand).col;
        const int files =
            has_input_file(operand) + has_result_file(plan, i, images) + operand->written;
        bytes +=
            files * (count * (double)element_types[element_in_file(operand)].bytes + FILE_OVERHEAD);
        if (operand->written) bytes += count * sizeof(double) + FILE_OVERHEAD;
    }
    return bytes;
}

struct writer {
    const struct plan *plan;
    const char *folder;
    int parameter;
    int error; /* the first */
};

/* Null if that fails, or if something has failed before. */
static FILE *create(struct writer *writer, const char *name)
{
    struct text path = {0};
    text_add(&path, "%s/%s", writer->folder, name);
    FILE *file = writer->error ? NULL : fopen(path.chars, "wx");
    if (!file && !writer->error) writer->error = errno;
    return file;
}

static void finish(struct writer *writer, FILE *file)
{
    const bool has_failed = ferror(file);
    if (fclose(file) || has_failed) writer->error = errno;
}

static FILE *create_array(struct writer *writer, const char *kind, enum element element)
{
    struct text name = {0};
    text_add_file_name(&name, writer->plan->call.routine->parameters[writer->parameter].name);
    text_add(&name, ".%s.npy", kind);
    FILE *file = create(writer, name.chars);
    if (file)
        write_npy_header(
            file, &(struct npy_header){element, false, shape_of(writer->plan, writer->parameter)});
    return file;
}

static bool has_place(const struct view *view, struct position at)
{
    return is_plain(view->structure) || is_stored(view->structure, at);
}

/* An element that is not stored is written as zero for an output. For an input, it is written as
 * the value that the routine assumes. */
static void write_element(FILE *file, const struct view *view, struct position at,
                          enum element element, bool is_output)
{
    _Alignas(double) char converted[2 * sizeof(double)] = {0};
    const char *bits = converted;
    const bool has_implied_part =
        !is_output && view->structure->symmetry == BLASSAY_HERMITIAN && at.row == at.col;
    if (has_place(view, at) && element == view->element && !has_implied_part)
        bits = view_element_address(view, at);
    else if (has_place(view, at) || !is_output)
        wide_store(converted, element, view_at(view, at.row, at.col));
    fwrite_unlocked(bits, element_types[element].bytes, 1, file);
}

static void write_operand(struct writer *writer, const char *kind, char *image, bool is_output)
{
    const struct operand *operand = &writer->plan->operands[writer->parameter];
    const struct position size = size_of(operand);
    FILE *file = create_array(writer, kind, element_in_file(operand));
    if (!file) return;
    for (int64_t item = 0; item < operand->items; item++) {
        const struct view view = view_of(writer->plan, writer->parameter, image, item);
        for (struct position at = {0}; at.row < size.row; at.row++) {
            for (at.col = 0; at.col < size.col; at.col++)
                write_element(file, &view, at, element_in_file(operand), is_output);
        }
    }
    finish(writer, file);
}

static void write_array(struct writer *writer, const char *kind, enum element element,
                        const void *elements, size_t count)
{
    FILE *file = create_array(writer, kind, element);
    if (!file) return;
    fwrite(elements, element_types[element].bytes, count, file);
    finish(writer, file);
}

static void write_expectations(struct writer *writer, struct images images)
{
    const struct operand *operand = &writer->plan->operands[writer->parameter];
    const size_t count = operand->items * size_of(operand).row * size_of(operand).col;
    const enum element element = element_in_file(operand);
    const struct expectations kept = {element, calloc(count, element_types[element].bytes),
                                      calloc(count, sizeof(double))};
    if (kept.values && kept.allowed) {
        list_expectations(writer->plan, writer->parameter, images, &kept);
        write_array(writer, "expected", element, kept.values, count);
        write_array(writer, "allowed", ELEMENT_D, kept.allowed, count);
    } else {
        writer->error = ENOMEM;
    }
    free(kept.values);
    free(kept.allowed);
}

static void write_account(struct writer *writer, const struct test_case *test,
                          const struct judgement *judgement)
{
    FILE *file = create(writer, "case.txt");
    if (!file) return;
    struct text id;
    spell_id(&id, test);
    fprintf(file, "%s\n", id.chars);
    const struct test_case *call = &writer->plan->call;
    for (int i = 0; i < test->entry->step_count; i++) {
        if (call->entry == (i ? test->entry->steps[i].entry : test->entry))
            fprintf(file, "in step %d, %s: ", i + 1, call->routine->name);
    }
    print_detail(file, judgement, "  ");
    print_map(file, &judgement->map);
    finish(writer, file);
}

int dump_operands(const char *folder, const struct test_case *test, const struct plan *plan,
                  struct images images, const struct judgement *judgement)
{
    struct writer writer = {plan, folder};
    write_account(&writer, test, judgement);
    /* Items of different sizes make no array. The account names the one that failed. */
    if (has_variable_items(plan)) return writer.error;
    for (int i = 0; i < plan->call.routine->parameter_count; i++) {
        const struct operand *operand = &plan->operands[i];
        if (!has_elements(operand) || has_role(plan->call.routine, i, BLASSAY_WORKSPACE)) continue;
        writer.parameter = i;
        if (has_input_file(operand)) write_operand(&writer, "input", images.before, false);
        if (has_result_file(plan, i, images))
            write_operand(&writer, "result", images.after, operand->written);
        if (operand->written) write_expectations(&writer, images);
    }
    return writer.error;
}
