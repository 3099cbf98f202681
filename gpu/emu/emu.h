/* The emulated device as a host program sees it: memory, streams and graphs. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* The name is CUDA's, so that one public header serves both builds of a library. */
struct CUstream_st;

/* Device memory: 256-byte aligned, and a fault when host code touches it. Null if none is left. */
void *emu_alloc(size_t bytes);
/* Runs everything that is queued first, as cudaFree does. */
void emu_free(void *memory);

/* Addresses that always fault until they are backed, in whole pages of the host. A backed page
 * costs nothing until it is touched. */
void *emu_reserve(size_t bytes);
bool emu_back(void *address, size_t bytes);
void emu_unreserve(void *address, size_t bytes);

/* A stream runs its work only when it is waited for, and never waits for another one, so work
 * put on the wrong stream shows. Null is the default stream. */
struct CUstream_st *emu_stream_create(void);
void emu_stream_destroy(struct CUstream_st *stream);
void emu_stream_wait(struct CUstream_st *stream);
void emu_device_wait(void);

/* Between these, the stream's work goes into a graph. As in CUDA's global mode, allocating, freeing
 * or waiting for that stream spoils the capture, which then ends with null and the cause. */
struct emu_graph;
void emu_capture_begin(struct CUstream_st *stream);
struct emu_graph *emu_capture_end(struct CUstream_st *stream, const char **cause);
void emu_graph_launch(const struct emu_graph *graph, struct CUstream_st *stream);
void emu_graph_destroy(struct emu_graph *graph);

/* Queue a copy in any direction, or a fill. Host memory must stay valid until the wait. */
void emu_copy(void *to, const void *from, size_t bytes, struct CUstream_st *stream);
void emu_fill(void *to, int byte, size_t bytes, struct CUstream_st *stream);

/* A fault in a kernel is printed and ends the process. Just before, this function is told its kind,
 * its source line, which may be null, and its lines of detail. */
void emu_on_fault(void (*note)(const char *kind, const char *site, const char *details));

/* A shuffled order goes on from launch to launch, so that a repeated call meets another order. This
 * starts it again, from its seed and this number. */
void emu_restart_order(uint64_t number);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
