/* The means and the worst cases of many timings. */
#include "bench.h"

#include <stdlib.h>
#include <string.h>

enum { WORST_CASES = 10 };
/* Timings of the shortest calls differ by this much for no reason. */
static const double negligible_seconds = 1.5e-6;
static const double thresholds[] = {0.9, 0.7};

double speedup_over_best(const struct field *field, const struct measurement *measurement)
{
    const struct timing *timings = measurement->timings;
    double best = INFINITY;
    for (int i = 1; i < field->count; i++) {
        if (timings[i].samples) best = fmin(best, timings[i].median);
    }
    if (!timings->samples || isinf(best)) return 0;
    return fabs(best - timings->median) < negligible_seconds ? 1 : best / timings->median;
}

struct mean {
    double logarithms, least;
    int count;
};

static void mean_add(struct mean *mean, double value)
{
    if (!(value > 0)) return;
    mean->least = mean->count++ ? fmin(mean->least, value) : value;
    mean->logarithms += log(value);
}

static double mean_of(const struct mean *mean)
{
    return exp(mean->logarithms / mean->count);
}

void print_table_summary(const struct field *field, struct measurements entry)
{
    struct mean shares = {0}, ratios[MAX_CONTENDERS] = {0};
    for (const struct measurement *measurement = entry.all; measurement < entry.all + entry.count;
         measurement++) {
        if (measurement->timings[0].samples) mean_add(&shares, copy_share(field, measurement, 0));
        for (int i = 1; i < field->count; i++)
            mean_add(&ratios[i], speedup(measurement, i));
    }
    if (shares.count < 2) return;
    printf("  geometric mean (and least): %.1f%% (%.1f%%) of copy", 100 * mean_of(&shares),
           100 * shares.least);
    for (int i = 1; i < field->count; i++) {
        if (ratios[i].count)
            printf(", %.2fx (%.2fx) %s", mean_of(&ratios[i]), ratios[i].least,
                   field->contenders[i].target->name);
    }
    putchar('\n');
}

/* One line of the overview. */
struct standing {
    const char *name;
    const struct entry *first_entry;
    bool spans_entries;
    int cases, below[COUNT_OF(thresholds)];
    struct mean shares, speedups;
};

static void add_to_standing(struct standing *standing, const struct field *field,
                            const struct measurement *measurement)
{
    if (!standing->cases++) standing->first_entry = measurement->test.entry;
    standing->spans_entries |= standing->first_entry != measurement->test.entry;
    if (measurement->timings->samples)
        mean_add(&standing->shares, copy_share(field, measurement, 0));
    const double ratio = speedup_over_best(field, measurement);
    mean_add(&standing->speedups, ratio);
    for (size_t i = 0; i < COUNT_OF(thresholds); i++)
        standing->below[i] += ratio > 0 && ratio < thresholds[i];
}

static void print_standing(const struct field *field, const struct standing *standing)
{
    const struct mean *shares = &standing->shares, *speedups = &standing->speedups;
    printf("%6d", standing->cases);
    if (shares->count)
        printf(" %7.1f%% %6.1f%%", 100 * mean_of(shares), 100 * shares->least);
    else
        printf(" %8s %7s", "-", "-");
    if (field->count > 1 && speedups->count)
        printf(" %9d %8.2fx %6.2fx", speedups->count, mean_of(speedups), speedups->least);
    else if (field->count > 1)
        printf(" %9d %9s %7s", 0, "-", "-");
    for (size_t i = 0; field->count > 1 && i < COUNT_OF(thresholds); i++)
        printf(" %6d", standing->below[i]);
    printf("  %s\n", standing->name);
}

static int compare_routines(const void *left, const void *right)
{
    return ((const struct standing *)left)->first_entry->routine->index -
           ((const struct standing *)right)->first_entry->routine->index;
}

void print_overview(const struct field *field, struct measurements measurements)
{
    struct standing all = {"all"}, *standings = NULL;
    size_t count = 0;
    bool says_more = field->is_drawn;
    for (const struct measurement *measurement = measurements.all;
         measurement < measurements.all + measurements.count; measurement++) {
        const char *name =
            field->is_drawn ? measurement->test.routine->name : measurement->test.entry->name;
        size_t at = 0;
        while (at < count && strcmp(standings[at].name, name) != 0)
            at++;
        if (at == count) APPEND(standings, count, (struct standing){name});
        add_to_standing(&standings[at], field, measurement);
        add_to_standing(&all, field, measurement);
        says_more |= standings[at].spans_entries;
    }
    if (!says_more || !count) return;
    if (field->is_drawn) qsort(standings, count, sizeof *standings, compare_routines);
    printf("\nGeometric means%s\n%6s %8s %7s",
           field->count > 2    ? ", against the better peer of each case"
           : field->count == 2 ? keep_text(", against %s", field->contenders[1].target->name)
                               : "",
           "cases", "of copy", "least");
    if (field->count > 1) printf(" %9s %9s %7s", "compared", "speed-up", "least");
    for (size_t i = 0; field->count > 1 && i < COUNT_OF(thresholds); i++)
        printf("  <%.1fx", thresholds[i]);
    printf("  %s\n", field->is_drawn ? "routine" : "entries");
    for (size_t i = 0; i < count; i++)
        print_standing(field, &standings[i]);
    print_standing(field, &all);
}

struct ranked {
    double merit;
    const struct measurement *measurement;
};

static int compare_merits(const void *left, const void *right)
{
    const struct ranked *a = left, *b = right;
    if (a->merit != b->merit) return a->merit < b->merit ? -1 : 1;
    return (a->measurement > b->measurement) - (a->measurement < b->measurement);
}

void print_worst_cases(const struct field *field, struct measurements measurements,
                       const struct invocation *invocation)
{
    struct ranked *ranking = NULL;
    size_t count = 0;
    for (const struct measurement *measurement = measurements.all;
         measurement < measurements.all + measurements.count; measurement++) {
        const double merit = merit_of(field, measurement);
        if (merit > 0) APPEND(ranking, count, (struct ranked){merit, measurement});
    }
    if (!count) return;
    qsort(ranking, count, sizeof *ranking, compare_merits);
    printf("\nThe worst cases\n%9s %11s  case\n", field->count > 1 ? "speed-up" : "of copy",
           "time µs");
    struct text id, rerun;
    for (const struct ranked *one = ranking; one < ranking + min64((int64_t)count, WORST_CASES);
         one++) {
        spell_id(&id, &one->measurement->test);
        if (field->count > 1)
            printf("%8.2fx", one->merit);
        else
            printf("%8.1f%%", 100 * one->merit);
        printf(" %10.1f  %s\n", one->measurement->timings->median * 1e6, id.chars);
    }
    const struct test_case *worst = &ranking->measurement->test;
    spell_id(&id, worst);
    spell_rerun(&rerun, "bench", invocation, invocation->settings.target, worst->entry);
    narrow_rerun(&rerun, id.chars);
    printf("Rerun the first: %s\n", rerun.chars);
}

void print_failures_of_peers(const struct field *field, struct measurements measurements)
{
    for (int peer = 1; peer < field->count; peer++) {
        size_t failed = 0;
        for (size_t i = 0; i < measurements.count; i++)
            failed += has_failed(&measurements.all[i].timings[peer].check.judgement);
        if (failed)
            printf("Not compared: %zu that the peer %s failed\n", failed,
                   field->contenders[peer].target->name);
    }
}
