/* The header of a .npy file, as numpy.lib.format defines it: a magic string, a version, a length,
 * and a Python dictionary. */
#include "npy.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "elements are read as they are stored");

#define MAGIC "\x93NUMPY"
enum { VERSION_AT = sizeof MAGIC - 1, LENGTH_AT = VERSION_AT + 2, DATA_ALIGNMENT = 64 };

static const char malformed[] = "its header is no dictionary of descr, fortran_order and shape",
                  cut_short[] = "it ends inside its header",
                  too_large[] = "its shape has more than 2^58 elements";

int64_t elements_in(const struct shape *shape)
{
    int64_t count = 1;
    bool is_empty = false;
    for (int axis = 0; axis < shape->rank; axis++) {
        is_empty |= !shape->sizes[axis];
        if (shape->sizes[axis] > (int64_t)BIT(58) / count) return -1;
        count *= max64(1, shape->sizes[axis]);
    }
    return is_empty ? 0 : count;
}

const char *spell_shape(const struct shape *shape)
{
    struct text text = {0};
    for (int axis = 0; axis < shape->rank; axis++)
        text_add(&text, "%s%" PRId64, axis ? "x" : "", shape->sizes[axis]);
    return keep_copy(text.chars);
}

struct scanner {
    const char *at, *end;
};

static bool has_more(struct scanner *scanner)
{
    while (scanner->at < scanner->end && isspace((unsigned char)*scanner->at))
        scanner->at++;
    return scanner->at < scanner->end;
}

static bool take(struct scanner *scanner, const char *token)
{
    const size_t length = strlen(token);
    if (!has_more(scanner) || (size_t)(scanner->end - scanner->at) < length ||
        memcmp(scanner->at, token, length) != 0)
        return false;
    scanner->at += length;
    return true;
}

static bool take_string(struct scanner *scanner, const char *string)
{
    char quoted[32];
    snprintf(quoted, sizeof quoted, "'%s'", string);
    if (take(scanner, quoted)) return true;
    snprintf(quoted, sizeof quoted, "\"%s\"", string);
    return take(scanner, quoted);
}

static const char *parse_dtype(struct scanner *scanner, struct npy_header *header)
{
    for (header->element = 0; element_types[header->element].name; header->element++) {
        const char *name = element_types[header->element].numpy_name;
        if (!name) continue;
        /* Other writers give single bytes an order too. */
        const char ordered[] = {'<', name[1], name[2], '\0'};
        if (take_string(scanner, name) || (*name == '|' && take_string(scanner, ordered)))
            return NULL;
    }
    return "its type is none of <f2, <f4, <f8, <c8, <c16, |u1, |i1, <i4 and <i8";
}

static const char *parse_order(struct scanner *scanner, struct npy_header *header)
{
    header->fortran_order = take(scanner, "True");
    return header->fortran_order || take(scanner, "False") ? NULL : malformed;
}

static const char *parse_shape(struct scanner *scanner, struct npy_header *header)
{
    struct shape *shape = &header->shape;
    if (!take(scanner, "(")) return malformed;
    for (bool may_go_on = true; !take(scanner, ")"); may_go_on = take(scanner, ",")) {
        if (!may_go_on || !has_more(scanner) || !isdigit((unsigned char)*scanner->at))
            return malformed;
        if (shape->rank == MAX_RANK) return "it has more than 64 axes";
        int64_t *size = &shape->sizes[shape->rank++];
        for (; scanner->at < scanner->end && isdigit((unsigned char)*scanner->at); scanner->at++) {
            *size = *size * 10 + (*scanner->at - '0');
            if (*size > (int64_t)BIT(58)) return too_large;
        }
        take(scanner, "L"); /* Python 2 */
    }
    return elements_in(shape) < 0 ? too_large : NULL;
}

static const char *parse_dictionary(struct scanner *scanner, struct npy_header *header)
{
    static const struct {
        const char *name;
        const char *(*parse)(struct scanner *scanner, struct npy_header *header);
    } keys[] = {{"descr", parse_dtype}, {"fortran_order", parse_order}, {"shape", parse_shape}};
    uint64_t seen = 0;
    if (!take(scanner, "{")) return malformed;
    for (bool may_go_on = true; !take(scanner, "}"); may_go_on = take(scanner, ",")) {
        size_t key = 0;
        while (key < COUNT_OF(keys) && !take_string(scanner, keys[key].name))
            key++;
        if (!may_go_on || key == COUNT_OF(keys) || seen & BIT(key) || !take(scanner, ":"))
            return malformed;
        seen |= BIT(key);
        const char *error = keys[key].parse(scanner, header);
        if (error) return error;
    }
    return seen == BIT(COUNT_OF(keys)) - 1 && !has_more(scanner) ? NULL : malformed;
}

bool starts_like_npy(const char *bytes, size_t length)
{
    return length >= VERSION_AT && !memcmp(bytes, MAGIC, VERSION_AT);
}

const char *parse_npy_header(const char *bytes, size_t length, struct npy_header *header)
{
    if (!starts_like_npy(bytes, length)) return "it is no .npy file";
    if (length < LENGTH_AT) return cut_short;
    const char major = bytes[VERSION_AT], minor = bytes[VERSION_AT + 1];
    if (major < 1 || major > 3 || minor) return "its version is none of 1.0, 2.0 and 3.0";
    const size_t start = LENGTH_AT + (major == 1 ? sizeof(uint16_t) : sizeof(uint32_t));
    if (length < start) return cut_short;
    uint32_t dictionary_length = 0;
    memcpy(&dictionary_length, bytes + LENGTH_AT, start - LENGTH_AT);
    *header = (struct npy_header){.length = start + dictionary_length};
    if (header->length > MAX_NPY_HEADER) return "its header is longer than 16 KiB";
    if (header->length > length) return cut_short;
    return parse_dictionary(&(struct scanner){bytes + start, bytes + header->length}, header);
}

void write_npy_header(FILE *file, const struct npy_header *header)
{
    struct text dictionary = {0};
    text_add(&dictionary, "{'descr': '%s', 'fortran_order': %s, 'shape': (",
             element_types[header->element].numpy_name, header->fortran_order ? "True" : "False");
    for (int axis = 0; axis < header->shape.rank; axis++)
        text_add(&dictionary, "%s%" PRId64, axis ? ", " : "", header->shape.sizes[axis]);
    text_put(&dictionary, header->shape.rank == 1 ? ",), }" : "), }");
    while ((LENGTH_AT + sizeof(uint16_t) + dictionary.length + 1) % DATA_ALIGNMENT)
        text_put(&dictionary, " ");
    text_put(&dictionary, "\n");
    fwrite(MAGIC "\1\0", 1, LENGTH_AT, file);
    fwrite(&(uint16_t){dictionary.length}, sizeof(uint16_t), 1, file);
    fputs(dictionary.chars, file);
}
