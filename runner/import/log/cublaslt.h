/* What the files that read cuBLASLt's trace share. */
#pragma once

#include "internal.h"

enum { MAX_ATTRIBUTES = 96 };

/* Such as rows=8 in the group Adesc. Those outside brackets have an empty group. */
struct attributes {
    struct attribute {
        const char *group, *name;
        char *value; /* null once it has been taken */
    } all[MAX_ATTRIBUTES];
    int count;
};

/* The group of the operation's descriptor. */
#define OPERATION "computeDesc"

/* cublaslt_attributes.c */
void split_attributes(char *text, struct attributes *attributes);
/* Null if there is none. */
char *take_attribute(struct attributes *attributes, const char *group, const char *name);
const char *take_attribute_or(struct attributes *attributes, const char *group, const char *name,
                              const char *usual);

/* cublaslt_fusion.c: the scales, the epilogue and the further outputs. The call has its sizes. */
void add_fused_parts(struct logged_call *call, struct attributes *attributes);

/* cublaslt_algorithm.c: gives the call the name that the target cublaslt has for its algorithm. If
 * there is none, or the call may not keep it, the algorithm's id becomes a trait. */
void add_algorithm(struct logged_call *call, struct attributes *attributes, bool may_keep_it);
