/* A routine's parameters and rules, as the comments of a starter suite. */
#include "internal.h"

#include "runner/read/write.h"

#include <stdio.h>
#include <string.h>

enum { LINE_WIDTH = 96 };

static void print_parameters(const struct routine *routine)
{
    int width = 0;
    for (int i = 0; i < routine->parameter_count; i++)
        width = (int)max64(width, (int64_t)strlen(routine->parameters[i].name));
    puts("#\n# Parameters, in call order:");
    for (int i = 0; i < routine->parameter_count; i++) {
        const struct blassay_parameter *parameter = &routine->parameters[i];
        printf("#   %-*s  %s\n", width, parameter->name, explain_key(routine, i));
    }
}

static bool has_element_by_type(const struct routine *routine, int key)
{
    const struct type *first = routine->types[routine->type_order[0]];
    for (int i = 1; is_operand(&routine->parameters[key]) && i < routine->type_count; i++) {
        if (routine->types[routine->type_order[i]]->elements[key] != first->elements[key])
            return true;
    }
    return false;
}

/* The name of a mixed type does not tell what each operand holds. */
static void print_elements(const struct routine *routine)
{
    bool has_heading = false;
    for (int i = 0; i < routine->type_count; i++) {
        const struct type *type = routine->types[routine->type_order[i]];
        const char *name = type_names()[routine->type_order[i]];
        if (find_word(element_names(), name) >= 0) continue;
        if (!has_heading) puts("#\n# Elements of the mixed types:");
        has_heading = true;
        printf("#   %s:", name);
        for (int key = 0; key < routine->parameter_count; key++) {
            if (has_element_by_type(routine, key) && !has_role(routine, key, BLASSAY_WORKSPACE))
                printf(" %s=%s", routine->key_names[key], element_types[type->elements[key]].name);
        }
        putchar('\n');
    }
}

static void print_rules_of(const struct routine *routine, const struct blassay_parameter *parameter)
{
    const char *name = parameter->name;
    if (parameter->illegal)
        printf("#   %s %s if %s\n", name, parameter->rule ? parameter->rule : "is illegal",
               parameter->illegal);
    if (parameter->fill && parameter->choices)
        printf("#   %s has fills of its own: %s\n", name, parameter->choices);
    if (parameter->may_be_asked) printf("#   if %s is -1, the library is asked for it\n", name);
    if (parameter->unread) printf("#   %s is not read if %s\n", name, parameter->unread);
    if (parameter->in_place && output_array(routine) >= 0)
        printf("#   %s may be %s, in the same layout%s\n", name,
               routine->key_names[output_array(routine)],
               strcmp(parameter->in_place, "1") != 0 ? keep_text(", if %s", parameter->in_place)
                                                     : "");
    if (parameter->unchecked && parameter->role == BLASSAY_SIZE)
        printf("#   a negative %s means no work, unless the target promises %s\n", name,
               convention_names[REFUSES_NEGATIVE_LENGTH]);
    if (parameter->unchecked && parameter->role == BLASSAY_INCREMENT)
        printf("#   a zero %s must be refused only if the target promises %s\n", name,
               convention_names[REFUSES_ZERO_INCREMENT]);
}

static void print_rules(const struct routine *routine)
{
    const struct blassay_routine *descriptor = routine->descriptor;
    puts("#\n# Rules:");
    if (descriptor->empty) printf("#   there is nothing to do if %s\n", descriptor->empty);
    for (int i = 0; i < routine->parameter_count; i++)
        print_rules_of(routine, &routine->parameters[i]);
    wide_set slots = 0;
    for (int i = 0; i < MAX_CAVEATS && descriptor->caveats[i].when; i++) {
        printf("#   if %s, the answer rests on the convention %s\n", descriptor->caveats[i].when,
               descriptor->caveats[i].convention);
        slots |= formula_slots(routine->caveats[i]);
    }
    if (slots & WIDE_BIT(SLOT_SPECIAL))
        puts("#   special is 1 if an input holds NaN, plus 2 if one holds infinity");
}

static void print_bad_arguments(const struct routine *routine)
{
    puts("#\n# Illegal arguments, as bad_args names them:");
    struct text line = {0};
    text_put(&line, "#  ");
    for (size_t i = 0; i < routine->bad_argument_count; i++) {
        const char *name = routine->bad_arguments[i].name;
        if (line.length + strlen(name) >= LINE_WIDTH) {
            puts(line.chars);
            text_clear(&line);
            text_put(&line, "#  ");
        }
        text_add(&line, " %s", name);
    }
    puts(line.chars);
}

static struct node *list_of(const char *const *words)
{
    struct node *list = new_list();
    for (; *words; words++)
        node_append(list, new_scalar(*words));
    return list;
}

static void set_sizes(struct node *entry, const struct routine *routine, const struct node *value)
{
    for (int i = 0; i < routine->parameter_count; i++) {
        if (routine->parameters[i].role == BLASSAY_SIZE)
            node_put(entry, routine->key_names[i], value);
    }
}

/* Every type and option, in the forms that most libraries have, at two sizes. */
static const struct node *starter_entry(const struct routine *routine)
{
    struct node *entry = new_map(), *types = new_list();
    node_put_text(entry, "name", "starter");
    if (routine->descriptor->is_not_in_all) node_put_text(entry, "cover", "pairs");
    for (int i = 0; i < routine->type_count; i++)
        node_append(types, new_scalar(type_names()[routine->type_order[i]]));
    node_put(entry, "type", types);
    if (!routine->descriptor->has_one_form)
        node_put(entry, "form",
                 list_of((const char *const[]){"plain", "batched", "strided", NULL}));
    for (int i = 0; i < routine->parameter_count; i++) {
        if (routine->parameters[i].role != BLASSAY_OPTION) continue;
        struct node *choices = new_list();
        for (int j = 0; j < routine->choices[i].count; j++)
            node_append(choices, new_scalar(choice_name(routine->choices[i].all[j])));
        node_put(entry, routine->parameters[i].name, choices);
    }
    set_sizes(entry, routine, list_of((const char *const[]){"1", "9", NULL}));
    return entry;
}

static void print_starter(const struct routine *routine)
{
    struct node *head = new_root(), *illegal = new_map();
    node_put_text(head, "routine", routine->name);
    node_put_text(illegal, "name", "bad-arguments");
    set_sizes(illegal, routine, new_scalar("3"));
    node_put_text(illegal, "bad_args", "all");
    write_suite_head(stdout, head);
    write_suite_entry(stdout, starter_entry(routine));
    write_suite_entry(stdout, illegal);
}

void print_description(const struct routine *routine)
{
    printf("# %s: %s\n# Names:", routine->name, routine->descriptor->summary);
    for (int i = 0; i < routine->type_count; i++) {
        const int type = routine->type_order[i];
        printf("%s %s (%s)", i ? "," : "", routine->blas_names[type], type_names()[type]);
    }
    putchar('\n');
    print_parameters(routine);
    print_elements(routine);
    print_rules(routine);
    print_bad_arguments(routine);
    print_starter(routine);
}
