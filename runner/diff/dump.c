/* `--dump`: which failing cases are written, and where. */
#include "internal.h"

#include "runner/read/source.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <inttypes.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_OF_A_KIND = 10, MAX_CASES = 1000, KIND_SLOTS = 1 << 16 };
/* This leaves room in a path for the names below it. */
enum { MAX_FOLDER_LENGTH = 3500 };

/* Shared by the parent and all workers, and without locks: a worker may be killed at any time. */
static struct ledger {
    const char *name;   /* as the user gave it */
    const char *folder; /* absolute, since a library may change its working folder */
    /* A case is written here and then moved, so that none is ever seen in part. */
    const char *unfinished;
    const char *configuration; /* null for none */
    int64_t byte_limit, entries_before;
    _Atomic int64_t bytes, cases, of_kind[KIND_SLOTS]; /* room that is taken */
    _Atomic uint64_t holders[MAX_CASES];               /* the hashes of the ids that took it */
    _Atomic int error;
    _Atomic bool lacked_bytes, lacked_cases;
} * ledger;

static int64_t entries_in(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing) fatal("cannot dump into %s: %s", folder, strerror(errno));
    int64_t count = 0;
    for (const struct dirent *entry; (entry = readdir(listing));)
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    closedir(listing);
    return count;
}

void open_dump(const char *folder, uint64_t byte_limit, bool may_hold_files)
{
    const size_t length_above = folder[0] == '/' ? 0 : strlen(identity_of("."));
    if (length_above + strlen(folder) > MAX_FOLDER_LENGTH)
        fatal("the path of --dump is longer than %d bytes", MAX_FOLDER_LENGTH);
    if ((mkdir(folder, 0777) && errno != EEXIST) || access(folder, W_OK))
        fatal("cannot dump into %s: %s", folder, strerror(errno));
    const int64_t entries = entries_in(folder);
    if (entries && !may_hold_files) fatal("will not dump into %s, which is not empty", folder);
    ledger = mmap(NULL, sizeof *ledger, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (ledger == MAP_FAILED) fatal("out of memory");
    ledger->name = folder;
    ledger->folder = identity_of(folder);
    ledger->unfinished = keep_text("%s/unfinished-%d", ledger->folder, getpid());
    ledger->byte_limit = (int64_t)byte_limit;
    ledger->entries_before = entries;
    /* A limit on file sizes then looks like a full disk, and not like the library's crash. */
    signal(SIGXFSZ, SIG_IGN);
}

void dump_configuration(const char *name)
{
    ledger->configuration = name;
}

/* Returns how much was used before, or -1 if too little is left. */
static int64_t take_from(_Atomic int64_t *used, int64_t amount, int64_t limit)
{
    for (int64_t old = *used; amount <= limit - old;) {
        if (atomic_compare_exchange_weak(used, &old, old + amount)) return old;
    }
    return -1;
}

static bool take_room(uint64_t holder, uint64_t kind, double bytes)
{
    /* A case comes again if its worker was killed while it wrote. */
    for (int64_t i = 0; i < ledger->cases; i++) {
        if (ledger->holders[i] == holder) return true;
    }
    if (bytes > (double)ledger->byte_limit ||
        take_from(&ledger->bytes, (int64_t)bytes, ledger->byte_limit) < 0) {
        ledger->lacked_bytes = true;
        return false;
    }
    const bool is_rare = take_from(&ledger->of_kind[kind % KIND_SLOTS], 1, MAX_OF_A_KIND) >= 0;
    const int64_t place = is_rare ? take_from(&ledger->cases, 1, MAX_CASES) : -1;
    if (place < 0) {
        ledger->bytes -= (int64_t)bytes;
        ledger->lacked_cases = true;
        return false;
    }
    ledger->holders[place] = holder;
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folder(const char *path)
{
    nftw(path, remove_entry, 2, FTW_DEPTH | FTW_PHYS);
}

static void dump_case(const struct test_case *test, const struct plan *plan, struct images images,
                      const struct judgement *judgement)
{
    struct text id, whole = {0}, name = {0}, finished = {0}, unfinished = {0};
    spell_id(&id, test);
    const uint64_t kind = hash_text(judgement->summary) + plan->call.routine->index;
    if (ledger->configuration) text_add(&whole, "%s/", ledger->configuration);
    text_put(&whole, id.chars);
    const uint64_t hash = hash_text(whole.chars);
    text_add_file_name(&name, whole.chars);
    text_add(&name, "-%016" PRIx64, hash);
    text_add(&finished, "%s/%s", ledger->folder, name.chars);
    text_add(&unfinished, "%s/%s", ledger->unfinished, name.chars);
    /* A failed case is run again, and may then pass. Its first failure stands. */
    if (!access(finished.chars, F_OK) || !take_room(hash, kind, bytes_to_dump(plan, images)))
        return;

    mkdir(ledger->unfinished, 0777);
    remove_folder(unfinished.chars);
    int error = mkdir(unfinished.chars, 0777)
                    ? errno
                    : dump_operands(unfinished.chars, test, plan, images, judgement);
    if (!error && rename(unfinished.chars, finished.chars)) error = errno;
    if (!error) return;
    ledger->error = error;
    remove_folder(unfinished.chars);
}

/* check_memory overwrites the outputs, so this copies them from the image to `saved`, or back.
 * Returns their size in bytes. If `saved` is null, it only counts. */
static size_t copy_outputs(const struct plan *plan, char *image, char *saved, bool back)
{
    size_t total = 0;
    for (int i = 0; i < plan->call.routine->parameter_count; i++) {
        if (!plan->operands[i].written) continue;
        const struct buffer *buffer = &plan->buffers[plan->operands[i].buffer];
        for (int j = 0; j < buffer->piece_count; j++) {
            const struct piece piece = plan->pieces[buffer->first_piece + j];
            const size_t bytes = piece.to - piece.from;
            if (saved && back) memcpy(image + piece.from, saved + total, bytes);
            if (saved && !back) memcpy(saved + total, image + piece.from, bytes);
            total += bytes;
        }
    }
    return total;
}

void check_and_dump(const struct test_case *test, const struct plan *plan, struct images images,
                    struct judgement *judgement)
{
    const size_t output_bytes = copy_outputs(plan, images.after, NULL, false);
    const bool fits = output_bytes <= (size_t)ledger->byte_limit;
    char *saved = fits ? malloc(output_bytes + 1) : NULL;
    copy_outputs(plan, images.after, saved, false);
    check_memory(plan, images, 0, judgement);
    if (judgement->verdict != VERDICT_PASS) {
        copy_outputs(plan, images.after, saved, true);
        if (saved)
            dump_case(test, plan, images, judgement);
        else if (fits)
            ledger->error = ENOMEM;
        else
            ledger->lacked_bytes = true;
    }
    free(saved);
}

void close_dump(void)
{
    remove_folder(ledger->unfinished);
    const int64_t count = entries_in(ledger->folder) - ledger->entries_before;
    printf("Dumped: %" PRId64 " case%s in %s\n", count, count == 1 ? "" : "s", ledger->name);
    if (ledger->lacked_cases)
        printf("        More failed, but the limit is %d of a kind and %d in all.\n", MAX_OF_A_KIND,
               MAX_CASES);
    if (ledger->lacked_bytes) puts("        Some did not fit within --max-dump.");
    if (ledger->error) printf("        Some could not be written: %s.\n", strerror(ledger->error));
}
