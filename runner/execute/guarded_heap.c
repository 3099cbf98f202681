/* A heap for the library under test, in which an overrun shows.
 *
 * It is one range of addresses, cut into equal slots. A block lies at the end of its slot's first
 * half, and the second half faults. Canaries cover what a page cannot: the bytes before the block,
 * and those that alignment leaves after it. Pages stay mapped for the slot's next block, so most
 * allocations need no system call. */
#include "internal.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MAX_SLOTS = 1024, HALF_BYTES = 64 << 20, STRIDE_BYTES = 2 * HALF_BYTES };
enum { CANARY_BYTES = 64, CANARY = 0xa5 };
/* The memory of a larger block goes back to the system when it is freed. */
enum { KEPT_BYTES = 4 << 20 };
/* If a process may have only so many addresses, the heap takes no more than one in this many. */
enum { SHARE_OF_ADDRESSES = 16 };

struct slot {
    atomic_bool is_taken;
    _Atomic uint64_t changes; /* odd while the block and its canaries are whole */
    unsigned char *_Atomic block;
    _Atomic size_t bytes;
    size_t mapped_bytes; /* before the fence */
};

static struct {
    unsigned char *_Atomic start;
    _Atomic size_t slot_count;
    size_t page_bytes;
    _Atomic size_t slots_used; /* no later slot has ever held a block */
    struct slot slots[MAX_SLOTS];
    /* The first misuse that has not been reported. */
    const char *_Atomic misuse;
    _Atomic size_t misused_bytes;
} heap;

void open_guarded_heap(void)
{
    if (heap.page_bytes) return;
    heap.page_bytes = (size_t)sysconf(_SC_PAGESIZE);
    struct rlimit limit = {RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &limit);
    size_t count =
        (size_t)min64(MAX_SLOTS, (int64_t)(limit.rlim_cur / SHARE_OF_ADDRESSES / STRIDE_BYTES));
    /* Valgrind has fewer addresses than the limit says. */
    for (; count; count /= 2) {
        void *start = mmap(NULL, count * STRIDE_BYTES, PROT_NONE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (start == MAP_FAILED) continue;
        madvise(start, count * STRIDE_BYTES, MADV_NOHUGEPAGE);
        heap.start = start;
        heap.slot_count = count;
        return;
    }
}

bool is_in_guarded_heap(const void *address)
{
    const size_t bytes = heap.slot_count * STRIDE_BYTES;
    return (uintptr_t)address - (uintptr_t)heap.start < bytes;
}

static struct slot *slot_at(const void *address)
{
    return &heap.slots[((uintptr_t)address - (uintptr_t)heap.start) / STRIDE_BYTES];
}

static unsigned char *fence_of(const struct slot *slot)
{
    return heap.start + (slot - heap.slots) * STRIDE_BYTES + HALF_BYTES;
}

static size_t canary_after(const struct slot *slot, const unsigned char *end)
{
    return (size_t)min64(fence_of(slot) - end, CANARY_BYTES);
}

static struct slot *take_slot(void)
{
    for (size_t i = 0; i < heap.slot_count; i++) {
        if (heap.slots[i].is_taken || atomic_exchange(&heap.slots[i].is_taken, true)) continue;
        for (size_t used = heap.slots_used;
             used <= i && !atomic_compare_exchange_weak(&heap.slots_used, &used, i + 1);) {
        }
        return &heap.slots[i];
    }
    return NULL;
}

void *allocate_guarded(size_t bytes, size_t alignment)
{
    if (bytes > HALF_BYTES || alignment > HALF_BYTES ||
        bytes + alignment + CANARY_BYTES > HALF_BYTES)
        return NULL;
    struct slot *slot = take_slot();
    if (!slot) return NULL;
    unsigned char *fence = fence_of(slot), *block = fence - bytes;
    block -= (uintptr_t)block % alignment;
    const size_t needed = round_up(fence - block + CANARY_BYTES, heap.page_bytes);
    if (needed > slot->mapped_bytes) {
        if (mprotect(fence - needed, needed, PROT_READ | PROT_WRITE)) {
            slot->is_taken = false;
            return NULL;
        }
        slot->mapped_bytes = needed;
    }
    memset(block - CANARY_BYTES, CANARY, CANARY_BYTES);
    memset(block + bytes, CANARY, canary_after(slot, block + bytes));
    slot->block = block;
    slot->bytes = bytes;
    slot->changes++;
    return block;
}

size_t guarded_size(const void *block)
{
    return slot_at(block)->bytes;
}

static bool is_canary(const unsigned char *bytes, size_t count)
{
    return !count || (bytes[0] == CANARY && !memcmp(bytes, bytes + 1, count - 1));
}

static void note_misuse(const char *misuse, size_t bytes)
{
    const char *none = NULL;
    if (atomic_compare_exchange_strong(&heap.misuse, &none, misuse)) heap.misused_bytes = bytes;
}

/* A thread of the library may free the block meanwhile, and then what was read means nothing. */
static void inspect(const struct slot *slot)
{
    const uint64_t changes = slot->changes;
    const unsigned char *block = slot->block;
    const size_t bytes = slot->bytes;
    if (changes % 2 == 0 || slot->changes != changes) return;
    const char *misuse = !is_canary(block + bytes, canary_after(slot, block + bytes))
                             ? "wrote past the end of its own heap block"
                         : !is_canary(block - CANARY_BYTES, CANARY_BYTES)
                             ? "wrote before the start of its own heap block"
                             : NULL;
    atomic_thread_fence(memory_order_acquire);
    if (misuse && slot->changes == changes) note_misuse(misuse, bytes);
}

void free_guarded(void *block)
{
    struct slot *slot = slot_at(block);
    if (slot->changes % 2 == 0 || slot->block != block) {
        note_misuse("freed what is not a live heap block", slot->bytes);
        return;
    }
    inspect(slot);
    slot->changes++;
    if (slot->bytes > KEPT_BYTES)
        madvise(fence_of(slot) - slot->mapped_bytes, slot->mapped_bytes, MADV_DONTNEED);
    slot->is_taken = false;
}

bool judge_guarded_heap(struct judgement *judgement)
{
    for (size_t i = 0; i < heap.slots_used; i++)
        inspect(&heap.slots[i]);
    const char *misuse = atomic_exchange(&heap.misuse, NULL);
    if (misuse)
        fail_case(judgement, VERDICT_FAIL, misuse, "%s; its size in bytes is %zu", misuse,
                  (size_t)heap.misused_bytes);
    return !misuse;
}

const char *explain_heap_fault(const void *address)
{
    return (const unsigned char *)address >= fence_of(slot_at(address))
               ? "touched memory past the end of its own heap block"
               : "touched memory before the start of its own heap block";
}
