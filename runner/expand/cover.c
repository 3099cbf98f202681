/* Covering arrays. Of all combinations of an entry's values, this chooses a few in which every pair
 * or triple of values still appears. Such a pair or triple is called a tuple here.
 *
 * Each row starts from a tuple that no row has yet, and gives each other axis the value that adds
 * most new tuples. Rows are made when they are asked for, and only those of the last entry are
 * kept. They depend on the entry alone, so a case has the same id in every run. */
#include "expand.h"

#include <stdlib.h>
#include <string.h>

enum {
    VALUES_WEIGHED = 32, /* of one axis for one row, which keeps long lists linear */
    TRIES = 48,          /* to fit a tuple into a row that `only_if` allows */
    PROBES = 200,        /* before a type and form are taken to have no case at all */
};
static const uint64_t unset = UINT64_MAX;

/* A choice of axes. Its tuples have consecutive numbers. */
struct group {
    int axes[MAX_COVER_STRENGTH];
    uint64_t first_tuple, tuple_count;
};

static struct cover {
    const struct entry *entry;
    int axes[KEY_COUNT], axis_count; /* those that are covered, the longest first */
    struct group *groups;
    size_t group_count;
    uint64_t tuple_count, function_count;

    /* A function is one type in one form. Each has an array of its own. */
    uint64_t function, dice;
    bool *is_done; /* by tuple */
    size_t next_group;
    uint64_t next_tuple, allowed_index;

    uint64_t *indexes;
    size_t index_count, index_capacity;
} cover;

static uint64_t length_of(int axis)
{
    return cover.entry->axes[axis].row_count;
}

static uint64_t roll(uint64_t sides)
{
    return scramble(++cover.dice) % sides;
}

static uint64_t index_of(const uint64_t *row)
{
    uint64_t index = 0;
    for (int axis = 0; axis < (int)cover.entry->axis_count; axis++)
        index = index * length_of(axis) + row[axis];
    return index;
}

static void take_index(uint64_t *row, uint64_t index)
{
    for (int axis = (int)cover.entry->axis_count; axis-- > 0; index /= length_of(axis))
        row[axis] = index % length_of(axis);
}

static bool is_allowed(const uint64_t *row)
{
    struct test_case test;
    return resolve_case(cover.entry, index_of(row), NULL, &test);
}

/* `unset` if the row lacks one of the group's values so far. */
static uint64_t tuple_in(const struct group *group, const uint64_t *row)
{
    uint64_t tuple = 0;
    for (int i = 0; i < cover.entry->cover_strength; i++) {
        if (row[group->axes[i]] == unset) return unset;
        tuple = tuple * length_of(group->axes[i]) + row[group->axes[i]];
    }
    return group->first_tuple + tuple;
}

static void put_tuple(uint64_t *row, const struct group *group, uint64_t tuple)
{
    tuple -= group->first_tuple;
    for (int i = cover.entry->cover_strength; i-- > 0; tuple /= length_of(group->axes[i]))
        row[group->axes[i]] = tuple % length_of(group->axes[i]);
}

static bool has_axis(const struct group *group, int axis)
{
    for (int i = 0; i < cover.entry->cover_strength; i++) {
        if (group->axes[i] == axis) return true;
    }
    return false;
}

static void choose_best_value(uint64_t *row, int axis)
{
    const uint64_t length = length_of(axis), start = roll(length);
    const int count = (int)min64((int64_t)length, VALUES_WEIGHED);
    int gains[VALUES_WEIGHED] = {0}, best = 0;
    for (const struct group *group = cover.groups; group < cover.groups + cover.group_count;
         group++) {
        for (int i = 0; i < count && has_axis(group, axis); i++) {
            row[axis] = (start + i) % length;
            const uint64_t tuple = tuple_in(group, row);
            if (tuple == unset) break;
            gains[i] += !cover.is_done[tuple];
        }
    }
    for (int i = 1; i < count; i++)
        best = gains[i] > gains[best] ? i : best;
    row[axis] = (start + best) % length;
}

/* The first try is the best row. Where `only_if` refuses that, later tries take ever more values
 * from a row that it allowed, and every other try is random. */
static bool complete_row(uint64_t *row, const struct group *group, uint64_t tuple)
{
    uint64_t allowed[KEY_COUNT];
    take_index(allowed, cover.allowed_index);
    memcpy(row, allowed, cover.entry->axis_count * sizeof *row);
    for (int i = 0; i < cover.axis_count; i++)
        row[cover.axes[i]] = unset;
    put_tuple(row, group, tuple);
    for (int i = 0; i < cover.axis_count; i++) {
        if (row[cover.axes[i]] == unset) choose_best_value(row, cover.axes[i]);
    }
    for (int try = 0; try < TRIES; try++) {
        if (is_allowed(row)) return true;
        for (int i = 0; i < cover.axis_count; i++) {
            const int axis = cover.axes[i];
            if (try >= TRIES / 2)
                row[axis] = roll(2) ? roll(length_of(axis)) : 0;
            else if (roll(TRIES / 2) <= (uint64_t)try + 4)
                row[axis] = allowed[axis];
        }
        put_tuple(row, group, tuple);
    }
    return false;
}

static void add_row(const uint64_t *row)
{
    for (size_t i = 0; i < cover.group_count; i++)
        cover.is_done[tuple_in(&cover.groups[i], row)] = true;
    if (cover.index_count == cover.index_capacity) {
        cover.index_capacity = 2 * cover.index_capacity + 64;
        cover.indexes = reallocarray(cover.indexes, cover.index_capacity, sizeof *cover.indexes);
        if (!cover.indexes) fatal("out of memory");
    }
    cover.indexes[cover.index_count++] = index_of(row);
}

static void begin_function(void)
{
    const struct entry *entry = cover.entry;
    uint64_t row[KEY_COUNT] = {0}, rest = cover.function;
    for (int axis = (int)entry->axis_count; axis-- > 0;) {
        if (!chooses_function(&entry->axes[axis])) continue;
        row[axis] = rest % length_of(axis);
        rest /= length_of(axis);
    }
    cover.dice = hash_pair(hash_text(entry->id_prefix), cover.function++);
    for (int probe = 0; !is_allowed(row); probe++) {
        if (probe == PROBES) return;
        for (int i = 0; i < cover.axis_count; i++)
            row[cover.axes[i]] = roll(length_of(cover.axes[i]));
    }
    cover.allowed_index = index_of(row);
    cover.next_group = cover.next_tuple = 0;
    memset(cover.is_done, 0, cover.tuple_count);
}

/* Returns false when the entry has no more rows. */
static bool make_row(void)
{
    while (cover.next_group < cover.group_count || cover.function < cover.function_count) {
        if (cover.next_group == cover.group_count) {
            begin_function();
            continue;
        }
        const struct group *group = &cover.groups[cover.next_group];
        const uint64_t tuple = cover.next_tuple++;
        cover.next_group += cover.next_tuple == group->first_tuple + group->tuple_count;
        uint64_t row[KEY_COUNT];
        if (cover.is_done[tuple] || !complete_row(row, group, tuple)) continue;
        add_row(row);
        return true;
    }
    return false;
}

/* Adds every group that starts with the first `count` axes of this one. */
static void add_groups(struct group group, int count, int from)
{
    if (count == cover.entry->cover_strength) {
        group.first_tuple = cover.tuple_count;
        cover.tuple_count += group.tuple_count;
        cover.groups[cover.group_count++] = group;
        return;
    }
    for (int i = from; i < cover.axis_count; i++) {
        struct group longer = group;
        longer.axes[count] = cover.axes[i];
        longer.tuple_count *= length_of(cover.axes[i]);
        add_groups(longer, count + 1, i + 1);
    }
}

static int by_length(const void *left, const void *right)
{
    const int a = *(const int *)left, b = *(const int *)right;
    return length_of(a) == length_of(b) ? a - b : length_of(a) > length_of(b) ? -1 : 1;
}

static void begin_entry(const struct entry *entry)
{
    free(cover.groups);
    free(cover.is_done);
    free(cover.indexes);
    cover = (struct cover){entry, .function_count = 1};
    for (int axis = 0; axis < (int)entry->axis_count; axis++) {
        if (chooses_function(&entry->axes[axis]))
            cover.function_count *= length_of(axis);
        else if (length_of(axis) > 1)
            cover.axes[cover.axis_count++] = axis;
    }
    qsort(cover.axes, cover.axis_count, sizeof *cover.axes, by_length);
    size_t groups = 1;
    for (int i = 0; i < entry->cover_strength; i++)
        groups = groups * (cover.axis_count - i) / (i + 1);
    cover.groups = calloc(groups, sizeof *cover.groups);
    cover.is_done = malloc(entry->size / cover.function_count);
    if (!cover.groups || !cover.is_done) fatal("out of memory");
    add_groups((struct group){.tuple_count = 1}, 0, 0);
    cover.next_group = cover.group_count;
}

bool index_at(const struct entry *entry, uint64_t position, uint64_t *index)
{
    *index = position;
    if (!entry->cover_strength) return position < entry->size;
    /* Entries may move, but their axes do not. */
    static const struct axis *axes_covered;
    if (entry->axes != axes_covered) begin_entry(entry);
    axes_covered = entry->axes;
    cover.entry = entry;
    while (position >= cover.index_count) {
        if (!make_row()) return false;
    }
    *index = cover.indexes[position];
    return true;
}
