/* The calendar screen. */
#include "screens/calendar.h"

#include "app.h"
#include "kit/page.h"

/** Lays the screen out. */
static void show(TttUi *ui) {
    const Page page = page_fill(&ui->gui, _("Missed days"), FORM_WIDTH);
    app_back_button(ui, page.corner);
}

const ScreenView CALENDAR_VIEW = {.show = show, .name = N_("Missed days")};
