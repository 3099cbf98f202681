/* Points the symbols of each BLAS at hooks, when the loader has mapped it and has not yet bound
 * anything to it (see rtld-audit(7)).
 *
 * Exporting the same names from a preloaded library would not do. A program would find functions
 * that its BLAS lacks, two libraries with one name for a function would be confused, and dlsym
 * would go past. */
#include "internal.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define EXPORTED __attribute__((visibility("default")))

enum { MAX_WATCHED_FILES = 64, MAX_SEGMENTS = 64 };

struct watched_file {
    _Atomic uintptr_t start, end; /* The end is 0 if this one is free. */
};

struct symbols {
    ElfW(Sym) * all;
    size_t count;
    const char *names;
};

struct call_table *table;
struct hook hooks[MAX_HOOKS];
static struct watched_file watched_files[MAX_WATCHED_FILES];

bool is_in_watched_file(uintptr_t address)
{
    for (int i = 0; i < MAX_WATCHED_FILES; i++) {
        if (address < watched_files[i].end && address >= watched_files[i].start) return true;
    }
    return false;
}

static void *dynamic_address(const struct link_map *file, int64_t tag)
{
    for (const ElfW(Dyn) *item = file->l_ld; item && item->d_tag != DT_NULL; item++) {
        if (item->d_tag != tag) continue;
        /* The loader has added the base, unless the section is read-only. */
        const uintptr_t address = item->d_un.d_ptr;
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        return (void *)(address < file->l_addr ? address + file->l_addr : address);
    }
    return NULL;
}

/* Only the hash tables tell. GNU's ends with the chain of the last symbol. */
static size_t count_symbols(const struct link_map *file)
{
    const uint32_t *old = dynamic_address(file, DT_HASH), *gnu = dynamic_address(file, DT_GNU_HASH);
    if (!gnu) return old ? old[1] : 0;
    const uint32_t bucket_count = gnu[0], first_hashed = gnu[1], filter_words = gnu[2];
    const uint32_t *buckets = gnu + 4 + filter_words * (sizeof(ElfW(Addr)) / sizeof *gnu);
    uint32_t last = 0;
    for (uint32_t i = 0; i < bucket_count; i++)
        last = buckets[i] > last ? buckets[i] : last;
    if (!last) return 0;
    while (!(buckets[bucket_count + last - first_hashed] & 1))
        last++;
    return last + 1;
}

/* Null unless the file defines it as a function. */
static const char *function_name(struct symbols symbols, size_t index)
{
    const ElfW(Sym) *symbol = &symbols.all[index];
    return symbol->st_shndx != SHN_UNDEF && ELF64_ST_TYPE(symbol->st_info) == STT_FUNC
               ? symbols.names + symbol->st_name
               : NULL;
}

static int compare_with_symbol(const void *name, const void *function)
{
    return strcmp(name, ((const struct described_function *)function)->symbol);
}

struct descriptions {
    const struct described_function *first, *end;
};

static struct descriptions descriptions_of(const char *name)
{
    const struct described_function *all = table->functions;
    const struct described_function *found =
        name ? bsearch(name, all, table->function_count, sizeof *all, compare_with_symbol) : NULL;
    struct descriptions same = {found, found};
    while (found && same.first > all && !strcmp(same.first[-1].symbol, name))
        same.first--;
    while (found && same.end < all + table->function_count && !strcmp(same.end->symbol, name))
        same.end++;
    return same;
}

static uint64_t signs_of(struct symbols symbols)
{
    uint64_t signs = 0;
    for (size_t i = 0; i < symbols.count; i++) {
        for (struct descriptions same = descriptions_of(function_name(symbols, i));
             same.first != same.end; same.first++)
            signs |= same.first->signs;
    }
    return signs;
}

static const struct described_function *description_for(const char *name, uint64_t signs)
{
    for (struct descriptions same = descriptions_of(name); same.first != same.end; same.first++) {
        if (same.first->argument_count && !(same.first->needed_signs & ~signs)) return same.first;
    }
    return NULL;
}

/* Such as dsyev_, whose calls are counted although no routine describes them. */
static bool looks_like_routine(const char *name)
{
    for (const struct name_frame *frame = table->frames; frame < table->frames + table->frame_count;
         frame++) {
        const size_t prefix = strlen(frame->prefix), suffix = strlen(frame->suffix);
        if (strncmp(name, frame->prefix, prefix) != 0) continue;
        const char *stem = name + prefix + (name[prefix] == 'i');
        const size_t rest = strlen(stem);
        if (rest > suffix && strchr("sdcz", *stem) &&
            !strcmp(stem + rest - suffix, frame->suffix) &&
            strspn(stem, "abcdefghijklmnopqrstuvwxyz0123456789") >= rest - suffix)
            return true;
    }
    return false;
}

/* The functions of BLAS and LAPACK from which no path leads to MKL_VERBOSE's writer, in the code of
 * MKL 2026.2. They are all that is hooked in that library, or calls would count twice. */
static bool is_missing_from_own_log(const char *name)
{
    static const char *const stems[] = {
        "cblas_[cz]dot[cu]_sub", "cspr", "[sdcz]axpy_direct", "[sd]dot_direct", "[sdcz]gemm_direct",
        "[cz]gemm3m_direct", "[sdcz]syrk_direct", "[sdcz]trsm_direct",
        /* The sparse BLAS of level 1. */
        "cblas_?axpyi", "cblas_?doti", "cblas_?dot[cu]i_sub", "cblas_?gthr", "cblas_?gthrz",
        "cblas_?roti", "cblas_?sctr",
        /* LAPACK. */
        "[sdcz]dtsvb", "[sdcz]dttrfb", "[sdcz]getc2", "[sdcz][gp]tts2", "[cd]larfx", "[sdcz]lartv",
        "[sd]lasd[34]"};
    char stem[SYMBOL_BYTES] = {0};
    strncpy(stem, name, sizeof stem - 1);
    char *end = stem + strlen(stem);
    if (end > stem && end[-1] == '_') *--end = '\0';
    if (end - stem > 3 && !strcmp(end - 3, "_64")) end[-3] = '\0';
    for (size_t i = 0; i < sizeof stems / sizeof *stems; i++) {
        if (!fnmatch(stems[i], stem, FNM_CASEFOLD)) return true;
    }
    return false;
}

/* The search goes on from the last hook, so that a freed one stays valid for long: threads may
 * still call a library while the process ends. */
static struct hook *free_hook(void)
{
    static size_t next;
    for (int tried = 0; tried < MAX_HOOKS; tried++) {
        struct hook *hook = &hooks[next++ % MAX_HOOKS];
        if (!hook->owner) return hook;
    }
    return NULL;
}

static bool hook_symbols(const struct link_map *file, const struct watched_file *owner,
                         struct symbols symbols, uint64_t signs)
{
    for (size_t i = 0; i < symbols.count; i++) {
        const char *name = function_name(symbols, i);
        const struct described_function *described = description_for(name, signs);
        if (!name || !(signs & SIGN_OF_OWN_LOG ? is_missing_from_own_log(name)
                                               : described || looks_like_routine(name)))
            continue;
        struct hook *hook = free_hook();
        if (!hook) return false;
        ElfW(Addr) *offset = &symbols.all[i].st_value;
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        *hook = (struct hook){(void (*)(void))(file->l_addr + *offset), name, described, owner};
        *offset = (uintptr_t)hook_entries + (hook - hooks) * ENTRY_BYTES - file->l_addr;
    }
    return true;
}

/* Returns how many there are, or 0. */
static size_t read_segments(const char *path, ElfW(Phdr) * segments)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return 0;
    ElfW(Ehdr) header;
    const bool is_read =
        read(file, &header, sizeof header) == sizeof header && header.e_phnum <= MAX_SEGMENTS &&
        pread(file, segments, header.e_phnum * sizeof *segments, (off_t)header.e_phoff) ==
            (ssize_t)(header.e_phnum * sizeof *segments);
    close(file);
    return is_read ? header.e_phnum : 0;
}

struct mapping {
    uintptr_t end;
    int protection_of_symbols; /* 0 if it is not known */
};

static struct mapping mapping_of(const struct link_map *file, struct symbols symbols)
{
    ElfW(Phdr) segments[MAX_SEGMENTS];
    const size_t count = read_segments(file->l_name, segments);
    struct mapping mapping = {0};
    for (const ElfW(Phdr) *segment = segments; segment < segments + count; segment++) {
        if (segment->p_type != PT_LOAD) continue;
        const uintptr_t start = file->l_addr + segment->p_vaddr;
        mapping.end = start + segment->p_memsz;
        if ((uintptr_t)symbols.all >= start && (uintptr_t)symbols.all < mapping.end)
            mapping.protection_of_symbols = PROT_READ | (segment->p_flags & PF_W ? PROT_WRITE : 0) |
                                            (segment->p_flags & PF_X ? PROT_EXEC : 0);
    }
    return mapping;
}

static bool protect(struct symbols symbols, int protection)
{
    const size_t lead = (uintptr_t)symbols.all % getpagesize();
    return !mprotect((char *)symbols.all - lead, lead + symbols.count * sizeof *symbols.all,
                     protection);
}

static bool watch(const struct link_map *file, struct symbols symbols, uint64_t signs)
{
    struct watched_file *watched = watched_files;
    while (watched < watched_files + MAX_WATCHED_FILES && watched->end)
        watched++;
    const struct mapping mapping = mapping_of(file, symbols);
    if (watched == watched_files + MAX_WATCHED_FILES || !mapping.protection_of_symbols ||
        !protect(symbols, mapping.protection_of_symbols | PROT_WRITE))
        return false;
    watched->start = file->l_addr;
    watched->end = mapping.end;
    const bool is_whole = hook_symbols(file, watched, symbols, signs);
    protect(symbols, mapping.protection_of_symbols);
    return is_whole;
}

static struct call_table *map_table(void)
{
    const char *path = getenv(TABLE_VARIABLE);
    const int file = path ? open(path, O_RDWR | O_CLOEXEC) : -1;
    if (file < 0) return NULL;
    struct stat status;
    void *mapped = fstat(file, &status) || status.st_size != sizeof *table
                       ? MAP_FAILED
                       : mmap(NULL, sizeof *table, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    return mapped == MAP_FAILED ? NULL : mapped;
}

/* A process that starts after the recording has ended finds no table, and runs as usual. */
EXPORTED unsigned la_version(unsigned version)
{
    table = map_table();
    if (table) table->processes++;
    return version < LAV_CURRENT ? version : LAV_CURRENT;
}

// NOLINTNEXTLINE(readability-non-const-parameter,readability-inconsistent-declaration-parameter-name)
EXPORTED unsigned la_objopen(struct link_map *file, Lmid_t name_space, uintptr_t *cookie)
{
    (void)name_space;
    *cookie = 0;
    /* The program itself has no name, and calls its own functions without their symbols. */
    if (!table || !*file->l_name) return 0;
    const struct symbols symbols = {dynamic_address(file, DT_SYMTAB), count_symbols(file),
                                    dynamic_address(file, DT_STRTAB)};
    if (!symbols.all || !symbols.names) return 0;
    const uint64_t signs = signs_of(symbols);
    if (!(signs & SIGN_OF_BLAS)) return 0;
    table->libraries++;
    if (!watch(file, symbols, signs)) table->unwatched_libraries++;
    *cookie = file->l_addr;
    return 0;
}

// NOLINTNEXTLINE(readability-non-const-parameter)
EXPORTED unsigned la_objclose(uintptr_t *cookie)
{
    for (int i = 0; *cookie && i < MAX_WATCHED_FILES; i++) {
        struct watched_file *watched = &watched_files[i];
        if (!watched->end || watched->start != *cookie) continue;
        watched->end = 0;
        for (struct hook *hook = hooks; hook < hooks + MAX_HOOKS; hook++) {
            if (hook->owner == watched) hook->owner = NULL;
        }
    }
    return 0;
}
