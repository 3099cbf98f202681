/* Times the call that was checked last, or a copy. */
#include "internal.h"

#include <string.h>

/* This is far more than any cache holds. */
static const size_t copy_bytes = (size_t)1 << 30;

/* The buffers that a call changes and that it, or another step of its chain, reads. */
static wide_set overwritten_inputs(struct placed_call call)
{
    wide_set read = 0, written = 0;
    for (int i = 0; i < call.plan->call.routine->parameter_count; i++) {
        const struct operand *operand = &call.plan->operands[i];
        if (operand->buffer < 0) continue;
        if (operand->read || (call.names && call.names[i])) read |= WIDE_BIT(operand->buffer);
        if (operand->written) written |= WIDE_BIT(operand->buffer);
    }
    return read & written;
}

static wide_set all_buffers(struct placed_call call)
{
    wide_set buffers = 0;
    for (int i = 0; i < call.plan->call.routine->parameter_count; i++) {
        const struct operand *operand = &call.plan->operands[i];
        if (operand->buffer >= 0) buffers |= WIDE_BIT(operand->buffer);
        if (operand->buffer >= 0 && operand->pointer_buffer >= 0)
            buffers |= WIDE_BIT(operand->pointer_buffer);
    }
    return buffers;
}

/* A run of bytes of a buffer. `offset` is its place among the trial's originals. */
struct input {
    struct location place;
    const char *original;
    size_t bytes, offset;
    bool on_host;
};

/* Returns the bytes of all. The steps go backwards, so the first to change a buffer comes last. */
static size_t visit_buffers(const struct trial *trial, wide_set (*choose)(struct placed_call call),
                            void (*visit)(const struct trial *trial, struct input input))
{
    size_t offset = 0;
    for (int step = (int)max64(trial->step_count, 1); step-- > 0;) {
        const struct placed_call call =
            trial->step_count ? step_of_chain(trial, step)
                              : (struct placed_call){&trial->plan, &trial->lanes->memory};
        for (wide_set rest = choose(call); rest; rest &= rest - 1) {
            const struct buffer *buffer = &call.plan->buffers[first_member(rest)];
            const struct location start = call.memory->locations[first_member(rest)];
            for (int i = 0; i < buffer->piece_count; i++) {
                const struct piece piece =
                    within(call.plan->pieces[buffer->first_piece + i],
                           (struct piece){buffer->start, buffer->start + buffer->bytes});
                const struct input input = {moved_by(start, (int64_t)(piece.from - buffer->start)),
                                            call.memory->images.before + piece.from,
                                            piece.to - piece.from, offset, buffer->on_host};
                if (visit && input.bytes) visit(trial, input);
                offset += round_up(input.bytes, PIECE_ALIGNMENT);
            }
        }
    }
    return offset;
}

static void save_input(const struct trial *trial, struct input input)
{
    const struct device *device = &trial->lanes->subject.device;
    device->copy_in(device, (struct location){trial->originals.buffer, input.offset},
                    input.original, input.bytes);
}

static void restore_input(const struct trial *trial, struct input input)
{
    const struct device *device = &trial->lanes->subject.device;
    if (input.on_host)
        memcpy(pointer_to(input.place), input.original, input.bytes);
    else if (trial->originals.buffer)
        device->copy_within(device, input.place,
                            (struct location){trial->originals.buffer, input.offset}, input.bytes);
    else
        device->copy_in(device, input.place, input.original, input.bytes);
}

static void evict_operand(const struct trial *trial, struct input input)
{
    trial->lanes->subject.device.evict(input.place, input.bytes);
}

/* A copy from the host takes many times as long as the call, so the originals stay on the device
 * if there is room. */
static void save_inputs(struct trial *trial)
{
    const struct device *device = &trial->lanes->subject.device;
    if (device->kind->is_host || trial->originals.is_current) return;
    const size_t bytes = visit_buffers(trial, overwritten_inputs, NULL);
    if (bytes > trial->originals.capacity) {
        if (trial->originals.buffer) device->release(trial->originals.buffer);
        trial->originals.buffer = device->allocate(bytes);
        trial->originals.capacity = trial->originals.buffer ? bytes : 0;
    }
    if (trial->originals.buffer) visit_buffers(trial, overwritten_inputs, save_input);
    trial->originals.is_current = true;
}

void time_calls(struct trial *trial, const struct request *request)
{
    struct lane *lane = trial->lanes;
    struct result *result = trial->result;
    const struct device *device = &lane->subject.device;
    void *memory = NULL;
    if (request->task == TASK_TIME_COPY) {
        memory = device->allocate(2 * copy_bytes);
        if (!memory) fatal("no room to time a copy of 1 GiB");
        /* The data are random, because constant data draw less power and so move faster. */
        uint64_t *noise = keep(copy_bytes / 64);
        for (size_t i = 0; i < copy_bytes / 64 / sizeof *noise; i++)
            noise[i] = scramble(i);
        for (size_t i = 0; i < 128; i++)
            device->copy_in(device, (struct location){memory, i * (copy_bytes / 64)}, noise,
                            copy_bytes / 64);
        result->bytes = 2 * (double)copy_bytes;
    } else {
        save_inputs(trial);
    }
    allow_time(trial, STAGE_REPEATED_CALL,
               (memory              ? result->bytes
                : trial->step_count ? work_of_chain(trial)
                                    : work_of(&trial->plan)) *
                   (request->calls + 1));
    /* The timing of a call that warms up is overwritten. */
    for (int i = request->task == TASK_TIME_COLD ? 0 : -1; i < request->calls; i++) {
        /* A routine that works in place would drift to zero, infinity or NaN. */
        if (!memory) visit_buffers(trial, overwritten_inputs, restore_input);
        if (!memory && device->evict) visit_buffers(trial, all_buffers, evict_operand);
        device->start_timing(i < 0 ? 0 : i);
        if (memory)
            device->copy_within(device, (struct location){memory, copy_bytes},
                                (struct location){memory}, copy_bytes);
        else if (trial->step_count)
            call_chain(trial);
        else
            call_routine(&lane->subject, trial->function, &trial->plan, &lane->memory);
        device->stop_timing(i < 0 ? 0 : i);
    }
    if (!finish_work(trial)) return;
    for (int i = 0; i < request->calls; i++)
        result->seconds[i] = device->seconds_of(i);
    if (memory) device->release(memory);
}
