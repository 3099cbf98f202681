/* The program's malloc and its relatives. They pass every request on to the usual allocator, except
 * those that the library makes while a call is guarded. Since every free in the process comes here,
 * a block may be freed at any time and by anyone. */
#include "internal.h"

#ifdef BLASSAY_SANITIZE

/* ASan must see every block, and it has guards of its own. */
void begin_guarding(bool is_dirty)
{
    (void)is_dirty;
}

void end_guarding(void) {}

#else

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <malloc.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>

static struct {
    void *(*malloc)(size_t);
    void *(*calloc)(size_t, size_t);
    void *(*realloc)(void *, size_t);
    void *(*memalign)(size_t, size_t);
    void *(*aligned_alloc)(size_t, size_t);
    int (*posix_memalign)(void **, size_t, size_t);
    size_t (*usable_size)(void *);
    void (*free)(void *);
} usual;

/* The first request comes before there is a second thread. Before glibc 2.34, dlsym allocates too,
 * but it does without if it gets nothing. */
static bool find_usual_allocator(void)
{
    static volatile bool has_begun;
    if (has_begun) return false;
    has_begun = true;
    usual.malloc = (void *(*)(size_t))dlsym(RTLD_NEXT, "malloc");
    usual.calloc = (void *(*)(size_t, size_t))dlsym(RTLD_NEXT, "calloc");
    usual.realloc = (void *(*)(void *, size_t))dlsym(RTLD_NEXT, "realloc");
    usual.memalign = (void *(*)(size_t, size_t))dlsym(RTLD_NEXT, "memalign");
    usual.aligned_alloc = (void *(*)(size_t, size_t))dlsym(RTLD_NEXT, "aligned_alloc");
    usual.posix_memalign = (int (*)(void **, size_t, size_t))dlsym(RTLD_NEXT, "posix_memalign");
    usual.usable_size = (size_t(*)(void *))dlsym(RTLD_NEXT, "malloc_usable_size");
    usual.free = (void (*)(void *))dlsym(RTLD_NEXT, "free");
    return true;
}

static inline bool has_usual_allocator(void)
{
    return usual.free || find_usual_allocator();
}

static atomic_bool is_guarding, fills_with_nan;

/* The code of the C library and of the loader. What they allocate for files and threads lasts long,
 * and would use up the guarded heap. */
static struct piece system_code[2];

static int note_system_code(struct dl_phdr_info *file, size_t size, void *context)
{
    (void)size, (void)context;
    const bool is_loader = file->dlpi_addr == getauxval(AT_BASE);
    if (!is_loader && strncmp(basename(file->dlpi_name), "libc.so", strlen("libc.so")) != 0)
        return 0;
    for (const ElfW(Phdr) *part = file->dlpi_phdr; part < file->dlpi_phdr + file->dlpi_phnum;
         part++) {
        const size_t start = file->dlpi_addr + part->p_vaddr;
        if (part->p_type == PT_LOAD && part->p_flags & PF_X)
            system_code[is_loader] = (struct piece){start, start + part->p_memsz};
    }
    return 0;
}

void begin_guarding(bool is_dirty)
{
    static bool is_ready;
    if (!is_ready) {
        is_ready = true;
        dl_iterate_phdr(note_system_code, NULL);
        /* A library that was built with ASan is better served by the runtime preloaded for it. */
        if (!dlsym(RTLD_DEFAULT, "__asan_init")) open_guarded_heap();
    }
    fills_with_nan = is_dirty;
    is_guarding = true;
}

void end_guarding(void)
{
    is_guarding = false;
}

/* Returns null if the request is for the usual allocator, which also refuses a bad alignment. */
static inline void *try_guarded(size_t bytes, size_t alignment, const void *caller)
{
    if (!is_guarding || !alignment || alignment & (alignment - 1)) return NULL;
    for (size_t i = 0; i < COUNT_OF(system_code); i++) {
        if ((size_t)caller >= system_code[i].from && (size_t)caller < system_code[i].to)
            return NULL;
    }
    void *block = allocate_guarded(bytes, alignment < alignof(max_align_t) ? alignof(max_align_t)
                                                                           : alignment);
    return block && fills_with_nan ? memset(block, 0xff, bytes) : block;
}

#define CALLER __builtin_return_address(0)

static inline void *allocate(size_t bytes, const void *caller)
{
    void *block = try_guarded(bytes, 1, caller);
    return block || !has_usual_allocator() ? block : usual.malloc(bytes);
}

void *malloc(size_t size)
{
    return allocate(size, CALLER);
}

void *calloc(size_t nmemb, size_t size)
{
    size_t bytes;
    void *block =
        __builtin_mul_overflow(nmemb, size, &bytes) ? NULL : try_guarded(bytes, 1, CALLER);
    if (block) return memset(block, 0, bytes);
    return has_usual_allocator() ? usual.calloc(nmemb, size) : NULL;
}

void *realloc(void *ptr, size_t size)
{
    if (!ptr) return allocate(size, CALLER);
    if (!is_in_guarded_heap(ptr)) return has_usual_allocator() ? usual.realloc(ptr, size) : NULL;
    void *block = size ? allocate(size, CALLER) : NULL;
    if (block) memcpy(block, ptr, size < guarded_size(ptr) ? size : guarded_size(ptr));
    if (block || !size) free_guarded(ptr);
    return block;
}

void *memalign(size_t alignment, size_t size)
{
    void *block = try_guarded(size, alignment, CALLER);
    return block || !has_usual_allocator() ? block : usual.memalign(alignment, size);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    void *block = try_guarded(size, alignment, CALLER);
    return block || !has_usual_allocator() ? block : usual.aligned_alloc(alignment, size);
}

int posix_memalign(void **memptr, size_t alignment, size_t size)
{
    void *block = alignment < sizeof(void *) ? NULL : try_guarded(size, alignment, CALLER);
    if (!block)
        return has_usual_allocator() ? usual.posix_memalign(memptr, alignment, size) : ENOMEM;
    *memptr = block;
    return 0;
}

size_t malloc_usable_size(void *ptr)
{
    if (is_in_guarded_heap(ptr)) return guarded_size(ptr);
    return has_usual_allocator() ? usual.usable_size(ptr) : 0;
}

void free(void *ptr)
{
    if (is_in_guarded_heap(ptr))
        free_guarded(ptr);
    else if (has_usual_allocator())
        usual.free(ptr);
}

#endif
