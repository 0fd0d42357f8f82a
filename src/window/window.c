/* Hosts the screens: gives them what they ask of the desktop, and runs the event loop. That sleeps
 * until an input, a wake-up call or a time that the screens asked for. */
#include "ttt/window/window.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "display.h"
#include "events.h"
#include "sound.h"
#include "speech.h"
#include "system/appearance.h"
#include "system/desktop.h"
#include "ttt/core/system.h"

/** Everything that a running window is made of. */
typedef struct {
    TttTextCache *text_cache;
    TttTaskQueue *sounds;
    TttTaskQueue *speech;
    TttAppearance *appearance;
    TttUi *ui;
    TttDisplay display;
    TttTranslator translator;
    TttDrawer drawer;
    atomic_bool prefers_dark;
    bool is_closed; /**< By the desktop, or by a signal. */
} Window;

/** Returns a line's width. */
static float measure(void *context, const char *text, TttFont font) {
    const Window *window = context;
    return (float)ttt_text_cache_measure(window->text_cache, text, font);
}

/** Puts a text on the clipboard. */
static void copy(void *context, const char *text) {
    (void)context;
    SDL_SetClipboardText(text);
}

/** Returns the clipboard's text, to be given to free(); or NULL. */
static char *paste(void *context) {
    (void)context;
    char *clipboard = SDL_GetClipboardText();
    char *text = clipboard != NULL ? ttt_string_duplicate(clipboard) : NULL;
    SDL_free(clipboard);
    return text;
}

/** Starts a sound. */
static void play(void *context, TttSound sound) {
    const Window *window = context;
    ttt_sound_prepare();
    ttt_task_queue_post(window->sounds, &(TttQueuedTask){.number = (int)sound});
}

/** Starts to read a text aloud. */
static void speak(void *context, const char *text, bool interrupts) {
    const Window *window = context;
    ttt_task_queue_post(window->speech,
                        &(TttQueuedTask){.is_urgent = interrupts, .text = ttt_text("%s", text)});
}

/** Wakes the event loop, from any thread. */
static void wake(void *context) {
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

/** Notes the desktop's choice between light and dark, from any thread. */
static void follow_appearance(void *context, bool is_dark) {
    Window *window = context;
    window->prefers_dark = is_dark;
    wake(NULL);
}

/** Hands one input to the screens. */
static void handle_input(void *context, const TttInput *input) {
    Window *window = context;
    window->is_closed = window->is_closed || input->kind == TTT_INPUT_CLOSE;
    ttt_ui_handle(window->ui, input, ttt_system_now_ms());
}

/** Brings the screens up to date, and returns their frame. */
static const TttFrame *update(Window *window) {
    const TttViewport viewport = ttt_display_observe(&window->display, window->prefers_dark);
    window->translator.density = viewport.density;
    return ttt_ui_update(window->ui, viewport, ttt_system_now_ms());
}

/** Sleeps until the next event, or a time. Returns false if the time came first. */
static bool await_event(SDL_Event *event, int64_t until_ms) {
    if (until_ms == TTT_NEVER) {
        return SDL_WaitEvent(event) != 0;
    }
    const int64_t left_ms = until_ms - ttt_system_now_ms();
    return SDL_WaitEventTimeout(event, (int)SDL_clamp(left_ms, 0, SDL_MAX_SINT32)) != 0;
}

/** Gives an event to the display and to the screens. */
static void handle_event(Window *window, const SDL_Event *event) {
    ttt_display_notice(&window->display, event);
    ttt_events_translate(&window->translator, event);
}

/** Follows the window's changes and shows a frame, while a drag holds the event loop up. */
static void draw_while_dragged(void *context) {
    Window *window = context;
    SDL_Event event = {0};
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_WINDOWEVENT, SDL_WINDOWEVENT) > 0) {
        handle_event(window, &event);
    }
    ttt_display_show(&window->display, update(window));
    // The event loop must then look at the screens afresh, though its events have been taken.
    if (!SDL_HasEvent(SDL_USEREVENT)) {
        wake(NULL);
    }
}

/** Waits for events, and handles all that have come, so that a burst costs one frame. */
static void handle_events(Window *window, int64_t until_ms) {
    SDL_Event event = {0};
    for (bool has_event = await_event(&event, until_ms); has_event;
         has_event = SDL_PollEvent(&event) != 0) {
        handle_event(window, &event);
    }
}

/** Asks the event loop to end, from any thread. */
static void request_quit(void *unused) {
    (void)unused;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}

/** Shows frames and handles events until the user quits. */
static void run_loop(Window *window) {
    ttt_system_leave_console();
    ttt_system_catch_interruptions(request_quit, NULL);
    window->drawer = (TttDrawer){draw_while_dragged, window};
    ttt_desktop_draw_while_dragged(window->display.window, &window->drawer);
    ttt_display_reveal(&window->display, update(window)->is_maximized);
    for (const TttFrame *frame = update(window); !frame->has_quit && !window->is_closed;
         frame = update(window)) {
        ttt_display_show(&window->display, frame);
        handle_events(window, frame->next_update_ms);
    }
}

/** Makes the screens and their window. Returns false on failure, with SDL's error set. */
static bool open_window(Window *window, const TttLaunch *launch) {
    window->appearance = ttt_appearance_watch(follow_appearance, window);
    window->translator = (TttTranslator){.sink = handle_input, .context = window};
    window->sounds = ttt_task_queue_create(&TTT_SOUND_RUNNER);
    window->speech = ttt_task_queue_create(&TTT_SPEECH_RUNNER);
    window->text_cache = ttt_text_cache_create();
    if (window->text_cache == NULL) {
        return false;
    }
    const TttHost host = {window, measure, copy, paste, play, speak, wake, NULL};
    window->ui = ttt_ui_create(launch, &host);
    if (window->ui == NULL) {
        SDL_OutOfMemory();
        return false;
    }
    return ttt_display_open(&window->display, ttt_ui_remembered_size(window->ui),
                            window->text_cache);
}

/** Ends whatever open_window started: first the threads that may wake the window. */
static void close_window(Window *window) {
    ttt_ui_destroy(window->ui);
    ttt_system_release_interruptions();
    ttt_appearance_destroy(window->appearance);
    ttt_display_close(&window->display);
    const bool has_sound_ended = ttt_task_queue_destroy(window->sounds);
    const bool has_speech_ended = ttt_task_queue_destroy(window->speech);
    ttt_text_cache_destroy(window->text_cache);
    // A thread that is stuck in a server may still use SDL.
    if (has_sound_ended && has_speech_ended) {
        SDL_Quit();
    }
}

/** Prints why there is no window. Returns the exit status. */
static int report_failure(TttText reason) {
    (void)fprintf(stderr, "tictactoe: %s\n", reason.text);
    return EXIT_FAILURE;
}

int ttt_window_run(const TttLaunch *launch) {
    Window window = {0};
    int status = EXIT_SUCCESS;
    ttt_system_prepare_language();
    if (!ttt_display_connect()) {
        status = report_failure(ttt_text(
            "%s", _("There is no display to open a window on. To play here, add --terminal.")));
    } else if (!open_window(&window, launch)) {
        status = report_failure(
            // TRANSLATORS: %s is the system's own account of the cause.
            ttt_text(_("The window could not be opened (%s). To play here, add --terminal."),
                     SDL_GetError()));
    } else {
        run_loop(&window);
    }
    close_window(&window);
    return status;
}
