/* One option among many: a row of them where that fits, else a button that opens their list. */
#include "screens/pick.h"

#include "app.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/page.h"

static const float ARROW_ROOM = 32;
static const float ARROW_ARM = 5;
static const float TICK_SIZE = 22;

/** Draws a small arrow that points down. The fonts have none. */
static void draw_arrow(Gui *gui, Point centre) {
    const Point tip = {centre.x, centre.y + ARROW_ARM / 2};
    for (int side = -1; side <= 1; side += 2) {
        draw_line(gui, (Point){tip.x + (float)side * ARROW_ARM, tip.y - ARROW_ARM}, tip, STROKE,
                  gui->theme->muted);
    }
}

/** Lays out the button that names the chosen option, and opens the list. */
static void show_button(TttUi *ui, TttRect rect, const Pick *pick) {
    Gui *gui = &ui->gui;
    const char *label = pick->labels[pick->chosen];
    const TttText spoken = ttt_text("%s: %s", pick->title, label);
    if (button_show(gui, rect, (Button){.name = pick->name, .label = "", .spoken = spoken.text})) {
        ui->pick.pick = *pick;
        app_ask(ui, SCREEN_PICK);
    }
    draw_arrow(gui, rect_centre(cut_right(&rect, ARROW_ROOM)));
    cut_left(&rect, PADDING);
    label_draw(gui, rect, label, ink_bold(TYPE_CAPTION, gui->theme->text));
}

void pick_show(TttUi *ui, TttRect rect, const Pick *pick) {
    Choice choice = {.name = pick->name, .title = pick->title};
    for (; choice.count < pick->count && choice.count < CHOICE_MOST_OPTIONS; choice.count++) {
        choice.labels[choice.count] = pick->labels[choice.count];
    }
    int chosen = pick->chosen;
    if (choice.count < pick->count ||
        choice_height(&ui->gui, &choice, rect.width) > CONTROL_HEIGHT) {
        show_button(ui, rect, pick);
    } else if (choice_show(&ui->gui, rect, &choice, &chosen)) {
        pick->choose(ui, chosen);
    }
}

/** Opens the list, with the focus on the chosen option. */
static void enter(TttUi *ui) {
    PickScreen *screen = &ui->pick;
    for (int option = 0; option < screen->pick.count; option++) {
        ttt_text_copy(screen->names[option], PICK_NAME_SIZE, ttt_text("%d", option).text);
    }
    app_visit(ui, SCREEN_PICK);
    gui_focus(&ui->gui, screen->names[screen->pick.chosen]);
}

/** Lays one option out, ticked if it is the chosen one. Returns whether it was pressed. */
static bool show_option(Gui *gui, TttRect rect, const PickScreen *screen, int option) {
    const Button button = {.name = screen->names[option],
                           .label = screen->pick.labels[option],
                           .keys = "",
                           .style = BUTTON_LINE};
    if (option != screen->pick.chosen) {
        return button_show(gui, rect, button);
    }
    TttRect rest = rect;
    draw_surface(gui, rect, RADIUS, gui->theme->background);
    draw_tick(gui, rect_centre(cut_right(&rest, CONTROL_HEIGHT)), TICK_SIZE);
    return button_show(gui, rect, button);
}

/** Lays the list out, in two columns if the window is low. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    const Pick *pick = &ui->pick.pick;
    const int columns = gui_is_low(gui) ? 2 : 1;
    const int rows = (pick->count + columns - 1) / columns;
    Page page =
        page_begin(gui, app_scroll(ui), pick->title, columns > 1 ? WIDE_PAGE_WIDTH : FORM_WIDTH);
    const TttRect room = cut_top(&page.body, (float)rows * (CONTROL_HEIGHT + SMALL_GAP));
    for (int option = 0; option < pick->count; option++) {
        const TttRect column = rect_column(room, option / rows, columns, GAP);
        if (show_option(gui, rect_row(column, option % rows, rows, 0), &ui->pick, option)) {
            app_back(ui);
            if (option != pick->chosen) {
                pick->choose(ui, option);
            }
        }
    }
    page_end(gui, &page);
    app_back_button(ui, page.corner);
}

/** Names what is being chosen. */
static TttText status(const TttUi *ui) {
    return ttt_text("%s", ui->pick.pick.title);
}

const ScreenView PICK_VIEW = {.show = show, .enter = enter, .status = status};
