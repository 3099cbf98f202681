/* Takes a line of cuBLASLt's trace apart. */
#include "cublaslt.h"

void split_attributes(char *text, struct attributes *attributes)
{
    const char *group = "";
    attributes->count = 0;
    for (char *value; attributes->count < MAX_ATTRIBUTES && (value = strtok_r(text, " ", &text));) {
        const bool ends_group = cut_suffix(value, "]");
        const char *name = strsep(&value, "=");
        if (value && cut_prefix(&value, "[")) {
            if (!*group) group = name;
            name = strsep(&value, "=");
        }
        if (value) attributes->all[attributes->count++] = (struct attribute){group, name, value};
        if (ends_group) group = "";
    }
}

char *take_attribute(struct attributes *attributes, const char *group, const char *name)
{
    for (struct attribute *one = attributes->all; one < attributes->all + attributes->count;
         one++) {
        if (!one->value || !same_word(one->name, name) || !same_word(one->group, group)) continue;
        char *value = one->value;
        one->value = NULL;
        return value;
    }
    return NULL;
}

const char *take_attribute_or(struct attributes *attributes, const char *group, const char *name,
                              const char *usual)
{
    const char *value = take_attribute(attributes, group, name);
    return value ? value : usual;
}
