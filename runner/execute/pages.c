/* Operands on pages of their own: beside a page that faults, sparse, or read-only. */
#include "internal.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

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

/* A signal handler takes no arguments of ours, so this is how it finds the worker's state. */
static const struct trial *watched;

static void name_buffer(struct text *text, const struct buffer *buffer)
{
    if (buffer->holds_pointers) text_put(text, "the pointer array of ");
    text_add_name(text, &watched->watched_plan->call.routine->parameters[buffer->owner]);
}

static void explain(int index, const char *address)
{
    const struct buffer *buffer = &watched->watched_plan->buffers[index];
    const int64_t offset = address - pointer_to(watched->lanes->memory.locations[index]),
                  bytes = (int64_t)buffer->bytes;
    const bool is_outside = offset < 0 || offset >= bytes;
    const char *place = offset < 0        ? "before the start of "
                        : offset >= bytes ? "past the end of "
                        : watched->lanes->memory.apart[index].is_read_only
                            ? "wrote to the read-only input "
                            : "host code touched ";
    /* The cause leaves out the distance, so that similar crashes are reported together. */
    struct text text = {0};
    text_add(&text, "%s%s", is_outside ? "touched memory " : "", place);
    name_buffer(&text, buffer);
    note_crash_cause(text.chars);

    text_clear(&text);
    if (is_outside)
        text_add(&text, "touched memory %lld bytes ",
                 (long long)(offset < 0 ? -offset : offset - bytes));
    text_put(&text, place);
    name_buffer(&text, buffer);
    text_put(&text, "\n");
    if (write(STDERR_FILENO, text.chars, text.length) < 0) return;
}

/* When this handler returns, the access faults again and ends the process. */
static void explain_fault(int number, siginfo_t *fault, void *context)
{
    (void)context;
    for (int i = 0; i < watched->watched_plan->buffer_count; i++) {
        const struct placement *placement = &watched->lanes->memory.apart[i];
        if ((uintptr_t)fault->si_addr - (uintptr_t)placement->reservation.buffer <
            placement->reservation.bytes)
            explain(i, fault->si_addr);
    }
    sigaction(number, &watched->earlier_handler, NULL);
}

void explain_faults(struct trial *trial, const struct plan *plan)
{
    if (trial->watched_plan) sigaction(SIGSEGV, &trial->earlier_handler, NULL);
    watched = trial;
    trial->watched_plan = plan && wants_own_pages(plan) ? plan : NULL;
    if (trial->watched_plan)
        sigaction(SIGSEGV,
                  &(struct sigaction){.sa_sigaction = explain_fault, .sa_flags = SA_SIGINFO},
                  &trial->earlier_handler);
}
