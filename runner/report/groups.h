/* A digest sorts failures and skips into groups of similar cases. These are its private types. */
#pragma once

#include "report.h"

/* Which keys have had one value in every case so far. */
struct likeness {
    uint64_t count;
    wide_set same_keys;
    uint64_t fingerprints[KEY_COUNT];
};

struct failed_case {
    const struct entry *entry;
    uint64_t index;
};

struct group {
    struct test_case first;
    struct judgement judgement;
    struct likeness likeness;
    size_t first_configuration;
    uint64_t *counts; /* by configuration */
    const struct entry **entries;
    size_t entry_count;
    struct failed_case *failures; /* only for a draft */
    size_t failure_count;
};

struct digest {
    const struct invocation *invocation;
    bool is_for_draft;
    size_t configurations_begun;
    struct group *groups;
    size_t group_count;
    struct likeness of_routines[MAX_ROUTINES]; /* over all cases that ran */
};

/* The keys that are the same in all of the group, and not in all cases of its routine. */
static inline wide_set telling_keys(const struct digest *digest, const struct group *group)
{
    return group->likeness.same_keys & group->first.named &
           ~digest->of_routines[group->first.routine->index].same_keys;
}
