/* Suites written inside a test. */
#pragma once

#include "unit.h"

#include "runner/execute/execute.h"

#include <stdlib.h>
#include <unistd.h>

/* By way of a file, as any suite comes. */
static inline struct suites read_suite_text(const char *text)
{
    char path[] = "/tmp/suite-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
    const struct suites suites = read_suites((char *[]){path}, 1);
    unlink(path);
    validate_suites(&suites);
    return suites;
}
