/* Takes up a run where its file of results ends. */
#include "report.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

struct earlier {
    const char *path;
    const json_t *header; /* of this start */
    struct resumption *resumption;
    uint64_t cases;
    bool is_closed;
    struct file_position end; /* of the last line that was taken */
};

static const char *refusal(const char *difference)
{
    return difference ? keep_text("it and this run have different %s", difference) : NULL;
}

static const char *take_header(const struct earlier *earlier, const json_t *record)
{
    const char *flaw = check_header(record);
    if (flaw) return flaw;
    return refusal(header_difference(record, earlier->header, SAME_SHARD));
}

static const char *take_case(struct earlier *earlier, const struct stored_case *stored)
{
    struct resumption *resumption = earlier->resumption;
    struct test_case test;
    if (!next_case(resumption->cursor, &test)) return "it has more cases than this run";
    struct text id;
    spell_id(&id, &test);
    if (strcmp(id.chars, stored->id) != 0) return keep_text("the case %s belongs here", id.chars);
    resumption->replay(resumption->context, &test, result_of(stored));
    earlier->cases++;
    return NULL;
}

static void take_summary(struct earlier *earlier, const json_t *record)
{
    earlier->is_closed = true;
    earlier->resumption->seconds = real_at(record, "seconds");
    /* With no case left to run, the library would not fail that way again. */
    const char *reason = text_at(record, "reason");
    if (earlier->cases == count_at(earlier->header, "cases") && *reason &&
        strcmp(reason, "interrupted") != 0)
        earlier->resumption->bad_end = keep_copy(reason);
}

/* Whether the record opens the configuration that follows this one, which is whole. */
static bool opens_next_configuration(const struct earlier *earlier,
                                     const struct stored_record *record)
{
    const json_t *names = json_object_get(earlier->header, "configurations");
    if (record->flaw || record->kind != RECORD_HEADER || !earlier->is_closed ||
        earlier->cases != count_at(earlier->header, "cases") || !json_array_size(names))
        return false;
    return !json_equal(json_array_get(names, json_array_size(names) - 1),
                       json_object_get(earlier->header, "configuration"));
}

static const char *take_record(struct earlier *earlier, const struct stored_record *record)
{
    if (record->flaw) return record->flaw;
    if (!earlier->resumption->length) return take_header(earlier, record->json);
    if (earlier->is_closed || record->kind == RECORD_HEADER) return "it holds more than one run";
    if (record->kind == RECORD_CASE) return take_case(earlier, &record->stored);
    if (record->kind == RECORD_LOADED) return refusal(loaded_file_change(record->json));
    take_summary(earlier, record->json);
    return NULL;
}

static bool take_line(void *context, const struct stored_line *line)
{
    struct earlier *earlier = context;
    if (line->is_unended) return false;
    struct resumption *resumption = earlier->resumption;
    if (opens_next_configuration(earlier, &line->record)) {
        resumption->next = earlier->end;
        return false;
    }
    earlier->end = (struct file_position){resumption->start.offset + line->end,
                                          resumption->start.lines + line->number};
    const char *flaw = take_record(earlier, &line->record);
    if (flaw)
        fatal("cannot resume %s: line %" PRIu64 ": %s", earlier->path, earlier->end.lines, flaw);
    if (!earlier->is_closed) resumption->length = earlier->end.offset;
    return true;
}

void resume_results(const struct output *results, const json_t *header,
                    struct resumption *resumption)
{
    struct stat status;
    if (fstat(fileno(results->file), &status) || !S_ISREG(status.st_mode) ||
        fseeko(results->file, resumption->start.offset, SEEK_SET))
        fatal("cannot resume %s, which is not a regular file", results->path);
    struct earlier earlier = {results->path, header, resumption};
    read_results(results->path, results->file, take_line, &earlier);
}
