/* Tells by its first bytes what a file holds, so that an output named by mistake destroys nothing.
 */
#include "report.h"

#include <string.h>
#include <sys/stat.h>
#include <yaml.h>

enum { BYTES_READ = 1 << 15 };

struct sign {
    const char *text;
    enum file_kind kind;
};

static const struct sign openings[] = {
    {"\177ELF", FILE_OF_CODE},      {"{\"record\":\"header\"", FILE_OF_RESULTS},
    {"<?xml", FILE_OF_REPORT},      {"<testsuite", FILE_OF_REPORT},
    {"<!DOCTYPE", FILE_OF_REPORT},  {"## ✅ Gate:", FILE_OF_REPORT},
    {"## ❌ Gate:", FILE_OF_REPORT},
};

/* Of a file in YAML or JSON. A header whose keys were sorted reaches `command` early. */
static const struct sign top_level_keys[] = {
    {"verdict", FILE_OF_REPORT},        {"record", FILE_OF_RESULTS},
    {"command", FILE_OF_RESULTS},       {"cases", FILE_OF_SETTINGS},
    {"include", FILE_OF_SETTINGS},      {"defaults", FILE_OF_SETTINGS},
    {"definitions", FILE_OF_SETTINGS},  {"routine", FILE_OF_SETTINGS},
    {"tests", FILE_OF_SETTINGS},        {"extends", FILE_OF_SETTINGS},
    {"symbol", FILE_OF_SETTINGS},       {"routines", FILE_OF_SETTINGS},
    {"known", FILE_OF_SETTINGS},        {"require", FILE_OF_SETTINGS},
    {"allow", FILE_OF_SETTINGS},        {"threshold", FILE_OF_SETTINGS},
    {"gpu_noise_us", FILE_OF_SETTINGS},
};

static enum file_kind kind_by_key(const char *key, bool has_scalar_value)
{
    /* In a header of results, this key holds a number. */
    if (same_word(key, "cases") && has_scalar_value) return FILE_OF_OTHER;
    for (size_t i = 0; i < COUNT_OF(top_level_keys); i++) {
        if (same_word(key, top_level_keys[i].text)) return top_level_keys[i].kind;
    }
    return FILE_OF_OTHER;
}

/* Tokens need no whole or well-formed document, which the start of a file is not. */
static enum file_kind kind_by_keys(const char *bytes, size_t count)
{
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) fatal("out of memory");
    yaml_parser_set_input_string(&parser, (const unsigned char *)bytes, count);
    enum file_kind kind = FILE_OF_OTHER;
    char key[32] = "";
    yaml_token_type_t last = YAML_NO_TOKEN;
    yaml_token_t token;
    for (int depth = 0; kind == FILE_OF_OTHER && last != YAML_STREAM_END_TOKEN &&
                        yaml_parser_scan(&parser, &token);) {
        const yaml_token_type_t type = token.type;
        if (depth == 1 && last == YAML_VALUE_TOKEN)
            kind = kind_by_key(key, type == YAML_SCALAR_TOKEN);
        if (last == YAML_KEY_TOKEN && type == YAML_SCALAR_TOKEN)
            snprintf(key, sizeof key, "%s", (const char *)token.data.scalar.value);
        depth += type == YAML_BLOCK_MAPPING_START_TOKEN || type == YAML_FLOW_MAPPING_START_TOKEN ||
                 type == YAML_BLOCK_SEQUENCE_START_TOKEN || type == YAML_FLOW_SEQUENCE_START_TOKEN;
        depth -= type == YAML_BLOCK_END_TOKEN || type == YAML_FLOW_MAPPING_END_TOKEN ||
                 type == YAML_FLOW_SEQUENCE_END_TOKEN;
        last = type;
        yaml_token_delete(&token);
    }
    yaml_parser_delete(&parser);
    return kind;
}

size_t read_start_of_file(const char *path, char *bytes, size_t most)
{
    /* Reading a pipe would take its data away. */
    struct stat status;
    FILE *file = stat(path, &status) || !S_ISREG(status.st_mode) ? NULL : fopen(path, "re");
    const size_t count = file ? fread(bytes, 1, most - 1, file) : 0;
    if (file) fclose(file);
    bytes[count] = '\0';
    return count;
}

enum file_kind kind_of_file(const char *path)
{
    char bytes[BYTES_READ];
    const size_t count = read_start_of_file(path, bytes, sizeof bytes);
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        if (!strncmp(bytes, openings[i].text, strlen(openings[i].text))) return openings[i].kind;
    }
    return kind_by_keys(bytes, count);
}
