/* The driver in handles.h, and a library for it that is called as CLBlast is: each operand is a
 * buffer and an offset in elements, and the addresses of a queue and of an event come last.
 * HANDLES_FAULT names a fault to plant. */
#include "handles.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wmissing-prototypes"

enum { MAX_BUFFERS = 256, MAX_EVENTS = 4 };
enum { SUCCESS, NULL_BUFFER, BAD_QUEUE, TOO_MANY_EVENTS };

/* A handle is the index into this array. It faults if it is taken for an address. */
static struct {
    char *memory;
    size_t bytes;
} buffers[MAX_BUFFERS];
static int the_queue, live_events;

/* Ends the process if the handle is invalid, or if the range leaves the buffer. */
static void *range_of(handles_buffer buffer, size_t offset, size_t bytes)
{
    const uintptr_t index = (uintptr_t)buffer;
    if (index >= MAX_BUFFERS || !buffers[index].memory || offset > buffers[index].bytes ||
        bytes > buffers[index].bytes - offset)
        abort();
    return buffers[index].memory + offset;
}

void *handles_create_queue(void)
{
    return &the_queue;
}

handles_buffer handles_allocate(size_t bytes)
{
    for (uintptr_t index = 1; index < MAX_BUFFERS; index++) {
        if (buffers[index].memory) continue;
        buffers[index].memory = malloc(bytes);
        buffers[index].bytes = bytes;
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        return buffers[index].memory ? (handles_buffer)index : NULL;
    }
    return NULL;
}

void handles_release(handles_buffer buffer)
{
    free(range_of(buffer, 0, 0));
    buffers[(uintptr_t)buffer].memory = NULL;
}

void handles_write(handles_buffer to, size_t offset, const void *from, size_t bytes)
{
    memcpy(range_of(to, offset, bytes), from, bytes);
}

void handles_read(void *to, handles_buffer from, size_t offset, size_t bytes)
{
    memcpy(to, range_of(from, offset, bytes), bytes);
}

void handles_release_event(void *event)
{
    if (event != &live_events || --live_events < 0) abort();
}

static bool has_fault(const char *name)
{
    const char *fault = getenv("HANDLES_FAULT");
    return fault && !strcmp(fault, name);
}

/* There are so few events that a caller who never releases them soon gets an error. */
static int enqueue(void *const *queue, void **event)
{
    if (*queue != &the_queue) return BAD_QUEUE;
    if (live_events == MAX_EVENTS) return TOO_MANY_EVENTS;
    live_events++;
    *event = &live_events;
    return SUCCESS;
}

static void *element(handles_buffer buffer, size_t offset, int index, size_t bytes)
{
    return range_of(buffer, (offset + index) * bytes, bytes);
}

int handles_daxpy(int n, double alpha, handles_buffer x, size_t x_offset, int incx,
                  handles_buffer y, size_t y_offset, int incy, void **queue, void **event)
{
    if (!x || !y) return NULL_BUFFER;
    if (has_fault("ignores-offset")) x_offset = 0;
    if (has_fault("overruns")) *(double *)element(y, y_offset, n * incy, sizeof alpha) = 0;
    for (int i = 0; i < n; i++)
        *(double *)element(y, y_offset, i * incy, sizeof alpha) +=
            alpha * *(double *)element(x, x_offset, i * incx, sizeof alpha);
    return enqueue(queue, event);
}

/* A device without arrays of pointers must never get this far. */
int handles_daxpy_batched(void)
{
    abort();
}

int handles_sscal(int n, float alpha, handles_buffer x, size_t x_offset, int incx, void **queue,
                  void **event)
{
    for (int i = 0; i < n; i++)
        *(float *)element(x, x_offset, i * incx, sizeof alpha) *= alpha;
    return enqueue(queue, event);
}

/* The result comes first and lies on the device, as in CLBlast. */
int handles_ddot(int n, handles_buffer result, size_t result_offset, handles_buffer x,
                 size_t x_offset, int incx, handles_buffer y, size_t y_offset, int incy,
                 void **queue, void **event)
{
    double sum = 0;
    for (int i = 0; i < n; i++)
        sum += *(double *)element(x, x_offset, i * incx, sizeof sum) *
               *(double *)element(y, y_offset, i * incy, sizeof sum);
    handles_write(result, result_offset * sizeof sum, &sum, sizeof sum);
    return enqueue(queue, event);
}
