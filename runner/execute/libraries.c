/* Finds the subject's file, and records which files it pulled in. */
#include "internal.h"

#include "runner/read/source.h"

#include <dirent.h>
#include <dlfcn.h>
#include <fnmatch.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void *open_library(const char *const *names, const char **error)
{
    *error = NULL;
    for (; *names; names++) {
        /* Our own libraries lie beside the program, where the loader does not look. */
        const char *beside = installed_path(keep_text("lib/%s", *names));
        const bool is_beside = !strchr(*names, '/') && !access(beside, F_OK);
        void *library = dlopen(is_beside ? beside : *names, RTLD_NOW | RTLD_LOCAL);
        if (library) return library;
        if (!*error) *error = keep_copy(dlerror());
    }
    return NULL;
}

/* MKL's layers need each other's symbols, but none names another as a dependency. So they are
 * bound lazily, and made visible to what is loaded later. */
static void load_companions(const char *library, const char *const *companions)
{
    for (; *companions; companions++) {
        const char *pattern = keep_text("%s*", *companions), *folder = path_beside(library, ".");
        struct dirent **files;
        const int count = scandir(folder, &files, NULL, versionsort);
        bool is_loaded = false;
        for (int i = count - 1; i >= 0; i--) {
            if (!is_loaded && !fnmatch(pattern, files[i]->d_name, 0))
                is_loaded = dlopen(path_in(folder, files[i]->d_name), RTLD_LAZY | RTLD_GLOBAL);
            free(files[i]);
        }
        if (count >= 0) free((void *)files);
    }
}

void *open_subject(const char *const *names, const char *const *companions, const char **error)
{
    void *library = open_library(names, error);
    if (!library && *companions && *names && strchr(*names, '/')) {
        load_companions(*names, companions);
        library = open_library(names, error);
    }
    if (library) register_error_handler(library);
    return library;
}

int count_loaded_libraries(void)
{
    int count = 0;
    for (const struct link_map *map = _r_debug.r_map; map; map = map->l_next)
        count++;
    return count;
}

uint64_t stamp_of(const char *path)
{
    struct stat file = {0};
    stat(path, &file);
    return hash_pair(hash_pair(file.st_size, file.st_ino),
                     hash_pair(file.st_mtim.tv_sec, file.st_mtim.tv_nsec));
}

/* Adds a library to the facts. Returns its index, or -1 if it is not a file. */
static int add_library(struct subject_facts *facts, const char *name)
{
    char path[PATH_MAX];
    if (!realpath(name, path)) return -1;
    for (int i = 0; i < facts->library_count; i++) {
        if (!strcmp(facts->libraries[i], path)) return i;
    }
    if (facts->library_count == MAX_LIBRARIES)
        fatal("%s pulls in more than %d libraries", facts->libraries[0], MAX_LIBRARIES - 1);
    memcpy(facts->libraries[facts->library_count], path, strlen(path) + 1);
    facts->stamps[facts->library_count] = stamp_of(path);
    return facts->library_count++;
}

/* A preloaded library matters because it can answer the internal calls of the library under
 * test. */
static bool is_preloaded(const struct link_map *map)
{
    const char *preloaded = getenv("LD_PRELOAD");
    return preloaded && *map->l_name && strstr(preloaded, basename(map->l_name));
}

void list_libraries(void *subject, int loaded_before, struct subject_facts *facts)
{
    struct link_map *own = NULL;
    if (dlinfo(subject, RTLD_DI_LINKMAP, &own)) fatal("%s", dlerror());
    add_library(facts, own->l_name);
    snprintf(facts->opened_as, sizeof facts->opened_as, "%s",
             *own->l_name == '/' ? own->l_name : path_in(identity_of("."), own->l_name));
    int position = 0;
    for (const struct link_map *map = _r_debug.r_map; map; map = map->l_next) {
        if (position++ >= loaded_before || is_preloaded(map)) add_library(facts, map->l_name);
    }
}

int origin_of(const void *function, struct subject_facts *facts)
{
    /* A function that the library has generated lies in no file. */
    Dl_info place;
    return dladdr(function, &place) ? (int)max64(0, add_library(facts, place.dli_fname)) : 0;
}

void refuse_stray_companions(const struct target *target, const struct subject_facts *facts)
{
    const char *subject = facts->libraries[0];
    const ptrdiff_t folder_length = basename(subject) - subject;
    for (const char **companion = target->companions; *companion; companion++) {
        for (int i = 1; i < facts->library_count; i++) {
            const char *path = facts->libraries[i], *name = basename(path);
            if (strncmp(name, *companion, strlen(*companion)) != 0) continue;
            if (name - path != folder_length || strncmp(path, subject, folder_length) != 0)
                fatal("%s pulled in %s from another folder; put its own folder first in "
                      "LD_LIBRARY_PATH",
                      subject, path);
        }
    }
}
