/* The first and the last lines of a run. */
#include "report.h"

#include <inttypes.h>

void tally_add(struct tally *tally, const struct result *result)
{
    tally->verdicts[result->judgement.verdict]++;
    tally->omitted[shortage_of(&result->judgement)]++;
    tally->algorithms += result->algorithms;
    if (result->judgement.verdict != VERDICT_PASS) return;
    tally->computed += result->outcome == OUTCOME_RESULT || result->outcome == OUTCOME_NAN;
    tally->refusals += result->outcome == OUTCOME_REFUSAL;
    tally->worst_share = fmax(tally->worst_share, result->judgement.error_share);
}

void tally_calls(struct tally *tally, enum verdict verdict, uint64_t calls)
{
    tally->calls += calls;
    if (verdict == VERDICT_SKIP) tally->skipped_calls += calls;
}

const char *spell_skipped_calls(const struct tally *tally)
{
    return keep_text("%" PRIu64 " of the program's %" PRIu64 " calls (%.1f%%) were not judged",
                     tally->skipped_calls, tally->calls,
                     100 * (double)tally->skipped_calls / (double)tally->calls);
}

uint64_t tally_failed(const struct tally *tally)
{
    return tally->verdicts[VERDICT_FAIL] + tally->verdicts[VERDICT_CRASH] +
           tally->verdicts[VERDICT_TIMEOUT] + tally->verdicts[VERDICT_FLAKY];
}

uint64_t tally_total(const struct tally *tally)
{
    uint64_t total = 0;
    for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
        total += tally->verdicts[verdict];
    return total;
}

enum exit_status status_by_passes(const struct tally *tally)
{
    /* More shards than cases leave some of them empty. The gate judges the whole. */
    if (tally->verdicts[VERDICT_PASS] || !tally_total(tally)) return EXIT_ALL_WELL;
    return tally->verdicts[VERDICT_KNOWN] ? EXIT_CASE_FAILED : EXIT_TROUBLE;
}

void print_totals(FILE *file, const struct tally *tally)
{
    print_omissions(file, tally);
    if (tally->verdicts[VERDICT_KNOWN])
        fprintf(file, "%" PRIu64 " known failure%s\n", tally->verdicts[VERDICT_KNOWN],
                tally->verdicts[VERDICT_KNOWN] == 1 ? "" : "s");
    fprintf(file, "%" PRIu64 " passed, %" PRIu64 " failed, %" PRIu64 " skipped\n",
            tally->verdicts[VERDICT_PASS], tally_failed(tally), tally->verdicts[VERDICT_SKIP]);
}

void print_passes(const struct tally *tally)
{
    const uint64_t passed = tally->verdicts[VERDICT_PASS];
    if (passed)
        printf("Passes: %" PRIu64 " computed a result (worst error %.2f of its bound), %" PRIu64
               " were refusals, %" PRIu64 " had nothing to do\n",
               tally->computed, tally->worst_share, tally->refusals,
               passed - tally->computed - tally->refusals);
    if (tally->algorithms) printf("Calls with a named algorithm: %" PRIu64 "\n", tally->algorithms);
}

void print_tally(const struct tally *tally)
{
    print_passes(tally);
    print_totals(stdout, tally);
}

static void print_borrowed(const struct subject_facts *facts, int library)
{
    enum { MAX_NAMED = 4 };
    struct text names = {0};
    int count = 0;
    for (int i = 0; i < facts->borrowed_count; i++) {
        if (facts->borrowed[i].library == library && count++ < MAX_NAMED)
            text_add(&names, "%s%s", names.length ? ", " : "", facts->borrowed[i].symbol);
    }
    if (count)
        printf("From:   %s gives %d function%s: %s%s\n", facts->libraries[library], count,
               count == 1 ? "" : "s", names.chars, count > MAX_NAMED ? " and more" : "");
}

void print_subject(const struct target *target, const struct subject_facts *facts)
{
    printf("Target: %s%s, %s\n", target->name,
           *facts->version ? keep_text(" (%s)", facts->version) : "", facts->libraries[0]);
    for (int library = 1; library < facts->library_count; library++)
        print_borrowed(facts, library);
    if (!facts->device) return;
    printf("Device: %s%s%s%s%s\n", facts->device_name,
           *facts->thread_order ? ", thread order " : "", facts->thread_order,
           *facts->why_emulated ? "; " : "", facts->why_emulated);
}
