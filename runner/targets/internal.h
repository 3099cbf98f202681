/* The parts of the target reader. */
#pragma once

#include "runner/read/tree.h"
#include "targets.h"

/* files.c: the target file laid over those it extends. Sets the target's name and file. */
const struct node *read_target_tree(const char *name, struct target *target);
/* Maps merge key by key, and null removes a key; anything else is replaced whole. */
const struct node *lay_over(const struct node *base, const struct node *own);

/* target.c: adds the variables of the map's `env`, in place of any of the same name. */
void read_environment(struct target *target, const struct node *map);

/* calls.c */
struct setup_calls read_setup_calls(const struct node *node, const char *what);
/* The same, but a call may be the only argument of another. */
struct setup_calls read_question_calls(const struct node *node, const char *what);

/* configurations.c: checks all of them. It needs the rest of the target to be read. */
void read_configurations(struct target *target);

/* signatures.c: reads the key `recognised_by`. */
struct signature read_signature(const struct node *node);

/* bindings.c: needs the rest of the target to be read. */
void read_target_routines(struct target *target, const struct node *root);

/* symbols.c */
const char *read_symbol_pattern(const struct node *node);
