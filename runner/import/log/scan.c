/* Finds the libraries' lines in a stream of any length, in constant memory. A marker counts
 * anywhere in a line, since MPI, job systems and progress bars put their own text in front. */
#include "internal.h"

enum { WINDOW_BYTES = 256 << 10, MAX_LINE_BYTES = 16 << 10, MAX_LEAD_BYTES = 16 };

static const struct marker {
    const char *text;
    line_parser *parse;
    bool is_common_text; /* so it does not show that a file is a log */
} markers[] = {
    {"MKL_VERBOSE ", parse_mkl_line},           {"I! cuBLAS (", parse_cublas_heading},
    {"i!", parse_cublas_detail, true},          {"[cublasLt][", parse_cublaslt_line},
    {"rocblas-bench -", parse_rocblas_command}, {"rocblas_function: ", parse_rocblas_profile},
    {"BLASSAY_CALL ", parse_recorder_line},
};

/* The part of a file that is being looked at. */
struct window {
    const char *unread; /* of the file's start */
    size_t unread_length;
    FILE *rest; /* may be null */
    bool reaches_end;
    char *end;
    char text[WINDOW_BYTES + 1];
};

static struct window *open_window(const struct source_file *file, FILE *rest)
{
    static struct window window;
    window.unread = file->start;
    window.unread_length = file->start_length;
    window.rest = rest;
    window.end = window.text;
    return &window;
}

static size_t read_bytes(struct window *window, size_t most)
{
    if (!window->unread_length) return window->rest ? fread(window->end, 1, most, window->rest) : 0;
    const size_t count = most < window->unread_length ? most : window->unread_length;
    memcpy(window->end, window->unread, count);
    window->unread += count;
    window->unread_length -= count;
    return count;
}

/* Processes that overwrite one file leave runs of NULs, and UTF-16 has one beside each letter.
 * Returns the new end. */
static char *drop_nuls(char *text, size_t length)
{
    char *end = memchr(text, '\0', length);
    if (!end) return text + length;
    for (const char *at = end; at < text + length; at++) {
        if (*at) *end++ = *at;
    }
    return end;
}

/* Keeps what starts at `from`, and reads on. */
static void move_window(struct window *window, const char *from)
{
    const size_t kept = window->end - from;
    window->end = (char *)memmove(window->text, from, kept) + kept;
    size_t count;
    do {
        count = read_bytes(window, window->text + WINDOW_BYTES - window->end);
        window->end = drop_nuls(window->end, count);
    } while (count && window->end < window->text + WINDOW_BYTES / 2);
    window->reaches_end = !count;
    *window->end = '\0';
}

/* What starts before this lies wholly in the window. */
static char *safe_end(const struct window *window)
{
    return window->reaches_end ? window->end : window->end - MAX_LINE_BYTES;
}

static char *find_marker(const struct window *window, const char *from, size_t marker)
{
    char *found = strstr(from, markers[marker].text);
    return found ? found : window->end;
}

static size_t first_of(char *const *positions)
{
    size_t first = 0;
    for (size_t i = 1; i < COUNT_OF(markers); i++) {
        if (positions[i] < positions[first]) first = i;
    }
    return first;
}

static void count_lines(struct place *place, const char *from, const char *to)
{
    for (; (from = memchr(from, '\n', to - from)); from++)
        place->line += place->line < INT32_MAX;
}

/* Returns `at` itself if the line starts long before it. */
static const char *start_of_line(const struct window *window, const char *at)
{
    for (const char *start = at; at - start <= MAX_LEAD_BYTES; start--) {
        if (start == window->text || start[-1] == '\n' || start[-1] == '\r') return start;
    }
    return at;
}

/* The line is copied, because it may end where the next one starts. */
static void parse_line(struct log_reader *reader, line_parser *parse, const char *text,
                       const char *next_marker, struct log_line line)
{
    char copy[MAX_LINE_BYTES / 2];
    size_t length = min64(max64(0, next_marker - text), sizeof copy - 1);
    const char *line_feed = memchr(text, '\n', length);
    if (line_feed) length = line_feed - text;
    const char *carriage_return = memchr(text, '\r', length);
    if (carriage_return) length = carriage_return - text;
    while (length && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        length--;
    memcpy(copy, text, length);
    copy[length] = '\0';
    line.text = copy;
    line.is_whole = line_feed || carriage_return;
    parse(reader, line);
}

/* Returns how far it got. */
static const char *scan_window(const struct window *window, struct log_reader *reader,
                               struct place *place)
{
    char *next[COUNT_OF(markers)];
    for (size_t i = 0; i < COUNT_OF(markers); i++)
        next[i] = find_marker(window, window->text, i);
    const char *counted = window->text;
    /* The next window must not start between a marker and its lead. */
    const char *end = window->reaches_end ? window->end : start_of_line(window, safe_end(window));
    for (size_t marker; next[marker = first_of(next)] < end;) {
        count_lines(place, counted, next[marker]);
        counted = next[marker];
        const char *text = next[marker] + strlen(markers[marker].text);
        next[marker] = find_marker(window, text, marker);
        const char *lead = skip_byte_order_mark(start_of_line(window, counted));
        parse_line(reader, markers[marker].parse, text, next[first_of(next)],
                   (struct log_line){.place = *place, lead, counted - lead});
    }
    count_lines(place, counted, end);
    return end;
}

void scan_log(struct source_file *file, struct log_reader *reader)
{
    struct window *window = open_window(file, file->rest);
    struct place place = {file->path, 1, 1};
    const char *done = window->text;
    do {
        move_window(window, done);
        done = scan_window(window, reader, &place);
    } while (!window->reaches_end);
}

/* Whether it is a top-level key under which a suite of ours or of ROCm's may quote a log. */
static bool starts_suite(const char *line)
{
    static const char *const keys[] = {"cases:", "Tests:", "definitions:"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (strncasecmp(line, keys[i], strlen(keys[i])) != 0) continue;
        const char *value = line + strlen(keys[i]);
        return strchr("\r\n#[{&*", value[strspn(value, " \t")]);
    }
    return false;
}

static bool has_marker(const char *line, const char *end)
{
    for (size_t i = 0; i < COUNT_OF(markers); i++) {
        if (!markers[i].is_common_text &&
            memmem(line, end - line, markers[i].text, strlen(markers[i].text)))
            return true;
    }
    return false;
}

/* A program may print much before its first call, so all of the file's start is searched. */
bool is_log(struct source_file *file, struct folders folders)
{
    (void)folders;
    struct window *window = open_window(file, NULL);
    const char *done = window->text;
    do {
        move_window(window, done);
        for (const char *line = skip_byte_order_mark(window->text), *end; line < safe_end(window);
             line = end) {
            end = next_line(line);
            if (starts_suite(line)) return false;
            if (line[strspn(line, " ")] != '#' && has_marker(line, end)) return true;
            done = end < window->end ? end : safe_end(window);
        }
    } while (!window->reaches_end);
    return has_ending(file->path, (const char *const[]){".log", NULL});
}
