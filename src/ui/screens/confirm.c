/* A question before something that cannot be undone. */
#include "screens/confirm.h"

#include "app.h"
#include "kit/label.h"
#include "kit/page.h"

void confirm_ask(TttUi *ui, const char *question, const char *yes, void (*act)(TttUi *ui)) {
    ui->confirm =
        (ConfirmScreen){.question = ttt_text("%s", question),
                        .answers = {{.label = _("Cancel")}, {.label = yes, .style = BUTTON_DANGER}},
                        .acts = {NULL, act},
                        .count = 2};
    app_ask(ui, SCREEN_CONFIRM);
}

void confirm_offer(TttUi *ui, const char *label, void (*act)(TttUi *ui)) {
    ConfirmScreen *confirm = &ui->confirm;
    confirm->answers[confirm->count] = (Button){.label = label};
    confirm->acts[confirm->count++] = act;
}

/** Lays out the answers: side by side if they fit, else one over another. */
static void flow_answers(TttUi *ui, TttRect *column) {
    Gui *gui = &ui->gui;
    const ConfirmScreen *confirm = &ui->confirm;
    TttRect places[CONFIRM_MOST_ANSWERS] = {0};
    float width = 0;
    for (int index = 0; index < confirm->count; index++) {
        width += button_width(gui, confirm->answers[index].label) + PADDING;
    }
    const int rows = width > column->width ? confirm->count : 1;
    list_layout_place_buttons(gui, cut_top(column, (float)rows * (CONTROL_HEIGHT + GAP) - GAP),
                              confirm->answers, confirm->count, places);
    for (int index = 0; index < confirm->count; index++) {
        if (button_show(gui, places[index], confirm->answers[index])) {
            app_back(ui);
            if (confirm->acts[index] != NULL) {
                confirm->acts[index](ui);
            }
        }
    }
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    Page page = page_begin(gui, app_scroll(ui), _("Are you sure?"), FORM_WIDTH);
    cut_top(&page.body, SMALL_GAP);
    label_flow(gui, &page.body, ui->confirm.question.text, ink_plain(TYPE_BODY, gui->theme->text));
    gui->news = ui->confirm.question;
    cut_top(&page.body, MARGIN);
    flow_answers(ui, &page.body);
    page_end(gui, &page);
}

const ScreenView CONFIRM_VIEW = {.show = show, .name = N_("Are you sure?")};
