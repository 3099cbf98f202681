/* Address ranges that are backed in part. On a GPU, mapping a page costs more than a small case
 * does, so a reservation is kept for the next operand of the same shape. */
#include "internal.h"

#include <string.h>

static const size_t max_spare_bytes = (size_t)256 << 20;

static void trim_to(struct spares *spares, size_t room, const struct device *device)
{
    int kept = 0;
    for (int i = 0; i < spares->count; i++) {
        if (spares->all[i].backed_bytes >= room) {
            device->unreserve(spares->all[i].buffer, spares->all[i].bytes);
            continue;
        }
        room -= spares->all[i].backed_bytes;
        spares->all[kept++] = spares->all[i];
    }
    spares->count = kept;
}

void trim_reservations(struct spares *spares, const struct device *device)
{
    trim_to(spares, max_spare_bytes + 1, device);
}

void free_reservations(struct spares *spares, const struct device *device)
{
    trim_to(spares, 0, device);
}

void return_reservation(struct spares *spares, struct reservation reservation,
                        const struct device *device)
{
    if (device->backs_lazily) {
        device->unreserve(reservation.buffer, reservation.bytes);
        return;
    }
    if (spares->count == MAX_SPARES) {
        spares->count--;
        device->unreserve(spares->all[spares->count].buffer, spares->all[spares->count].bytes);
    }
    memmove(spares->all + 1, spares->all, spares->count++ * sizeof *spares->all);
    spares->all[0] = reservation;
}

struct reservation obtain_reservation(struct spares *spares, size_t bytes,
                                      const struct piece *backed, int count,
                                      const struct device *device)
{
    struct reservation wanted = {.bytes = bytes, .shape = scramble(bytes)};
    for (int i = 0; i < count; i++) {
        wanted.backed_bytes += backed[i].to - backed[i].from;
        wanted.shape = scramble(scramble(wanted.shape + backed[i].from) + backed[i].to);
    }
    for (int i = 0; i < spares->count; i++) {
        if (spares->all[i].shape != wanted.shape) continue;
        wanted = spares->all[i];
        memmove(spares->all + i, spares->all + i + 1, (--spares->count - i) * sizeof *spares->all);
        return wanted;
    }
    trim_reservations(spares, device);
    wanted.buffer = device->reserve(bytes);
    for (int i = 0; wanted.buffer && i < count; i++) {
        /* A library may count on an operand being all there. cuBLAS's trmv does. */
        const size_t gap = i + 1 < count ? backed[i + 1].from - backed[i].to : 0;
        if (device->back((struct location){wanted.buffer, backed[i].from},
                         backed[i].to - backed[i].from) &&
            (!gap || device->fill_gap(device, (struct location){wanted.buffer, backed[i].to}, gap)))
            continue;
        device->unreserve(wanted.buffer, bytes);
        wanted.buffer = NULL;
    }
    return wanted.buffer ? wanted : (struct reservation){0};
}
