// The runtime's streams, events and graphs. To ask whether work is done is to run it.
#include "runtime.hpp"

#include <chrono>

using namespace emu;
using Clock = std::chrono::steady_clock;

struct CUevent_st {
    bool is_timed;
    Mark mark;
    std::shared_ptr<Clock::time_point> time;
};

cudaError_t cudaStreamCreate(cudaStream_t *stream)
{
    return cudaStreamCreateWithFlags(stream, cudaStreamDefault);
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned flags)
{
    if (!stream || flags > cudaStreamNonBlocking) return noted(cudaErrorInvalidValue);
    *stream = flags ? emu_stream_create() : create_blocking_stream();
    return cudaSuccess;
}

cudaError_t cudaStreamCreateWithPriority(cudaStream_t *stream, unsigned flags, int)
{
    return cudaStreamCreateWithFlags(stream, flags);
}

cudaError_t cudaStreamDestroy(cudaStream_t stream)
{
    if (is_built_in(stream)) return noted(cudaErrorInvalidResourceHandle);
    emu_stream_destroy(stream);
    return cudaSuccess;
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream)
{
    emu_stream_wait(stream);
    return noted(is_capturing(stream) ? cudaErrorStreamCaptureUnsupported : cudaSuccess);
}

cudaError_t cudaStreamQuery(cudaStream_t stream)
{
    return cudaStreamSynchronize(stream);
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned)
{
    if (!event) return noted(cudaErrorInvalidResourceHandle);
    order_after(stream, event->mark);
    return cudaSuccess;
}

cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void *data)
{
    if (!function) return noted(cudaErrorInvalidValue);
    enqueue(stream, [=] { function(data); });
    return cudaSuccess;
}

cudaError_t cudaEventCreate(cudaEvent_t *event)
{
    return cudaEventCreateWithFlags(event, cudaEventDefault);
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned flags)
{
    if (!event) return noted(cudaErrorInvalidValue);
    *event = new CUevent_st{!(flags & cudaEventDisableTiming), {}, {}};
    return cudaSuccess;
}

cudaError_t cudaEventDestroy(cudaEvent_t event)
{
    if (!event) return noted(cudaErrorInvalidResourceHandle);
    delete event;
    return cudaSuccess;
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream)
{
    if (!event) return noted(cudaErrorInvalidResourceHandle);
    const std::lock_guard lock(device_mutex);
    event->time = std::make_shared<Clock::time_point>();
    enqueue(stream, [time = event->time] { *time = Clock::now(); });
    event->mark = mark(stream);
    return cudaSuccess;
}

cudaError_t cudaEventSynchronize(cudaEvent_t event)
{
    if (!event) return noted(cudaErrorInvalidResourceHandle);
    wait_for(event->mark);
    return cudaSuccess;
}

cudaError_t cudaEventQuery(cudaEvent_t event)
{
    return cudaEventSynchronize(event);
}

cudaError_t cudaEventElapsedTime(float *milliseconds, cudaEvent_t start, cudaEvent_t end)
{
    if (!milliseconds) return noted(cudaErrorInvalidValue);
    for (CUevent_st *event : {start, end}) {
        if (!event || !event->is_timed || !event->time)
            return noted(cudaErrorInvalidResourceHandle);
        wait_for(event->mark);
    }
    *milliseconds = std::chrono::duration<float, std::milli>(*end->time - *start->time).count();
    return cudaSuccess;
}

cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode)
{
    if (is_built_in(stream) && stream != cudaStreamPerThread) // NOLINT(performance-no-int-to-ptr)
        return noted(cudaErrorStreamCaptureUnsupported);
    if (is_capturing(stream)) return noted(cudaErrorIllegalState);
    emu_capture_begin(stream);
    return cudaSuccess;
}

cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t *graph)
{
    if (!graph) return noted(cudaErrorInvalidValue);
    if (!is_capturing(stream)) return noted(cudaErrorIllegalState);
    const char *cause = nullptr;
    *graph = reinterpret_cast<cudaGraph_t>(emu_capture_end(stream, &cause));
    return noted(cause ? cudaErrorStreamCaptureInvalidated : cudaSuccess);
}

cudaError_t cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus *status)
{
    if (!status) return noted(cudaErrorInvalidValue);
    *status = is_capturing(stream) ? cudaStreamCaptureStatusActive : cudaStreamCaptureStatusNone;
    return cudaSuccess;
}

cudaError_t cudaGraphInstantiate(cudaGraphExec_t *executable, cudaGraph_t graph, unsigned long long)
{
    if (!executable || !graph) return noted(cudaErrorInvalidValue);
    *executable = reinterpret_cast<cudaGraphExec_t>(copy_of(reinterpret_cast<emu_graph *>(graph)));
    return cudaSuccess;
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t executable, cudaStream_t stream)
{
    if (!executable) return noted(cudaErrorInvalidValue);
    emu_graph_launch(reinterpret_cast<emu_graph *>(executable), stream);
    return cudaSuccess;
}

cudaError_t cudaGraphExecDestroy(cudaGraphExec_t executable)
{
    return cudaGraphDestroy(reinterpret_cast<cudaGraph_t>(executable));
}

cudaError_t cudaGraphDestroy(cudaGraph_t graph)
{
    if (!graph) return noted(cudaErrorInvalidValue);
    emu_graph_destroy(reinterpret_cast<emu_graph *>(graph));
    return cudaSuccess;
}
