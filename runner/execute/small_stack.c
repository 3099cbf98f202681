/* Runs a function on a thread whose stack has a given size. */
#include "internal.h"

#include <pthread.h>
#include <sys/mman.h>

/* A thread usually has one guard page, which a large frame would jump over. */
enum { FENCE_BYTES = 64 << 20, SIGNAL_STACK_BYTES = 256 << 10 };
/* The runner's own frames and thread-local data come on top, so that the library has all of what
 * the case names. */
#ifdef BLASSAY_SANITIZE
enum { OWN_BYTES = 128 << 10 };
#else
enum { OWN_BYTES = 32 << 10 };
#endif

/* The memory holds the stack for signal handlers, the fence and the thread's stack. */
static char *memory;

bool is_below_small_stack(const void *address)
{
    return memory && (uintptr_t)address - (uintptr_t)(memory + SIGNAL_STACK_BYTES) < FENCE_BYTES;
}

struct errand {
    void (*body)(void *context);
    void *context;
};

static void *run_errand(void *argument)
{
    const struct errand *errand = argument;
    stack_t earlier;
    sigaltstack(&(stack_t){.ss_sp = memory, .ss_size = SIGNAL_STACK_BYTES}, &earlier);
    errand->body(errand->context);
    sigaltstack(&earlier, NULL);
    return NULL;
}

void run_on_small_stack(size_t bytes, void (*body)(void *context), void *context)
{
    const size_t stack_bytes = bytes + OWN_BYTES,
                 all_bytes = SIGNAL_STACK_BYTES + FENCE_BYTES + stack_bytes;
    memory = mmap(NULL, all_bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
    if (memory == MAP_FAILED) fatal("out of memory");
    char *stack = memory + SIGNAL_STACK_BYTES + FENCE_BYTES;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_t thread;
    if (mprotect(memory, SIGNAL_STACK_BYTES, PROT_READ | PROT_WRITE) ||
        mprotect(stack, stack_bytes, PROT_READ | PROT_WRITE) ||
        pthread_attr_setstack(&attributes, stack, stack_bytes) ||
        pthread_create(&thread, &attributes, run_errand, &(struct errand){body, context}) ||
        pthread_join(thread, NULL))
        fatal("cannot start a thread");
    pthread_attr_destroy(&attributes);
    munmap(memory, all_bytes);
    memory = NULL;
}
