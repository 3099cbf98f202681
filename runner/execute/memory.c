/* The memory of a case, on the host and on the device. */
#include "internal.h"

#include "runner/support/job.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LEAST_CAPACITY = 2 << 20, COPY_GRAIN = 8 << 20, SHRINK_FACTOR = 16 };
/* Pinning more memory than this takes longer than it saves. */
static const size_t max_pinned_bytes = (size_t)4 << 30;
/* Up to this much may stay allocated for smaller cases. */
static const size_t max_spare_bytes = (size_t)256 << 20;

/* Counts the workers of all runners on this node, which share its memory. */
static uint64_t count_users(const struct settings *settings)
{
    return (uint64_t)settings->jobs * settings->sharers * ranks_on_this_node();
}

uint64_t device_memory_limit(const struct settings *settings, const struct device *device)
{
    const uint64_t users = count_users(settings);
    const uint64_t share =
        device->free_bytes / 10 * 9 / ((users + settings->gpus - 1) / settings->gpus);
    return settings->memory_limit && settings->memory_limit < share ? settings->memory_limit
                                                                    : share;
}

uint64_t case_memory_limit(const struct settings *settings, const struct device *device)
{
    if (settings->memory_limit) return settings->memory_limit;
    const uint64_t users = count_users(settings);
    /* The host holds the operands as they were before the call and after it. The device's buffers
     * may be a third copy. */
    const uint64_t copies = device->kind->uses_host_memory || settings->exact_memory ? 3 : 2;
    const uint64_t on_host = host_memory_bytes() / 10 * 8 / users / copies;
    const uint64_t on_device = device_memory_limit(settings, device);
    return on_device && on_device < on_host ? on_device : on_host;
}

int jobs_for_timing(const struct settings *settings, const struct subject_facts *facts)
{
    /* Large cases are filled and checked on all cores. More jobs only fill the gaps, which arise
     * in transfers and in references that are one long sum. */
    enum { CORES_FOR_A_JOB = 4, MOST_JOBS = 8 };
    /* A worker also has its context, what empties the caches, and a copy of the inputs. */
    const uint64_t need = 2 * settings->largest_case + ((uint64_t)1 << 30);
    struct settings alone = *settings;
    alone.jobs = alone.gpus = 1;
    alone.memory_limit = 0;
    const uint64_t room = case_memory_limit(
        &alone, &(struct device){.kind = facts->device, .free_bytes = facts->free_bytes});
    return (int)max64(
        1, min64((int64_t)(room / need), min64(core_count() / CORES_FOR_A_JOB, MOST_JOBS)));
}

static void release_store(struct memory *memory, const struct device *device)
{
    if (memory->store.is_pinned) device->unpin(memory->store.host);
    if (memory->store.host) munmap(memory->store.host, 2 * memory->store.capacity);
    if (memory->store.device) device->release(memory->store.device);
    memset(&memory->store, 0, sizeof memory->store);
}

static void touch_range(void *host, int part, int64_t first, int64_t end)
{
    (void)part;
    const int page_bytes = getpagesize();
    for (int64_t at = first; at < end; at += page_bytes)
        ((char *)host)[at] = 0;
}

/* Maps memory for both images. Returns null if there is no room. */
static char *map_images(size_t bytes_each, bool is_sparse)
{
    char *host = mmap(NULL, 2 * bytes_each, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | (is_sparse ? MAP_NORESERVE : 0), -1, 0);
    if (host == MAP_FAILED) return NULL;
    madvise(host, 2 * bytes_each, is_sparse ? MADV_NOHUGEPAGE : MADV_HUGEPAGE);
    return host;
}

static bool resize_store(struct memory *memory, size_t bytes, const struct device *device,
                         bool exact)
{
    release_store(memory, device);
    /* The store gets room to grow, so that a rising series of sizes does not allocate for every
     * case. */
    const size_t wanted = bytes + min64((int64_t)bytes, (int64_t)max_spare_bytes);
    const size_t capacity = (wanted / LEAST_CAPACITY + 1) * LEAST_CAPACITY;
    char *host = map_images(capacity, false);
    if (!host) return false;
    memory->store.host = host;
    memory->store.capacity = capacity;
    if (!device->kind->is_host && !exact) {
        memory->store.device = device->allocate(capacity);
        if (!memory->store.device) {
            release_store(memory, device);
            return false;
        }
    }
    memory->store.is_pinned = device->pin && capacity <= max_pinned_bytes;
    if (memory->store.is_pinned) {
        /* All cores touch the pages first, because pinning would fault them in on a single
         * thread. */
        in_parallel((int64_t)(2 * capacity), COPY_GRAIN, touch_range, host);
        device->pin(host, 2 * capacity);
    }
    return true;
}

static void release_case(struct memory *memory, const struct device *device)
{
    for (size_t i = 0; i < COUNT_OF(memory->apart); i++) {
        struct placement *placement = &memory->apart[i];
        if (placement->allocation) device->release(placement->allocation);
        if (placement->reservation.buffer)
            return_reservation(&memory->spares, placement->reservation, device);
        *placement = (struct placement){0};
    }
    if (memory->sparse_bytes) munmap(memory->images.before, 2 * memory->sparse_bytes);
    memory->sparse_bytes = 0;
}

void release_memory(struct memory *memory, const struct device *device)
{
    release_case(memory, device);
    free_reservations(&memory->spares, device);
    if (memory->store.capacity > LEAST_CAPACITY) release_store(memory, device);
}

static bool reserve_images(struct memory *memory, const struct plan *plan,
                           const struct device *device, bool exact)
{
    const size_t bytes = plan->image_bytes, capacity = memory->store.capacity;
    if (plan->call.numbers[KEY_SPARSE]) {
        char *host = map_images(bytes + PIECE_ALIGNMENT, true);
        if (!host) return false;
        memory->sparse_bytes = bytes + PIECE_ALIGNMENT;
        memory->images = (struct images){host, host + memory->sparse_bytes};
        return true;
    }
    const bool is_wasteful =
        capacity > SHRINK_FACTOR * max_spare_bytes && bytes < capacity / SHRINK_FACTOR;
    if ((bytes >= capacity || is_wasteful) && !resize_store(memory, bytes, device, exact))
        return false;
    memory->images =
        (struct images){memory->store.host, memory->store.host + memory->store.capacity};
    return true;
}

static bool allocate_alone(struct memory *memory, const struct plan *plan, int index,
                           const struct device *device, bool exact)
{
    const struct buffer *buffer = &plan->buffers[index];
    const struct piece span = {buffer->start, exact ? buffer->start + buffer->bytes : buffer->end};
    void *own = device->allocate(max64((int64_t)(span.to - span.from), 1));
    memory->apart[index] = (struct placement){span, {own}, own};
    memory->locations[index] = (struct location){own};
    return own;
}

bool reserve_memory(struct memory *memory, const struct plan *plan, const struct device *device,
                    bool exact)
{
    release_case(memory, device);
    const bool is_paged = wants_own_pages(plan);
    if (!plan->call.numbers[KEY_SPARSE]) trim_reservations(&memory->spares, device);
    if (!reserve_images(memory, plan, device, exact)) return false;
    const bool is_alone = exact || (plan->passes_offsets && !memory->wants_one_buffer);
    memory->pooled_bytes = memory->store.device && !is_paged && !is_alone ? plan->device_bytes : 0;
    for (int i = 0; i < plan->buffer_count; i++) {
        const struct buffer *buffer = &plan->buffers[i];
        if (is_paged && (!buffer->on_host || device->kind->is_host)) {
            if (!map_buffer(memory, plan, i, device)) return false;
        } else if (is_alone && !buffer->on_host) {
            if (!allocate_alone(memory, plan, i, device, exact)) return false;
        } else {
            const bool is_pooled = buffer->start < memory->pooled_bytes;
            memory->locations[i] = (struct location){
                is_pooled ? memory->store.device : memory->images.after, buffer->start};
        }
    }
    return true;
}

void place_buffer(struct memory *memory, const struct plan *plan, int index, struct location start)
{
    const struct buffer *buffer = &plan->buffers[index];
    memory->apart[index].span = window_of(buffer, GUARD_NONE);
    memory->apart[index].window = moved_by(start, -(int64_t)buffer->guard);
    memory->locations[index] = start;
}

void snapshot(const struct memory *memory, int buffer, const struct device *device)
{
    const struct placement *placement = &memory->apart[buffer];
    device->copy_out(device, memory->images.before + placement->span.from, placement->window,
                     placement->span.to - placement->span.from);
}

char *draw_image(const struct plan *plan, int64_t data_seed)
{
    static struct memory memory;
    struct device host;
    open_device(device_kinds[0], NULL, &host);
    if (!reserve_memory(&memory, plan, &host, false)) return NULL;
    fill_memory(&memory, plan, scramble(data_seed));
    return memory.images.before;
}

static void duplicate_range(void *context, int part, int64_t first, int64_t end)
{
    (void)part;
    const struct images *images = context;
    memcpy(images->after + first, images->before + first, end - first);
}

static void copy_apart(const struct memory *memory, const struct plan *plan, int index,
                       const struct device *device, bool inwards)
{
    const struct placement *placement = &memory->apart[index];
    const struct buffer *buffer = &plan->buffers[index];
    for (int i = 0; placement->window.buffer && i < buffer->piece_count; i++) {
        const struct piece piece = within(plan->pieces[buffer->first_piece + i], placement->span);
        const struct location there =
            moved_by(placement->window, (int64_t)(piece.from - placement->span.from));
        if (piece.to == piece.from) continue;
        if (inwards)
            device->copy_in(device, there, memory->images.before + piece.from,
                            piece.to - piece.from);
        else
            device->copy_out(device, memory->images.after + piece.from, there,
                             piece.to - piece.from);
    }
}

void upload(const struct memory *memory, const struct plan *plan, const struct device *device)
{
    const struct images images = memory->images;
    for (const struct piece *piece = plan->pieces; piece < plan->pieces + plan->piece_count;
         piece++) {
        if (piece->from < memory->pooled_bytes) continue;
        in_parallel((int64_t)(piece->to - piece->from), COPY_GRAIN, duplicate_range,
                    &(struct images){images.before + piece->from, images.after + piece->from});
    }
    if (memory->pooled_bytes)
        device->copy_in(device, (struct location){memory->store.device}, images.before,
                        memory->pooled_bytes);
    for (int i = 0; i < plan->buffer_count; i++) {
        set_writable(&memory->apart[i], device, true);
        copy_apart(memory, plan, i, device, true);
        set_writable(&memory->apart[i], device, false);
    }
}

void download(const struct memory *memory, const struct plan *plan, const struct device *device)
{
    if (memory->pooled_bytes)
        device->copy_out(device, memory->images.after, (struct location){memory->store.device},
                         memory->pooled_bytes);
    for (int i = 0; i < plan->buffer_count; i++)
        copy_apart(memory, plan, i, device, false);
}
