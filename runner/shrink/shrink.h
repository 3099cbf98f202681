/* Cases that come from no suite. They are drawn at random, made smaller, and written as YAML or as
 * C. */
#pragma once

#include "runner/execute/execute.h"

#include <stdio.h>

/* A case that can be changed. It holds no formula. What its values point to must have existed
 * before the workers started, or come from the share_ functions. */
struct editable_case {
    const struct entry *entry; /* for its routine and name; not that of the finished case */
    struct value values[KEY_COUNT];
    wide_set padded; /* the leading dimensions and strides whose number counts from `min` */
};

/* editable_case.c: maps the memory that is shared with workers. Call this before any worker
 * starts. */
void open_shared_cases(void);
struct editable_case editable_copy_of(const struct test_case *test, int64_t data_seed);
/* Makes a test case that can be submitted to a pool. It stays valid for longer than a pool holds
 * it. Returns false if the values give no case, or none that a suite could hold. */
bool finish_editable(const struct editable_case *editable, const struct target *target,
                     struct test_case *test);
struct value share_name(const char *name);
struct value share_scalar(struct number number);
struct value share_contents(struct contents contents);

struct finding {
    struct editable_case editable;
    struct judgement judgement;
    /* `reduce` says whether it may depend on what lies around the operands, or on where they lie.
     */
    bool needs_guards;
    const char *thread_order; /* null if none was asked for; `reduce` sets it */
};

/* reduce.c: the pool must be idle, and rerun every failure. */
struct reducer {
    struct pool *pool;
    const struct target *target;
    struct excuse excuse; /* no case is reduced to such a failure */
    uint64_t attempts;
};
/* Simplifies the case while it fails alone in the same way. False if it does not to begin with. */
bool reduce(struct reducer *reducer, struct finding *finding);

/* suite_entry.c: the number with the fewest digits that is stored as the same element. */
double shortest(double value, enum element element);
/* The case as an entry of a suite, without a name. */
void spell_case(struct text *text, const struct test_case *test, const struct target *target);
/* Writes a named entry, after a comment that says how it fails. */
void write_finding(FILE *file, const char *name, const struct finding *finding,
                   const struct target *target);

/* program.c: null, or the key that keeps a program from showing the failure. */
const char *obstacle_to_program(const struct finding *finding, const struct target *target);
void write_program(FILE *file, const char *path, const struct finding *finding,
                   const struct target *target, const struct subject_facts *facts);

/* A seeded source of random choices. */
struct dice {
    uint64_t state;
};

static inline int64_t roll(struct dice *dice, int64_t sides)
{
    return (int64_t)(scramble(dice->state += UINT64_C(0x9e3779b97f4a7c15)) % (uint64_t)sides);
}

static inline bool one_in(struct dice *dice, int count)
{
    return roll(dice, count) == 0;
}

#define PICK(dice, list) ((list)[roll(dice, COUNT_OF(list))])

/* draw.c: `prepare_drawing` comes before any worker starts. */
void prepare_drawing(void);
/* Draws a case, and also finishes it into `test`. The case depends only on the arguments. `forms`
 * holds a set of forms for each type, and at least one set must not be empty. */
struct editable_case draw_case(const struct routine *routine, const uint8_t *forms,
                               const struct target *target, uint64_t seed, struct test_case *test);
