/* Files that the library loads during its calls, as MKL does with all of its kernels. They belong
 * to the build as much as those that it is linked to. */
#include "internal.h"

#include <dlfcn.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* This is static because the dlclose below is called by the library, which passes nothing of
 * ours. */
static struct {
    struct late_file_log *log;
    unsigned long long loads; /* how many files had been loaded at the last look */
    struct numbering names;
} seen;

/* The loader holds its lock meanwhile, so only one thread at a time is here. */
static int note_file(struct dl_phdr_info *file, size_t size, void *is_first)
{
    (void)size;
    if (*(bool *)is_first && file->dlpi_adds == seen.loads) return 1;
    *(bool *)is_first = false;
    seen.loads = file->dlpi_adds;
    struct late_file_log *log = seen.log;
    if (!is_new_hash(&seen.names, hash_text(file->dlpi_name)) || !log ||
        log->count == MAX_LATE_FILES || !realpath(file->dlpi_name, log->files[log->count].path))
        return 0;
    snprintf(log->files[log->count].opened_as, PATH_MAX, "%s", file->dlpi_name);
    log->files[log->count].stamp = stamp_of(log->files[log->count].path);
    log->count++;
    return 0;
}

void note_late_files(void)
{
    dl_iterate_phdr(note_file, &(bool){true});
}

void watch_for_late_files(struct late_file_log *log)
{
    note_late_files();
    seen.log = log;
}

/* The program exports this, so that it sees a file that is loaded and unloaded within one call. */
int dlclose(void *handle)
{
    if (seen.log) note_late_files();
    return ((int (*)(void *))dlsym(RTLD_NEXT, "dlclose"))(handle);
}

static bool is_before(struct timespec a, struct timespec b)
{
    return a.tv_sec < b.tv_sec || (a.tv_sec == b.tv_sec && a.tv_nsec < b.tv_nsec);
}

/* Two kinds of file are not part of the build: a kernel that the library has compiled during the
 * run, and NVIDIA's compiler, which belongs to the machine's driver. */
static bool belongs_to_build(const char *path, struct timespec start)
{
    struct stat file;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (stat(path, &file) || !strncmp(basename(path), "libnvidia-", strlen("libnvidia-")))
        return false;
    return is_before(file.st_ctim, start) || is_before(now, file.st_ctim);
}

/* Returns the file's path from the library's folder. A file outside that folder keeps the name by
 * which it was opened. */
static const char *name_of(const struct loaded_file *file, const struct late_files *files,
                           const char *subject)
{
    const size_t folder_length = basename(subject) - subject;
    const char *name = basename(file->opened_as);
    if (!strncmp(file->path, subject, folder_length))
        name = keep_text("%.*s%s", (int)(basename(file->path) - file->path - folder_length),
                         file->path + folder_length, name);
    for (size_t i = 0; i < files->count; i++) {
        if (!strcmp(files->all[i].name, name)) return file->path;
    }
    return name;
}

/* PoCL keeps compiled kernels from run to run, and loads many different files of one name. */
static bool may_be_cached_kernel(const char *path, const struct subject_facts *facts)
{
    return facts->device && facts->device->loads_kernels_as_libraries &&
           strcmp(path_beside(path, "."), path_beside(facts->libraries[0], ".")) != 0;
}

static bool is_listed(const char *path, const struct late_files *files,
                      const struct subject_facts *facts)
{
    for (size_t i = 0; i < files->count; i++) {
        if (!strcmp(files->all[i].path, path)) return true;
    }
    for (int i = 0; i < facts->library_count; i++) {
        if (!strcmp(facts->libraries[i], path)) return true;
    }
    return false;
}

void take_late_files(struct late_files *files, struct worker *worker,
                     const struct subject_facts *facts)
{
    const struct late_file_log *log = &worker->channel->late_files;
    while (worker->files_taken < min64(log->count, MAX_LATE_FILES)) {
        const int index = worker->files_taken++;
        const char *path = log->files[index].path;
        if (is_listed(path, files, facts) || !belongs_to_build(path, files->start) ||
            may_be_cached_kernel(path, facts))
            continue;
        struct loaded_file file = {.opened_as = keep_copy(log->files[index].opened_as),
                                   .path = keep_copy(path),
                                   .stamp = log->files[index].stamp};
        file.name = name_of(&file, files, facts->libraries[0]);
        APPEND(files->all, files->count, file);
    }
}

bool have_files_changed(const struct subject_facts *facts, const struct late_files *files)
{
    for (int i = 0; i < facts->library_count; i++) {
        if (stamp_of(facts->libraries[i]) != facts->stamps[i]) return true;
    }
    for (size_t i = 0; i < files->count; i++) {
        if (stamp_of(files->all[i].path) != files->all[i].stamp) return true;
    }
    return false;
}
