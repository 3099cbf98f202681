// Emulated streams: queues of work that run when the host waits for them, and graphs.
#include "internal.hpp"

#include <cstring>
#include <deque>
#include <set>
#include <utility>

using namespace emu;

struct emu_graph {
    std::vector<std::function<void()>> work;
};

struct emu::Queue {
    std::deque<std::function<void()>> work;
    uint64_t started = 0;
};

// Streams that wait for a captured event share its capture, which keeps their work in one order.
struct emu::Capture {
    emu_graph graph;
    const char *spoilt_by = nullptr;
};

struct CUstream_st {
    bool is_blocking = false;
    std::shared_ptr<Queue> queue = std::make_shared<Queue>();
    std::shared_ptr<Capture> capture;
};

std::recursive_mutex emu::device_mutex;

namespace
{

CUstream_st default_stream;
std::set<CUstream_st *> streams{&default_stream};

// CUDA's names for these two are cudaStreamLegacy and cudaStreamPerThread.
constexpr uintptr_t legacy_stream = 1, stream_of_thread = 2;

CUstream_st &resolve(CUstream_st *stream)
{
    if (uintptr_t(stream) <= legacy_stream) return default_stream;
    if (uintptr_t(stream) == stream_of_thread) {
        static thread_local CUstream_st *own = create_blocking_stream();
        return *own;
    }
    if (!streams.count(stream)) stop("use of a stream that does not exist");
    return *stream;
}

void spoil(const std::shared_ptr<Capture> &capture, const char *cause)
{
    if (capture && !capture->spoilt_by) capture->spoilt_by = cause;
}

Mark end_of(const CUstream_st &stream)
{
    return {stream.queue, stream.queue->started + stream.queue->work.size(), stream.capture};
}

bool is_done(const Mark &mark)
{
    return !mark.queue || mark.queue->started >= mark.position;
}

void run_up_to(const Mark &mark)
{
    while (!is_done(mark)) {
        const std::function<void()> work = std::move(mark.queue->work.front());
        mark.queue->work.pop_front();
        mark.queue->started++;
        work();
    }
}

void queue_wait(CUstream_st &stream, const Mark &mark)
{
    if (!is_done(mark)) stream.queue->work.emplace_back([mark] { run_up_to(mark); });
}

void order_with_default_stream(CUstream_st &stream)
{
    if (stream.is_blocking) queue_wait(stream, end_of(default_stream));
    if (&stream != &default_stream) return;
    for (const CUstream_st *other : streams) {
        if (!other->is_blocking) continue;
        spoil(other->capture, "the default stream was used");
        queue_wait(stream, end_of(*other));
    }
}

} // namespace

bool emu::is_built_in(const CUstream_st *stream)
{
    return uintptr_t(stream) <= stream_of_thread;
}

void emu::enqueue(CUstream_st *stream, std::function<void()> work)
{
    const std::lock_guard lock(device_mutex);
    CUstream_st &resolved = resolve(stream);
    if (resolved.capture) return resolved.capture->graph.work.push_back(std::move(work));
    order_with_default_stream(resolved);
    resolved.queue->work.push_back(std::move(work));
}

Mark emu::mark(CUstream_st *stream)
{
    const std::lock_guard lock(device_mutex);
    CUstream_st &resolved = resolve(stream);
    if (!resolved.capture) order_with_default_stream(resolved);
    return end_of(resolved);
}

void emu::wait_for(const Mark &mark)
{
    const std::lock_guard lock(device_mutex);
    spoil(mark.capture, "the stream was waited for");
    if (is_done(mark)) return;
    set_memory_accessible(true);
    run_up_to(mark);
    set_memory_accessible(false);
}

void emu::order_after(CUstream_st *stream, const Mark &mark)
{
    const std::lock_guard lock(device_mutex);
    CUstream_st &resolved = resolve(stream);
    for (const CUstream_st *other : streams) {
        if (mark.capture && other->capture == mark.capture) resolved.capture = mark.capture;
    }
    queue_wait(resolved, mark);
}

bool emu::is_capturing(CUstream_st *stream)
{
    const std::lock_guard lock(device_mutex);
    return resolve(stream).capture != nullptr;
}

void emu::spoil_captures(const char *cause)
{
    const std::lock_guard lock(device_mutex);
    for (const CUstream_st *stream : streams)
        spoil(stream->capture, cause);
}

CUstream_st *emu::create_blocking_stream()
{
    const std::lock_guard lock(device_mutex);
    CUstream_st *stream = emu_stream_create();
    stream->is_blocking = true;
    return stream;
}

emu_graph *emu::copy_of(const emu_graph *graph)
{
    return new emu_graph(*graph);
}

void emu_device_wait()
{
    const std::lock_guard lock(device_mutex);
    for (const CUstream_st *stream : streams)
        wait_for(end_of(*stream));
}

CUstream_st *emu_stream_create()
{
    const std::lock_guard lock(device_mutex);
    return *streams.insert(new CUstream_st).first;
}

void emu_stream_destroy(CUstream_st *stream)
{
    const std::lock_guard lock(device_mutex);
    emu_stream_wait(stream);
    streams.erase(stream);
    delete stream;
}

void emu_stream_wait(CUstream_st *stream)
{
    wait_for(mark(stream));
}

void emu_copy(void *to, const void *from, size_t bytes, CUstream_st *stream)
{
    enqueue(stream, [=] { std::memcpy(to, from, bytes); });
}

void emu_fill(void *to, int byte, size_t bytes, CUstream_st *stream)
{
    enqueue(stream, [=] { std::memset(to, byte, bytes); });
}

void emu_capture_begin(CUstream_st *stream)
{
    const std::lock_guard lock(device_mutex);
    resolve(stream).capture = std::make_shared<Capture>();
}

emu_graph *emu_capture_end(CUstream_st *stream, const char **cause)
{
    const std::lock_guard lock(device_mutex);
    const std::shared_ptr<Capture> capture = resolve(stream).capture;
    for (CUstream_st *other : streams) {
        if (other->capture == capture) other->capture = nullptr;
    }
    *cause = capture ? capture->spoilt_by : "the stream is not being captured";
    return *cause ? nullptr : new emu_graph(std::move(capture->graph));
}

void emu_graph_launch(const emu_graph *graph, CUstream_st *stream)
{
    for (const auto &work : graph->work)
        enqueue(stream, work);
}

void emu_graph_destroy(emu_graph *graph)
{
    delete graph;
}
