/* The one question before a room: the person's name. It is the setup screen's first one. */
#include "app.h"
#include "import_export.h"
#include "kit/label.h"
#include "kit/page.h"
#include "screens/setup_form.h"

/** Opens the screen, with the name ready to be typed over. */
static void enter(TttUi *ui) {
    app_visit(ui, SCREEN_JOIN);
    gui_focus(&ui->gui, SETUP_FORM_OWN_NAME);
    editor_select_all(&ui->setup.names[0]);
}

/** Names the screen. An invitation that the options asked for wants a name too. */
static TttText status(const TttUi *ui) {
    return ttt_text("%s", ui->online.invites ? _("Invite a friend") : _("Join a game"));
}

/** Invites or joins, if the name is good. */
static void go_on(TttUi *ui) {
    const char *name = setup_form_take_own_name(ui);
    if (name != NULL && ui->online.invites) {
        online_invite(ui, name);
    } else if (name != NULL) {
        online_join(ui, &ui->online.offered, name);
    }
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    const Online *online = &ui->online;
    if (gui_is_shortcut(gui, 'v') && import_is_on_clipboard(ui)) {
        gui_take_shortcut(gui, 'v');
        import_clipboard(ui);
    }
    Page page = page_begin(gui, app_scroll(ui), status(ui).text, FORM_WIDTH);
    if (!online->invites) {
        // TRANSLATORS: %s is a computer's name or address.
        gui->news = ttt_text(_("You are invited to a game at %s."),
                             ttt_server_host(&online->offered.server).text);
        cut_top(&page.body, SMALL_GAP);
        label_flow(gui, &page.body, gui->news.text, ink_plain(TYPE_BODY, gui->theme->text));
        cut_top(&page.body, GAP);
    }
    page_caption(gui, &page.body, _("Your name"));
    const bool is_entered = setup_form_flow_own_name(ui, &page.body);
    cut_top(&page.body, PADDING);
    // TRANSLATORS: a button that takes up an invitation.
    const char *join = _("Join");
    const Button button = {.label = online->invites ? _("Invite") : join, .style = BUTTON_PRIMARY};
    if (button_show(gui, cut_top(&page.body, HEADING_HEIGHT), button) || is_entered) {
        go_on(ui);
    }
    page_end(gui, &page);
    app_back_button(ui, page.corner);
}

const ScreenView JOIN_VIEW = {.show = show, .enter = enter, .status = status};
