/* The solved screen. */
#include "screens/solved.h"

#include "app.h"
#include "kit/page.h"

/** Lays the screen out. */
static void show(TttUi *ui) {
    const Page page = page_fill(&ui->gui, _("Solved"), FORM_WIDTH);
    app_back_button(ui, page.corner);
}

void solved_watch(TttUi *ui) {
    ui->solved.store_version = ui->store_version;
}

const ScreenView SOLVED_VIEW = {.show = show, .name = N_("Solved")};
