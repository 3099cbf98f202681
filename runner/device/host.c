/* The host as a device, for CPU libraries. */
#include "internal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { ALIGNMENT = 256, CACHE_LINE = 64, LEAST_SWEEP_BYTES = 64 << 20 };

static double timings[MAX_TIMINGS];

static void *allocate(size_t bytes)
{
    void *memory;
    return posix_memalign(&memory, ALIGNMENT, bytes) ? NULL : memory;
}

static void *reserve(size_t bytes)
{
    void *memory = mmap(NULL, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) return NULL;
    madvise(memory, bytes, MADV_NOHUGEPAGE);
    return memory;
}

static bool protect(struct location start, size_t bytes, bool is_writable)
{
    return !mprotect(pointer_to(start), bytes, is_writable ? PROT_READ | PROT_WRITE : PROT_READ);
}

static bool back(struct location start, size_t bytes)
{
    return protect(start, bytes, true);
}

static void unreserve(void *address, size_t bytes)
{
    munmap(address, bytes);
}

static void *no_stream(void)
{
    return NULL;
}

static void copy(void *to, const void *from, size_t bytes, void *stream)
{
    (void)stream;
    memcpy(to, from, bytes);
}

static const char *wait_for_nothing(void *stream)
{
    (void)stream;
    return NULL;
}

static void start_timing(int index)
{
    static const volatile char *sweep;
    const size_t bytes = max64(2 * sysconf(_SC_LEVEL3_CACHE_SIZE), LEAST_SWEEP_BYTES);
    /* Reading this memory empties the caches. It is written once, because Linux maps all pages that
     * were never written to a single page of zeros. */
    if (!sweep) sweep = memset(keep(bytes), 1, bytes);
    for (size_t i = 0; i < bytes; i += CACHE_LINE)
        (void)sweep[i];
    timings[index] = seconds_now();
}

static void stop_timing(int index)
{
    timings[index] = seconds_now() - timings[index];
}

static double seconds_of(int index)
{
    return timings[index];
}

static const char *open_host(struct device *device)
{
    *device = (struct device){.kind = device->kind,
                              .name = cpu_name(),
                              .allocate = allocate,
                              .release = free,
                              .reserve = reserve,
                              .back = back,
                              .unreserve = unreserve,
                              .protect = protect,
                              .page_bytes = getpagesize(),
                              .backs_lazily = true,
                              .create_stream = no_stream,
                              .copy_by_pointers = copy,
                              .wait = wait_for_nothing,
                              .start_timing = start_timing,
                              .stop_timing = stop_timing,
                              .seconds_of = seconds_of};
    return NULL;
}

const struct device_kind host_device = {
    .name = "host",
    .title = "CPU",
    .open = open_host,
    .is_host = true,
    .can_be_timed = true,
    .default_jobs = JOB_PER_CORE,
    .abilities = BIT(ABILITY_GUARD_PAGES) | BIT(ABILITY_SPARSE_MEMORY) |
                 BIT(ABILITY_READ_ONLY_PAGES) | BIT(ABILITY_POINTER_ARRAYS),
    .passing = PASS_POINTER,
};
