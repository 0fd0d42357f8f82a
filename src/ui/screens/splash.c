/* The splash screen. */
#include <math.h>

#include "app.h"
#include "board/cells.h"
#include "import_export.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/outline.h"

static const float LOGO_SIZE = 210;
static const float LOGO_STROKE = 6;
static const float TYPE_TITLE = 56;
static const float TITLE_HEIGHT = 84;
static const float CONTENT_WIDTH = 640;
static const float CONTENT_HEIGHT = 480;

/** Draws a small game that X has won. */
static void draw_logo(Gui *gui, TttRect room) {
    static const TttMark marks[] = {TTT_X,     TTT_O, TTT_EMPTY, TTT_EMPTY, TTT_X,
                                    TTT_EMPTY, TTT_O, TTT_EMPTY, TTT_X};
    const Grid grid = grid_fit(gui, ttt_rules_classic(), 0, room);
    const TttRect area = grid.area;
    for (int line = 1; line < TTT_MIN_SIDE; line++) {
        const float offset = grid.pitch * (float)line;
        draw_box(
            gui,
            rect_around((Point){area.x + offset, rect_centre(area).y}, LOGO_STROKE, area.height),
            LOGO_STROKE, gui->theme->rule);
        draw_box(
            gui,
            rect_around((Point){rect_centre(area).x, area.y + offset}, area.width, LOGO_STROKE),
            LOGO_STROKE, gui->theme->rule);
    }
    for (int cell = 0; cell < TTT_COUNT(marks); cell++) {
        if (marks[cell] != TTT_EMPTY) {
            draw_mark(gui, grid_centre(&grid, cell), grid.pitch * 3 / 4 - PADDING, marks[cell]);
        }
    }
}

/** Goes on at any key or click: to a game or an invitation that is pasted, or else to the setup. */
static void take_input(TttUi *ui) {
    Gui *gui = &ui->gui;
    if (gui_is_shortcut(gui, 'v') && import_is_on_clipboard(ui)) {
        import_clipboard(ui);
    }
    const bool goes_on = gui_take(gui, TTT_INPUT_KEY) != NULL ||
                         gui_take(gui, TTT_INPUT_TEXT) != NULL ||
                         gui_take(gui, TTT_INPUT_POINTER_DOWN) != NULL;
    if (goes_on && ui->request_count == 0) {
        app_ask(ui, SCREEN_SETUP);
    }
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    const Theme *theme = gui->theme;
    const char *prompt = _("Click, or press any key to continue");
    TttRect room = rect_inset(gui->window, MARGIN, MARGIN);
    room = rect_around(rect_centre(room), room.width, fminf(room.height, CONTENT_HEIGHT));
    if (gui_is_sideways(gui)) {
        room = rect_around(rect_centre(room), fminf(room.width, CONTENT_WIDTH), LOGO_SIZE);
        draw_logo(gui, cut_left(&room, LOGO_SIZE));
        cut_left(&room, MARGIN);
    } else {
        draw_logo(gui, cut_top(&room, LOGO_SIZE));
        cut_top(&room, MARGIN);
    }
    label_draw(gui, cut_top(&room, TITLE_HEIGHT), "Tic-Tac-Toe",
               ink_aligned(ink_bold(TYPE_TITLE, theme->text), ALIGN_CENTRE));
    // TRANSLATORS: %s is the maker's name.
    label_draw(gui, cut_top(&room, CAPTION_HEIGHT), ttt_text(_("by %s"), "Tictactoe").text,
               ink_aligned(ink_plain(TYPE_FIELD - 1, theme->muted), ALIGN_CENTRE));
    const TttRect button = cut_bottom(&room, HEADING_HEIGHT);
    outline_add(gui, (Node){TTT_ROLE_BUTTON, button, "continue", .name = prompt});
    label_draw(gui, button, prompt,
               ink_aligned(ink_bold(TYPE_FIELD - 1, theme->accent), ALIGN_CENTRE));
    gui->news = ttt_text("Tic-Tac-Toe. %s", prompt);
    take_input(ui);
}

const ScreenView SPLASH_VIEW = {.show = show};
