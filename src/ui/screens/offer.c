/* A card on the setup screen that offers a board. */
#include "screens/offer.h"

#include <math.h>
#include <string.h>

#include "kit/controls.h"
#include "kit/draw.h"

static const float STRIP_PICTURE = 60;
static const float LEAST_TALL_CARD = 150;
static const float LEAST_PICTURED_CARD = 260;

/** Where an offer's parts go. */
typedef struct {
    TttRect picture;
    TttRect words;
    TttRect button;
} Parts;

/** Returns the ink of an offer's title. */
static Ink title_ink(const Gui *gui) {
    return ink_bold(TYPE_BODY, gui->theme->text);
}

/** Returns the ink of its details. */
static Ink details_ink(const Gui *gui) {
    return ink_plain(TYPE_CAPTION, gui->theme->muted);
}

TttText offer_break_parts(const Gui *gui, const char *text, float width, Ink ink) {
    static const char dot[] = " · ";
    TttText lines = {0};
    while (*text != '\0') {
        const char *next = strstr(text, dot);
        const int length = (int)(next != NULL ? (size_t)(next - text) : strlen(text));
        const TttText part = ttt_text("%.*s", length, text);
        const char *line_end = strrchr(lines.text, '\n');
        const TttText line =
            ttt_text("%s%s%s", line_end != NULL ? line_end + 1 : lines.text, dot, part.text);
        const bool fits = label_width(gui, line.text, strcspn(line.text, "\n"), ink) <= width;
        ttt_text_join(&lines, fits ? dot : "\n", part.text);
        text = next != NULL ? next + strlen(dot) : text + length;
    }
    return lines;
}

/** Returns its details, in lines for a width. */
static TttText details_of(const Gui *gui, const Offer *offer, float width) {
    return offer_break_parts(gui, offer->details.text, width, details_ink(gui));
}

/** Returns the height of its title and its details. */
static float words_height(const Gui *gui, const Offer *offer, float width) {
    return label_height(gui, offer->title, width, title_ink(gui)) +
           label_height(gui, details_of(gui, offer, width).text, width, details_ink(gui));
}

/** Divides a strip: the picture, the words and the button stand side by side. */
static Parts divide_strip(const Gui *gui, TttRect card, const Offer *offer) {
    TttRect room = rect_inset(card, GAP, GAP - STROKE);
    const float width = fminf(button_width(gui, offer->label) + SMALL_GAP, room.width / 3);
    Parts parts = {.picture = cut_left(&room, STRIP_PICTURE),
                   .button =
                       rect_around(rect_centre(cut_right(&room, width)), width, CONTROL_HEIGHT)};
    room = rect_inset(room, GAP, 0);
    parts.words = rect_around(rect_centre(room), room.width, words_height(gui, offer, room.width));
    return parts;
}

/** Divides a taller card: the button is at its foot, and the picture over that or by the words. */
static Parts divide_tall(const Gui *gui, TttRect card, const Offer *offer) {
    TttRect room = rect_inset(card, PADDING, PADDING);
    Parts parts = {.button = cut_bottom(&room, CONTROL_HEIGHT)};
    cut_bottom(&room, GAP);
    if (card.height >= LEAST_PICTURED_CARD) {
        parts.words = cut_top(&room, words_height(gui, offer, room.width) + GAP);
        parts.picture = room;
    } else {
        parts.picture = cut_right(&room, fminf(room.height, room.width * 2 / 5));
        cut_right(&room, GAP);
        parts.words = room;
    }
    return parts;
}

float offer_height(const Gui *gui, const Offer *offer, float width) {
    const Parts parts = divide_strip(gui, (TttRect){.width = width}, offer);
    return fmaxf(parts.words.height, STRIP_PICTURE) + 2 * (GAP - STROKE);
}

bool offer_show(Gui *gui, TttRect card, const Offer *offer, TttRect *picture) {
    const bool is_tall = card.height >= LEAST_TALL_CARD && !gui_is_phone(gui);
    Parts parts = (is_tall ? divide_tall : divide_strip)(gui, card, offer);
    draw_surface(gui, card, is_tall ? CARD_RADIUS : PADDING, gui->theme->card);
    label_flow(gui, &parts.words, offer->title, title_ink(gui));
    label_flow(gui, &parts.words, details_of(gui, offer, parts.words.width).text, details_ink(gui));
    *picture = parts.picture;
    const TttText topic = ttt_text("%s. %s", offer->title, offer->details.text);
    return button_show(gui, parts.button,
                       (Button){.name = offer->title, .label = offer->label, .topic = topic.text});
}
