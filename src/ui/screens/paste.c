/* A field to paste a game into. A browser shows a page the clipboard only when somebody pastes. */
#include "app.h"
#include "import_export.h"
#include "kit/label.h"
#include "kit/page.h"

static const char FIELD[] = "pasted";

/** Opens the screen. A window needs none, and reads the clipboard at once. */
static void enter(TttUi *ui) {
    if (!app_is_in_browser(ui)) {
        import_clipboard(ui);
        return;
    }
    editor_set(&ui->pasted, "");
    app_visit(ui, SCREEN_PASTE);
    gui_focus(&ui->gui, FIELD);
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    const TttInput *input = gui->input;
    if (gui_take_shortcut(gui, 'v')) {
        import_clipboard(ui);
    }
    Page page = page_begin(gui, app_scroll(ui), _("Paste a game"), FORM_WIDTH);
    label_flow(gui, &page.body, _("Paste or type a game’s moves, a diagram or a link."),
               ink_plain(TYPE_BODY, gui->theme->text));
    cut_top(&page.body, GAP);
    const Edit edit = field_show(gui, cut_top(&page.body, CONTROL_HEIGHT),
                                 (Field){.name = FIELD, .prompt = _("Paste a game")}, &ui->pasted);
    cut_top(&page.body, GAP);
    const Button open = {
        .label = _("Open"), .style = BUTTON_PRIMARY, .is_gone = editor_is_empty(&ui->pasted)};
    if (button_show(gui, cut_top(&page.body, CONTROL_HEIGHT), open) ||
        (edit == EDIT_ACCEPTED && !open.is_gone)) {
        import_text(ui, ui->pasted.value.text);
    } else if (edit == EDIT_OVERFLOWED) {
        // A phone's keyboard can paste by typing, and the field would not hold this much.
        import_text(ui, input->text);
    }
    page_end(gui, &page);
    app_back_button(ui, page.corner);
}

const ScreenView PASTE_VIEW = {.show = show, .enter = enter, .name = N_("Paste a game")};
