/* The option that names the targets against which the main one is timed. */
#include "commands.h"

#include "runner/bench/bench.h"

static void take_peer(const struct flag *flag, char *value)
{
    if (asked.peer_count == MAX_CONTENDERS - 1)
        fatal("--%s may be given at most %d times", flag->name, MAX_CONTENDERS - 1);
    APPEND(asked.peers, asked.peer_count, value);
}

const struct flag peer_flags[] = {{"against", "NAME|FILE", "a target to compare with", take_peer},
                                  {0}};

int open_contenders(struct settings *contenders)
{
    static const struct target *peers[MAX_CONTENDERS - 1];
    contenders[0] = asked.settings;
    for (size_t i = 0; i < asked.peer_count; i++) {
        if (!peers[i]) peers[i] = read_target(asked.peers[i], NULL);
        contenders[i + 1] = asked.settings;
        contenders[i + 1].target = peers[i];
        contenders[i + 1].device = NULL;
    }
    return 1 + (int)asked.peer_count;
}
