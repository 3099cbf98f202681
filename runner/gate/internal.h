/* The parts of a review. Records flow from intake.c through compare.c into findings.c, and
 * verdict.c draws the conclusion. */
#pragma once

#include "gate.h"

#include "runner/report/workload.h"

#include <string.h>

/* The baseline and the candidate each have at most one run that checks and one that times. */
enum activity { CHECKING, TIMING, ACTIVITY_COUNT };

/* The shards of one configuration, or of a run that has none. */
struct configured_run {
    const char *name; /* empty for none */
    json_t *header;   /* of its first file */
    const char *first_file;
    json_t *files;            /* by shard */
    json_t *known;            /* the entries of its lists of known failures, added up */
    uint64_t announced;       /* cases, by its headers */
    struct workload workload; /* of the candidate's benchmarks, against the baseline's */
};

struct merged_run {
    json_t *header; /* of its first file; null if there is none */
    const char *first_file;
    struct configured_run *configurations;
    size_t configuration_count;
    json_t *planned;  /* the set of configurations that its headers list */
    json_t *left_out; /* and of those that they say could not run */
    json_t *devices;  /* a set of names */
    struct tally tally;
    uint64_t excused_calls; /* of the skipped ones, those that the policy allows */
};

/* Null if the run has none of that name. */
static inline struct configured_run *find_configuration(const struct merged_run *run,
                                                        const char *name)
{
    for (size_t i = 0; i < run->configuration_count; i++) {
        if (!strcmp(run->configurations[i].name, name)) return &run->configurations[i];
    }
    return NULL;
}

/* The shard that is being read, from its header to its summary. */
struct part {
    enum side side;
    const char *name;
    enum { BEFORE_HEADER, AMONG_CASES, AFTER_SUMMARY } stage;
    enum activity activity;
    json_t *header;
    const char *configuration; /* empty for none */
    bool is_left_out;          /* since it does not fit the run */
    bool has_repeats;
    struct tally tally;
};

/* What became of a case on one side. */
#define ABSENT VERDICT_COUNT
struct state {
    enum verdict verdict, found;
    const char *const *kinds; /* they end with null */
    bool lacks_later_kinds;
    enum shortage omitted;
    double seconds, spread; /* 0 unless it was timed */
};

static inline void describe_state(struct text *text, struct state state)
{
    text_put(text,
             (char[]){(char)('0' + state.verdict), (char)('0' + state.found),
                      (char)('0' + state.lacks_later_kinds), (char)('0' + state.omitted), '\0'});
    for (const char *const *kind = state.kinds; *kind; kind++) {
        text_put(text, *kind);
        text_put(text, "\n");
    }
}

/* How a case has changed since the baseline. Reports list the changes in this order. */
enum change {
    NEWLY_FAILING,
    WORSE,
    FAILING,
    NEWLY_SKIPPED,
    OMITTED,
    GONE,
    SLOWER,
    STILL_FAILING,
    FAILING_OTHERWISE,
    PARTLY_FIXED,
    FIXED,
    INCONCLUSIVE,
    FASTER,
    KNOWN,
    NEWLY_RUN,
    SKIPPED,
    PASSED,
    CHANGE_COUNT
};

struct comparison {
    enum activity activity;
    const char *configuration, *id, *reason;
    const struct stored_case *stored; /* null if it is gone */
    struct state before, after;
    enum change change;
    bool blocks;
};

/* Reports list only so many cases. Each weight has its own allowance, so that unimportant cases
 * cannot crowd out important ones. */
enum weight { BLOCKING, NOTABLE, ORDINARY, WEIGHT_COUNT };

struct review {
    struct policy policy;
    struct merged_run runs[SIDE_COUNT][ACTIVITY_COUNT];
    struct part part;
    bool has_baseline, is_flawed[SIDE_COUNT];
    /* Some failure was compared although only its first kind was recorded. */
    bool has_unsure_comparison;
    json_t *reasons, *notes;
    json_t *entries;  /* by command, then by the start of their ids */
    json_t *computed; /* the set of routines with a pass that computed a result */

    struct ledger *ledger;
    uint64_t unmatched; /* cases of the baseline that the candidate has not had */
    struct state *old_states;
    size_t old_state_count;
    json_t *old_state_positions; /* by description */

    struct finding *findings;
    size_t finding_count;
    json_t *finding_positions; /* by description */
    uint64_t cases_of_weight[WEIGHT_COUNT];
    json_t *timings;
    uint64_t timing_count;
    json_t *verdict;
};

#define ADD_LINE(list, ...) json_array_append_new(list, json_text(keep_text(__VA_ARGS__)))

/* intake.c: looks for flaws that show only when all files have been read, such as a missing
 * shard. */
void finish_intake(struct review *review);

static inline const struct merged_run *main_run(const struct review *review, enum side side)
{
    const struct merged_run *runs = review->runs[side];
    return &runs[runs[CHECKING].header ? CHECKING : TIMING];
}

/* Returns null if the side has no valid header. */
/* verdict.c: the kind of device that a header names. It is never null. */
const struct device_kind *kind_in(const json_t *header);

static inline const json_t *main_header(const struct review *review, enum side side)
{
    return main_run(review, side)->header;
}

/* outdated.c: these check that a file of the candidate is not marked as outdated, and that the
 * library has not been rebuilt since the run. */
void check_mark(struct review *review, const char *path);
void check_build_is_current(struct review *review);

/* configurations.c: whether the candidate has the configurations that it should have. */
void check_configurations(struct review *review);
/* Lists their names, of both activities. */
json_t *list_configurations_of(const struct review *review, enum side side);

/* origins.c: which file each symbol came from. */
void check_origins(struct review *review);

/* seen_cases.c: the ledger remembers every case that was seen, in 16 bytes each. */
struct mention {
    uint64_t key;
    uint32_t old_state;
    bool is_on[SIDE_COUNT];
};
struct case_name {
    enum activity activity;
    const char *configuration, *id;
};
struct ledger *start_ledger(void);
/* Finds the case, and adds it if it is new. The pointer is valid until the next call. */
struct mention *look_up(struct ledger *ledger, struct case_name name);
/* Saves a name of the baseline in a temporary file. It is needed again only if the candidate lacks
 * the case. */
void shelve_name(struct ledger *ledger, struct case_name name);
/* Gives the saved names in order, and then returns false. Each is valid until the next call. */
bool next_shelved_name(struct ledger *ledger, struct case_name *name);

/* compare.c: returns false if the same side has had this case already. */
bool compare_case(struct review *review, const struct stored_case *stored);
/* Records the time of an --against target, for the charts. */
void add_rival_timing(struct review *review, const struct stored_case *stored);
void find_gone_cases(struct review *review);

/* findings.c: a finding is a group of cases that fared alike. */
void add_to_findings(struct review *review, const struct comparison *comparison);
/* No case may be added afterwards. */
json_t *list_findings(struct review *review);

/* The reports. */
void write_junit(const json_t *verdict, FILE *file);
void write_page(const json_t *verdict, FILE *file);
void write_markdown(const json_t *verdict, FILE *file);
/* summary.c: a finding's verdicts and kinds, such as "crash: ended by SIGABRT; was pass". */
const char *describe_finding(const json_t *finding);
/* Such as "haswell (12), zen (3)". It is empty if the run had no configurations. */
const char *describe_configurations(const json_t *finding);

#define FOR_EACH(item, list)                                                                       \
    for (size_t item##_index = 0; ((item) = json_array_get(list, item##_index)); item##_index++)

static inline bool flag_at(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

static inline void add_to_count(json_t *object, const char *key, uint64_t more)
{
    const uint64_t sum = count_at(object, key) + more;
    json_object_set_new(object, key, json_integer((json_int_t)sum));
}
