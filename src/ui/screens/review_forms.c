/* The analysis board's small forms: setting a position up, playing on from it, and a comment. */
#include "screens/review_forms.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "board/board_view.h"
#include "kit/controls.h"
#include "kit/draw.h"
#include "kit/field.h"
#include "kit/label.h"
#include "start.h"
#include "ttt/core/setup.h"

static const char LEVEL_CHOICE[] = "level";
static const char COMMENT_FIELD[] = "comment";
static const float LEAST_ONE_ROW_WIDTH = 400;
static const float ROW_HEIGHT = 38;

/** Opens a form, with the focus on a control. */
static void open_form(TttUi *ui, ReviewForm form, const char *focus) {
    ui->review.form = form;
    ui->review.win.step = 0;
    ui->review.awaits_turning_point = false;
    gui_focus(&ui->gui, focus);
}

void review_forms_set_up(TttUi *ui) {
    ttt_study_begin_setup(ui->review.study);
    ui->review.brush = TTT_X;
    ui->review.has_turn = false;
    open_form(ui, FORM_SET_UP, BOARD_CONTROL);
}

void review_forms_ask_level(TttUi *ui) {
    open_form(ui, FORM_LEVEL, LEVEL_CHOICE);
}

void review_forms_comment(TttUi *ui) {
    ReviewScreen *screen = &ui->review;
    const char *comment = ttt_tree_comment(ttt_study_tree(screen->study), screen->node);
    const char *line_end = strrchr(comment, '\n');
    const char *last = line_end != NULL ? line_end + 1 : comment;
    editor_set(&screen->comment, last);
    // What the field cannot hold exactly stays as it is, and the new text follows it.
    if (strcmp(screen->comment.value.text, last) != 0) {
        editor_set(&screen->comment, "");
        last += strlen(last);
    }
    screen->comment.anchor = screen->comment.caret;
    screen->kept_size = (size_t)(last - comment);
    open_form(ui, FORM_COMMENT, COMMENT_FIELD);
}

void review_forms_paint(TttUi *ui, int cell) {
    ReviewScreen *screen = &ui->review;
    const TttBoard *board = ttt_study_board(screen->study);
    if (board->cells[cell] == TTT_EMPTY) {
        ttt_study_set_cell(screen->study, board_view_target(board, cell), (TttMark)screen->brush);
    } else {
        ttt_study_set_cell(screen->study, cell,
                           board->cells[cell] == screen->brush ? TTT_EMPTY
                                                               : (TttMark)screen->brush);
    }
    const TttMark usual = ttt_setup_usual_turn(board->rules, board->cells);
    if (!screen->has_turn && usual != TTT_EMPTY) {
        ttt_study_set_turn(screen->study, usual);
    }
    app_sound(ui, TTT_SOUND_MOVE);
}

void review_forms_cancel(TttUi *ui) {
    if (ttt_study_is_setting_up(ui->review.study)) {
        ttt_study_cancel_setup(ui->review.study);
    }
    ui->review.input.shows_cursor = false;
    open_form(ui, FORM_NONE, BOARD_CONTROL);
}

/** Returns the place of one of two controls: side by side in a wide form, else one to a row. */
static TttRect half_of(TttRect *room, int side) {
    if (room->width < LEAST_ONE_ROW_WIDTH) {
        cut_top(room, side > 0 ? GAP : 0);
        return cut_top(room, ROW_HEIGHT);
    }
    const TttRect row = {room->x, room->y, room->width, ROW_HEIGHT};
    cut_top(room, side > 0 ? ROW_HEIGHT : 0);
    return rect_column(row, side, 2, GAP);
}

/** Lays out the choice of a mark to put down, and of the side to move. */
static void show_marks(TttUi *ui, TttRect *room) {
    ReviewScreen *screen = &ui->review;
    const TttText turns[] = {ttt_text(_("%c to move"), 'X'), ttt_text(_("%c to move"), 'O')};
    const Choice brush = {.name = "brush",
                          .title = _("Mark to put down"),
                          .count = 3,
                          .labels = {"X", "O", _("Erase")}};
    const Choice turn = {.name = "turn",
                         .title = _("Side to move"),
                         .count = 2,
                         .labels = {turns[0].text, turns[1].text}};
    int mark = (int)ttt_study_board(screen->study)->turn;
    choice_show(&ui->gui, half_of(room, 0), &brush, &screen->brush);
    if (choice_show(&ui->gui, half_of(room, 1), &turn, &mark)) {
        ttt_study_set_turn(screen->study, (TttMark)mark);
        screen->has_turn = true;
    }
}

/** Lays out the choice of a level. Returns whether Enter was pressed on it. */
static bool show_level(TttUi *ui, TttRect *room) {
    Choice choice = {
        .name = LEVEL_CHOICE, .title = _("The computer’s level"), .count = TTT_LEVEL_COUNT};
    for (int rung = 0; rung < TTT_LEVEL_COUNT; rung++) {
        choice.labels[rung] = ttt_level_label((TttLevel)rung);
    }
    choice_show(&ui->gui, cut_top(room, ROW_HEIGHT), &choice, &ui->review.rung);
    return gui_has_focus(&ui->gui, LEVEL_CHOICE) && gui_take_key(&ui->gui, TTT_KEY_ENTER);
}

/** Stores the comment: what was kept of it, and then what is in the field. */
static void store_comment(ReviewScreen *screen) {
    const char *old = ttt_tree_comment(ttt_study_tree(screen->study), screen->node);
    const char *added = screen->comment.value.text;
    const size_t kept = screen->kept_size;
    const size_t size = kept + strlen(added) + sizeof "\n";
    char *comment = calloc(size, 1);
    if (comment != NULL) {
        memcpy(comment, old, kept);
        ttt_text_append(comment, size,
                        kept > 0 && old[kept - 1] != '\n' && *added != '\0' ? "\n" : "");
        ttt_text_append(comment, size, added);
        ttt_study_comment(screen->study, comment);
    }
    free(comment);
}

/** Does what the form is for, and closes it; or says why not. */
static void accept(TttUi *ui) {
    ReviewScreen *screen = &ui->review;
    TttText why = {0};
    bool is_done = true;
    if (screen->form == FORM_COMMENT) {
        store_comment(screen);
    } else if (screen->form == FORM_SET_UP) {
        is_done = ttt_study_finish_setup(screen->study, &why);
    } else if (ttt_session_play_from_study(ui->session, (TttLevel)screen->rung, &why)) {
        start_board(ui, SCREEN_PLAY);
    } else {
        is_done = false;
    }
    if (is_done) {
        review_forms_cancel(ui);
    } else {
        app_warn(ui, why.text);
    }
}

/** Lays out the form's buttons. Returns whether the first was pressed. */
static bool show_buttons(TttUi *ui, TttRect row) {
    enum { ACCEPT, CANCEL, CLEAR };
    const ReviewForm form = ui->review.form;
    Note note = {0};
    note_add(&note, (Button){.label = form == FORM_LEVEL ? _("Start") : _("Done"),
                             .style = BUTTON_PRIMARY});
    note_add(&note, (Button){.label = _("Cancel")});
    if (form == FORM_SET_UP) {
        // TRANSLATORS: a button that takes every mark off the board.
        note_add(&note, (Button){.label = _("Clear")});
    }
    const int pressed = note_show_buttons(&ui->gui, row, &note, NOTE_MOST_BUTTONS);
    if (pressed == CANCEL) {
        review_forms_cancel(ui);
    } else if (pressed == CLEAR) {
        ttt_study_clear(ui->review.study);
    }
    return pressed == ACCEPT;
}

void review_forms_show(TttUi *ui, TttRect room) {
    static const char *const instructions[] = {
        [FORM_SET_UP] = N_("Click or type a cell to put a mark there, and again to take it off."),
        [FORM_LEVEL] = N_("Play on from here against the computer. You move first."),
        [FORM_COMMENT] = N_("A comment is stored with the game, and saved in its SGF file.")};
    Gui *gui = &ui->gui;
    const ReviewForm form = ui->review.form;
    const bool is_trouble = ui->notice.message.text[0] != '\0';
    const char *text = is_trouble ? ui->notice.message.text : _(instructions[form]);
    const bool is_tall = room.width < LEAST_ONE_ROW_WIDTH;
    const float words = is_tall ? 3 * CAPTION_HEIGHT : SMALL_CONTROL_HEIGHT + SMALL_GAP;
    const float rows = is_tall && form == FORM_SET_UP ? 3 : 2;
    room = cut_top(&room, words + rows * (ROW_HEIGHT + GAP) + PADDING);
    draw_surface(gui, room, RADIUS + STROKE, gui->theme->card);
    room = rect_inset(room, RADIUS, GAP);
    label_draw(gui, cut_top(&room, words), text,
               ink_plain(TYPE_CAPTION, is_trouble ? gui->theme->danger : gui->theme->text));
    gui_announce(gui, _(instructions[form]));
    cut_top(&room, SMALL_GAP);
    bool is_accepted = false;
    if (form == FORM_SET_UP) {
        show_marks(ui, &room);
    } else if (form == FORM_LEVEL) {
        is_accepted = show_level(ui, &room);
    } else {
        const Field field = {.name = COMMENT_FIELD, .prompt = _("Comment")};
        is_accepted = field_show(gui, cut_top(&room, ROW_HEIGHT), field, &ui->review.comment) ==
                      EDIT_ACCEPTED;
    }
    cut_top(&room, GAP);
    if (show_buttons(ui, cut_top(&room, ROW_HEIGHT)) || is_accepted) {
        accept(ui);
    }
}
