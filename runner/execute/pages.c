/* Operands on pages of their own: beside a page that faults, sparse, or read-only. */
#include "internal.h"

#include <stdlib.h>

/* The pages that fault reach this far on each side, so that an access a few columns away is caught
 * too. */
enum { FENCE_BYTES = 64 << 20 };

/* Mapping more ranges than this takes longer than mapping all that they span. */
enum { MANY_RANGES = 256 };

/* Lists the ranges of pages that hold the buffer's pieces, if the span starts `lead` bytes into a
 * reservation. Returns how many there are. */
static int list_ranges(struct piece *ranges, const struct plan *plan, const struct buffer *buffer,
                       struct piece span, size_t lead, size_t page)
{
    int count = 0;
    for (int i = 0; i < buffer->piece_count; i++) {
        const struct piece piece = within(plan->pieces[buffer->first_piece + i], span);
        if (piece.to == piece.from) continue;
        const size_t from = (piece.from - span.from + lead) / page * page;
        if (!count || from > ranges[count - 1].to) ranges[count++].from = from;
        ranges[count - 1].to = round_up(piece.to - span.from + lead, page);
    }
    return count;
}

static struct reservation reserve_ranges(struct spares *spares, size_t bytes,
                                         const struct piece *ranges, int count,
                                         const struct device *device)
{
    if (count > 1) {
        const struct piece all = {ranges[0].from, ranges[count - 1].to};
        if (device->backs_lazily) return obtain_reservation(spares, bytes, &all, 1, device);
        if (count > MANY_RANGES && all.to - all.from <= device->share_bytes) {
            const struct reservation whole = obtain_reservation(spares, bytes, &all, 1, device);
            if (whole.buffer) return whole;
        }
    }
    return obtain_reservation(spares, bytes, ranges, count, device);
}

bool map_buffer(struct memory *memory, const struct plan *plan, int index,
                const struct device *device)
{
    if (!device->page_bytes) return false;
    const struct buffer *buffer = &plan->buffers[index];
    const int64_t *numbers = plan->call.numbers;
    struct placement *placement = &memory->apart[index];
    const enum guard_page guard_page = guard_page_of(&plan->call, buffer->owner);
    placement->span = window_of(buffer, guard_page);
    const size_t bytes = placement->span.to - placement->span.from,
                 paged = round_up(bytes, device->page_bytes);
    /* A library may take one huge step too many, or let an index wrap to a negative int. The pages
     * that fault must reach far enough to catch both. */
    const size_t fence = FENCE_BYTES + (numbers[KEY_SPARSE] ? paged : 0);
    const size_t lead =
        fence +
        (bytes > INT32_MAX ? element_types[plan->operands[buffer->owner].element].bytes << 31 : 0);
    const size_t start = lead + (guard_page == GUARD_AFTER ? paged - bytes : 0);
    struct piece *ranges = calloc(buffer->piece_count + 1, sizeof *ranges);
    if (!ranges) return false;
    const int count = list_ranges(ranges, plan, buffer, placement->span, start, device->page_bytes);
    placement->reservation =
        reserve_ranges(&memory->spares, lead + paged + fence, ranges, count, device);
    free(ranges);
    if (!placement->reservation.buffer) return false;
    placement->is_read_only = numbers[KEY_READ_ONLY] && buffer->is_input;
    placement->window = (struct location){placement->reservation.buffer, start};
    memory->locations[index] =
        moved_by(placement->window, (int64_t)(buffer->start - placement->span.from));
    return true;
}

void set_writable(const struct placement *placement, const struct device *device, bool is_writable)
{
    if (!placement->is_read_only) return;
    const size_t slack = placement->window.offset % device->page_bytes;
    if (!device->protect(moved_by(placement->window, -(int64_t)slack),
                         placement->span.to - placement->span.from + slack, is_writable))
        fatal("cannot change the protection of an input");
}
