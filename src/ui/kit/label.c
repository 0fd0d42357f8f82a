/* Text that always fits: it wraps, then shrinks, and as a last resort ends in an ellipsis. */
#include "kit/label.h"

#include <math.h>
#include <string.h>

#include "kit/draw.h"
#include "kit/outline.h"
#include "ttt/core/system.h"

enum { MOST_LINES = 24, SHRINK_STEPS = 8, STEPS_BEFORE_SPLITTING_WORDS = 5 };

/** A quotation is laid out in pieces that a label can hold, and only so far. */
enum { PIECE_SIZE = 480, MOST_QUOTED_SIZE = 16384 };

static const float LINE_SPACING = 1.35F;
static const float SHRINK_STEP = 0.05F;
static const float SMALLEST_SHRUNK_TYPE = 12;
/** How far letters reach above and below the middle of their line, as a share of their size. */
static const float LETTERS_REACH = 0.6F;
static const char ELLIPSIS[] = "…";

/** A text broken into lines. */
typedef struct {
    int count;
    const char *starts[MOST_LINES];
    size_t lengths[MOST_LINES];
    bool splits_word;
    bool is_cut;
} Lines;

Ink ink_plain(float size, TttColor color) {
    return (Ink){.size = size, .color = color};
}

Ink ink_bold(float size, TttColor color) {
    return (Ink){.size = size, .color = color, .is_bold = true};
}

Ink ink_aligned(Ink ink, Align align) {
    ink.align = align;
    return ink;
}

/** Returns the font for an ink, at the window's scale and the player's text size. */
static TttFont font_of(const Gui *gui, Ink ink) {
    const float pixels = ink.size * gui->text_scale * gui->scale;
    return (TttFont){.size = (int)fmaxf(roundf(pixels), 1), .is_bold = ink.is_bold};
}

/** Returns the distance from one line to the next. */
static float line_height(const Gui *gui, Ink ink) {
    return ink.size * gui->text_scale * LINE_SPACING;
}

float label_width(const Gui *gui, const char *text, size_t length, Ink ink) {
    if (length == 0) {
        return 0;
    }
    const TttText start = ttt_text("%.*s", (int)length, text);
    return gui->host.measure(gui->host.context, start.text, font_of(gui, ink)) / gui->scale;
}

float label_whole_width(const Gui *gui, const char *text, Ink ink) {
    float widest = 0;
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        widest = fmaxf(widest, label_width(gui, text, length, ink));
        text += length + strspn(text + length, "\n");
    }
    return widest;
}

/** Returns where the word after `at` ends. */
static size_t next_word_end(const char *text, size_t at) {
    return at + 1 + strcspn(text + at + 1, " ");
}

/** Returns where the character at `at` ends. */
static size_t next_character_end(const char *text, size_t at) {
    size_t end = at + 1;
    while (ttt_text_is_continuation(text[end])) {
        end++;
    }
    return end;
}

/** Returns how many bytes fit in a width, when a line may end only where `next_end` says. */
static size_t fitting_length(const Gui *gui, const char *text, float width, Ink ink,
                             size_t (*next_end)(const char *, size_t)) {
    size_t length = 0;
    while (text[length] != '\0' && label_width(gui, text, next_end(text, length), ink) <= width) {
        length = next_end(text, length);
    }
    return length;
}

/** Breaks a text, at its line ends and where it must, into at most `most` lines. */
static Lines wrap(const Gui *gui, const char *text, float width, Ink ink, int most) {
    Lines lines = {0};
    while (*text != '\0' && lines.count < most) {
        size_t length = strcspn(text, "\n");
        if (label_width(gui, text, length, ink) > width) {
            length = fitting_length(gui, text, width, ink, next_word_end);
        }
        if (length == 0 && *text != '\n') {
            lines.splits_word = true;
            length = fitting_length(gui, text, width, ink, next_character_end);
            length = length > 0 ? length : next_character_end(text, 0);
        }
        lines.starts[lines.count] = text;
        lines.lengths[lines.count++] = length;
        text += length + strspn(text + length, " \n");
    }
    lines.is_cut = *text != '\0';
    return lines;
}

/** Breaks a text into as many lines as a rectangle has room for, but at least one. */
static Lines wrap_inside(const Gui *gui, const char *text, TttRect rect, Ink ink) {
    const int room = (int)((rect.height + HAIRLINE) / line_height(gui, ink));
    return wrap(gui, text, rect.width, ink, ttt_clamp(room, 1, MOST_LINES));
}

float label_height(const Gui *gui, const char *text, float width, Ink ink) {
    return (float)wrap(gui, text, width, ink, MOST_LINES).count * line_height(gui, ink);
}

/** Tells whether the top or the bottom edge of a scrolled view would run through a line. */
static bool is_sliced(const Gui *gui, TttRect rect, Ink ink) {
    const float reach = ink.size * gui->text_scale * LETTERS_REACH;
    const float middle = rect_centre(rect).y;
    return middle - reach < gui->clip.y || middle + reach > gui->clip.y + gui->clip.height;
}

void label_draw_line(Gui *gui, TttRect rect, const char *text, Ink ink) {
    if (!gui->is_drawing || *text == '\0' || is_sliced(gui, rect, ink)) {
        return;
    }
    const float width = label_width(gui, text, strlen(text), ink);
    const float shares[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5F, [ALIGN_RIGHT] = 1};
    rect.x += (rect.width - width) * shares[ink.align];
    TttShape shape = {.kind = TTT_SHAPE_TEXT,
                      .rect = draw_in_pixels(gui, rect),
                      .color = ink.color,
                      .font = font_of(gui, ink)};
    shape.rect.width = width * gui->scale;
    draw_shape(gui, shape, text);
}

/** Returns a text's last word with the space before it, if that is one digit; or else "". */
static const char *closing_digit(const char *text) {
    const char *space = strrchr(text, ' ');
    return space != NULL && strlen(space) == 2 && strchr("0123456789", space[1]) != NULL ? space
                                                                                         : "";
}

/** Returns as much of a text as fits in a width with an ellipsis after it. */
static TttText elide(const Gui *gui, const char *text, float width, Ink ink) {
    // The digit is all that tells two players with one name apart.
    const TttText end = ttt_text("%s%s", ELLIPSIS, closing_digit(text));
    const float room = width - label_whole_width(gui, end.text, ink);
    const size_t length = fitting_length(gui, text, room, ink, next_character_end);
    return ttt_text("%.*s%s", (int)length, text, end.text);
}

/** Tells whether smaller type would serve a text better, after so many steps of shrinking. */
static bool should_shrink(const Lines *lines, int steps) {
    return steps < SHRINK_STEPS &&
           (lines->is_cut || (lines->splits_word && steps < STEPS_BEFORE_SPLITTING_WORDS));
}

/** Draws lines in the middle of a rectangle. */
static void draw_lines(Gui *gui, TttRect rect, const Lines *lines, Ink ink) {
    const TttRect block =
        rect_around(rect_centre(rect), rect.width, line_height(gui, ink) * (float)lines->count);
    for (int index = 0; index < lines->count; index++) {
        const char *start = lines->starts[index];
        const TttText line = lines->is_cut && index == lines->count - 1
                                 ? elide(gui, start, rect.width, ink)
                                 : ttt_text("%.*s", (int)lines->lengths[index], start);
        label_draw_line(gui, rect_row(block, index, lines->count, 0), line.text, ink);
    }
}

void label_draw(Gui *gui, TttRect rect, const char *text, Ink ink) {
    if (!gui->is_drawing) {
        return;
    }
    outline_text(gui, rect, text);
    const float step = ink.size * SHRINK_STEP;
    const float least = ink.size >= TYPE_SMALL ? SMALLEST_SHRUNK_TYPE / gui->text_scale : 0;
    Lines lines = wrap_inside(gui, text, rect, ink);
    for (int steps = 0; should_shrink(&lines, steps); steps++) {
        ink.size = fmaxf(ink.size - step, least);
        lines = wrap_inside(gui, text, rect, ink);
    }
    draw_lines(gui, rect, &lines, ink);
}

void label_flow(Gui *gui, TttRect *column, const char *text, Ink ink) {
    const Lines lines = wrap(gui, text, column->width, ink, MOST_LINES);
    const float height = (float)lines.count * line_height(gui, ink);
    if (height <= column->height && !lines.is_cut) {
        // A very long name is broken, rather than making a whole paragraph small.
        const TttRect rect = cut_top(column, height);
        outline_text(gui, rect, text);
        draw_lines(gui, rect, &lines, ink);
    } else {
        label_draw(gui, cut_top(column, height), text, ink);
    }
}

/** Returns the length of a text's next piece: to a line end, or to a space if that is far. */
static size_t piece_length(const char *text) {
    size_t length = strcspn(text, "\r\n");
    if (length <= PIECE_SIZE) {
        return length;
    }
    length = PIECE_SIZE;
    while (length > PIECE_SIZE / 2 && text[length] != ' ') {
        length--;
    }
    while (length > 1 && ttt_text_is_continuation(text[length])) {
        length--;
    }
    return length;
}

void label_flow_quote(Gui *gui, TttRect *column, const char *text) {
    const Ink ink = ink_plain(TYPE_CAPTION, gui->theme->text);
    const char *next = text + strspn(text, " \t\r\n");
    const float top = column->y;
    cut_left(column, RADIUS);
    while (*next != '\0' && next - text < MOST_QUOTED_SIZE) {
        const size_t length = piece_length(next);
        const TttText piece = ttt_text_safe(ttt_text("%.*s", (int)length, next).text, PIECE_SIZE);
        label_flow(gui, column, piece.text, ink);
        gui_announce(gui, piece.text);
        next += length + strspn(next + length, " \t\r\n");
    }
    label_flow(gui, column, *next != '\0' ? "…" : "", ink);
    draw_box(gui, (TttRect){column->x - RADIUS, top, STROKE, column->y - top}, 0,
             gui->theme->accent);
    column->x -= RADIUS;
    column->width += RADIUS;
    cut_top(column, column->y > top ? GAP - STROKE : 0);
}

TttText label_keys(const char *keys) {
    static const char ctrl[] = "Ctrl+";
    // TRANSLATORS: the key's name as it is printed on keyboards, as in "Ctrl+Z".
    const char *name = ttt_system_uses_command_key() ? "Cmd" : _("Ctrl");
    TttText text = {0};
    for (const char *next = strstr(keys, ctrl); next != NULL; next = strstr(keys, ctrl)) {
        text = ttt_text("%s%.*s%s+", text.text, (int)(next - keys), keys, name);
        keys = next + strlen(ctrl);
    }
    return ttt_text("%s%s", text.text, keys);
}

bool label_are_keys_ours(const Gui *gui, const char *keys) {
    return gui->host.browser == NULL ||
           (strcmp(keys, "Ctrl+N") != 0 && strcmp(keys, "Ctrl+Q") != 0 && strcmp(keys, "F11") != 0);
}

TttText label_shorten_name(const Gui *gui, const char *text, const char *name, float width,
                           Ink ink) {
    enum { FEWEST_BYTES = 3 };
    const char *start = name != NULL ? strstr(text, name) : NULL;
    TttText line = ttt_text("%s", text);
    int kept = start != NULL ? (int)strlen(name) : 0;
    while (kept > FEWEST_BYTES && label_whole_width(gui, line.text, ink) > width) {
        kept--;
        if (!ttt_text_is_continuation(name[kept])) {
            line = ttt_text("%.*s…%s", (int)(start - text) + kept, text, start + strlen(name));
        }
    }
    return line;
}
