/* Names the cause of a fault in the library's own memory: its heap blocks and its stack. */
#include "internal.h"

#include <string.h>
#include <unistd.h>

static struct sigaction earlier_handler;
static volatile sig_atomic_t is_installed;

/* When this handler returns, the access faults again, and the earlier handler has its turn. */
static void explain_own_fault(int number, siginfo_t *fault, void *context)
{
    (void)context;
    sigaction(number, &earlier_handler, NULL);
    is_installed = false;
    /* A signal that was sent does not come again by itself. */
    if (fault->si_code <= 0) {
        raise(number);
        return;
    }
    const char *cause = is_below_small_stack(fault->si_addr) ? "overflowed a small stack"
                        : is_in_guarded_heap(fault->si_addr) ? explain_heap_fault(fault->si_addr)
                                                             : NULL;
    if (!cause) return;
    note_crash_cause(cause);
    if (write(STDERR_FILENO, cause, strlen(cause)) < 0 || write(STDERR_FILENO, "\n", 1) < 0) return;
}

void explain_own_faults(void)
{
    if (is_installed) return;
    is_installed = true;
    sigaction(
        SIGSEGV,
        &(struct sigaction){.sa_sigaction = explain_own_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK},
        &earlier_handler);
}
