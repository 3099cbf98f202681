/* The structure of a pool, which pool.c and width_check.c share. */
#pragma once

#include "internal.h"

enum { RING = 1024 };

struct slot {
    struct request request;
    struct test_case test;
    struct result result;
    bool is_done, is_rerun;
};

struct member {
    struct worker worker;
    struct slot *queue[WINDOW]; /* the first is being worked on */
    int queued;
    struct history history, before_rerun;
};

struct pool {
    struct settings settings;
    struct subject_facts facts;
    sem_t *bell;
    struct member members[MAX_JOBS];
    struct slot ring[RING];
    uint64_t submitted, collected;
    struct reruns reruns;
    struct crashes crashes;
    struct first_calls first_calls;
    struct late_files late_files;
    int failed_loads; /* in a row */
};

/* Returns false if the worker's oldest task, which `slot` holds, has not ended yet. */
bool take_result(struct pool *pool, struct worker *worker, const struct slot *slot,
                 struct result *result);

/* width_check.c: refuses a CPU library whose integers are not as wide as its target says. The
 * worker must have loaded the library, and this function ends it. */
void check_integer_widths(struct pool *pool, struct worker *scout);
/* Returns the width in place of refusing it, or 0. The target must have one width. */
int find_integer_bits(struct pool *pool, struct worker *scout);
