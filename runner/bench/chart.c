/* A chart of each routine as SVG: a panel for each entry, a mark for each case and contender. Drawn
 * cases have no entries worth a panel, and are plotted against their size instead. */
#include "bench.h"

#include "runner/report/svg.h"

#include <string.h>

enum {
    WIDTH = 960,
    LEFT = 70,
    RIGHT = 20,
    HEADER = 58,
    TITLE = 28,
    PLOT = 170,
    LABELS = 96,
    PANEL = TITLE + PLOT + LABELS,
    MOST_LABELS = 56,
    GRID_LINES = 4,
    /* From this many operations a byte on, arithmetic sets the pace and not memory. */
    COMPUTE_BOUND = 5,
};

struct panel {
    xmlTextWriter *svg;
    const struct field *field;
    struct measurements entry;
    double top, highest;
    bool in_operations;
};

static double value_of(const struct panel *panel, const struct measurement *measurement,
                       int contender)
{
    const struct timing *timing = &measurement->timings[contender];
    if (!timing->samples) return 0;
    return panel->in_operations ? operation_rate(timing) * 1e-12
                                : 100 * byte_rate(timing) / panel->field->contenders[0].copy_rate;
}

static double x_of(const struct panel *panel, double position)
{
    return LEFT + (WIDTH - LEFT - RIGHT) * (position + 0.5) / (double)panel->entry.count;
}

static double y_of(const struct panel *panel, double value)
{
    return panel->top + TITLE + PLOT * (1 - value / panel->highest);
}

static void choose_scale(struct panel *panel)
{
    const struct measurements entry = panel->entry;
    panel->in_operations = true;
    for (size_t i = 0; i < entry.count; i++) {
        const struct result *check = &entry.all[i].timings[0].check;
        panel->in_operations &= check->operations >= COMPUTE_BOUND * check->bytes;
    }
    panel->highest = panel->in_operations ? 1e-6 : 100;
    for (size_t i = 0; i < entry.count * panel->field->count; i++)
        panel->highest = fmax(panel->highest,
                              value_of(panel, &entry.all[i % entry.count], (int)(i / entry.count)));
    panel->highest *= 1.1;
}

static void draw_axis(const struct panel *panel)
{
    const double rough = panel->highest / GRID_LINES, decade = pow(10, floor(log10(rough)));
    const double step = panel->in_operations ? floor(rough / decade) * decade : 25;
    for (int i = 0; i * step <= panel->highest; i++) {
        const bool is_ceiling = !panel->in_operations && i * step == 100;
        draw_line(panel->svg, LEFT, y_of(panel, i * step), 'H', WIDTH - RIGHT,
                  is_ceiling ? "ceiling" : "grid");
        draw_text(panel->svg, LEFT - 6, y_of(panel, i * step) + 4, "tick",
                  keep_text("%g%s", i * step, panel->in_operations ? "" : "%"));
    }
    draw_text(panel->svg, LEFT, panel->top + 14, "title",
              keep_text("%s, %s", panel->entry.all->test.entry->name,
                        panel->in_operations ? "TFLOP/s" : "share of copy bandwidth"));
}

static bool differs_in(const struct test_case *other, const struct test_case *test, int key)
{
    const bool is_comparable = other->numbers[KEY_TYPE] == test->numbers[KEY_TYPE] &&
                               (key != KEY_ITEMS || other->named & WIDE_BIT(key));
    return is_comparable && fingerprint_of(other, key) != fingerprint_of(test, key);
}

/* The values of the keys that differ within the entry, apart from the type, which has its own band.
 */
static void spell_label(struct text *label, const struct measurements *entry,
                        const struct test_case *test)
{
    const struct routine *routine = test->routine;
    for (int i = 0; i < routine->key_count; i++) {
        const int key = routine->key_order[i];
        /* Other formulas only follow the sizes. */
        const bool is_padding =
            key < MAX_PARAMETERS && routine->parameters[key].role == BLASSAY_LEADING_DIMENSION;
        bool differs = false;
        for (size_t j = 0; j < entry->count && !differs; j++)
            differs = differs_in(&entry->all[j].test, test, key);
        if (key == KEY_TYPE || !differs || !(test->named & WIDE_BIT(key)) ||
            (test->values[key].kind == VALUE_FORMULA && !is_padding))
            continue;
        if (label->length) text_put(label, " ");
        if (is_padding) text_put(label, "ld");
        spell_value(label, test, key);
    }
}

static void draw_panel(struct panel *panel)
{
    choose_scale(panel);
    draw_axis(panel);
    const size_t count = panel->entry.count, label_step = (count + MOST_LABELS - 1) / MOST_LABELS;
    for (size_t i = 0; i < count; i++) {
        const struct measurement *measurement = &panel->entry.all[i];
        const double x = x_of(panel, (double)i), edge = x_of(panel, (double)i - 0.5);
        const int64_t type = measurement->test.numbers[KEY_TYPE];
        if (i == 0 || type != measurement[-1].test.numbers[KEY_TYPE]) {
            draw_line(panel->svg, edge, y_of(panel, 0), 'V', y_of(panel, panel->highest), "grid");
            draw_text(panel->svg, edge + 4, y_of(panel, panel->highest) + 4, "note",
                      type_names()[type]);
        }
        if (i % label_step == 0) {
            struct text label = {0};
            spell_label(&label, &panel->entry, &measurement->test);
            draw_text(panel->svg, x + 3, y_of(panel, 0) + 9, "case", label.chars);
        }
        /* Larger marks first, so that equal values show as rings. */
        for (int contender = panel->field->count - 1; contender >= 0; contender--) {
            if (measurement->timings[contender].samples)
                draw_mark(panel->svg, x, y_of(panel, value_of(panel, measurement, contender)),
                          (label_step > 1 ? 1.6 : 2.8) * (1 + 0.35 * contender), contender, NULL);
        }
    }
}

static bool was_timed(const struct measurements *entries, size_t count, int contender)
{
    for (const struct measurements *entry = entries; entry < entries + count; entry++) {
        for (size_t i = 0; i < entry->count; i++) {
            if (entry->all[i].timings[contender].samples) return true;
        }
    }
    return false;
}

static xmlTextWriter *begin_chart(FILE *file, size_t height, const char *subject,
                                  const struct field *field)
{
    xmlTextWriter *svg = begin_svg(file, WIDTH, (int)height);
    draw_text(svg, LEFT, 20, "title",
              keep_text("%s on %s", subject, field->contenders[0].device_name));
    return svg;
}

static void draw_legend(xmlTextWriter *svg, const struct field *field,
                        const struct measurements *entries, size_t count)
{
    double x = LEFT;
    for (int i = 0; i < field->count; i++) {
        if (!was_timed(entries, count, i)) continue;
        const char *name = field->contenders[i].target->name;
        draw_mark(svg, x + 4, 38, 4, i, NULL);
        draw_text(svg, x + 12, 42, "note", name);
        x += 32 + 7 * (double)strlen(name);
    }
    draw_line(svg, x, 38, 'H', x + 24, "ceiling");
    draw_text(svg, x + 30, 42, "note",
              keep_text("copy, %.0f GB/s", field->contenders[0].copy_rate * 1e-9));
}

static void draw_chart(const char *folder, const struct field *field,
                       struct measurements measurements, const struct routine *routine)
{
    struct measurements *entries = NULL;
    size_t count = 0;
    for (size_t first = 0; first < measurements.count;
         first += same_entry(measurements, first).count) {
        if (measurements.all[first].test.routine == routine)
            APPEND(entries, count, same_entry(measurements, first));
    }
    if (!count) return;
    struct output output = open_output(keep_text("%s/%s.svg", folder, routine->name));
    xmlTextWriter *svg = begin_chart(output.file, HEADER + count * PANEL, routine->name, field);
    draw_legend(svg, field, entries, count);
    for (size_t i = 0; i < count; i++)
        draw_panel(&(struct panel){
            .svg = svg, .field = field, .entry = entries[i], .top = HEADER + (double)i * PANEL});
    end_svg(svg, &output);
}

/* A logarithmic axis, in powers of its base, and the coordinates of its ends. */
struct scale {
    double base, least, most, from, to;
};

static void widen(struct scale *scale, double value)
{
    const double power = log(value) / log(scale->base);
    scale->least = fmin(scale->least, floor(power));
    scale->most = fmax(fmax(scale->most, ceil(power)), scale->least + 1);
}

static double coordinate_of(const struct scale *scale, double value)
{
    const double power = log(value) / log(scale->base);
    return scale->from +
           (scale->to - scale->from) * (power - scale->least) / (scale->most - scale->least);
}

static void draw_scales(xmlTextWriter *svg, const struct field *field, const struct scale *sizes,
                        const struct scale *merits)
{
    static const char *const units[] = {"B", "KB", "MB", "GB", "TB"};
    for (int power = (int)sizes->least; power <= sizes->most; power++) {
        const double x = coordinate_of(sizes, pow(10, power));
        const int unit = (int)min64(power / 3, COUNT_OF(units) - 1);
        draw_line(svg, x, merits->from, 'V', merits->to, "grid");
        draw_text(svg, x + 16, merits->from + 18, "tick",
                  keep_text("%g %s", pow(10, power - 3 * unit), units[unit]));
    }
    for (int power = (int)merits->least; power <= merits->most; power++) {
        const double value = pow(2, power), y = coordinate_of(merits, value);
        draw_line(svg, LEFT, y, 'H', WIDTH - RIGHT, power ? "grid" : "ceiling");
        draw_text(svg, LEFT - 6, y + 4, "tick",
                  field->count > 1 ? keep_text("%.4gx", value) : keep_text("%.3g%%", 100 * value));
    }
    draw_text(svg, LEFT, merits->to - 14, "title",
              keep_text("%s: %s, by the bytes moved", field->contenders[0].target->name,
                        field->count > 2 ? "speed-up over the better peer"
                        : field->count == 2
                            ? keep_text("speed-up over %s", field->contenders[1].target->name)
                            : "share of copy bandwidth"));
}

static bool is_plotted(const struct field *field, const struct measurement *measurement,
                       const struct routine *routine)
{
    return (!routine || measurement->test.routine == routine) && merit_of(field, measurement) > 0;
}

/* A null routine stands for all. The colour of a mark is its form. */
static void draw_against_size(const char *folder, const struct field *field,
                              struct measurements measurements, const struct routine *routine)
{
    enum { HEIGHT = 520, LEGEND_STEP = 90 };
    const struct measurement *end = measurements.all + measurements.count;
    struct scale sizes = {10, INFINITY, -INFINITY, LEFT, WIDTH - RIGHT},
                 merits = {2, -1, field->count > 1, HEIGHT - TITLE, HEADER + TITLE};
    uint64_t forms = 0;
    for (const struct measurement *one = measurements.all; one < end; one++) {
        if (!is_plotted(field, one, routine)) continue;
        widen(&sizes, one->timings->check.bytes);
        widen(&merits, merit_of(field, one));
        forms |= BIT(one->test.numbers[KEY_FORM]);
    }
    if (!forms) return;
    struct output output =
        open_output(keep_text("%s/%s.svg", folder, routine ? routine->name : "all-routines"));
    xmlTextWriter *svg =
        begin_chart(output.file, HEIGHT, routine ? routine->name : "Random cases", field);
    for (int x = LEFT; forms; forms &= forms - 1, x += LEGEND_STEP) {
        draw_mark(svg, x + 4, 38, 4, first_member(forms), NULL);
        draw_text(svg, x + 12, 42, "note", form_names[first_member(forms)]);
    }
    draw_scales(svg, field, &sizes, &merits);
    for (const struct measurement *one = measurements.all; one < end; one++) {
        if (!is_plotted(field, one, routine)) continue;
        struct text id;
        spell_id(&id, &one->test);
        draw_mark(svg, coordinate_of(&sizes, one->timings->check.bytes),
                  coordinate_of(&merits, merit_of(field, one)), 2.4,
                  (int)one->test.numbers[KEY_FORM], id.chars);
    }
    end_svg(svg, &output);
}

void draw_charts(const char *folder, const struct field *field, struct measurements measurements)
{
    for (int i = 0; routine_names()[i]; i++)
        (field->is_drawn ? draw_against_size : draw_chart)(folder, field, measurements,
                                                           routine_at(i));
    if (field->is_drawn) draw_against_size(folder, field, measurements, NULL);
}
