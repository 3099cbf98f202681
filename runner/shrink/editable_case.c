/* Turns editable cases into test cases, in memory that running workers see at the same address. */
#include "shrink.h"

#include <string.h>
#include <sys/mman.h>

enum { RING_SLOTS = 4096, SHARED_BYTES = 1 << 30, ALIGNMENT = 16, MAX_PADDING = 1 << 16 };

/* An entry that stands for one case. */
struct single_entry {
    struct entry entry;
    struct axis axis;
    int keys[KEY_COUNT];
    struct value values[KEY_COUNT];
};

static struct {
    char *free, *end;
    struct single_entry *ring; /* a ring */
    uint64_t used;
} shared;

static void *share(const void *from, size_t bytes)
{
    if (bytes > (size_t)(shared.end - shared.free)) fatal("out of memory for cases");
    void *to = shared.free;
    shared.free += round_up(bytes, ALIGNMENT);
    return from ? memcpy(to, from, bytes) : to;
}

void open_shared_cases(void)
{
    shared.free = mmap(NULL, SHARED_BYTES, PROT_READ | PROT_WRITE,
                       MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (shared.free == MAP_FAILED) fatal("out of memory for cases");
    shared.end = shared.free + SHARED_BYTES;
    shared.ring = share(NULL, RING_SLOTS * sizeof *shared.ring);
}

struct value share_name(const char *name)
{
    return (struct value){VALUE_NAME, .name = share(name, strlen(name) + 1)};
}

struct value share_scalar(struct number number)
{
    struct scalar scalar = {number};
    for (int is_whole = 0; is_whole <= 1; is_whole++) {
        struct text text = {0};
        text_add_number(&text, (struct number){number.re, is_whole ? number.im : 0});
        scalar.spelling[is_whole] = share(text.chars, text.length + 1);
    }
    return (struct value){VALUE_SCALAR, .scalar = share(&scalar, sizeof scalar)};
}

struct value share_contents(struct contents contents)
{
    finish_contents(&contents);
    contents.spelling = share(contents.spelling, strlen(contents.spelling) + 1);
    contents.plants = share(contents.plants, contents.plant_count * sizeof *contents.plants);
    /* A file was read before the workers started. */
    if (!contents.file)
        contents.explicit_values.values =
            share(contents.explicit_values.values,
                  contents.explicit_values.count * sizeof(struct number));
    return (struct value){VALUE_CONTENTS, .contents = share(&contents, sizeof contents)};
}

static bool has_least_value(const struct routine *routine, int key)
{
    return key < KEY_FIRST_STRIDE ? routine->parameters[key].role == BLASSAY_LEADING_DIMENSION
                                  : key < KEY_TYPE;
}

struct editable_case editable_copy_of(const struct test_case *test, int64_t data_seed)
{
    const struct routine *routine = test->routine;
    struct editable_case editable = {test->entry};
    for (int i = 0; i < routine->key_count; i++) {
        const int key = routine->key_order[i];
        struct value *value = &editable.values[key];
        if (key == KEY_ONLY_IF || key == KEY_CALLS) continue;
        *value = test->values[key].kind == VALUE_FORMULA ? number_value(test->numbers[key])
                                                         : test->values[key];
        /* A default scalar would change with the data. */
        if (has_role(routine, key, BLASSAY_SCALAR) && value->kind == VALUE_UNSET) {
            const struct blassay_number scalar = scalar_of(test, key);
            *value = share_scalar((struct number){(double)scalar.re, (double)scalar.im});
        }
        if (value->kind != VALUE_NUMBER || !has_least_value(routine, key) || value->number <= 0)
            continue;
        /* A huge leading dimension or stride keeps its absolute value, since the fault probably
         * depends on that. */
        if (value->number - least_value(test, key) > MAX_PADDING) continue;
        value->number -= least_value(test, key);
        editable.padded |= WIDE_BIT(key);
    }
    editable.values[KEY_DATA_SEED] = number_value(data_seed);
    return editable;
}

/* In the order of the keys, so that a stride sees its operand's leading dimension. */
static bool work_out_padding(const struct editable_case *editable, const struct target *target,
                             struct value *values)
{
    wide_set padded = editable->padded;
    for (int key = 0; key < KEY_COUNT; key++) {
        if (values[key].kind != VALUE_NUMBER) padded &= ~WIDE_BIT(key);
        if (padded & WIDE_BIT(key)) values[key].kind = VALUE_UNSET;
    }
    for (; padded; padded &= padded - 1) {
        const int key = first_member(padded);
        struct test_case tight;
        if (!resolve_values(editable->entry, values, target, &tight)) return false;
        const __int128 number = (__int128)tight.numbers[key] + values[key].number;
        if (!fits_int64(number)) return false;
        if (values[key].number) values[key] = number_value((int64_t)number);
    }
    return true;
}

bool finish_editable(const struct editable_case *editable, const struct target *target,
                     struct test_case *test)
{
    struct single_entry *single = &shared.ring[shared.used % RING_SLOTS];
    memcpy(single->values, editable->values, sizeof single->values);
    if (!work_out_padding(editable, target, single->values)) return false;
    for (int key = 0; key < KEY_COUNT; key++)
        single->keys[key] = key;
    single->axis = (struct axis){single->keys, KEY_COUNT, single->values, 1};
    single->entry = *editable->entry;
    single->entry.axes = &single->axis;
    single->entry.axis_count = single->entry.size = 1;
    single->entry.cover_strength = 0;
    const bool is_case = resolve_case(&single->entry, 0, target, test) && lists_fit(test);
    shared.used += is_case;
    return is_case;
}
