/* The games and boards that are offered by name, each with a picture. */
#include "board/presets.h"

#include <math.h>

#include "board/board_view.h"
#include "ttt/core/game.h"
#include "ttt/core/position.h"

/** A picture of a large board shows only so many cells each way, around the centre. */
enum { LARGE_SIDE = 15, PICTURED_SIDE = 7 };

/** A game on a board. */
typedef struct {
    const char *title; /**< NULL for the game's own name. */
    const char *caption;
    const char *moves; /**< Those of its picture. */
    TttRules rules;
} Preset;

static const Preset PRESETS[PRESET_COUNT] = {
    {NULL, N_("3 in a row"), "b2 b1 a1 a3 c3", {.width = 3, .height = 3, .line = 3}},
    // TRANSLATORS: these captions stand under a game's name on a small card. Keep them short.
    {NULL,
     N_("old marks vanish"),
     "a1 b1 b2 a2 c2 b3",
     {.width = 3, .height = 3, .line = 3, .game = TTT_GAME_VANISHING}},
    {NULL,
     N_("nine boards in one"),
     "i4 g1 c1 h2 f4 i2 h4 d1 a1 b3 d7 b2 f6 g7 b1 e2 f5 g4 i7 i3",
     {.width = 9, .height = 9, .line = 3, .game = TTT_GAME_ULTIMATE}},
    {NULL,
     N_("the discs drop"),
     "d6 d5 c6 e6 e5 c5 d4 b6 f6 d3",
     {.width = 7, .height = 6, .line = 4, .game = TTT_GAME_GRAVITY}},
    {NULL, "15×15", "h8 h7 g7 i7 i9 g9 f6 j8 i8 h9", {.width = 15, .height = 15, .line = 5}},
    {"4×4", N_("4 in a row"), "b2 c2 a1 b3 c3 d1 d4", {.width = 4, .height = 4, .line = 4}},
    {"6×6", N_("4 in a row"), "c3 d3 d4 c4 e5 e2 b2", {.width = 6, .height = 6, .line = 4}},
    {NULL,
     N_("a line loses"),
     "a1 b2 a2 c3 a3",
     {.width = 3, .height = 3, .line = 3, .game = TTT_GAME_MISERE}},
    {N_("Exactly five"),
     N_("six does not win"),
     "f8 g7 g8 h9 h8 i7 i8 e8 j8",
     {.width = 15, .height = 15, .line = 5, .exact = true}},
    {"Swap2",
     N_("a fair opening"),
     "h8 i7 j10",
     {.width = 15, .height = 15, .line = 5, .exact = true, .opening = TTT_OPENING_SWAP2}},
    {NULL,
     N_("X has limits"),
     "f8 j6 g8 j10 h6 f10 h7 k9",
     {.width = 15, .height = 15, .line = 5, .game = TTT_GAME_RENJU}},
};

TttRules preset_rules(int index) {
    return PRESETS[index].rules;
}

int preset_find(TttRules rules) {
    int index = 0;
    while (index < PRESET_COUNT && !ttt_rules_equal(rules, PRESETS[index].rules)) {
        index++;
    }
    return index;
}

const char *preset_title(TttRules rules) {
    const int index = preset_find(rules);
    if (index < PRESET_COUNT && PRESETS[index].title != NULL) {
        return _(PRESETS[index].title);
    }
    return ttt_rules_game_label(rules);
}

TttText preset_caption(TttRules rules) {
    const int index = preset_find(rules);
    if (index < PRESET_COUNT) {
        return ttt_text("%s", _(PRESETS[index].caption));
    }
    // The title has named the game already.
    rules.game = TTT_GAME_CLASSIC;
    return ttt_rules_label(rules);
}

TttText preset_name(TttRules rules) {
    return preset_find(rules) < PRESET_COUNT ? ttt_text("%s", preset_title(rules))
                                             : ttt_rules_label(rules);
}

/** Fills an empty board with one line of X's, along its longer side. */
static void place_line(TttBoard *board) {
    const TttRules rules = board->rules;
    const bool is_across = rules.width >= rules.line;
    for (int step = 0; step < rules.line; step++) {
        const int cell =
            is_across
                ? ttt_rules_cell_at(rules, (rules.width - rules.line) / 2 + step, rules.height / 2)
                : ttt_rules_cell_at(rules, rules.width / 2, (rules.height - rules.line) / 2 + step);
        ttt_board_place(board, board_view_target(board, cell), TTT_X);
    }
}

void preset_draw_picture(Gui *gui, TttRect room, TttRules rules) {
    if (!gui->is_drawing) {
        return;
    }
    const int index = preset_find(rules);
    const TttRect clip = gui->clip;
    TttBoard board = {0};
    TttText why = {0};
    ttt_board_init(&board, rules);
    if (index == PRESET_COUNT) {
        place_line(&board);
    } else {
        ttt_position_parse(&board, PRESETS[index].moves, &why);
    }
    if (index < PRESET_COUNT && rules.width == LARGE_SIDE) {
        const float pitch =
            floorf(fminf(room.width, room.height) / (float)PICTURED_SIDE * gui->scale) / gui->scale;
        const float seen = pitch * (float)PICTURED_SIDE - STROKE / gui->scale;
        const float whole = pitch * (float)LARGE_SIDE + HAIRLINE / gui->scale;
        gui->clip = rect_overlap(clip, rect_around(rect_centre(room), seen, seen));
        room = rect_around(rect_centre(room), whole, whole);
    }
    board_view_picture(gui, room, &board);
    gui->clip = clip;
}
