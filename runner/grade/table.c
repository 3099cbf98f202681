/* The grades as a table, with a line for each routine, type and configuration. */
#include "grade.h"

#include <inttypes.h>
#include <string.h>

enum column {
    ROUTINE,
    TYPE,
    CONFIGURATION,
    INPUT_BITS,
    SUM_BITS,
    ROUNDING,
    BOUND,
    SUBNORMAL_INPUTS,
    SUBNORMAL_RESULTS,
    NOT_A_NUMBER,
    INFINITE,
    USUAL_ERROR,
    LONGEST_ERROR,
    EXPONENTS,
    COLUMN_COUNT,
};
enum { HEADING_LINES = 2 };

/* A line ends at its first null cell. */
struct line {
    const char *cells[COLUMN_COUNT];
};

static const char *const rounding_words[] = {[ROUNDING_UNSEEN] = "-",
                                             [ROUNDING_NEAREST] = "rounds",
                                             [ROUNDING_TRUNCATES] = "truncates",
                                             [ROUNDING_IRREGULAR] = "irregular"};
static const char *const bound_words[] = {[BOUND_COMPONENTWISE] = "componentwise",
                                          [BOUND_ROW_COLUMN] = "row-column",
                                          [BOUND_NORMWISE] = "normwise",
                                          [BOUND_NONE] = "none"};
static const char *const fate_words[] = {
    [FATE_UNSEEN] = "-",        [FATE_KEPT] = "kept",          [FATE_FLUSHED] = "flushed",
    [FATE_ALTERED] = "altered", [FATE_BECOMES_NAN] = "to-NaN", [FATE_SPREADS] = "spreads",
    [FATE_LOST] = "lost"};

static const char *spell_error(double error)
{
    return keep_text(error < 10 ? "%.1f" : error < 1e6 ? "%.0f" : "%.0e", error);
}

static struct line line_of(const struct grade *grade, int64_t size)
{
    struct line line = {{grade->routine->name, type_names()[grade->type],
                         grade->configuration ? grade->configuration : ""}};
    if (grade->obstacle) return line;
    line.cells[INPUT_BITS] = keep_text("%d", grade->input_bits);
    line.cells[SUM_BITS] =
        keep_text("%d%s", grade->sum_bits, grade->may_have_more_sum_bits ? "+" : "");
    line.cells[ROUNDING] = rounding_words[grade->rounding];
    line.cells[BOUND] = bound_words[grade->bound];
    line.cells[SUBNORMAL_INPUTS] = fate_words[grade->subnormal_inputs];
    line.cells[SUBNORMAL_RESULTS] = fate_words[grade->subnormal_results];
    line.cells[NOT_A_NUMBER] = fate_words[grade->nan];
    line.cells[INFINITE] = fate_words[grade->infinity];
    line.cells[EXPONENTS] =
        grade->input_bits ? keep_text("%d..%d", grade->least_exponent, grade->most_exponent) : "-";
    const struct curve *curve = &grade->curves[CURVE_LENGTH];
    for (const struct point *point = curve->points; point < curve->points + curve->count; point++)
        line.cells[point->at <= size ? USUAL_ERROR : LONGEST_ERROR] = spell_error(point->error);
    return line;
}

static void print_line(const struct line *line, const int *widths, const char *rest)
{
    struct text text = {0};
    for (int i = 0; i < COLUMN_COUNT && line->cells[i]; i++) {
        const bool is_number = i == INPUT_BITS || i == SUM_BITS || i >= USUAL_ERROR;
        if (widths[i]) text_add(&text, "%*s  ", is_number ? widths[i] : -widths[i], line->cells[i]);
    }
    if (rest) text_add(&text, "not graded; %s", rest);
    while (text.length && text.chars[text.length - 1] == ' ')
        text.length--;
    printf("%.*s\n", (int)text.length, text.chars);
}

void print_grades(struct grades grades)
{
    const size_t count = HEADING_LINES + grades.count;
    struct line *lines = keep(count * sizeof *lines);
    for (size_t i = 0; i < grades.count; i++)
        lines[HEADING_LINES + i] = line_of(&grades.all[i], grades.size);
    lines[0] = (struct line){{"", "", "", "input", "sum", "", "", "subnormal", "subnormal", "", "",
                              "error", "error", "range of"}};
    lines[1] = (struct line){
        {"routine", "type", grades.all->configuration ? "configuration" : "", "bits", "bits", "sum",
         "bound", "inputs", "results", "NaN", "Inf", keep_text("k=%" PRId64, grades.size),
         keep_text("k=%" PRId64, longest_graded_sum(grades.size)), "exponents"}};
    int widths[COLUMN_COUNT] = {0};
    for (const struct line *line = lines; line < lines + count; line++) {
        for (int i = 0; i < COLUMN_COUNT && line->cells[i]; i++)
            widths[i] = (int)max64(widths[i], (int64_t)strlen(line->cells[i]));
    }
    for (size_t i = 0; i < count; i++)
        print_line(&lines[i], widths,
                   i < HEADING_LINES ? NULL : grades.all[i - HEADING_LINES].obstacle);
    printf("\nm = n = %" PRId64 ". An error is the largest |C - AB| / (u |A||B|) on positive data, "
           "with u of C's type.\n",
           grades.size);
}
