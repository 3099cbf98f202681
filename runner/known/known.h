/* Lists of failures that are confirmed faults of a library, and so do not block. */
#pragma once

#include "runner/execute/execute.h"
#include "runner/read/tree.h"

struct globs {
    struct numbering texts; /* the hashes of what matches as it is */
    const char **patterns;
    size_t pattern_count;
};

/* Returns the key's value or values as a null-terminated list. The map may be null. */
const char **read_texts(const struct node *map, const char *key);
struct globs read_globs(const struct node *map, const char *key);
/* False for an empty list. */
bool matches_any(const struct globs *globs, const char *text);

struct condition {
    const struct routine *routine;
    int key;
    const struct value *values; /* any one will do */
    size_t value_count;
};

/* The cases that an entry covers. All but `covered` add up over the shards of a run. */
struct coverage {
    uint64_t covered; /* in all tiers of the suites, whatever the run selected */
    uint64_t passed, skipped, excused;
    /* Its fault is intermittent, or it also covers a configuration that was not run. */
    bool is_inconclusive;
};

/* Whether all of them ran, and none failed. */
static inline bool is_stale(struct coverage cases)
{
    return cases.passed && cases.passed + cases.skipped >= cases.covered && !cases.is_inconclusive;
}

/* Adds the cases of another configuration. */
static inline void add_coverage(struct coverage *sum, struct coverage more)
{
    sum->covered += more.covered;
    sum->passed += more.passed;
    sum->skipped += more.skipped;
    sum->excused += more.excused;
    sum->is_inconclusive |= more.is_inconclusive;
}

struct known_fault {
    const struct node *source;
    const char *reason;
    const struct routine **routines;
    size_t routine_count;
    const struct formula **whens; /* by position in `routines`; null for always */
    struct condition *conditions;
    size_t condition_count;
    struct globs names, ids, versions, cpus, devices,
        configurations;                /* an empty list matches anything */
    struct globs failures, algorithms; /* these two describe how a case fails */

    bool applies;          /* to this library, machine and configuration */
    struct coverage cases; /* in this configuration */
    struct coverage sum;   /* of the configurations that have ended */
    bool has_applied;      /* in one of them; the next two are then known */
    bool has_routine;      /* in the suites */
    uint64_t case_count;   /* that it covers in one configuration */
};

struct known_faults {
    struct known_fault *all;
    size_t count;
};

/* The length of the part of a cause that says what happened. For a crash or a timeout, the rest
 * says where. */
size_t length_without_place(const char *cause);

/* Adds the file's entries. Every mistake is fatal. */
void read_known_faults(struct known_faults *known, const char *path);
/* For a pool's settings. The pool of each configuration fits the entries to its library. */
struct excuse excuse_by_list(struct known_faults *known);
/* Tells the entries that they may be needed for a configuration that the run leaves out. One that
 * this machine cannot run counts only for the entries that name it. */
void note_missed_configuration(struct known_faults *known, const char *name, bool could_run);
/* Call this at the end of each configuration. It completes the entries' `cases`. */
void count_known_faults(struct known_faults *known, const struct suites *suites,
                        const struct target *target);
/* Turns a failure into VERDICT_KNOWN if each of its causes is listed. */
void excuse_if_known(struct known_faults *known, const struct test_case *test,
                     struct judgement *judgement);
size_t count_stale(const struct known_faults *known);
/* Prints the entries that excused failures and those that match nothing. After the last
 * configuration, it also prints those that are stale. */
void print_known_faults(const struct known_faults *known, bool has_seen_all);
