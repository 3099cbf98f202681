/* The time limits, and how much of its limit a child has used. */
#include "internal.h"

#include <dirent.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { FAMILIAR_SECONDS = 1, HOST_SECONDS = 4, GPU_SECONDS = 60, WORK_PER_SECOND = 10000000 };
enum { FIRST_CALL_FACTOR = 15, MOST_EXTRA_SECONDS = 60 };
/* Opening a GPU takes seconds, however short the limit for a call. */
enum { LEAST_HOST_PATIENCE = 5, LEAST_GPU_PATIENCE = 30 };

static const double seconds_between_looks = 0.1;
/* A longer gap between two looks means that the whole job was suspended. */
static const double longest_gap = 0.5;
/* Time spent waiting for a core or a disk is multiplied by this. It is not the library's fault, but
 * a wait that never ends must still be noticed. */
static const double weight_of_waiting = 0.125;

double call_seconds(double timeout, bool on_host, double work)
{
    if (timeout > 0) return timeout;
    return (on_host ? HOST_SECONDS : GPU_SECONDS) + floor(work / WORK_PER_SECOND);
}

double familiar_call_seconds(double timeout)
{
    return timeout > 0 ? timeout : FAMILIAR_SECONDS;
}

double first_call_seconds(double seconds)
{
    return fmin(seconds * FIRST_CALL_FACTOR, seconds + MOST_EXTRA_SECONDS);
}

double patience_seconds(double timeout, bool on_host)
{
    return fmax(first_call_seconds(call_seconds(timeout, on_host, 0)),
                on_host ? LEAST_HOST_PATIENCE : LEAST_GPU_PATIENCE);
}

static struct thread_status status_of_thread(pid_t process, pid_t thread)
{
    enum { PARENT_FIELD = 4, USER_TIME_FIELD = 14, SYSTEM_TIME_FIELD = 15 };
    char path[64], line[512] = "";
    snprintf(path, sizeof path, "/proc/%d/task/%d/stat", process, thread);
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return (struct thread_status){0};
    const ssize_t length = read(file, line, sizeof line - 1);
    close(file);
    /* The second field is a name in brackets, which may hold any character. */
    char *at = strrchr(line, ')');
    if (!at || at + 3 > line + length) return (struct thread_status){0};
    struct thread_status status = {at[2]};
    at += 3;
    for (int field = PARENT_FIELD; field <= SYSTEM_TIME_FIELD; field++) {
        const long long value = strtoll(at, &at, 10);
        if (field == PARENT_FIELD) status.parent = (pid_t)value;
        if (field >= USER_TIME_FIELD)
            status.seconds += (double)value / (double)sysconf(_SC_CLK_TCK);
    }
    return status;
}

struct thread_status status_of_first_thread(pid_t process)
{
    return status_of_thread(process, process);
}

static bool is_ready(struct thread_status thread)
{
    return thread.state == 'R' || thread.state == 'D';
}

static bool has_ready_thread(pid_t process)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task", process);
    DIR *threads = opendir(path);
    if (!threads) return false;
    bool is_found = false;
    for (const struct dirent *entry; !is_found && (entry = readdir(threads));)
        is_found = is_ready(status_of_thread(process, (pid_t)strtol(entry->d_name, NULL, 10)));
    closedir(threads);
    return is_found;
}

static double cpu_seconds_of(pid_t process)
{
    clockid_t clock;
    struct timespec time;
    if (clock_getcpuclockid(process, &clock) || clock_gettime(clock, &time)) return 0;
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static void charge_time(struct meter *meter, pid_t child, double elapsed)
{
    const struct thread_status thread = status_of_first_thread(child);
    const double process_seconds = cpu_seconds_of(child);
    if (meter->has_sample) {
        const bool is_active = is_ready(thread) || process_seconds > meter->process_seconds;
        /* In the runner's own code, the first thread may be waiting for the runner's others. */
        const bool is_waiting =
            meter->deadline.stage == STAGE_OWN_WORK ? is_active : is_ready(thread);
        /* While the first thread sleeps, a driver may compile or run kernels on others. */
        const double used = is_waiting ? thread.seconds - meter->thread_seconds
                            : has_ready_thread(child)
                                ? fmin(process_seconds - meter->process_seconds, elapsed)
                                : elapsed;
        meter->spent += fmax(used, elapsed * weight_of_waiting);
        meter->idle = is_active ? 0 : meter->idle + elapsed;
    }
    meter->has_sample = true;
    meter->thread_seconds = thread.seconds;
    meter->process_seconds = process_seconds;
}

bool is_late(struct process *process)
{
    struct meter *meter = &process->meter;
    struct watch *watch = process->watch;
    const double now = seconds_now(), elapsed = now - meter->last_look;
    if (elapsed < seconds_between_looks) return false;
    if (atomic_exchange(&watch->has_progressed, false)) {
        const struct deadline override = watch->override, usual = watch->deadline;
        *meter = (struct meter){override.seconds > 0 ? override : usual, .last_look = now};
        return false;
    }
    meter->last_look = now;
    charge_time(meter, watch->child, fmin(elapsed, longest_gap));
    /* The runner's own code may be slow, but it stands still only if the library has stopped the
     * process or has kept a lock. */
    return meter->spent > meter->deadline.seconds ||
           (meter->deadline.stage == STAGE_OWN_WORK && meter->idle > process->patience);
}
