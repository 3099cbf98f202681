// The runtime's errors. A fault in a kernel is none of them, because it ends the process.
#include "runtime.hpp"

#include <utility>

namespace
{

thread_local cudaError_t last_error;

struct Words {
    cudaError_t error;
    const char *name, *meaning;
};

#define WORDS(error, meaning)                                                                      \
    {                                                                                              \
        error, #error, meaning                                                                     \
    }
constexpr Words table[] = {
    WORDS(cudaSuccess, "no error"),
    WORDS(cudaErrorInvalidValue, "invalid argument"),
    WORDS(cudaErrorMemoryAllocation, "out of memory"),
    WORDS(cudaErrorInvalidConfiguration, "invalid configuration argument"),
    WORDS(cudaErrorInvalidPitchValue, "invalid pitch argument"),
    WORDS(cudaErrorInvalidSymbol, "invalid device symbol"),
    WORDS(cudaErrorInvalidMemcpyDirection, "invalid direction of a copy"),
    WORDS(cudaErrorInvalidDeviceFunction, "invalid device function"),
    WORDS(cudaErrorInvalidDevice, "invalid device ordinal"),
    WORDS(cudaErrorInvalidResourceHandle, "invalid resource handle"),
    WORDS(cudaErrorIllegalState, "the stream is in the wrong state"),
    WORDS(cudaErrorHostMemoryAlreadyRegistered, "the memory is registered already"),
    WORDS(cudaErrorHostMemoryNotRegistered, "the memory is not registered"),
    WORDS(cudaErrorStreamCaptureUnsupported, "not allowed in a capture, or for this stream"),
    WORDS(cudaErrorStreamCaptureInvalidated, "an earlier call spoilt the capture"),
    WORDS(cudaErrorUnknown, "unknown error"),
};

const Words &words_for(cudaError_t error)
{
    for (const Words &words : table) {
        if (words.error == error) return words;
    }
    return words_for(cudaErrorUnknown);
}

} // namespace

cudaError_t emu::noted(cudaError_t error)
{
    if (error) last_error = error;
    return error;
}

cudaError_t cudaGetLastError()
{
    return std::exchange(last_error, cudaSuccess);
}

cudaError_t cudaPeekAtLastError()
{
    return last_error;
}

const char *cudaGetErrorName(cudaError_t error)
{
    return words_for(error).name;
}

const char *cudaGetErrorString(cudaError_t error)
{
    return words_for(error).meaning;
}
