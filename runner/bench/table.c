/* Timings as a table for people, and as CSV and JSON Lines for programs. */
#include "bench.h"

#include <string.h>

static void print_heading(const struct field *field, const struct entry *entry)
{
    printf("\n%s\n%10s %6s %7s %8s %6s",
           field->is_drawn ? "Random cases, from the largest to the smallest" : entry->id_prefix,
           "time µs", "spread", "GB/s", "GFLOP/s", "copy");
    for (int i = 1; i < field->count; i++)
        printf(" %15.15s", field->contenders[i].target->name);
    printf("  case\n");
}

static void print_comparison(const struct field *field, const struct measurement *measurement,
                             int other)
{
    const struct timing *own = &measurement->timings[0], *timing = &measurement->timings[other];
    if (!timing->samples) {
        printf(" %15s", timing->check.judgement.verdict == VERDICT_SKIP
                            ? "-"
                            : verdict_names[timing->check.judgement.verdict]);
        return;
    }
    printf(" %6.1f%%", 100 * copy_share(field, measurement, other));
    const double ratio = speedup(measurement, other);
    /* A difference within the noise proves nothing. */
    const bool is_inconclusive = fabs(ratio - 1) < (own->spread + timing->spread) / 2;
    if (ratio > 0)
        printf(" %c%5.2fx", is_inconclusive ? '~' : ' ', ratio);
    else
        printf("%8s", "");
}

void print_table_row(const struct field *field, const struct measurement *measurement,
                     bool needs_heading)
{
    const struct entry *entry = measurement->test.entry;
    if (needs_heading) print_heading(field, entry);
    const struct timing *own = &measurement->timings[0];
    if (own->samples)
        printf("%9.1f %5.1f%% %7.1f %8.1f %5.1f%%", own->median * 1e6, own->spread * 100,
               byte_rate(own) * 1e-9, operation_rate(own) * 1e-9,
               100 * copy_share(field, measurement, 0));
    else
        printf("%9s%31s", verdict_names[own->check.judgement.verdict], "");
    for (int i = 1; i < field->count; i++)
        print_comparison(field, measurement, i);
    struct text id;
    spell_id(&id, &measurement->test);
    printf("  %s", id.chars + (field->is_drawn ? 0 : strlen(entry->id_prefix)));
    printf(*own->check.kernel ? " (%s)\n" : "%s\n", own->check.kernel);
    for (int i = 0; i < field->count; i++) {
        const struct judgement *judgement = &measurement->timings[i].check.judgement;
        if (has_failed(judgement) || (i == 0 && judgement->verdict == VERDICT_SKIP))
            printf("%9s %s: %s\n", "", field->contenders[i].target->name, judgement->detail);
    }
    fflush(stdout);
}

static void write_csv_text(FILE *file, const char *text)
{
    /* A spreadsheet would run what begins like a formula. */
    fputs(*text && strchr("=+-@\t\r", *text) ? "\"'" : "\"", file);
    for (; *text; text++) {
        if (*text == '"') fputc('"', file);
        fputc(*text, file);
    }
    fputs("\",", file);
}

void write_csv_heading(FILE *file, const struct field *field)
{
    fputs("id,target,verdict,reason,kernel,samples,seconds,spread,gb_per_s,gflop_per_s,copy_share,"
          "speedup",
          file);
    fputs(field->contenders[0].target->configuration ? ",configuration\n" : "\n", file);
}

void write_csv_rows(FILE *file, const struct field *field, const struct measurement *measurement)
{
    struct text id;
    spell_id(&id, &measurement->test);
    for (int i = 0; i < field->count; i++) {
        const struct timing *timing = &measurement->timings[i];
        const char *const texts[] = {id.chars, field->contenders[i].target->name,
                                     verdict_names[timing->check.judgement.verdict],
                                     timing->check.judgement.detail, timing->check.kernel};
        for (size_t j = 0; j < COUNT_OF(texts); j++)
            write_csv_text(file, texts[j]);
        if (timing->samples)
            fprintf(file, "%d,%.6g,%.4f,%.6g,%.6g,%.4f,", timing->samples, timing->median,
                    timing->spread, byte_rate(timing) * 1e-9, operation_rate(timing) * 1e-9,
                    copy_share(field, measurement, i));
        else
            fputs("0,,,,,,", file);
        if (i && speedup(measurement, i) > 0) fprintf(file, "%.4g", speedup(measurement, i));
        const char *configuration = field->contenders[i].target->configuration;
        if (field->contenders[0].target->configuration)
            fprintf(file, ",%s", configuration ? configuration : "");
        fputc('\n', file);
    }
}

void write_timing_records(struct output *output, const struct field *field,
                          const struct measurement *measurement)
{
    for (int i = 0; i < field->count; i++) {
        const struct timing *timing = &measurement->timings[i];
        json_t *record = with_configuration(case_record(&measurement->test, &timing->check),
                                            field->contenders[i].target);
        json_object_set_new(record, "target", pack_json("s", field->contenders[i].target->name));
        if (i) json_object_set_new(record, "against", json_integer(i));
        if (measurement->calls)
            json_object_set_new(record, "calls", json_integer((json_int_t)measurement->calls));
        if (timing->samples)
            json_object_update_new(
                record, pack_json("{ss si sf sf sf sf sf}", "kernel", timing->check.kernel,
                                  "samples", timing->samples, "seconds", timing->median, "spread",
                                  timing->spread, "gb_per_s", byte_rate(timing) * 1e-9,
                                  "gflop_per_s", operation_rate(timing) * 1e-9, "copy_share",
                                  copy_share(field, measurement, i)));
        if (i && speedup(measurement, i) > 0)
            json_object_set_new(record, "speedup", json_real(speedup(measurement, i)));
        write_record(output, record);
    }
}
