/* An OpenCL library that is called as CLBlast is. It computes on the host, so that no kernel has to
 * be compiled. OPENCL_FAULT names a fault to plant. */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#pragma GCC diagnostic ignored "-Wmissing-prototypes"

enum { NULL_BUFFER = 1, EVENT_NOT_RELEASED };

static bool has_fault(const char *name)
{
    const char *fault = getenv("OPENCL_FAULT");
    return fault && !strcmp(fault, name);
}

static float get(cl_command_queue queue, cl_mem buffer, size_t index)
{
    float value;
    if (clEnqueueReadBuffer(queue, buffer, CL_TRUE, index * sizeof value, sizeof value, &value, 0,
                            NULL, NULL))
        abort();
    return value;
}

static void put(cl_command_queue queue, cl_mem buffer, size_t index, const void *four_bytes)
{
    if (clEnqueueWriteBuffer(queue, buffer, CL_TRUE, index * 4, 4, four_bytes, 0, NULL, NULL))
        abort();
}

/* Hands back an event, and checks that the caller has released the last one. No command uses a user
 * event, so the driver holds no reference of its own. */
static int finish(cl_command_queue queue, cl_event *event)
{
    static cl_event last;
    cl_uint references = 1;
    if (last) {
        clGetEventInfo(last, CL_EVENT_REFERENCE_COUNT, sizeof references, &references, NULL);
        clReleaseEvent(last);
    }
    cl_context context;
    clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &context, NULL);
    *event = last = clCreateUserEvent(context, NULL);
    clSetUserEventStatus(last, CL_COMPLETE);
    clRetainEvent(last);
    return references == 1 ? CL_SUCCESS : EVENT_NOT_RELEASED;
}

/* This fault spares the two plain calls of a case, in which it would show only by chance. */
static cl_command_queue queue_to_use(cl_command_queue given)
{
    static cl_command_queue own;
    static int calls;
    if (!has_fault("own-queue") || ++calls <= 2) return given;
    cl_context context;
    cl_device_id device;
    clGetCommandQueueInfo(given, CL_QUEUE_CONTEXT, sizeof(cl_context), &context, NULL);
    clGetCommandQueueInfo(given, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL);
    if (!own) own = clCreateCommandQueue(context, device, 0, NULL);
    return own;
}

/* The caller of vfork stands in the state D, as if it waited for a disk, and uses no CPU. */
static void *compile(void *unused)
{
    /* NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork, clang-analyzer-unix.Vfork) */
    if (!vfork()) _exit((int)sleep(3));
    /* NOLINTEND(clang-analyzer-security.insecureAPI.vfork, clang-analyzer-unix.Vfork) */
    return unused;
}

/* A driver compiles on a thread of its own, while the caller sleeps. */
static void compile_once(void)
{
    static pthread_t thread;
    if (!thread && !pthread_create(&thread, NULL, compile, NULL)) pthread_join(thread, NULL);
}

static void axpy(size_t n, float alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
                 size_t y_offset, size_t incy, cl_command_queue queue)
{
    if (has_fault("compiles-on-a-busy-machine")) compile_once();
    if (has_fault("ignores-offset")) x_offset = 0;
    if (has_fault("wrong-at-offset-0") && !y_offset) alpha = -alpha;
    if (has_fault("overruns")) put(queue, y, y_offset + n * incy, &alpha);
    if (has_fault("underruns") && y_offset) put(queue, y, y_offset - 1, &alpha);
    for (size_t i = 0; i < n; i++) {
        const float sum =
            get(queue, y, y_offset + i * incy) + alpha * get(queue, x, x_offset + i * incx);
        put(queue, y, y_offset + i * incy, &sum);
    }
}

int mock_saxpy(size_t n, float alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
               size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (!x || !y) return NULL_BUFFER;
    axpy(n, alpha, x, x_offset, incx, y, y_offset, incy, queue_to_use(*queue));
    return finish(*queue, event);
}

int mock_saxpy_batched(size_t n, const float *alphas, cl_mem x, const size_t *x_offsets,
                       size_t incx, cl_mem y, const size_t *y_offsets, size_t incy, size_t count,
                       cl_command_queue *queue, cl_event *event)
{
    for (size_t i = 0; i < count; i++)
        axpy(n, alphas[i], x, x_offsets[has_fault("first-item") ? 0 : i], incx, y, y_offsets[i],
             incy, *queue);
    return finish(*queue, event);
}

/* The result comes first, lies on the device and counts from 0. */
int mock_ismax(size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset,
               size_t incx, cl_command_queue *queue, cl_event *event)
{
    cl_uint best = 0;
    for (cl_uint i = 1; i < n; i++) {
        const float own = get(*queue, x, x_offset + i * incx),
                    largest = get(*queue, x, x_offset + best * incx);
        if (own > largest || (own == largest && has_fault("last-of-equals"))) best = i;
    }
    best += has_fault("counts-from-1");
    put(*queue, result, result_offset, &best);
    return finish(*queue, event);
}

/* A device that lacks their precision must never get this far. */
int mock_daxpy(void)
{
    abort();
}

int mock_hgemm_ex(void)
{
    abort();
}
