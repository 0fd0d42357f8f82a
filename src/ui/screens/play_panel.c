#include "screens/play_panel.h"

#include <math.h>
#include <string.h>

#include "app.h"
#include "board/values_view.h"
#include "kit/button.h"
#include "kit/draw.h"
#include "kit/field.h"
#include "kit/label.h"
#include "screens/play_actions.h"
#include "ttt/core/cell.h"

static const float ANSWERS_SHARE = 0.46F;
static const float WIDEST_ANSWERS = 210;
static const float ENTRY_WIDTH = 72;

/** Lays out the question that follows a game, with room to type the answer. */
static void show_sequel(TttUi *ui, TttRect room, Sequel sequel) {
    Gui *gui = &ui->gui;
    PlayScreen *play = &ui->play;
    const TttRect answers = cut_right(&room, fminf(room.width * ANSWERS_SHARE, WIDEST_ANSWERS));
    room = rect_inset(room, GAP, -SMALL_GAP);
    if (play->refusal.text[0] != '\0') {
        label_draw(gui, room, play->refusal.text, ink_plain(TYPE_CAPTION, gui->theme->danger));
    } else {
        const Ink ink = ink_bold(TYPE_BODY + 1, gui->theme->text);
        const float width = label_width(gui, sequel.question, strlen(sequel.question), ink) + 1;
        const TttRect question = cut_left(&room, fminf(width, room.width - SMALL_CONTROL_HEIGHT));
        label_draw(gui, rect_inset(question, 0, GAP), sequel.question, ink);
        cut_left(&room, GAP);
        field_draw_text(gui, room, &play->entry, gui_has_focus(gui, PLAY_BOARD));
    }
    gui->news = ttt_text("%s", sequel.question);
    const Button yes = {.name = "yes", .label = _("Yes"), .style = BUTTON_PRIMARY};
    if (button_show(gui, rect_column(answers, 0, 2, GAP), yes)) {
        play_answer(ui, true);
    } else if (button_show(gui, rect_column(answers, 1, 2, GAP),
                           (Button){.name = "no", .label = sequel.no})) {
        play_answer(ui, false);
    }
}

/** Draws the typed entry, with a refusal or a word of help beside it. */
static void draw_entry(TttUi *ui, TttRect room) {
    Gui *gui = &ui->gui;
    PlayScreen *play = &ui->play;
    const char *entry = play->entry.value.text;
    if (play->refusal.text[0] != '\0') {
        label_draw(gui, room, play->refusal.text, ink_plain(TYPE_CAPTION, gui->theme->danger));
        return;
    }
    field_draw_text(gui, room, &play->entry, gui_has_focus(gui, PLAY_BOARD));
    if (label_width(gui, entry, strlen(entry), ink_plain(TYPE_FIELD, gui->theme->text)) <
        ENTRY_WIDTH - GAP) {
        cut_left(&room, ENTRY_WIDTH);
        label_draw(gui, room, _("Click a cell, or type one and press Enter"),
                   ink_aligned(ink_plain(TYPE_CAPTION, gui->theme->muted), ALIGN_RIGHT));
    }
}

void play_panel_bar(TttUi *ui, TttRect bar) {
    Gui *gui = &ui->gui;
    const Sequel sequel = play_sequel(ui);
    const bool is_wrong = ui->play.refusal.text[0] != '\0';
    draw_box(gui, bar, RADIUS + STROKE, gui->theme->card);
    draw_frame(gui, bar, RADIUS + STROKE, is_wrong ? STROKE : HAIRLINE,
               is_wrong ? gui->theme->danger : gui->theme->rule);
    if (sequel.question != NULL) {
        show_sequel(ui, rect_inset(bar, GAP, GAP), sequel);
    } else {
        draw_entry(ui, rect_inset(bar, PADDING, SMALL_GAP));
    }
    if (gui_target(gui, "bar", bar).was_pressed) {
        gui_focus(gui, PLAY_BOARD);
    }
}

/** Draws how a retry or a puzzle is going. */
static void draw_exercise_note(TttUi *ui, Arena *arena, const TttExercise *exercise) {
    const Theme *theme = ui->gui.theme;
    const char *title =
        ttt_session_mode(ui->session) == TTT_MODE_RETRY ? _("Another try") : _("Puzzle");
    TttColor color = theme->accent;
    if (exercise->state == TTT_EXERCISE_RIGHT || exercise->state == TTT_EXERCISE_SOLVED) {
        title = exercise->state == TTT_EXERCISE_RIGHT ? _("Good move") : _("Solved");
        color = theme->good;
    } else if (exercise->state == TTT_EXERCISE_WRONG) {
        title = _("Not this one");
        color = theme->danger;
    }
    arena_draw_note(&ui->gui, arena, title, color, exercise->comment.text);
}

void play_panel_note(TttUi *ui, Arena *arena) {
    Gui *gui = &ui->gui;
    const TttHint *hint = ttt_session_hint(ui->session);
    const TttExercise *exercise = ttt_session_exercise(ui->session);
    if (hint != NULL) {
        const TttText title =
            ttt_text(_("Hint: %s"), ttt_cell_name(arena->grid.rules, hint->cell).text);
        arena_draw_note(gui, arena, title.text, gui->theme->good, hint->reason.sentence.text);
    } else if (ttt_session_hint_progress(ui->session) == TTT_WORKING) {
        arena_draw_note(gui, arena, _("Hint"), gui->theme->good, _("Thinking…"));
    } else if (exercise != NULL) {
        draw_exercise_note(ui, arena, exercise);
    } else if (ui->play.shows_values && play_sequel(ui).question == NULL) {
        arena_draw_note(gui, arena, _("Every move’s value"), gui->theme->accent,
                        values_view_legend());
    }
}

/** Lays out the left or the right button of a group, and acts if it is pressed. */
static void show_action(TttUi *ui, TttRect group, int side, Button button, void (*act)(TttUi *)) {
    button.name = button.label;
    if (button_show(&ui->gui, rect_column(group, side, 2, GAP), button)) {
        act(ui);
    }
}

void play_panel_buttons(TttUi *ui, const Arena *arena) {
    const TttSession *session = ui->session;
    const TttRect *groups = arena->buttons;
    const bool is_game = ttt_session_mode(session) == TTT_MODE_GAME;
    const bool is_over = ttt_session_game(session)->board.status != TTT_PLAYING;
    show_action(ui, groups[0], 0,
                (Button){.label = _("Undo"), .is_disabled = !ttt_session_can_undo(session)},
                play_undo);
    show_action(ui, groups[0], 1,
                (Button){.label = _("Redo"), .is_disabled = !ttt_session_can_redo(session)},
                play_redo);
    if (is_over && is_game) {
        if (button_plain(&ui->gui, groups[1], _("Review the game"))) {
            app_ask(ui, SCREEN_REVIEW);
        }
    } else {
        const ButtonStyle style = ui->play.shows_values ? BUTTON_ON : BUTTON_PLAIN;
        show_action(ui, groups[1], 0, (Button){.label = _("Hint"), .is_disabled = is_over},
                    play_hint);
        // TRANSLATORS: a button that shows whether each move wins, draws or loses.
        show_action(ui, groups[1], 1, (Button){.label = _("Values"), .style = style},
                    play_toggle_values);
    }
    if (!is_game) {
        show_action(ui, groups[2], 0, (Button){.label = _("Back")}, play_leave_exercise);
    } else if (button_plain(&ui->gui, rect_column(groups[2], 0, 2, GAP), _("New game"))) {
        app_ask(ui, SCREEN_SETUP);
    }
    app_menu_button(ui, rect_column(groups[2], 1, 2, GAP));
}
