/* The order in which the emulated device runs blocks and threads. */
#include "internal.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SHUFFLED "shuffled:"

bool is_shuffled(const char *order)
{
    return order && !strncmp(order, SHUFFLED, strlen(SHUFFLED));
}

const char *read_thread_order(const char *source, const char *text)
{
    if (!strcmp(text, "forward") || !strcmp(text, "reverse")) return text;
    if (is_shuffled(text)) {
        const char *digits = text + strlen(SHUFFLED);
        char *end;
        errno = 0;
        const uint64_t seed = strtoull(digits, &end, 10);
        if (isdigit((unsigned char)*digits) && !*end && !errno)
            return keep_text(SHUFFLED "%" PRIu64, seed);
    }
    fatal("%s takes forward, reverse or shuffled:SEED, where SEED is a whole number, not '%.80s'",
          source, text);
}

const char *thread_order_of(const struct settings *settings, const struct target *target,
                            const struct device_kind *device)
{
    if (!device->has_thread_orders) return NULL;
    if (settings->thread_order) return settings->thread_order;
    const char *text = getenv(ORDER_VARIABLE);
    for (size_t i = 0; i < target->environment_count; i++) {
        if (!strcmp(target->environment[i].name, ORDER_VARIABLE))
            text = target->environment[i].value;
    }
    return text && *text ? read_thread_order(ORDER_VARIABLE, text) : NULL;
}

void apply_thread_order(const struct settings *settings, const struct device_kind *device)
{
    const char *order = thread_order_of(settings, settings->target, device);
    if (order)
        setenv(ORDER_VARIABLE, order, 1);
    else if (settings->thread_order)
        fatal(
            "--thread-order applies only to the emulated device, and this run has the %s device%s",
            device->name, stand_in_for(device) ? "; add --device emulated" : "");
}
