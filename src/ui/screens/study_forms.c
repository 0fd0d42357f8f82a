/* The study's small forms: setting a position up, playing on from it, and a comment. */
#include "screens/study_forms.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "board/board_view.h"
#include "board/robot.h"
#include "kit/controls.h"
#include "kit/draw.h"
#include "kit/field.h"
#include "kit/label.h"
#include "ttt/core/setup.h"

/** The field starts with at most this much of a comment, which leaves it room to grow. */
enum { SHOWN_COMMENT_BYTES = TTT_TEXT_SIZE / 4 };

static const char LEVEL_CHOICE[] = "level";
static const char COMMENT_FIELD[] = "comment";
static const float LEAST_ONE_ROW_WIDTH = 400;
static const float TALLEST_FORM = 256;
static const float ROBOTS_HEIGHT = 76;

/** Opens a form, with the focus on a control. */
static void open_form(TttUi *ui, StudyForm form, const char *focus) {
    ui->study_screen.form = form;
    ui->study_screen.win.step = 0;
    ui->study_screen.awaits_turning_point = false;
    gui_focus(&ui->gui, focus);
}

void study_forms_set_up(TttUi *ui) {
    ttt_study_begin_setup(ui->study);
    ui->study_screen.brush = TTT_X;
    ui->study_screen.has_turn = false;
    open_form(ui, FORM_SET_UP, BOARD_CONTROL);
}

void study_forms_ask_level(TttUi *ui) {
    open_form(ui, FORM_LEVEL, LEVEL_CHOICE);
}

/** Puts as much of the comment's last line into the field as it can hold exactly. */
static void show_comment_end(TttUi *ui) {
    StudyScreen *screen = &ui->study_screen;
    const char *comment = ttt_study_typed_comment(ui->study);
    const char *end = comment + strlen(comment);
    const char *start = end;
    while (start > comment && end - start < SHOWN_COMMENT_BYTES &&
           !iscntrl((unsigned char)start[-1])) {
        start--;
    }
    while (ttt_text_is_continuation(*start)) {
        start++;
    }
    editor_set(&screen->comment, start);
    if (strcmp(screen->comment.value.text, start) != 0) {
        editor_set(&screen->comment, "");
        start = end;
    }
    screen->comment.anchor = screen->comment.caret;
    screen->kept_size = (size_t)(start - comment);
}

void study_forms_comment(TttUi *ui) {
    show_comment_end(ui);
    open_form(ui, FORM_COMMENT, COMMENT_FIELD);
}

void study_forms_paint(TttUi *ui, int cell) {
    StudyScreen *screen = &ui->study_screen;
    const TttBoard *board = ttt_study_board(ui->study);
    if (board->cells[cell] == TTT_EMPTY) {
        ttt_study_set_cell(ui->study, board_view_target(board, cell), (TttMark)screen->brush);
    } else {
        ttt_study_set_cell(ui->study, cell,
                           board->cells[cell] == screen->brush ? TTT_EMPTY
                                                               : (TttMark)screen->brush);
    }
    const TttMark usual = ttt_setup_usual_turn(board->rules, board->cells);
    if (!screen->has_turn && usual != TTT_EMPTY) {
        ttt_study_set_turn(ui->study, usual);
    }
    app_sound(ui, TTT_SOUND_MOVE);
}

void study_forms_cancel(TttUi *ui) {
    if (ttt_study_is_setting_up(ui->study)) {
        ttt_study_cancel_setup(ui->study);
    }
    ttt_study_type_comment(ui->study, NULL);
    ui->study_screen.input.shows_cursor = false;
    open_form(ui, FORM_NONE, BOARD_CONTROL);
}

/** Returns the place of one of two controls: side by side in a wide form, else one to a row. */
static TttRect half_of(TttRect *room, int side) {
    if (room->width < LEAST_ONE_ROW_WIDTH) {
        cut_top(room, side > 0 ? GAP - STROKE : 0);
        return cut_top(room, CONTROL_HEIGHT);
    }
    const TttRect row = {room->x, room->y, room->width, CONTROL_HEIGHT};
    cut_top(room, side > 0 ? CONTROL_HEIGHT : 0);
    return rect_column(row, side, 2, GAP);
}

/** Lays out the choice of a mark to put down, and of the side to move. */
static void show_marks(TttUi *ui, TttRect *room) {
    StudyScreen *screen = &ui->study_screen;
    const TttText turns[] = {ttt_text(_("%c to move"), 'X'), ttt_text(_("%c to move"), 'O')};
    const Choice brush = {.name = "brush",
                          .title = _("Mark to put down"),
                          .count = 3,
                          .labels = {"X", "O", _("Erase")}};
    const Choice turn = {.name = "turn",
                         .title = _("Side to move"),
                         .count = 2,
                         .labels = {turns[0].text, turns[1].text}};
    int mark = (int)ttt_study_board(ui->study)->turn;
    choice_show(&ui->gui, half_of(room, 0), &brush, &screen->brush);
    if (choice_show(&ui->gui, half_of(room, 1), &turn, &mark)) {
        ttt_study_set_turn(ui->study, (TttMark)mark);
        screen->has_turn = true;
    }
}

/** Lays out the choice of a level. Returns whether Enter was pressed on it. */
static bool show_level(TttUi *ui, TttRect *room) {
    robot_show_row(&ui->gui, cut_top(room, ROBOTS_HEIGHT), &(RobotRow){.name = LEVEL_CHOICE},
                   &ui->study_screen.level);
    return gui_has_focus(&ui->gui, LEVEL_CHOICE) && gui_take_key(&ui->gui, TTT_KEY_ENTER);
}

/** Gives the study the comment: its start, and the field's text with `added` for the selection. */
static void type_comment(TttUi *ui, const char *added) {
    const StudyScreen *screen = &ui->study_screen;
    const Editor *editor = &screen->comment;
    const bool is_forward = editor->anchor < editor->caret;
    const size_t start = added == NULL ? 0 : is_forward ? editor->anchor : editor->caret;
    const size_t end = added == NULL ? 0 : is_forward ? editor->caret : editor->anchor;
    TttMemoryStream comment = {0};
    if (ttt_memory_stream_open(&comment)) {
        (void)fprintf(comment.file, "%.*s%.*s%s%s", (int)screen->kept_size,
                      ttt_study_typed_comment(ui->study), (int)start, editor->value.text,
                      added != NULL ? added : "", editor->value.text + end);
        if (ttt_memory_stream_close(&comment)) {
            ttt_study_type_comment(ui->study, comment.bytes);
        }
        free(comment.bytes);
    }
}

/** Pastes into the comment. The field would make one line of several, and refuse a long one. */
static void paste_comment(TttUi *ui) {
    char *pasted = ui->gui.host.paste(ui->gui.host.context);
    if (pasted == NULL) {
        return;
    }
    const bool fits = strchr(pasted, '\n') == NULL &&
                      editor_insert(&ui->study_screen.comment, pasted) == EDIT_CHANGED;
    char *end = pasted;
    for (const char *next = pasted; *next != '\0'; next++) {
        *end = *next;
        end += *next != '\r';
    }
    *end = '\0';
    type_comment(ui, fits ? NULL : pasted);
    if (!fits) {
        show_comment_end(ui);
    }
    free(pasted);
}

/**
 * Lays out the field, which shows the end of a comment of any length. Text that does not fit pushes
 * the rest out at the front, and Backspace brings that back. Returns whether Enter was pressed.
 */
static bool show_comment(TttUi *ui, TttRect rect) {
    Gui *gui = &ui->gui;
    StudyScreen *screen = &ui->study_screen;
    const TttInput *input = gui->input;
    screen->kept_size = ttt_string_length(ttt_study_typed_comment(ui->study), screen->kept_size);
    const bool was_empty = editor_is_empty(&screen->comment);
    const Field field = {.name = COMMENT_FIELD, .prompt = _("Comment")};
    if (gui_has_focus(gui, COMMENT_FIELD) && gui_take_shortcut(gui, 'v')) {
        paste_comment(ui);
    }
    const Edit edit = field_show(gui, rect, field, &screen->comment);
    if (edit == EDIT_OVERFLOWED) {
        type_comment(ui, input->text);
        show_comment_end(ui);
    } else if (edit == EDIT_CHANGED) {
        const bool is_erasing = input->kind != TTT_INPUT_TEXT && input->key == TTT_KEY_BACKSPACE;
        for (bool goes_on = is_erasing && was_empty; goes_on && screen->kept_size > 0;) {
            goes_on =
                ttt_text_is_continuation(ttt_study_typed_comment(ui->study)[--screen->kept_size]);
        }
        type_comment(ui, NULL);
        if (is_erasing && editor_is_empty(&screen->comment)) {
            show_comment_end(ui);
        }
    }
    return edit == EDIT_ACCEPTED;
}

/** Does what the form is for, and closes it; or says why not. */
static void accept(TttUi *ui) {
    StudyScreen *screen = &ui->study_screen;
    TttText why = {0};
    if (screen->form == FORM_COMMENT) {
        ttt_study_comment(ui->study, ttt_study_typed_comment(ui->study), &why);
    } else if (screen->form == FORM_SET_UP) {
        ttt_study_finish_setup(ui->study, &why);
    } else if (ttt_session_play_from_study(ui->session, (TttLevel)screen->level, &why)) {
        app_ask_board(ui, SCREEN_PLAY);
    }
    if (why.text[0] == '\0') {
        study_forms_cancel(ui);
    } else {
        app_warn(ui, why.text);
    }
}

void study_forms_keep(TttUi *ui) {
    (ui->study_screen.form == FORM_LEVEL ? study_forms_cancel : accept)(ui);
}

/** Takes every mark off the position being set up. */
static void clear_board(TttUi *ui) {
    ttt_study_clear(ui->study);
}

/** Returns the form's buttons. */
static Card buttons_of(const TttUi *ui) {
    const char *label = ui->study_screen.form == FORM_LEVEL ? _("Start") : _("Done");
    Card card = {0};
    card_add(&card, (Button){.label = label, .style = BUTTON_PRIMARY}, accept);
    card_add(&card, (Button){.label = _("Cancel")}, study_forms_cancel);
    if (ui->study_screen.form == FORM_SET_UP) {
        // TRANSLATORS: a button that takes every mark off the board.
        card_add(&card, (Button){.label = _("Clear")}, clear_board);
    }
    return card;
}

/** Returns the height of what stands between a form's words and its buttons. */
static float controls_height(StudyForm form, float width) {
    if (form == FORM_SET_UP && width < LEAST_ONE_ROW_WIDTH) {
        return 2 * CONTROL_HEIGHT + GAP - STROKE;
    }
    return form == FORM_LEVEL ? ROBOTS_HEIGHT : CONTROL_HEIGHT;
}

void study_forms_show(TttUi *ui, TttRect room) {
    static const char *const instructions[] = {
        [FORM_SET_UP] = N_("Click or type a cell to put a mark there, and again to take it off."),
        [FORM_LEVEL] = N_("Play on from here against the computer. You move first."),
        [FORM_COMMENT] = N_("A comment is stored with the game, and saved in its SGF file.")};
    Gui *gui = &ui->gui;
    const StudyForm form = ui->study_screen.form;
    const bool has_notice = ui->notice.message.text[0] != '\0';
    const bool is_trouble = has_notice && ui->notice.is_trouble;
    const char *text = has_notice ? ui->notice.message.text : _(instructions[form]);
    const Ink ink = ink_plain(TYPE_CAPTION, is_trouble ? gui->theme->danger : gui->theme->text);
    const Card buttons = buttons_of(ui);
    const float height = controls_height(form, room.width - 2 * GAP);
    room = cut_top(&room, TALLEST_FORM);
    draw_surface(gui, room, RADIUS + STROKE, gui->theme->card);
    room = rect_inset(room, GAP, GAP);
    const TttRect row = card_cut_buttons(gui, &room, &buttons);
    label_draw(gui, rect_inset(cut_top(&room, room.height - height), SMALL_GAP, 0), text, ink);
    gui_announce(gui, _(instructions[form]));
    bool is_accepted = false;
    if (form == FORM_SET_UP) {
        show_marks(ui, &room);
    } else if (form == FORM_LEVEL) {
        is_accepted = show_level(ui, &room);
    } else {
        is_accepted = show_comment(ui, cut_top(&room, CONTROL_HEIGHT));
    }
    card_show_buttons(ui, row, &buttons);
    if (is_accepted) {
        accept(ui);
    }
}
