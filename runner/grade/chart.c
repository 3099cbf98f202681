/* The grades as a chart: a row of panels for each routine and type, and a curve for each
 * configuration. */
#include "grade.h"

#include "runner/report/svg.h"

#include <inttypes.h>
#include <string.h>

enum {
    LEFT = 56,
    PLOT_WIDTH = 250,
    PLOT_HEIGHT = 140,
    PANEL_WIDTH = LEFT + PLOT_WIDTH + 14,
    PANEL_HEIGHT = PLOT_HEIGHT + 76,
    WIDTH = CURVE_COUNT * PANEL_WIDTH,
    TEXT_LINE = 18,
    TITLE_LETTERS = 110, /* that fit on a line */
    LEGEND_LINE = 18,
    LEGEND_COLUMNS = 3,
    MOST_GRID_LINES = 5,
    /* In powers of ten. An error beyond either is drawn at the edge. */
    LOWEST = -1,
    HIGHEST = 19,
};

static const char *const axis_names[CURVE_COUNT] = {
    [CURVE_LENGTH] = "k",
    [CURVE_INNER_SPREAD] = "spread of exponents within a row, in bits",
    [CURVE_OUTER_SPREAD] = "spread of exponents between rows, in bits"};

struct chart {
    xmlTextWriter *svg;
    struct grades grades;
    const char **series; /* the names of the configurations */
    size_t series_count;
};

/* Its vertical axis ends at 10^highest. */
struct panel {
    const struct chart *chart;
    const struct grade *first; /* of its routine and type */
    int curve, highest;
    double left, bottom;
};

static bool shares_row(const struct grade *grade, const struct grade *first)
{
    return !grade->obstacle && grade->routine == first->routine && grade->type == first->type;
}

static bool starts_row(struct grades grades, const struct grade *grade)
{
    for (const struct grade *earlier = grades.all; earlier < grade; earlier++) {
        if (shares_row(earlier, grade)) return false;
    }
    return !grade->obstacle;
}

/* Adds the configuration if it is new. */
static int series_of(struct chart *chart, const struct grade *grade)
{
    for (size_t i = 0; i < chart->series_count; i++) {
        if (chart->series[i] == grade->configuration) return (int)i;
    }
    APPEND(chart->series, chart->series_count, grade->configuration);
    return (int)chart->series_count - 1;
}

static double power_of(double error)
{
    return fmax(LOWEST, fmin(log10(error), HIGHEST));
}

static int highest_power(struct grades grades, const struct grade *first, int curve)
{
    double highest = 1;
    for (const struct grade *grade = first; grade < grades.all + grades.count; grade++) {
        for (int i = 0; shares_row(grade, first) && i < grade->curves[curve].count; i++)
            highest = fmax(highest, power_of(grade->curves[curve].points[i].error));
    }
    return (int)ceil(highest);
}

/* The points lie at equal distances, since each is a fixed multiple of the last. */
static double x_of(const struct panel *panel, int index)
{
    return panel->left + PLOT_WIDTH * (index + 0.5) / panel->first->curves[panel->curve].count;
}

static double y_of(const struct panel *panel, double power)
{
    return panel->bottom - PLOT_HEIGHT * (power - LOWEST) / (panel->highest - LOWEST);
}

static void draw_axes(const struct panel *panel)
{
    xmlTextWriter *svg = panel->chart->svg;
    const int step = 1 + panel->highest / MOST_GRID_LINES;
    draw_line(svg, panel->left, panel->bottom, 'H', panel->left + PLOT_WIDTH, "grid");
    for (int power = 0; power <= panel->highest; power += step) {
        const double y = y_of(panel, power);
        draw_line(svg, panel->left, y, 'H', panel->left + PLOT_WIDTH, power ? "grid" : "ceiling");
        draw_text(svg, panel->left - 6, y + 4, "tick",
                  power < 4 ? keep_text("%.0f", pow(10, power)) : keep_text("1e%d", power));
    }
    const struct curve *curve = &panel->first->curves[panel->curve];
    for (int i = 0; i < curve->count; i++)
        draw_text(svg, x_of(panel, i), panel->bottom + 16, "centred",
                  keep_text("%" PRId64, curve->points[i].at));
    draw_text(svg, panel->left + PLOT_WIDTH / 2.0, panel->bottom + 33, "centred",
              axis_names[panel->curve]);
}

static void draw_series(const struct panel *panel, const struct grade *grade, int series)
{
    const struct curve *curve = &grade->curves[panel->curve];
    /* Later marks are smaller, so that equal values show as rings. */
    const double radius = 4.5 - 2.5 * (series + 1) / (double)panel->chart->series_count;
    struct text points = {0};
    for (int i = 0; i < curve->count; i++) {
        const double x = x_of(panel, i), y = y_of(panel, power_of(curve->points[i].error));
        text_add(&points, "%.1f,%.1f ", x, y);
        draw_mark(panel->chart->svg, x, y, radius, series,
                  keep_text("%s: %.3g", grade->configuration ? grade->configuration : "error",
                            curve->points[i].error));
        const double power = log10(curve->points[i].error);
        if (power > HIGHEST) draw_text(panel->chart->svg, x, y - 6, "centred", "↑");
        if (power < LOWEST) draw_text(panel->chart->svg, x, y - 6, "centred", "↓");
    }
    draw_curve(panel->chart->svg, points.chars, series);
}

static void draw_row(struct chart *chart, const struct grade *first, double top)
{
    const struct grades grades = chart->grades;
    draw_text(chart->svg, LEFT, top + 14, "title",
              keep_text("%s, type %s", first->routine->name, type_names()[first->type]));
    for (int curve = 0; curve < CURVE_COUNT; curve++) {
        const struct panel panel = {chart,
                                    first,
                                    curve,
                                    highest_power(grades, first, curve),
                                    LEFT + curve * PANEL_WIDTH,
                                    top + 28 + PLOT_HEIGHT};
        draw_axes(&panel);
        for (const struct grade *grade = first; grade < grades.all + grades.count; grade++) {
            if (shares_row(grade, first)) draw_series(&panel, grade, series_of(chart, grade));
        }
    }
}

static void draw_legend(const struct chart *chart, int top)
{
    for (int i = 0; i < (int)chart->series_count && chart->series[i]; i++) {
        const int x = LEFT + i % LEGEND_COLUMNS * PANEL_WIDTH,
                  y = top + i / LEGEND_COLUMNS * LEGEND_LINE;
        draw_curve(chart->svg, keep_text("%d,%d %d,%d", x, y - 4, x + 28, y - 4), i);
        draw_mark(chart->svg, x + 14, y - 4, 3, i, NULL);
        draw_text(chart->svg, x + 34, y, "note", chart->series[i]);
    }
}

/* Breaks the title at spaces where it can. */
static const char **lines_of(const char *title, size_t *count)
{
    const char **lines = NULL;
    while (*title) {
        size_t length = strnlen(title, TITLE_LETTERS);
        const char *space = title[length] ? memrchr(title, ' ', length + 1) : NULL;
        if (space && space > title) length = space - title;
        /* No character of UTF-8 is split. */
        while (length > 1 && (title[length] & 0xc0) == 0x80)
            length--;
        APPEND(lines, *count, keep_text("%.*s", (int)length, title));
        title += length + (title[length] == ' ');
    }
    return lines;
}

void draw_grades(struct output *output, struct grades grades, const char *title)
{
    struct chart chart = {.grades = grades};
    const struct grade *end = grades.all + grades.count;
    int rows = 0;
    for (const struct grade *grade = grades.all; grade < end; grade++) {
        rows += starts_row(grades, grade);
        if (!grade->obstacle) series_of(&chart, grade);
    }
    size_t line_count = 0;
    const char **lines = lines_of(title, &line_count);
    const int notes = 20 + (int)line_count * TEXT_LINE, legend = notes + TEXT_LINE + 24;
    int top = legend + ((int)chart.series_count - 1) / LEGEND_COLUMNS * LEGEND_LINE + 10;
    chart.svg = begin_svg(output->file, WIDTH, top + rows * PANEL_HEIGHT);
    for (size_t i = 0; i < line_count; i++)
        draw_text(chart.svg, LEFT, 20 + (double)i * TEXT_LINE, "title", lines[i]);
    draw_text(chart.svg, LEFT, notes, "note",
              keep_text("The largest |C - AB| / (u |A||B|), with m = n = %" PRId64
                        ". Lower is better.",
                        grades.size));
    draw_text(chart.svg, LEFT, notes + TEXT_LINE, "note",
              "The dashed line is one rounding of the result. An arrow marks an error that is off "
              "the scale, or infinite.");
    draw_legend(&chart, legend);
    for (const struct grade *grade = grades.all; grade < end; grade++) {
        if (!starts_row(grades, grade)) continue;
        draw_row(&chart, grade, top);
        top += PANEL_HEIGHT;
    }
    end_svg(chart.svg, output);
}
