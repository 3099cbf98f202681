/* The functions of a library that look like BLAS or LAPACK routines, and that no case can call. */
#include "commands.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FAMILIES_NAMED = 100, LINE_WIDTH = 100 };

struct names {
    const char **all;
    size_t count;
};

/* What a target knows of its library's names. */
struct naming {
    struct numbering symbols; /* that it calls */
    struct numbering seen_frames;
    struct frame {
        const char *prefix, *suffix; /* around a BLAS name, as in cblas_dgemm64_ */
    } * frames;
    size_t frame_count;
};

static void note_binding(struct naming *naming, const struct target *target,
                         const struct routine *routine, const struct binding *binding, int type)
{
    static struct routine nameless;
    nameless.descriptor = routine->descriptor;
    nameless.blas_names[type] = "*";
    for (int i = 0; i < FORM_COUNT * API_COUNT; i++) {
        const int form = i / API_COUNT, api = i % API_COUNT;
        if (!(binding->forms & BIT(form)) || !target->form_suffixes[form] ||
            !target->api_suffixes[api])
            continue;
        struct text symbol;
        spell_symbol(&symbol, target, binding->symbol, routine, type, form, api);
        number_of(&naming->symbols, hash_text(symbol.chars));
        spell_symbol(&symbol, target, binding->symbol, &nameless, type, form, api);
        const char *star = strchr(symbol.chars, '*');
        if (star && is_new_hash(&naming->seen_frames, hash_text(symbol.chars)))
            APPEND(naming->frames, naming->frame_count,
                   (struct frame){keep_text("%.*s", (int)(star - symbol.chars), symbol.chars),
                                  keep_copy(star + 1)});
    }
}

static struct naming naming_of(const struct target *target)
{
    struct naming naming = {0};
    for (int i = 0; routine_names()[i / MAX_TYPES]; i++) {
        const struct routine *routine = routine_at(i / MAX_TYPES);
        const struct target_routine *own = target_routine(target, routine);
        const int type = i % MAX_TYPES;
        for (size_t j = 0; routine->blas_names[type] && j < own->binding_count; j++) {
            if (own->bindings[j].types & WIDE_BIT(type))
                note_binding(&naming, target, routine, &own->bindings[j], type);
        }
    }
    return naming;
}

/* Lists the functions of the library, and of each file that supplies some of its routines. */
static struct names exports_of(const struct subject_facts *facts, struct numbering *numbers)
{
    struct names exports = {0};
    for (int library = 0; library < facts->library_count; library++) {
        bool supplies = library == 0;
        for (int i = 0; i < facts->borrowed_count; i++)
            supplies |= facts->borrowed[i].library == library;
        const char **name = supplies ? list_exported_functions(facts->libraries[library]) : NULL;
        if (supplies && !name) printf("Cannot list what %s exports.\n", facts->libraries[library]);
        for (; name && *name; name++) {
            if (number_of(numbers, hash_text(*name)) == exports.count)
                APPEND(exports.all, exports.count, *name);
        }
    }
    return exports;
}

/* A routine comes in single and double precision, unlike cublasSetStream or a library's helpers.
 * Returns the symbol with ? for its type, or null if it is no routine. */
static const char *family_of(const char *symbol, struct frame frame,
                             const struct numbering *exports)
{
    static const char letters[] = "sdczSDCZ";
    const size_t length = strlen(symbol), prefix = strlen(frame.prefix),
                 suffix = strlen(frame.suffix);
    if (length < prefix + suffix + 2 || strncmp(symbol, frame.prefix, prefix) != 0 ||
        strcmp(symbol + length - suffix, frame.suffix) != 0)
        return NULL;
    const size_t at = prefix + (tolower((unsigned char)symbol[prefix]) == 'i');
    const char *letter = strchr(letters, symbol[at]);
    if (!letter) return NULL;
    char *family = keep_copy(symbol);
    family[at] = letters[(letter - letters) ^ 1];
    if (find_number(exports, hash_text(family)) == SIZE_MAX) return NULL;
    family[at] = '?';
    scrub_text(family);
    return family;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void print_families(struct names families, bool in_full)
{
    qsort(families.all, families.count, sizeof *families.all, compare_names);
    printf("\nNot covered, with ? for the type:");
    const size_t shown =
        in_full || families.count < MAX_FAMILIES_NAMED ? families.count : MAX_FAMILIES_NAMED;
    for (size_t i = 0, column = LINE_WIDTH; i < shown; i++) {
        if (column + strlen(families.all[i]) >= LINE_WIDTH) column = printf("\n ");
        column += printf(" %s", families.all[i]);
    }
    if (shown < families.count)
        printf("\n  and %zu more; --all shows them", families.count - shown);
    putchar('\n');
}

size_t print_uncovered(const struct target *target, const struct subject_facts *facts, bool in_full)
{
    struct naming naming = naming_of(target);
    struct numbering numbers = {0}, seen = {0};
    const struct names exports = exports_of(facts, &numbers);
    struct names families = {0};
    size_t count = 0;
    for (size_t i = 0; i < exports.count; i++) {
        if (find_number(&naming.symbols, hash_text(exports.all[i])) != SIZE_MAX) continue;
        const char *family = NULL;
        for (size_t j = 0; !family && j < naming.frame_count; j++)
            family = family_of(exports.all[i], naming.frames[j], &numbers);
        count += family != NULL;
        if (family && is_new_hash(&seen, hash_text(family)))
            APPEND(families.all, families.count, family);
    }
    if (families.count) print_families(families, in_full);
    clear_numbering(&naming.symbols);
    clear_numbering(&naming.seen_frames);
    clear_numbering(&numbers);
    clear_numbering(&seen);
    return count;
}
