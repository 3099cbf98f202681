/* Timing of checked cases on several targets, and the reports of it. */
#pragma once

#include "runner/report/report.h"

enum { MAX_CONTENDERS = 8 };

/* random.c: what cases are drawn for. */
struct drawing {
    const struct routine **routines;
    size_t routine_count;
    struct offer {
        const struct target *target;
        const struct subject_facts *facts; /* of which only the exports are known */
    } offers[MAX_CONTENDERS];              /* the target, then its peers */
    int offer_count;
    uint64_t count, seed;
    uint64_t memory_limit; /* for the operands of one case; 0 for none */
};
/* Returns null, or why the routine has no cases to draw. */
const char *obstacle_to_drawing(const struct drawing *drawing, const struct routine *routine);
/* Gives each case an entry of its own, whose line is its number among the cases of its routine.
 * Call this before any worker starts. */
struct suites draw_suites(const struct drawing *drawing);

/* The first is the target; the others are what it is timed against. */
struct contender {
    const struct target *target;
    struct pool *pool;
    const char *device_name;
    double copy_rate; /* bytes a second that a copy moves on its device, read and written */
};

struct field {
    struct contender contenders[MAX_CONTENDERS];
    int count;
    int jobs;      /* how many cases are checked at once */
    bool is_drawn; /* the cases come from no suite */
};

struct timing {
    struct result check;
    int samples;   /* 0 unless it passed */
    double median; /* seconds */
    double spread; /* between the quartiles, as a share of the median */
};

struct measurement {
    struct test_case test;
    uint64_t memory; /* that the target's worker needs for it */
    uint64_t calls;  /* that a program made of it; 0 if its suite does not say */
    struct timing timings[MAX_CONTENDERS];
};

struct measurements {
    struct measurement *all;
    size_t count;
};

void measure_copies(struct field *field);
uint64_t memory_of_case(const struct test_case *test, const struct target *target);
/* Checks at most field->jobs cases at once, and then times one after the other. */
void measure_cases(const struct field *field, struct measurements group);

/* The same bytes and operations count for every contender: what the call needs, not what it does.
 */
static inline double byte_rate(const struct timing *timing)
{
    return timing->check.bytes / timing->median;
}

static inline double operation_rate(const struct timing *timing)
{
    return timing->check.operations / timing->median;
}

static inline double copy_share(const struct field *field, const struct measurement *measurement,
                                int contender)
{
    return byte_rate(&measurement->timings[contender]) / field->contenders[contender].copy_rate;
}

/* How many times as fast as another contender the target is; 0 if either was not timed. */
static inline double speedup(const struct measurement *measurement, int other)
{
    const struct timing *timings = measurement->timings;
    return timings[0].samples && timings[other].samples ? timings[other].median / timings[0].median
                                                        : 0;
}

/* The same against the fastest peer, or 0. A difference of less than 1.5 microseconds gives 1. */
double speedup_over_best(const struct field *field, const struct measurement *measurement);

/* The speed-up over the best peer, or the share of a copy if there are no peers. 0 if unknown. */
static inline double merit_of(const struct field *field, const struct measurement *measurement)
{
    if (field->count > 1) return speedup_over_best(field, measurement);
    return measurement->timings->samples ? copy_share(field, measurement, 0) : 0;
}

void print_table_row(const struct field *field, const struct measurement *measurement,
                     bool needs_heading);
/* Of the measurements of one entry. */
void print_table_summary(const struct field *field, struct measurements entry);
/* Of a whole run: for each routine of drawn cases, or for each name that entries share. */
void print_overview(const struct field *field, struct measurements measurements);
void print_worst_cases(const struct field *field, struct measurements measurements,
                       const struct invocation *invocation);
void print_failures_of_peers(const struct field *field, struct measurements measurements);
/* weights.c: the first sets `calls`. The second prints nothing unless some case has calls. */
void count_calls(struct measurements measurements, const struct target *target);
void print_workloads(const struct field *field, struct measurements measurements);

void write_csv_heading(FILE *file, const struct field *field);
void write_csv_rows(FILE *file, const struct field *field, const struct measurement *measurement);
void write_timing_records(struct output *output, const struct field *field,
                          const struct measurement *measurement);
/* One file for each routine, and for drawn cases one more for all of them. */
void draw_charts(const char *folder, const struct field *field, struct measurements measurements);

/* The measurements from `first` on that come from the same entry. */
static inline struct measurements same_entry(struct measurements measurements, size_t first)
{
    size_t end = first;
    while (end < measurements.count &&
           measurements.all[end].test.entry == measurements.all[first].test.entry)
        end++;
    return (struct measurements){measurements.all + first, end - first};
}
