/* Names the cause of a segmentation fault: in an operand's pages, in the library's heap blocks, or
 * below a small stack. */
#include "internal.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

/* A signal handler takes no arguments of ours, so this is how it finds the worker's state. */
static const struct trial *watched;
static struct sigaction earlier_handler;
static volatile sig_atomic_t is_installed;

static void print_line(const char *line)
{
    if (write(STDERR_FILENO, line, strlen(line)) < 0 || write(STDERR_FILENO, "\n", 1) < 0) return;
}

static void name_buffer(struct text *text, const struct buffer *buffer)
{
    if (buffer->holds_pointers) text_put(text, "the pointer array of ");
    text_add_name(text, &watched->watched_plan->call.routine->parameters[buffer->owner]);
}

static void explain_in_operand(int index, const char *address)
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
    print_line(text.chars);
    put_before_device_fault(text.chars);
}

static void explain_address(const void *address)
{
    for (int i = 0; watched->watched_plan && i < watched->watched_plan->buffer_count; i++) {
        const struct reservation *pages = &watched->lanes->memory.apart[i].reservation;
        if ((uintptr_t)address - (uintptr_t)pages->buffer < pages->bytes)
            explain_in_operand(i, address);
    }
    const char *cause = is_below_small_stack(address) ? "overflowed a small stack"
                        : is_in_guarded_heap(address) ? explain_heap_fault(address)
                                                      : NULL;
    if (!cause) return;
    note_crash_cause(cause);
    print_line(cause);
}

/* When this handler returns, the access faults again, and the earlier handler has its turn. */
static void explain_fault(int number, siginfo_t *fault, void *context)
{
    (void)context;
    sigaction(number, &earlier_handler, NULL);
    is_installed = false;
    /* A signal that was sent does not come again by itself. */
    if (fault->si_code <= 0)
        raise(number);
    else
        explain_address(fault->si_addr);
}

void explain_faults(struct trial *trial, const struct plan *plan)
{
    watched = trial;
    trial->watched_plan = plan;
    if (is_installed || !plan) return;
    is_installed = true;
    sigaction(
        SIGSEGV,
        &(struct sigaction){.sa_sigaction = explain_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK},
        &earlier_handler);
}
