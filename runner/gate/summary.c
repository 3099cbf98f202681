/* The verdict in short: for a terminal, and as Markdown. */
#include "internal.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_GROUPS_SHOWN = 12, MAX_LINES_SHOWN = 20 };

struct sheet {
    FILE *file;
    const char *indent; /* in Markdown, this makes a code block that no text can close */
    bool in_full;
};

static void spell_state(struct text *text, const json_t *state)
{
    text_put(text, text_at(state, "verdict"));
    json_t *kind;
    FOR_EACH (kind, json_object_get(state, "kinds"))
        text_add(text, "%s%s", kind_index ? " + " : ": ", json_string_value(kind));
}

const char *describe_finding(const json_t *finding)
{
    const json_t *before = json_object_get(finding, "before"),
                 *after = json_object_get(finding, "after");
    struct text text = {0};
    spell_state(&text, after);
    if (json_is_object(before) && !json_equal(before, after)) {
        text_put(&text, text.length ? "; was " : "was ");
        spell_state(&text, before);
    }
    return keep_copy(text.chars);
}

const char *describe_configurations(const json_t *finding)
{
    struct text text = {0};
    const char *name;
    json_t *count;
    json_object_foreach (json_object_get(finding, "configurations"), name, count)
        text_add(&text, "%s%s (%lld)", text.length ? ", " : "", name, json_integer_value(count));
    scrub_text(text.chars);
    return keep_copy(text.chars);
}

static void print_id(struct sheet to, const json_t *listed)
{
    const char *configuration = text_at(listed, "configuration");
    fprintf(to.file, "%s  %s%s%s\n", to.indent, text_at(listed, "id"), *configuration ? " in " : "",
            configuration);
}

static const char *joined(const json_t *texts)
{
    struct text line = {0};
    json_t *text;
    FOR_EACH (text, texts)
        text_add(&line, "%s%s", text_index ? ", " : "", json_string_value(text));
    return keep_copy(line.chars);
}

static void print_finding(struct sheet to, const json_t *finding)
{
    const json_t *cases = json_object_get(finding, "cases"), *first = json_array_get(cases, 0);
    const uint64_t count = count_at(finding, "count");
    const char *traits = count > 1 ? joined(json_object_get(finding, "traits")) : "";
    const char *place = text_at(first, "place"), *reason = text_at(first, "reason");
    fprintf(to.file, "\n%s%s %" PRIu64 " %s in %s (%s)%s%s\n", to.indent,
            flag_at(finding, "blocks") ? "BLOCKING:" : "Not blocking:", count,
            text_at(finding, "change"), text_at(finding, "routine"), describe_finding(finding),
            *traits ? "; all have " : "", traits);
    const char *configurations = describe_configurations(finding);
    if (*configurations) fprintf(to.file, "%s  configurations: %s\n", to.indent, configurations);
    print_id(to, first);
    if (*place || *reason)
        fprintf(to.file, "%s    %s%s%s\n", to.indent, place, *reason ? "   " : "", reason);
    if (*text_at(first, "rerun"))
        fprintf(to.file, "%s    rerun: %s\n", to.indent, text_at(first, "rerun"));
    const size_t shown = to.in_full ? json_array_size(cases) : 1;
    for (size_t i = 1; i < shown; i++)
        print_id(to, json_array_get(cases, i));
    if (count > shown) fprintf(to.file, "%s  and %" PRIu64 " more\n", to.indent, count - shown);
}

/* Failures that were known before, and still are, only get a note. */
static bool is_news(const json_t *finding)
{
    return !flag_at(finding, "ordinary") && strcmp(text_at(finding, "change"), "known") != 0;
}

static void print_findings(struct sheet to, const json_t *verdict)
{
    size_t count = 0;
    json_t *finding;
    FOR_EACH (finding, json_object_get(verdict, "findings")) {
        if (is_news(finding) && (count++ < MAX_GROUPS_SHOWN || to.in_full))
            print_finding(to, finding);
    }
    if (count > MAX_GROUPS_SHOWN && !to.in_full)
        fprintf(to.file, "\n%sand %zu more groups, which --all and --html show\n", to.indent,
                count - MAX_GROUPS_SHOWN);
}

static void print_side(struct sheet to, const char *title, const json_t *side)
{
    if (!json_is_object(side)) return;
    const char *version = text_at(side, "version");
    fprintf(to.file, "%s%-11s%s%s%s, %s (SHA-256 %.12s)\n", to.indent, title,
            text_at(side, "target"), *version ? " " : "", version, text_at(side, "library"),
            text_at(side, "sha256"));
    fprintf(to.file, "%s%-11son %s; seed %" PRIu64 "\n", to.indent, "",
            joined(json_object_get(side, "devices")), count_at(side, "seed"));
    const char *configurations = joined(json_object_get(side, "configurations"));
    if (*configurations) fprintf(to.file, "%s%-11sin %s\n", to.indent, "", configurations);
    fprintf(to.file,
            "%s%-11s%" PRIu64 " passed, %" PRIu64 " failed, %" PRIu64 " skipped, %" PRIu64
            " known\n",
            to.indent, "", count_at(side, "passed"), count_at(side, "failed"),
            count_at(side, "skipped"), count_at(side, "known"));
}

static void print_details(struct sheet to, const json_t *verdict)
{
    print_side(to, "Candidate:", json_object_get(verdict, "candidate"));
    print_side(to, "Baseline:", json_object_get(verdict, "baseline"));
    print_findings(to, verdict);
}

static void print_lines(struct sheet to, const char *opening, const json_t *lines)
{
    const size_t count = json_array_size(lines);
    const size_t shown = to.in_full || count < MAX_LINES_SHOWN ? count : MAX_LINES_SHOWN;
    for (size_t i = 0; i < shown; i++)
        fprintf(to.file, "%s%s%s\n", to.indent, opening,
                json_string_value(json_array_get(lines, i)));
    if (shown < count) fprintf(to.file, "%s%sand %zu more\n", to.indent, opening, count - shown);
}

static const char *headline(const json_t *verdict)
{
    if (!is_yes(verdict)) return "NO";
    return flag_at(verdict, "regressions_only") ? "YES, no worse than the baseline" : "YES";
}

void print_verdict(const json_t *verdict, bool in_full)
{
    const struct sheet to = {stdout, "", in_full};
    print_details(to, verdict);
    putchar('\n');
    print_lines(to, "Note: ", json_object_get(verdict, "notes"));
    print_lines(to, "Reason: ", json_object_get(verdict, "reasons"));
    printf("Gate: %s\n", headline(verdict));
}

/* Users' text stands only in code blocks, where it is neither markup, a link nor a mention. */
void write_markdown(const json_t *verdict, FILE *file)
{
    const struct sheet to = {file, "    ", false};
    fprintf(file, "## %s Gate: %s\n\n", is_yes(verdict) ? "✅" : "❌", headline(verdict));
    print_lines(to, "", json_object_get(verdict, "reasons"));
    fputs("\n| Cases | Outcome | Blocks |\n|--:|---|---|\n", file);
    json_t *change;
    FOR_EACH (change, json_object_get(verdict, "changes"))
        fprintf(file, "| %" PRIu64 " | %s | %s |\n", count_at(change, "count"),
                text_at(change, "change"), flag_at(change, "blocks") ? "**yes**" : "no");
    fputs("\n### Details\n\n", file);
    print_details(to, verdict);
    fputc('\n', file);
    print_lines(to, "Note: ", json_object_get(verdict, "notes"));
}
