/* The arena for what lasts until exit. */
#include "support.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* ASan sees an overrun only if each piece is a block of its own. */
#ifdef BLASSAY_SANITIZE
enum { BLOCK_BYTES = 0, ALIGNMENT = 1 };
#else
enum { BLOCK_BYTES = 64 * 1024, ALIGNMENT = alignof(max_align_t) };
#endif
enum { SMALL_ARENA_BYTES = 4 << 20, HUGE_BLOCK_BYTES = 16 << 20 };

struct block {
    struct block *previous;
    size_t used, size;
    alignas(max_align_t) char bytes[];
};

static struct block *newest;

enum { MAX_CHARGED_MIB = 192 };
static struct place payer;
static size_t charged;

void charge_to(struct place place)
{
    payer = place;
}

void stop_charging(void)
{
    payer.file = NULL;
}

void charge(size_t bytes)
{
    if (!payer.file) return;
    charged += round_up(bytes, alignof(max_align_t));
    if (charged > (size_t)MAX_CHARGED_MIB << 20)
        fatal_at(payer,
                 "by here the files take more than the limit of %d MiB of memory, with their "
                 "lists, defaults and routines written out",
                 MAX_CHARGED_MIB);
}

/* Every new worker is forked, which takes time for each page of the arena. So a large arena goes on
 * in huge pages. */
static struct block *make_block(size_t bytes)
{
    static size_t arena_bytes;
    const bool is_huge =
        BLOCK_BYTES > 0 && arena_bytes > SMALL_ARENA_BYTES && 16 * bytes < HUGE_BLOCK_BYTES;
    struct block *block;
    if (is_huge) {
        bytes = HUGE_BLOCK_BYTES - sizeof *block;
        block = mmap(NULL, HUGE_BLOCK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS,
                     -1, 0);
        if (block == MAP_FAILED) fatal("out of memory");
        madvise(block, HUGE_BLOCK_BYTES, MADV_HUGEPAGE);
    } else {
        bytes = bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
        block = calloc(1, sizeof *block + bytes);
        if (!block) fatal("out of memory");
    }
    block->size = bytes;
    arena_bytes += bytes;
    return block;
}

void *keep(size_t bytes)
{
    charge(bytes);
    bytes = round_up(bytes, ALIGNMENT);
    if (!newest || newest->size - newest->used < bytes) {
        struct block *block = make_block(bytes);
        /* A block that is full at once goes behind the newest, whose room is then not lost. */
        struct block **place = newest && block->size == bytes ? &newest->previous : &newest;
        block->previous = *place;
        *place = block;
        if (block != newest) return block->bytes;
    }
    newest->used += bytes;
    return newest->bytes + newest->used - bytes;
}

char *keep_text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = keep(size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

char *keep_copy(const char *text)
{
    const size_t size = strlen(text) + 1;
    return memcpy(keep(size), text, size);
}

void *make_room(void *array, size_t count, size_t item_bytes)
{
    /* The capacity is always the next power of two, so it need not be stored. */
    if (count & (count - 1)) return array;
    void *larger = keep((count ? 2 * count : 1) * item_bytes);
    if (count) memcpy(larger, array, count * item_bytes);
    return larger;
}
