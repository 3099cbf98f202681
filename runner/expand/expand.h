/* Turns entries into single cases. An entry stands for every combination of its values, and a case
 * is known by its entry and the index of its combination, so cases are made only when they are
 * needed. */
#pragma once

#include "runner/read/read.h"
#include "runner/targets/targets.h"

#include <stdio.h>

struct test_case {
    const struct entry *entry;
    const struct routine *routine;
    uint64_t index;
    struct value values[KEY_COUNT];   /* as the suite set them */
    int64_t numbers[SLOT_COUNT];      /* resolved, as formulas see them */
    wide_set named;                   /* the keys that its id shows */
    bool is_later_step;               /* of a chain */
    const enum blassay_place *places; /* that the target gives its parameters; may be null */
    int asked_api;                    /* before a target with one width replaced it */
};

/* Gives the index of an entry's combination at a position from 0, or false past the last. The two
 * differ only under `cover`. Not for several threads. */
bool index_at(const struct entry *entry, uint64_t position, uint64_t *index);
/* Drops the keys that do not apply to the form or the target, which may be null. False if the
 * index gives no case. */
bool resolve_case(const struct entry *entry, uint64_t index, const struct target *target,
                  struct test_case *test);
/* Does the same with the given values, one for each key, in place of a combination of the entry's.
 */
bool resolve_values(const struct entry *entry, const struct value *values,
                    const struct target *target, struct test_case *test);
/* A step, from 0, of a chain's case. False if its routine lacks the type or the form. */
bool resolve_step(const struct test_case *chain, int index, const struct target *target,
                  struct test_case *test);
/* Whether two cases of one entry have the same id. */
bool same_case(const struct test_case *a, const struct test_case *b);
/* Whether an earlier position in its entry gives the same case. */
bool repeats_earlier_case(const struct test_case *test, uint64_t position,
                          const struct target *target);

void spell_id(struct text *id, const struct test_case *test);
/* A key's value as the id spells it. */
void spell_value(struct text *text, const struct test_case *test, int key);
/* A hash of a key's value. Two values have the same hash if an id spells them the same. */
uint64_t fingerprint_of(const struct test_case *test, int key);

/* The elements of all arrays, and the multiplications. */
int64_t work_in(const struct test_case *test);
/* About how many terms are added up for each element of the output. */
int64_t terms_in(const struct test_case *test);

int64_t list_element(const struct test_case *test, int list, int64_t index);
/* Works out the derived numbers, as is needed again after a size has changed. Only one thread may
 * call it. */
void derive_numbers(struct test_case *test);

/* The column-major rectangle that holds one item of an operand, without padding. */
struct rectangle {
    __int128 rows, cols;
};
struct rectangle rectangle_of(const struct test_case *test, int operand);
struct structure structure_of(const struct test_case *test, int operand);
/* What `min` stands for in a leading dimension or a stride. */
int64_t least_value(const struct test_case *test, int key);
/* Gives `min`, `pad32` and `steps` their values for that key. */
#define STEP_SLOTS (WIDE_BIT(SLOT_MIN) | WIDE_BIT(SLOT_PAD32) | WIDE_BIT(SLOT_STEPS))
void set_least_values(struct test_case *test, int key);
/* The operand whose buffer this one shares; itself unless it is an alias. */
static inline int root_of(const struct test_case *test, int operand)
{
    return (int)test->numbers[operand];
}
/* Whether a GPU library takes the parameter from the host's memory. */
bool lives_on_host(const struct test_case *test, int parameter);
/* Whether the call passes an array with this size, leading dimension or increment of each item. */
bool is_given_per_item(const struct test_case *test, int parameter);
bool is_null(const struct test_case *test, int operand);
/* Never null. */
const struct contents *contents_of(const struct test_case *test, int operand);
/* Which end of the operand touches a page that faults. */
enum guard_page guard_page_of(const struct test_case *test, int operand);
bool has_guard_pages(const struct test_case *test);
/* Rounded to the scalar's type. */
struct blassay_number scalar_of(const struct test_case *test, int scalar);
/* headroom.c: a default scalar, halved until few results saturate an 8-bit output. */
double with_headroom(const struct test_case *test, int scalar, double usual);
/* Whether the call may read the operand's old contents. */
bool is_read(const struct test_case *test, int operand);
/* Whether its files, stated elements and known answers have the sizes of their operands. */
bool lists_fit(const struct test_case *test);
/* Whether every scalar, and every array that is read, holds whole numbers only. */
bool has_whole_numbers(const struct test_case *test);
/* How far the arrays that are read are the runner's own random data. */
enum blassay_data kind_of_data(const struct test_case *test);

/* Whether some finite input is so large or so small that a product of three may leave the range. */
bool has_extreme_values(const struct test_case *test);

/* Fatal if that leaves a case of the file with no routine at all. */
void drop_excluded_entries(struct suites *suites);

struct selection {
    char **labels, **filters;
    size_t label_count, filter_count;
    uint64_t shard, shard_count; /* from 0; a count of 0 means all */
};

extern const struct selection all_tiers;

/* Walks the selected cases in order. Set the first three members and zero the rest. */
struct cursor {
    const struct suites *suites;
    const struct selection *selection;
    const struct target *target;
    size_t entry;
    uint64_t position;
    uint64_t selected; /* so far, in all shards */
};
bool next_case(struct cursor *cursor, struct test_case *test);
bool selects_entry(const struct selection *selection, const struct entry *entry);
/* The number in this shard. Fatal if the selection, or any filter, has no case in any shard. */
uint64_t count_cases(const struct suites *suites, const struct selection *selection,
                     const struct target *target);

/* Whether the selection's labels, or else the default tiers, hold one of these. */
bool selects_labels(const struct selection *selection, const char *const *labels);
/* Fatal if the selection names a label that no case or record has. */
void refuse_unknown_labels(const struct suites *suites, const struct selection *selection);
/* Prints what became of the imported records that have the selected labels, if there are any. */
void print_record_counts(FILE *file, const char *line_start, const struct suites *suites,
                         const struct selection *selection);
