/* A CUDA GPU's memory: plain allocations, and address ranges that are backed in part. */
#include "cuda_driver.h"

#include <stdlib.h>

static struct cuda_allocation on_this_gpu = {.type = ALLOCATION_TYPE_PINNED,
                                             .location.type = LOCATION_TYPE_DEVICE};

/* The driver can unmap only a whole piece as it was mapped, so the pieces are remembered. */
static struct mapped {
    char *address;
    size_t bytes;
    struct mapped *next;
} * mapped;

static void *allocate(size_t bytes)
{
    void *memory;
    return cuda.allocate(&memory, bytes) ? NULL : memory;
}

static void release(void *memory)
{
    note_cuda(cuda.release(memory));
}

static void *reserve(size_t bytes)
{
    void *address;
    return cuda.reserve(&address, bytes, 0, NULL, 0) ? NULL : address;
}

static bool map(char *address, size_t bytes, uint64_t handle)
{
    struct mapped *piece = malloc(sizeof *piece);
    if (!piece || cuda.map(address, bytes, 0, handle, 0)) {
        free(piece);
        return false;
    }
    *piece = (struct mapped){address, bytes, mapped};
    mapped = piece;
    return true;
}

static bool allow_access(struct location start, size_t bytes)
{
    return !cuda.set_access(pointer_to(start), bytes,
                            &(struct cuda_access){on_this_gpu.location, ACCESS_READ_WRITE}, 1);
}

static bool back(struct location start, size_t bytes)
{
    uint64_t handle;
    if (cuda.create(&handle, bytes, &on_this_gpu, 0)) return false;
    const bool is_mapped = map(pointer_to(start), bytes, handle);
    /* The memory lives on until it is unmapped. */
    note_cuda(cuda.release_handle(handle));
    return is_mapped && allow_access(start, bytes);
}

/* All gaps share a few fillers. A mapping takes the same time whatever its size, so there is one
 * for each small size, and some large ones. Together they take a sixteenth of the share at most. */
static bool fill_gap(const struct device *device, struct location start, size_t bytes)
{
    static const size_t pages[] = {512, 256, 128, 64, 32, 16, 15, 14, 13, 12, 11,
                                   10,  9,   8,   7,  6,  5,  4,  3,  2,  1};
    static struct filler {
        bool exists;
        uint64_t handle;
    } fillers[COUNT_OF(pages)];
    static size_t filler_bytes;
    char *address = pointer_to(start), *end = address + bytes;
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        struct filler *filler = &fillers[i];
        const size_t size = device->page_bytes * pages[i];
        if ((size_t)(end - address) < size) continue;
        if (!filler->exists &&
            (pages[i] == 1 || filler_bytes + 2 * size <= device->share_bytes / 16)) {
            filler->exists = !cuda.create(&filler->handle, size, &on_this_gpu, 0);
            filler_bytes += filler->exists ? size : 0;
        }
        for (; filler->exists && (size_t)(end - address) >= size; address += size) {
            if (!map(address, size, filler->handle)) return false;
        }
    }
    return address == end && allow_access(start, bytes);
}

static void unreserve(void *address, size_t bytes)
{
    for (struct mapped **link = &mapped, *piece; (piece = *link);) {
        if ((uintptr_t)piece->address - (uintptr_t)address >= bytes) {
            link = &piece->next;
            continue;
        }
        note_cuda(cuda.unmap(piece->address, piece->bytes));
        *link = piece->next;
        free(piece);
    }
    note_cuda(cuda.unreserve(address, bytes));
}

/* Copies also work on memory that is not pinned, so a refusal is not an error. */
static void pin(void *memory, size_t bytes)
{
    cuda.pin(memory, bytes, 0);
}

static void unpin(void *memory)
{
    cuda.unpin(memory);
}

void offer_cuda_memory(struct device *device, int gpu)
{
    size_t free_bytes = 0, total_bytes = 0;
    note_cuda(cuda.memory_info(&free_bytes, &total_bytes));
    device->free_bytes = free_bytes;
    device->allocate = allocate;
    device->release = release;
    device->pin = pin;
    device->unpin = unpin;
    on_this_gpu.location.id = gpu;
    /* Where this fails, the page size stays 0 and cases that need pages are skipped. */
    cuda.granularity(&device->page_bytes, &on_this_gpu, GRANULARITY_MINIMUM);
    device->reserve = reserve;
    device->back = back;
    device->fill_gap = fill_gap;
    device->unreserve = unreserve;
}
