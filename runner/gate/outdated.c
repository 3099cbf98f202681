/* Notices when the candidate's results belong to an earlier build. That happens when the run that
 * was to replace them never began. */
#include "internal.h"

#include <sha2.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

void check_mark(struct review *review, const char *path)
{
    if (!review->policy.takes_archived && is_marked_as_outdated(path))
        ADD_LINE(review->reasons,
                 "%s is outdated: a later run was to write it, and did not start; --archived "
                 "judges it all the same",
                 path);
}

/* Lists the library, then its dependencies, then the files that its calls loaded. Each path comes
 * once, however many configurations have it. */
static json_t *files_of(const struct review *review, enum side side)
{
    static const char *const keys[] = {"loaded", "loaded_later"};
    const struct merged_run *run = main_run(review, side);
    json_t *by_path = json_object(), *files = json_array(), *file;
    const char *name;
    for (size_t i = 0; i < run->configuration_count; i++) {
        const json_t *target = json_object_get(run->configurations[i].header, "target");
        FOR_EACH (file, json_object_get(target, "libraries"))
            json_object_set(by_path, text_at(file, "path"), file);
        for (size_t j = 0; j < COUNT_OF(keys); j++) {
            json_object_foreach (json_object_get(target, keys[j]), name, file)
                json_object_set(by_path, text_at(file, "path"), file);
        }
    }
    json_object_foreach (by_path, name, file)
        json_array_append(files, file);
    json_decref(by_path);
    return files;
}

static bool has_hash(const json_t *libraries, const char *hash)
{
    json_t *library;
    FOR_EACH (library, libraries) {
        if (!strcmp(text_at(library, "sha256"), hash)) return true;
    }
    return false;
}

/* If a file differs although it is older than the run, the results come from another machine. A
 * dependency counts only if it was built after the run, because a new container has just unpacked
 * all of its files. */
static bool was_touched_since(const char *path, time_t start, bool is_dependency)
{
    struct stat status;
    return !stat(path, &status) && S_ISREG(status.st_mode) &&
           (is_dependency ? status.st_mtime : status.st_ctime) >= start;
}

/* Upgrades often leave the old file, and point a link such as libblas.so.3 at the new one. That the
 * old file is still here shows that the results come from this machine. */
static bool was_relinked(const json_t *library)
{
    char hash[SHA256_DIGEST_STRING_LENGTH];
    return *text_at(library, "opened_as") && SHA256File(text_at(library, "path"), hash) &&
           !strcmp(hash, text_at(library, "sha256")) &&
           strcmp(identity_of(text_at(library, "opened_as")),
                  identity_of(text_at(library, "path"))) != 0;
}

void check_build_is_current(struct review *review)
{
    const json_t *header = main_header(review, CANDIDATE);
    struct tm started = {0};
    if (review->policy.takes_archived || review->policy.judges_one_shard ||
        review->is_flawed[CANDIDATE] ||
        !strptime(text_at(header, "started"), "%Y-%m-%dT%H:%M:%SZ", &started))
        return;
    json_t *files = files_of(review, CANDIDATE), *old_files = files_of(review, BASELINE), *library;
    FOR_EACH (library, files) {
        const bool is_relinked = library_index == 0 && was_relinked(library);
        const char *path = text_at(library, is_relinked ? "opened_as" : "path");
        char hash[SHA256_DIGEST_STRING_LENGTH];
        if (!(is_relinked || was_touched_since(path, timegm(&started), library_index > 0)) ||
            !SHA256File(path, hash) || !strcmp(hash, text_at(library, "sha256")))
            continue;
        /* Two builds that took turns at one path may have run in either order. */
        if (has_hash(old_files, hash))
            ADD_LINE(review->notes, "%s is now the baseline's build, not the candidate's", path);
        else
            ADD_LINE(review->reasons,
                     "the results are of an earlier build: %s has since changed from %.12s to "
                     "%.12s; --archived judges them all the same",
                     path, text_at(library, "sha256"), hash);
    }
    json_decref(files);
    json_decref(old_files);
}
