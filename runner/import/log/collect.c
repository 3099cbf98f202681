/* Counts equal calls, gathers their cases into entries, and notes what became of every call. */
#include "internal.h"

#include <inttypes.h>

/* These bound the memory for a log of any length and contents. */
enum { MAX_DIFFERENT_CALLS = 20000, MAX_ENTRIES = 2000, MAX_TALLIES = 2000 };

static const struct log_description {
    const char *name;
    /* Where this log only repeats the calls of another, it counts only if that one is absent. */
    const char *repetition;
    enum log_kind original;
} logs[LOG_KIND_COUNT] = {
    [LOG_MKL] = {"mkl"},
    [LOG_CUBLAS] = {"cublas"},
    [LOG_CUBLASLT] = {"cublaslt"},
    [LOG_CUBLASLT_INTERNAL] = {"cublaslt_internal",
                               "more are calls that cuBLAS passed on to cuBLASLt; they are left "
                               "out, since cuBLAS's log has them",
                               LOG_CUBLAS},
    [LOG_ROCBLAS_BENCH] = {"rocblas"},
    [LOG_ROCBLAS_PROFILE] = {"rocblas_profile",
                             "more are in rocBLAS's profile; they are left out, since its bench "
                             "log has them",
                             LOG_ROCBLAS_BENCH},
    [LOG_RECORDER] = {"recorded"},
};

/* Ways in which a case differs from its call. */
enum remark { ON_SCALARS, ON_SETTINGS, ON_EPILOGUE };
static const char *const remarks[] = {
    [ON_SCALARS] =
        "have scalars that the log does not give; their cases use values other than 0 and 1",
    [ON_SETTINGS] =
        "have the mode or algorithm that their ids name; their cases run in the target's own",
    [ON_EPILOGUE] = "have an epilogue that matmul lacks; their cases compute only the product",
};
static const char on_merged_scalars[] =
    "have scalars that keep changing; they share cases, which use values other than 0 and 1";

struct counted_case {
    struct node *row;
    int64_t calls;
};

struct gathered_entry {
    enum log_kind kind;
    struct node *entry, *rows;
};

/* Of the calls of one kind of log. */
struct fates {
    struct record_counts counts;
    struct numbering numbers;
    uint64_t calls;
};

struct collection {
    bool is_for_one_suite, has_written_counts;
    uint64_t lines;
    struct counted_case *cases;
    struct gathered_entry *entries;
    struct numbering case_numbers, entry_numbers;
    struct fates fates[LOG_KIND_COUNT];
};

struct collection *start_collection(const struct reading *reading)
{
    struct collection *collection = keep(sizeof *collection);
    collection->is_for_one_suite = reading->translated;
    return collection;
}

static uint64_t hash_heading(const struct logged_call *call)
{
    uint64_t hash = scramble(call->kind);
    for (int i = 0; i < call->trait_count; i++)
        hash = hash_pair(hash, hash_text(call->traits[i].word));
    return hash;
}

static const char **labels_of(const struct logged_call *call)
{
    const char **labels = keep((call->trait_count + 3) * sizeof *labels), **next = labels;
    *next++ = logs[call->kind].name;
    for (int i = 0; i < call->trait_count; i++)
        *next++ = keep_copy(call->traits[i].word);
    *next = "full";
    return labels;
}

static const char *entry_name_of(const struct logged_call *call)
{
    const char *name = logs[call->kind].name;
    for (int i = 0; i < call->trait_count; i++)
        name = keep_text("%s+%s", name, call->traits[i].word);
    return name;
}

static struct gathered_entry start_entry(const struct logged_call *call,
                                         const struct routine *routine)
{
    const struct place place = call->place;
    struct node *entry = make_node(NODE_MAP, place), *labels = make_node(NODE_LIST, place);
    for (const char **label = labels_of(call); *label; label++)
        node_append(labels, make_scalar(*label, place));
    node_put(entry, "name", make_scalar(entry_name_of(call), place));
    node_put(entry, "routine", make_scalar(routine->name, place));
    node_put(entry, "labels", labels);
    /* Libraries also log the calls that they refuse. */
    node_put(entry, "allow_illegal", make_scalar("true", place));
    return (struct gathered_entry){call->kind, entry, make_node(NODE_LIST, place)};
}

/* A case belongs to the first file that has it, so that a command to rerun it can name a file.
 * Returns null if there are too many entries. */
static struct gathered_entry *entry_for(struct collection *collection,
                                        const struct logged_call *call,
                                        const struct routine *routine)
{
    const uint64_t file = collection->is_for_one_suite ? 0 : hash_text(call->place.file);
    const uint64_t hash = hash_pair(hash_pair(hash_heading(call), routine->index), file);
    size_t count = collection->entry_numbers.count;
    if (count == MAX_ENTRIES && find_number(&collection->entry_numbers, hash) == SIZE_MAX)
        return NULL;
    const size_t number = number_of(&collection->entry_numbers, hash);
    if (number == count) APPEND(collection->entries, count, start_entry(call, routine));
    return &collection->entries[number];
}

static void count_case(struct collection *collection, struct logged_call *call,
                       const struct logged_case *test)
{
    const uint64_t hash = hash_pair(hash_heading(call), hash_logged_case(test));
    size_t count = collection->case_numbers.count;
    if (find_number(&collection->case_numbers, hash) == SIZE_MAX) {
        const bool is_full = count == MAX_DIFFERENT_CALLS;
        struct gathered_entry *entry = is_full ? NULL : entry_for(collection, call, test->routine);
        if (!entry) {
            obstruct(call, "past the limit of %d %s", is_full ? MAX_DIFFERENT_CALLS : MAX_ENTRIES,
                     is_full ? "different calls" : "entries");
            return;
        }
        struct node *row = logged_case_as_map(test, call->place);
        APPEND(collection->cases, count, (struct counted_case){row});
        node_append(entry->rows, row);
    }
    int64_t *calls = &collection->cases[number_of(&collection->case_numbers, hash)].calls;
    *calls = min64(*calls + call->count, MAX_CALLS);
}

static const char *printable(const char *foreign)
{
    char text[2 * WORD_BYTES];
    copy_printable(text, sizeof text, foreign);
    return keep_copy(text);
}

static struct record_tally start_tally(const struct logged_call *call, enum remark remark)
{
    struct record_tally tally = {printable(call->function), labels_of(call)};
    if (*call->obstacle)
        tally.skip_reason = keep_text("%s, %s", tally.function, printable(call->obstacle));
    tally.remark =
        remark == ON_SCALARS && call->kind == LOG_RECORDER ? on_merged_scalars : remarks[remark];
    return tally;
}

static struct record_tally *tally_for(struct fates *fates, struct logged_call *call,
                                      enum remark remark)
{
    const uint64_t fate = hash_pair(hash_text(call->obstacle), remark);
    uint64_t hash = hash_pair(hash_pair(hash_heading(call), hash_text(call->function)), fate);
    if (fates->counts.count >= MAX_TALLIES && find_number(&fates->numbers, hash) == SIZE_MAX) {
        const bool is_skipped = *call->obstacle;
        start_call(call, call->kind, call->place, "other functions");
        if (is_skipped) obstruct(call, "too many to name");
        hash = hash_pair(is_skipped, remark);
    }
    const size_t number = number_of(&fates->numbers, hash);
    if (number == fates->counts.count)
        APPEND(fates->counts.tallies, fates->counts.count, start_tally(call, remark));
    return &fates->counts.tallies[number];
}

void take_call(struct collection *collection, struct logged_call *call)
{
    struct logged_case test;
    if (translate_call(call, &test)) count_case(collection, call, &test);
    const bool is_case = !*call->obstacle;
    const int64_t count = call->count;
    struct fates *fates = &collection->fates[call->kind];
    collection->lines++;
    fates->calls += count;
    const bool has_setting = call->trait_count > call->loses_epilogue,
               loses_epilogue = call->loses_epilogue;
    /* A tally has one remark, so the further ones get tallies that count no records. */
    struct record_tally *tally = tally_for(fates, call, ON_SCALARS);
    tally->count += count;
    if (!is_case) return;
    if (test.lacks_scalars) tally->remark_count += count;
    if (has_setting) tally_for(fates, call, ON_SETTINGS)->remark_count += count;
    if (loses_epilogue) tally_for(fates, call, ON_EPILOGUE)->remark_count += count;
}

uint64_t collected_lines(const struct collection *collection)
{
    return collection->lines;
}

static bool only_repeats(const struct collection *collection, enum log_kind kind)
{
    return logs[kind].repetition && collection->fates[logs[kind].original].calls;
}

static void write_counts(struct collection *collection)
{
    for (size_t i = 0; i < collection->case_numbers.count; i++) {
        const struct counted_case *one = &collection->cases[i];
        node_put(one->row, "calls",
                 make_scalar(keep_text("%" PRId64, one->calls), one->row->place));
    }
    collection->has_written_counts = true;
}

const struct node *collected_entries(struct collection *collection, const char *path)
{
    if (!collection->has_written_counts) write_counts(collection);
    struct node *cases = make_node(NODE_LIST, (struct place){path, 1, 1});
    for (size_t i = 0; i < collection->entry_numbers.count; i++) {
        const struct gathered_entry *gathered = &collection->entries[i];
        if (gathered->entry->place.file != path || only_repeats(collection, gathered->kind))
            continue;
        gathered->rows->expanded_size += gathered->rows->count; /* for the counts */
        node_put(gathered->entry, "each", gathered->rows);
        node_append(cases, gathered->entry);
    }
    return cases;
}

struct record_counts finish_collection(struct collection *collection)
{
    static const char *usual_labels[] = {"full", NULL};
    struct record_counts all = {0};
    for (enum log_kind kind = 0; kind < LOG_KIND_COUNT; kind++) {
        struct fates *fates = &collection->fates[kind];
        clear_numbering(&fates->numbers);
        if (only_repeats(collection, kind)) {
            APPEND(all.tallies, all.count,
                   (struct record_tally){logs[kind].name, usual_labels,
                                         .remark = logs[kind].repetition,
                                         .remark_count = fates->calls});
            continue;
        }
        for (size_t i = 0; i < fates->counts.count; i++)
            APPEND(all.tallies, all.count, fates->counts.tallies[i]);
    }
    clear_numbering(&collection->case_numbers);
    clear_numbering(&collection->entry_numbers);
    return all;
}
