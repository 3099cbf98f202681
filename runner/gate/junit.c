/* The verdict as JUnit XML. It keeps to the schema of Jenkins's xUnit plugin, and repeats each
 * message in its element's text, which is what GitLab shows. */
#include "internal.h"

#include <inttypes.h>
#include <libxml/tree.h>
#include <string.h>

static void set_text(xmlNode *node, const char *name, const char *value)
{
    xmlSetProp(node, BAD_CAST name, BAD_CAST value);
}

static xmlNode *add_element(xmlNode *parent, const char *name, const char *text)
{
    xmlNode *node = xmlNewTextChild(parent, NULL, BAD_CAST name, BAD_CAST text);
    if (!node) fatal("out of memory");
    return node;
}

static xmlNode *add_test(xmlNode *suite, const char *class_name, const char *name)
{
    xmlNode *test = add_element(suite, "testcase", NULL);
    set_text(test, "classname", class_name);
    set_text(test, "name", name);
    return test;
}

static void add_outcome(xmlNode *test, const char *element, const char *message, const char *text)
{
    set_text(add_element(test, element, text), "message", message);
}

/* Returns null for a pass. Only findings that block are failures, so that CI shows red exactly when
 * the gate says no. */
static const char *element_for(const json_t *finding)
{
    const json_t *after = json_object_get(finding, "after");
    const char *found = text_at(after, "found");
    if (flag_at(finding, "blocks"))
        return !strcmp(found, "crash") || !strcmp(found, "timeout") ? "error" : "failure";
    return strcmp(found, "pass") ? "skipped" : NULL;
}

/* Jenkins takes what comes before the last dot for a package. */
static const char *class_of(const json_t *finding)
{
    return keep_text("%s.%s", text_at(finding, "command"), text_at(finding, "routine"));
}

static const char *name_of(const json_t *listed)
{
    const char *id = text_at(listed, "id"), *configuration = text_at(listed, "configuration");
    return *configuration ? keep_text("%s [%s]", id, configuration) : id;
}

static void add_finding(xmlNode *suite, const json_t *finding)
{
    const char *element = element_for(finding), *class_name = class_of(finding);
    const char *message =
        keep_text("%s (%s)", text_at(finding, "change"), describe_finding(finding));
    const json_t *cases = json_object_get(finding, "cases");
    json_t *listed;
    FOR_EACH (listed, cases) {
        xmlNode *test = add_test(suite, class_name, name_of(listed));
        if (!element) continue;
        const char *place = text_at(listed, "place"), *rerun = text_at(listed, "rerun");
        add_outcome(test, element, message,
                    keep_text("%s\n%s%s%s%s%s", message, place, *place ? "   " : "",
                              text_at(listed, "reason"), *rerun ? "\nrerun: " : "", rerun));
    }
    const uint64_t rest = count_at(finding, "count") - json_array_size(cases);
    if (!rest) return;
    /* GitLab drops a test whose name it has already seen, so names must differ. */
    const char *name = keep_text("%s: %s cases: %s", class_name,
                                 flag_at(finding, "blocks") ? "blocking" : "other", message);
    const char *configurations = describe_configurations(finding);
    const char *text = keep_text("%" PRIu64 " cases that are not listed one by one%s%s", rest,
                                 *configurations ? "; the group is in " : "", configurations);
    xmlNode *test = add_test(suite, class_name, name);
    if (element)
        add_outcome(test, element, message, text);
    else
        add_element(test, "system-out", text);
}

/* If the gate says no for a reason that is not a case, such as a missing shard, that must be a
 * failed test too. */
static void add_other_reasons(xmlNode *suite, const json_t *verdict)
{
    size_t of_cases = 0;
    json_t *change, *reason;
    FOR_EACH (change, json_object_get(verdict, "changes"))
        of_cases += flag_at(change, "blocks");
    const json_t *reasons = json_object_get(verdict, "reasons");
    if (json_array_size(reasons) == of_cases) return;
    struct text text = {0};
    FOR_EACH (reason, reasons) {
        const char *line = json_string_value(reason);
        if (text.length + strlen(line) + 1 < sizeof text.chars) text_add(&text, "%s\n", line);
    }
    add_outcome(add_test(suite, "gate.gate", "verdict"), "error", "the gate says no", text.chars);
}

static void set_count(xmlNode *suite, const char *attribute, const char *element)
{
    size_t count = 0;
    for (const xmlNode *test = suite->children; test; test = test->next)
        count +=
            !element || (test->children && xmlStrEqual(test->children->name, BAD_CAST element));
    const char *number = keep_text("%zu", count);
    set_text(suite, attribute, number);
    /* The schema has no such attribute at the root. */
    if (strcmp(attribute, "skipped") != 0) set_text(suite->parent, attribute, number);
}

void write_junit(const json_t *verdict, FILE *file)
{
    xmlDoc *document = xmlNewDoc(BAD_CAST "1.0");
    xmlNode *root = xmlNewNode(NULL, BAD_CAST "testsuites");
    xmlDocSetRootElement(document, root);
    xmlNode *suite = add_element(root, "testsuite", NULL);
    const char *target = text_at(json_object_get(verdict, "candidate"), "target");
    set_text(suite, "name", *target ? target : "gate");
    add_other_reasons(suite, verdict);
    json_t *finding;
    FOR_EACH (finding, json_object_get(verdict, "findings"))
        add_finding(suite, finding);
    set_count(suite, "tests", NULL);
    set_count(suite, "failures", "failure");
    set_count(suite, "errors", "error");
    set_count(suite, "skipped", "skipped");

    xmlChar *bytes;
    int length;
    xmlDocDumpFormatMemoryEnc(document, &bytes, &length, "UTF-8", 1);
    if (!bytes) fatal("out of memory");
    fwrite(bytes, 1, length, file);
    xmlFree(bytes);
    xmlFreeDoc(document);
}
