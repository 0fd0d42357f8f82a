/* Hosts the screens: gives them what they ask of a browser, and hands them its events. */
#include "ttt/web/page.h"

#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "host.h"
#include "keys.h"
#include "mirror.h"
#include "socket.h"
#include "ttt/core/system.h"
#include "ttt/store/backup.h"
#include "ttt/store/replica.h"
#include "ttt/ui/place.h"

/** It lies in the program's own memory, out of the working folder, where opened files go. */
static const char DATABASE[] = "/store/games.db";

static const char *const CURSORS[] = {
    [TTT_POINTER_ARROW] = "default", [TTT_POINTER_HAND] = "pointer", [TTT_POINTER_BEAM] = "text"};

static const struct {
    const char *type;
    TttInputKind kind;
} POINTER_EVENTS[] = {{"pointerdown", TTT_INPUT_POINTER_DOWN},
                      {"pointermove", TTT_INPUT_POINTER_MOVE},
                      {"pointerup", TTT_INPUT_POINTER_UP},
                      {"pointerleave", TTT_INPUT_POINTER_LEAVE}};

struct TttPage {
    TttStore *store;
    TttUi *ui;
    TttText address;
    TttBrowser browser;
    TttMirror mirror;
    const TttFrame *frame; /**< The last that was painted, and its density. */
    float density;
    bool is_touched; /**< Then the cursor is left alone, since a change restyles every element. */
    const char *pasted; /**< While a paste is being handled; else NULL. */
};

/** Returns a line's width. */
static float measure(void *context, const char *text, TttFont font) {
    (void)context;
    return host_measure(text, font.size, font.is_bold);
}

/** Puts a text on the clipboard. */
static void copy(void *context, const char *text) {
    (void)context;
    host_copy(text);
}

/** Returns the text that is being pasted, to be given to free(); or NULL. */
static char *paste(void *context) {
    const TttPage *page = context;
    return page->pasted != NULL ? ttt_string_duplicate(page->pasted) : NULL;
}

/** Has a sound played. */
static void play(void *context, TttSound sound) {
    (void)context;
    host_want_sound((int)sound);
}

/** Starts to read a text aloud. */
static void speak(void *context, const char *text, bool interrupts) {
    (void)context;
    host_speak(text, interrupts);
}

/** Asks to be drawn. */
static void wake(void *context) {
    (void)context;
    host_wake();
}

/** Tells a screen reader. */
static void announce(void *context, const char *text) {
    (void)context;
    host_announce(text);
}

/** Opens the picker for a file. */
static void pick_file(void *context) {
    (void)context;
    host_pick_file();
}

/** Downloads a file. */
static void download(void *context, const char *path) {
    (void)context;
    host_download(path);
}

/** Opens the sheet for sharing, if there is one. */
static bool share(void *context, const char *text) {
    (void)context;
    return host_share(text);
}

/** Tells whether a language is at hand. */
static bool has_language(void *context, const char *code) {
    (void)context;
    return host_has_language(code);
}

/** Has a change to the database stored. */
static void record(void *context, const TttChange *change) {
    (void)context;
    host_record(change->version, change->statements, change->deletes);
}

TttPage *ttt_page_create(const char *address) {
    TttPage *page = calloc(1, sizeof *page);
    TttStore *store = page != NULL ? ttt_store_open(DATABASE) : NULL;
    if (store == NULL) {
        free(page);
        return NULL;
    }
    *page = (TttPage){.store = store, .address = ttt_text("%s", address)};
    page->browser =
        (TttBrowser){page->address.text, announce, pick_file, download, share, has_language};
    ttt_replica_listen(store, record, NULL);
    bindtextdomain(TTT_TEXT_DOMAIN, TTT_LOCALE_FOLDER);
    textdomain(TTT_TEXT_DOMAIN);
    return page;
}

bool ttt_page_start(TttPage *page) {
    const TttLaunch launch = {.store = page->store,
                              .network = ttt_page_network_create(),
                              .rules = ttt_rules_classic(),
                              .limits = {.time_ms = TTT_DEFAULT_TIME_MS,
                                         .threads = 1,
                                         .seed = ttt_system_fresh_seed(),
                                         .level = TTT_BEST}};
    const TttHost host = {page, measure, copy, paste, play, speak, wake, &page->browser};
    page->ui = ttt_ui_create(&launch, &host);
    return page->ui != NULL;
}

void ttt_page_allow_invitations(TttPage *page) {
    TttVenue venue = {0};
    if (ttt_server_parse(page->address.text, &venue.server, &(TttText){0})) {
        ttt_ui_set_venue(page->ui, &venue);
    }
}

void ttt_page_visit(TttPage *page, const char *place) {
    ttt_place_open(page->ui, place);
}

double ttt_page_draw(TttPage *page, int width, int height, float density, bool prefers_dark,
                     bool prefers_still, bool is_visible) {
    const TttViewport viewport = {width,        height,        density,
                                  prefers_dark, prefers_still, .is_visible = is_visible};
    const int64_t now_ms = ttt_system_now_ms();
    const TttFrame *frame = ttt_ui_update(page->ui, viewport, now_ms);
    host_show(frame->title.text, ttt_text_language().code,
              CURSORS[page->is_touched ? TTT_POINTER_ARROW : frame->pointer]);
    page->frame = frame;
    page->density = density;
    ttt_mirror_paint(&page->mirror, &frame->scene, width, height);
    if (frame->next_update_ms == TTT_NEVER) {
        return -1;
    }
    return frame->next_update_ms > now_ms ? (double)(frame->next_update_ms - now_ms) : 0;
}

void ttt_page_settle(TttPage *page) {
    const TttFrame *frame = page->frame;
    ttt_ui_settle(page->ui);
    host_keep_depth(frame->depth);
    ttt_mirror_outline(&page->mirror, &frame->scene, page->density);
}

void ttt_page_render_sound(int sound) {
    float *samples = malloc(TTT_MOST_SAMPLES * sizeof *samples);
    if (samples != NULL) {
        host_play(samples, ttt_sound_render((TttSound)sound, samples), TTT_SAMPLE_RATE);
    }
    free(samples);
}

/** Hands one input to the screens, if they are open. Returns whether it was of use. */
static bool send(TttPage *page, TttInput input) {
    return page->ui != NULL && ttt_ui_handle(page->ui, &input, ttt_system_now_ms());
}

bool ttt_page_press_key(TttPage *page, const char *key, const char *code, int held) {
    TttInput inputs[TTT_MOST_KEY_INPUTS] = {0};
    const int count = ttt_keys_translate(key, code, held, inputs);
    bool is_taken = false;
    for (int index = 0; index < count; index++) {
        is_taken = send(page, inputs[index]) || is_taken;
    }
    return is_taken;
}

void ttt_page_point(TttPage *page, const char *type, float x, float y, bool is_touch, int clicks,
                    int held) {
    page->is_touched = is_touch;
    for (int index = 0; index < TTT_COUNT(POINTER_EVENTS); index++) {
        if (strcmp(POINTER_EVENTS[index].type, type) == 0) {
            send(page, (TttInput){.kind = POINTER_EVENTS[index].kind,
                                  .has_shift = (held & TTT_HELD_SHIFT) != 0,
                                  .is_touch = is_touch,
                                  .clicks = clicks,
                                  .x = x,
                                  .y = y});
        }
    }
}

void ttt_page_edit(TttPage *page, const char *text) {
    ttt_page_select(page, 0, TTT_TEXT_SIZE);
    send(page, (TttInput){.kind = TTT_INPUT_TEXT, .text = text});
}

void ttt_page_select(TttPage *page, int caret, int anchor) {
    send(page, (TttInput){.kind = TTT_INPUT_SELECT, .caret = caret, .anchor = anchor});
}

void ttt_page_focus(TttPage *page, uint32_t control) {
    send(page, (TttInput){.kind = TTT_INPUT_FOCUS, .target = control});
}

void ttt_page_scroll(TttPage *page, uint32_t view, float offset) {
    send(page, (TttInput){.kind = TTT_INPUT_SCROLL_TO, .target = view, .y = offset});
}

void ttt_page_paste(TttPage *page, const char *text) {
    page->pasted = text;
    send(page,
         (TttInput){
             .kind = TTT_INPUT_KEY, .key = TTT_KEY_LETTER, .character = 'v', .has_ctrl = true});
    page->pasted = NULL;
}

void ttt_page_open_file(TttPage *page, const char *path) {
    send(page, (TttInput){.kind = TTT_INPUT_DROP, .text = path});
}

int ttt_page_refused_size(void) {
    return TTT_BACKUP_MOST_BYTES + 1;
}

void ttt_page_leave(TttPage *page) {
    send(page, (TttInput){.kind = TTT_INPUT_CLOSE});
}

char *ttt_page_place(TttPage *page) {
    return ttt_place_of(page->ui);
}

void ttt_page_go_back(TttPage *page) {
    send(page, (TttInput){.kind = TTT_INPUT_BACK});
}

bool ttt_page_apply_change(TttPage *page, int version, const char *statements) {
    const bool is_applied =
        ttt_replica_apply(page->store, &(TttChange){.version = version, .statements = statements});
    send(page, (TttInput){.kind = TTT_INPUT_STORED});
    return is_applied;
}

const char *ttt_page_release_database(TttPage *page) {
    send(page, (TttInput){.kind = TTT_INPUT_STORED});
    ttt_replica_let_go(page->store);
    return DATABASE;
}

void ttt_page_report_storage(TttPage *page, const char *trouble) {
    const char *notice = _("Not saving games: this browser refuses to store them. To keep them, "
                           "choose “Save all games” in the menu.");
    if (strcmp(trouble, "QuotaExceededError") == 0) {
        notice = _("Not saving games: this browser’s storage is full. To keep them, choose “Save "
                   "all games” in the menu.");
    }
    ttt_store_give_notice(page->store, *trouble != '\0' ? notice : _("Every game is saved again."));
}
