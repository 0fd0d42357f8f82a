/* The progress screen. */
#include "screens/progress.h"

#include "app.h"
#include "kit/page.h"

/** Lays the screen out. */
static void show(TttUi *ui) {
    const Page page = page_fill(&ui->gui, _("Progress"), FORM_WIDTH);
    app_back_button(ui, page.corner);
}

const ScreenView PROGRESS_VIEW = {.show = show, .name = N_("Progress")};
