/* The host as a device, for CPU libraries. */
#include "internal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#ifdef __x86_64__
#include <emmintrin.h>
#endif

enum {
    ALIGNMENT = 256,
    CACHE_LINE = 64,
    LEAST_SWEEP_BYTES = 64 << 20,
    LEAST_SHORT_SWEEP_BYTES = 4 << 20
};

static double timings[MAX_TIMINGS];
static size_t evicted_bytes; /* since the last timing began, whether or not there were too many */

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

static size_t whole_sweep_bytes(void)
{
    return max64(2 * sysconf(_SC_LEVEL3_CACHE_SIZE), LEAST_SWEEP_BYTES);
}

static size_t short_sweep_bytes(void)
{
    return min64(max64(4 * sysconf(_SC_LEVEL2_CACHE_SIZE), LEAST_SHORT_SWEEP_BYTES),
                 LEAST_SWEEP_BYTES);
}

/* Evicting a line takes longer than reading one, so for more than this, a whole sweep is quicker.
 */
static bool has_evicted_all(void)
{
    return evicted_bytes && evicted_bytes <= whole_sweep_bytes() / 16;
}

#ifdef __x86_64__
/* The instruction reaches every cache of every core. */
static void evict(struct location start, size_t bytes)
{
    evicted_bytes += bytes;
    if (!bytes || !has_evicted_all()) return;
    for (size_t i = 0; i < bytes; i += CACHE_LINE)
        _mm_clflush(pointer_to(start) + i);
    _mm_clflush(pointer_to(start) + bytes - 1);
    _mm_mfence();
}
#endif

static void start_timing(int index)
{
    static const volatile char *sweep;
    /* After the operands, only the library's code and buffers are left, and a short sweep drives
     * them out of the core's own caches. */
    const size_t bytes = has_evicted_all() ? short_sweep_bytes() : whole_sweep_bytes();
    evicted_bytes = 0;
    /* Reading this memory empties the caches. It is written once, because Linux maps all pages that
     * were never written to a single page of zeros. */
    if (!sweep) sweep = memset(keep(whole_sweep_bytes()), 1, whole_sweep_bytes());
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
#ifdef __x86_64__
    device->evict = evict;
#endif
    return NULL;
}

const struct device_kind host_device = {
    .name = "host",
    .title = "CPU",
    .open = open_host,
    .is_host = true,
    .can_be_timed = true,
    .default_jobs = JOB_PER_CORE,
    .abilities =
        BIT(ABILITY_GUARD_PAGES) | BIT(ABILITY_SPARSE_MEMORY) | BIT(ABILITY_READ_ONLY_PAGES),
    .passing = PASS_POINTER,
};
