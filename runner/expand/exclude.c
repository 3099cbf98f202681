/* Drops the entries that have no cases, because `only_if` excludes all of them or because the
 * routine lacks their form. */
#include "expand.h"

static bool lacks_form(const struct test_case *test)
{
    return test->routine->descriptor->has_one_form && test->numbers[KEY_FORM] != FORM_PLAIN;
}

static _Noreturn void refuse(const struct entry *entry)
{
    struct test_case first;
    resolve_case(entry, 0, NULL, &first);
    if (lacks_form(&first))
        fatal_at(place_of_key(entry, KEY_FORM), "%s has the plain form only", entry->routine->name);
    fatal_at(place_of_key(entry, KEY_ONLY_IF), "'only_if' leaves nothing of case '%s'",
             entry->name);
}

static bool is_excluded(const struct entry *entry)
{
    struct test_case test;
    for (uint64_t position = 0, index; index_at(entry, position, &index); position++) {
        if (resolve_case(entry, index, NULL, &test)) return false;
        if (!lacks_form(&test) && test.values[KEY_ONLY_IF].kind == VALUE_UNSET) return false;
    }
    return true;
}

static bool same_place(struct place a, struct place b)
{
    return a.file == b.file && a.line == b.line && a.column == b.column;
}

void drop_excluded_entries(struct suites *suites)
{
    size_t kept = 0;
    for (size_t i = 0; i < suites->count; i++) {
        const struct entry entry = suites->entries[i];
        if (!is_excluded(&entry)) suites->entries[kept++] = entry;
        /* The entries that one case gives its routines follow each other. */
        const bool is_last =
            i + 1 == suites->count || !same_place(entry.place, suites->entries[i + 1].place);
        if (is_last && !(kept && same_place(entry.place, suites->entries[kept - 1].place)))
            refuse(&entry);
    }
    suites->count = kept;
}
