/* A room without its board: the link and its code, the wait for the server, or what went wrong. */
#include <math.h>

#include "app.h"
#include "board/presets.h"
#include "import_export.h"
#include "kit/label.h"
#include "kit/outline.h"
#include "kit/page.h"
#include "screens/offer.h"

enum { ADVICE_DELAY_MS = 45000 };

static const char COPY[] = "copy";
static const float LARGEST_CODE = 330;
static const float PHONE_CODE = 250;
/** What a page's heading and its card take of a low window's height. */
static const float FRAME_HEIGHT = 92;

/** Tells whether there is a link that works. */
static bool has_link(const TttUi *ui) {
    const TttRoomStage stage = ui->situation.room.stage;
    return stage == TTT_ROOM_INVITING || stage == TTT_ROOM_PLAYING;
}

/** Names the screen. */
static TttText status(const TttUi *ui) {
    return ttt_text("%s",
                    has_link(ui) || ui->online.invites ? _("Invite a friend") : _("Join a game"));
}

/** Writes a paragraph at the top of a column, with a gap under it. An empty one takes no room. */
static void flow_words(Gui *gui, TttRect *column, const char *text, Ink ink) {
    if (*text != '\0') {
        label_flow(gui, column, text,
                   ink_aligned(ink, gui_is_narrow(gui) ? ALIGN_CENTRE : ALIGN_LEFT));
        cut_top(column, gui_is_phone(gui) ? GAP - STROKE : PADDING);
    }
}

/** Writes what is played. */
static void flow_conditions(TttUi *ui, TttRect *column) {
    const TttConditions conditions = ttt_record_conditions(ttt_session_own_game(ui->session));
    const Ink ink = ink_bold(TYPE_CAPTION, ui->gui.theme->muted);
    TttText text = preset_name(conditions.rules);
    lineup_join_terms(&text, conditions);
    flow_words(&ui->gui, column, offer_break_parts(&ui->gui, text.text, column->width, ink).text,
               ink);
}

/** Writes what to do with the link; or, when nobody has come for a while, what to check. */
static void flow_guidance(TttUi *ui, TttRect *column) {
    Gui *gui = &ui->gui;
    const TttRoomView *room = &ui->situation.room;
    const int64_t advice_ms = ui->online.inviting_since_ms + ADVICE_DELAY_MS;
    const Ink ink = ink_plain(TYPE_CAPTION, gui->theme->text);
    const char *caveat = room->caveat != NULL ? room->caveat : "";
    const char *text = *caveat != '\0' ? "" : _("Scan this with a phone, or send the link.");
    if (room->stage != TTT_ROOM_INVITING) {
        text = _("Whoever else opens this link watches.");
    } else if (gui->now_ms < advice_ms) {
        gui_update_at(gui, advice_ms);
    } else {
        text = room->advice;
    }
    flow_words(gui, column, text, ink);
    flow_words(gui, column, caveat, ink);
    flow_words(gui, column, room->reach, ink_plain(TYPE_CAPTION, gui->theme->muted));
    gui_announce(gui, text);
    gui_announce(gui, caveat);
    gui_announce(gui, room->reach);
}

/** Lays the link out: its code over the words, or beside them where there is room. */
static void flow_link(TttUi *ui, TttRect *body) {
    Gui *gui = &ui->gui;
    const TttRoomView *room = &ui->situation.room;
    const TttText link = ttt_invitation_link(room->invitation);
    const float side =
        fminf(fminf(body->width / 2, LARGEST_CODE), gui->window.height - FRAME_HEIGHT);
    TttRect column = *body;
    TttRect code = {body->x, body->y, side, side};
    cut_left(&column, gui_is_narrow(gui) ? 0 : side + (gui_is_low(gui) ? PADDING : MARGIN));
    flow_conditions(ui, &column);
    if (gui_is_narrow(gui)) {
        code = cut_top(&column, PHONE_CODE);
        cut_top(&column, GAP);
    }
    outline_add(gui, (Node){TTT_ROLE_SUMMARY, rect_square(code), .name = _("The link’s QR code")});
    qr_code_draw(gui, code, &ui->code, link.text);
    flow_guidance(ui, &column);
    if (button_show(gui, cut_top(&column, CONTROL_HEIGHT),
                    (Button){.name = COPY, .label = _("Copy the link"), .style = BUTTON_PRIMARY})) {
        export_link(ui, link.text);
    }
    cut_top(&column, gui_is_phone(gui) ? GAP : PADDING);
    flow_words(gui, &column, link.text, ink_plain(TYPE_CAPTION, gui->theme->muted));
    // A banner would cover the code, so a notice stands in the place of the status.
    const bool has_notice = ui->notice.message.text[0] != '\0';
    flow_words(gui, &column, has_notice ? ui->notice.message.text : room->status.text,
               ink_bold(TYPE_BODY, gui->theme->text));
    cut_top(body, fmaxf(column.y, code.y + code.height) - body->y);
}

/** Lays out the wait for the server, or its failure. Returns whether to try again. */
static bool flow_status(TttUi *ui, TttRect *body) {
    Gui *gui = &ui->gui;
    const bool has_failed = ui->situation.room.stage == TTT_ROOM_FAILED;
    cut_top(body, GAP);
    flow_words(gui, body, ui->situation.room.status.text,
               ink_plain(TYPE_BODY, has_failed ? gui->theme->danger : gui->theme->text));
    flow_words(gui, body, ui->notice.message.text, ink_bold(TYPE_BODY, gui->theme->text));
    return has_failed && button_show(gui, cut_top(body, CONTROL_HEIGHT),
                                     (Button){.label = _("Try again"), .style = BUTTON_PRIMARY});
}

/** Takes the invitation back, and leaves for the setup screen, which resumes one that stays. */
static void withdraw(TttUi *ui) {
    const bool is_open = ui->situation.room.stage != TTT_ROOM_FAILED;
    TttText why = {0};
    const bool is_withdrawn = app_do(ui, (TttCommand){.kind = TTT_DO_UNINVITE}, &why);
    app_leave_board(ui);
    if (is_open && !is_withdrawn) {
        app_warn(ui, why.text);
    }
}

/** Lays the screen out. Over a board it only shows the link again. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    bool retries = false;
    if (has_link(ui) && gui_take_shortcut(gui, 'c')) {
        export_link(ui, ttt_invitation_link(ui->situation.room.invitation).text);
    } else if (gui_take_shortcut(gui, 'v')) {
        import_clipboard(ui);
        return;
    }
    Page page = page_begin(gui, app_scroll(ui), status(ui).text,
                           has_link(ui) ? WIDE_PAGE_WIDTH : FORM_WIDTH);
    if (has_link(ui)) {
        flow_link(ui, &page.body);
    } else {
        retries = flow_status(ui, &page.body);
    }
    page_end(gui, &page);
    if (retries) {
        online_retry(ui);
    } else if (!app_is_inviting(ui)) {
        app_back_button(ui, page.corner);
    } else if (button_show(gui, page.corner, (Button){.label = _("Cancel")}) ||
               (!has_link(ui) && gui_take_key(gui, TTT_KEY_ESCAPE))) {
        withdraw(ui);
    } else if (gui_take_key(gui, TTT_KEY_ESCAPE)) {
        confirm_ask(ui, _("Withdraw the invitation? Its link will stop working."), _("Withdraw"),
                    withdraw);
    }
}

/** Moves the focus off Cancel, which has it while nothing else can, once there is a link. */
static void advance(TttUi *ui) {
    if (has_link(ui) && ui->gui.focus.count == 1) {
        gui_focus(&ui->gui, COPY);
    }
}

const ScreenView INVITE_VIEW = {
    .show = show, .status = status, .advance = advance, .shows_notices = true};
