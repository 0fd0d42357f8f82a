/* A question before something that cannot be undone. */
#include "screens/confirm.h"

#include "app.h"
#include "kit/controls.h"
#include "kit/label.h"
#include "kit/page.h"

void confirm_ask(TttUi *ui, const char *question, const char *yes, void (*act)(TttUi *ui)) {
    ui->confirm = (ConfirmScreen){.question = ttt_text("%s", question), .yes = yes, .act = act};
    app_ask(ui, SCREEN_CONFIRM);
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    const ConfirmScreen *confirm = &ui->confirm;
    Page page = page_begin(gui, app_scroll(ui), _("Are you sure?"), FORM_WIDTH);
    label_flow(gui, &page.body, confirm->question.text, ink_plain(TYPE_BODY, gui->theme->text));
    gui->news = confirm->question;
    cut_top(&page.body, MARGIN);
    const TttRect row = cut_top(&page.body, CONTROL_HEIGHT);
    if (button_show(gui, rect_column(row, 0, 2, GAP), (Button){.label = _("Cancel")})) {
        app_back(ui);
    }
    if (button_show(gui, rect_column(row, 1, 2, GAP),
                    (Button){.label = confirm->yes, .style = BUTTON_DANGER})) {
        app_back(ui);
        confirm->act(ui);
    }
    page_end(gui, &page);
}

const ScreenView CONFIRM_VIEW = {.show = show, .name = N_("Are you sure?")};
