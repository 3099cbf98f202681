/* Finds the cases of an entry that equal an earlier one, so that each runs once. For example, `lda:
 * [min, 4]` gives the same case twice when m is 4.
 *
 * No list of the cases seen so far is kept. The reader has linked each row of an axis to the
 * earlier rows that might give the same case, and only those are compared. Where such a chain is
 * long, one pass over the entry marks all duplicates in a bitmap instead. */
#include "expand.h"

#include <string.h>

/* Whether two rows are sure to give different ids, which spares resolving the other one. */
static bool plainly_differ(const struct test_case *test, const struct axis *axis,
                           uint64_t other_row)
{
    for (size_t column = 0; column < axis->key_count; column++) {
        const int key = axis->keys[column];
        const struct value *own = &test->values[key];
        const struct value *other = &axis->values[other_row * axis->key_count + column];
        if (test->named & WIDE_BIT(key) && own->kind == VALUE_NUMBER &&
            other->kind == VALUE_NUMBER && own->number != other->number)
            return true;
    }
    return false;
}

static uint64_t fingerprint_of_case(const struct test_case *test)
{
    uint64_t hash = 0;
    for (wide_set rest = test->named; rest; rest &= rest - 1)
        hash = hash_pair(hash + first_member(rest), fingerprint_of(test, first_member(rest)));
    return hash;
}

/* Sets the bit of each case that equals an earlier one along the axis. */
static void mark_repeats(uint8_t *marks, const struct entry *entry, const struct axis *axis,
                         uint64_t period, const struct target *target)
{
    for (uint64_t line = 0; line < entry->size / axis->row_count; line++) {
        struct numbering seen = {0};
        uint64_t index = line / period * period * axis->row_count + line % period;
        for (size_t row = 0; row < axis->row_count; row++, index += period) {
            struct test_case test;
            if (resolve_case(entry, index, target, &test) &&
                !is_new_hash(&seen, fingerprint_of_case(&test)))
                marks[index / 8] |= BIT(index % 8);
        }
        clear_numbering(&seen);
    }
}

/* Following long chains would take quadratic time, so one pass notes the answers for an entry. */
static bool repeats_along_long_chain(const struct test_case *test, const struct target *target)
{
    static uint8_t marks[MAX_ENTRY_SIZE / 8 + 1];
    static const struct entry *marked_entry;
    static const struct target *marked_target;
    const struct entry *entry = test->entry;
    if (entry != marked_entry || target != marked_target) {
        marked_entry = entry;
        marked_target = target;
        memset(marks, 0, entry->size / 8 + 1);
        uint64_t period = 1;
        for (size_t i = entry->axis_count; i-- > 0; period *= entry->axes[i].row_count) {
            if (entry->axes[i].has_long_chain)
                mark_repeats(marks, entry, &entry->axes[i], period, target);
        }
    }
    return marks[test->index / 8] & BIT(test->index % 8);
}

/* The rows of a covering array differ, but may become equal once the target has dropped a key. */
static bool repeats_in_cover(const struct test_case *test, uint64_t position,
                             const struct target *target)
{
    static struct numbering seen;
    static const struct entry *seen_entry;
    static const struct target *seen_target;
    static uint64_t next;
    if (test->entry != seen_entry || target != seen_target || position < next) {
        clear_numbering(&seen);
        seen_entry = test->entry;
        seen_target = target;
        next = 0;
    }
    struct test_case earlier;
    for (uint64_t index; next < position && index_at(test->entry, next, &index); next++) {
        if (resolve_case(test->entry, index, target, &earlier))
            is_new_hash(&seen, fingerprint_of_case(&earlier));
    }
    next++;
    return !is_new_hash(&seen, fingerprint_of_case(test));
}

/* Each key belongs to one axis, so if any lower index gives the same case, then so does one that
 * differs from this index along a single axis. */
bool repeats_earlier_case(const struct test_case *test, uint64_t position,
                          const struct target *target)
{
    if (test->entry->cover_strength) return repeats_in_cover(test, position, target);
    uint64_t period = 1;
    for (size_t i = test->entry->axis_count; i-- > 0;) {
        const struct axis *axis = &test->entry->axes[i];
        const uint64_t row = test->index / period % axis->row_count;
        if (axis->has_long_chain && repeats_along_long_chain(test, target)) return true;
        for (uint64_t earlier = row; earlier > 0 && !axis->has_long_chain;) {
            earlier = axis->earlier_similar ? axis->earlier_similar[earlier] : 0;
            struct test_case other;
            if (!plainly_differ(test, axis, earlier) &&
                resolve_case(test->entry, test->index - (row - earlier) * period, target, &other) &&
                same_case(test, &other))
                return true;
        }
        period *= axis->row_count;
    }
    return false;
}
