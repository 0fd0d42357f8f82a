/* The pick screen. */
#include "screens/pick.h"

#include "app.h"
#include "kit/page.h"
#include "ttt/core/game.h"

bool pick_show_game(Gui *gui, TttRect rect, int *game) {
    // TRANSLATORS: all games, as opposed to one of them.
    Choice choice = {.title = _("Game"), .labels = {_("All")}, .count = 1};
    for (int kind = 0; kind < TTT_GAME_COUNT; kind++) {
        choice.labels[choice.count++] = ttt_game_label((TttGameKind)kind);
    }
    int chosen = *game - TTT_ALL_GAMES;
    const bool has_changed = choice_show(gui, rect, &choice, &chosen);
    *game = chosen + TTT_ALL_GAMES;
    return has_changed;
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    const Page page = page_fill(&ui->gui, _("Choose"), FORM_WIDTH);
    app_back_button(ui, page.corner);
}

const ScreenView PICK_VIEW = {.show = show, .name = N_("Choose")};
