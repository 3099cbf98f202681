/* The child's side: how it is set up, and how it tells the parent what it is doing. */
#include "internal.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HIGH_DESCRIPTOR = 200, DRAIN_TRIES = 200, DRAIN_MICROSECONDS = 50 };

/* This belongs to the process as a whole: signal handlers and a plugin's threads need it. */
static struct {
    struct watch *watch;
    pid_t id;
    int output; /* a copy of the pipe to the keeper, which a library is unlikely to replace */
} self;

/* Closes the child's copies of the report files, which the runner has opened for writing with
 * O_CLOEXEC. Any other descriptor may be the user's or a debugging tool's, and stays open. */
static void close_reports(void)
{
    DIR *listing = opendir("/proc/self/fd");
    if (!listing) return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const int file = (int)strtol(entry->d_name, NULL, 10);
        struct stat status;
        if (file > STDERR_FILENO && fcntl(file, F_GETFD) == FD_CLOEXEC && !fstat(file, &status) &&
            S_ISREG(status.st_mode) && status.st_nlink &&
            (fcntl(file, F_GETFL) & O_ACCMODE) != O_RDONLY)
            close(file);
    }
    closedir(listing);
}

void become_child(const struct process *process, pid_t keeper, int output)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != keeper) _exit(EXIT_TROUBLE);
    /* A library that signals its own process group then hits nobody else. */
    setpgid(0, 0);
    /* A scheduler sends these to every process of a job, and that must not look like a crash. */
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    /* A thousand crashes must not leave a thousand core files. */
    if (!process->shows_output) setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    if (output > STDERR_FILENO) close(output);
    close_reports();
    const int nothing = open("/dev/null", O_RDONLY);
    if (nothing > STDIN_FILENO) {
        dup2(nothing, STDIN_FILENO);
        close(nothing);
    }
    self.watch = process->watch;
    self.id = getpid();
    self.output = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, HIGH_DESCRIPTOR);
}

/* If the library forks, the copy shares the watch and would answer in the child's place. So a copy
 * that gets here is ended. */
static bool is_watched(void)
{
    if (self.watch && getpid() != self.id) _exit(EXIT_ALL_WELL);
    return self.watch;
}

void note_progress(void)
{
    /* The flag is read before it is written, because threads that only read a cache line do not
     * slow each other down. */
    if (self.watch && !self.watch->has_progressed && is_watched())
        self.watch->has_progressed = true;
}

struct deadline set_deadline(struct deadline deadline)
{
    if (!is_watched()) return deadline;
    note_progress();
    const struct deadline before = atomic_exchange(&self.watch->deadline, deadline);
    note_progress();
    return before;
}

void override_deadline(struct deadline deadline)
{
    if (!is_watched()) return;
    note_progress();
    self.watch->override = deadline;
    note_progress();
}

void note_crash_cause(const char *cause)
{
    if (is_watched()) snprintf(self.watch->crash_cause, CAUSE_BYTES, "%s", cause);
}

void note_crash_report(const char *summary, const char *detail)
{
    if (!is_watched()) return;
    snprintf(self.watch->crash_summary, REPORT_BYTES, "%s", summary);
    snprintf(self.watch->crash_detail, REPORT_BYTES, "%s", detail);
}

static _Noreturn void end_with(int status)
{
    if (WIFSIGNALED(status)) {
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, NULL);
        signal(WTERMSIG(status), SIG_DFL);
        raise(WTERMSIG(status));
    }
    _exit(WEXITSTATUS(status));
}

void run_in_forked_copy(void (*body)(void *context), void *context)
{
    atomic_bool *has_returned = share_memory(sizeof *has_returned);
    const pid_t copy = fork();
    if (copy < 0) fatal("cannot start a process: %s", strerror(errno));
    if (!copy) {
        self.id = getpid();
        if (self.watch) self.watch->child = self.id;
        body(context);
        *has_returned = true;
        /* The library's exit handlers belong to the original. */
        _exit(EXIT_ALL_WELL);
    }
    /* If the library ignores SIGCHLD, the wait ends with the copy, but gives no status. */
    int status = 0;
    while (waitpid(copy, &status, 0) < 0 && errno == EINTR) {
    }
    if (!*has_returned) end_with(status);
    munmap(has_returned, sizeof *has_returned);
    if (self.watch) self.watch->child = self.id;
    note_progress();
}

void end_task_output(void)
{
    if (!is_watched()) return;
    /* A thread of the library may hold the lock for ever. */
    if (!ftrylockfile(stdout)) {
        fflush(stdout);
        funlockfile(stdout);
    }
    for (int tries = 0, unread = 0;
         tries < DRAIN_TRIES && !ioctl(self.output, FIONREAD, &unread) && unread; tries++)
        usleep(DRAIN_MICROSECONDS);
    self.watch->task++;
    /* A library with a handler of its own may have survived a fault. */
    *self.watch->crash_cause = *self.watch->crash_detail = '\0';
}
