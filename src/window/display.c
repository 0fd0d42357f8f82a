#include "display.h"

#include "config.h"
#include "icon.h"
#include "x11.h"

enum {
    DEFAULT_WIDTH = 960,
    DEFAULT_HEIGHT = 720,
    PLAIN_SCREEN_SIDE = 1080, /**< X11 reports no density: a screen twice as large has twice. */
    TITLE_BAR_ROOM = 48,
};

static const char PROGRAM_NAME[] = "Tic-Tac-Toe";

static const struct {
    const char *name;
    const char *value;
} HINTS[] = {
    {"SDL_APP_NAME", PROGRAM_NAME},
    {"SDL_VIDEO_ALLOW_SCREENSAVER", "1"},
    {"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"},
    {"SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0"},
    {"SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"},
    {"SDL_IME_SUPPORT_EXTENDED_TEXT", "1"},
    {"SDL_IME_SHOW_UI", "1"},
};

/** Names the video drivers to try, unless the user has. Returns whether the user has. */
static bool choose_drivers(void) {
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    if (chosen != NULL && *chosen != '\0') {
        return true;
    }
#if defined(SDL_VIDEO_DRIVER_X11) || defined(SDL_VIDEO_DRIVER_WAYLAND)
    // SDL would take XWayland first, which is blurred on a dense screen.
    SDL_SetHintWithPriority("SDL_VIDEODRIVER",
                            SDL_getenv("WAYLAND_DISPLAY") != NULL ? "wayland,x11" : "x11",
                            SDL_HINT_OVERRIDE);
#endif
    return false;
}

bool ttt_display_connect(void) {
    for (int i = 0; i < TTT_COUNT(HINTS); i++) {
        SDL_SetHint(HINTS[i].name, HINTS[i].value);
    }
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", TTT_APP_ID, 0);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", TTT_APP_ID, 0);
    SDL_setenv("SDL_VIDEO_X11_NODIRECTCOLOR", "1", 0);
    ttt_x11_survive_errors();
    const bool is_users_choice = choose_drivers();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    // With no display SDL falls back on a driver that nobody can see.
    const char *driver = SDL_GetCurrentVideoDriver();
    return is_users_choice ||
           (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0);
}

TttWindowSize ttt_display_fit(TttWindowSize remembered, TttWindowSize screen) {
    const int scale = SDL_max(1, SDL_min(screen.width, screen.height) / PLAIN_SCREEN_SIDE);
    const TttWindowSize wish = remembered.width > 0 && remembered.height > 0
                                   ? remembered
                                   : (TttWindowSize){DEFAULT_WIDTH * scale, DEFAULT_HEIGHT * scale};
    const int width = SDL_min(wish.width, screen.width);
    const int height = SDL_min(wish.height, screen.height - TITLE_BAR_ROOM);
    return (TttWindowSize){SDL_max(width, TTT_MIN_WINDOW_SIDE),
                           SDL_max(height, TTT_MIN_WINDOW_SIDE)};
}

bool ttt_display_open(TttDisplay *display, TttWindowSize remembered, TttLettering *lettering) {
    SDL_Rect screen = {0, 0, DEFAULT_WIDTH, DEFAULT_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &screen);
    const TttWindowSize size = ttt_display_fit(remembered, (TttWindowSize){screen.w, screen.h});
    *display = (TttDisplay){0};
    display->window = SDL_CreateWindow(
        PROGRAM_NAME, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (display->window == NULL ||
        !ttt_surface_open(&display->surface, display->window, lettering)) {
        return false;
    }
    SDL_SetWindowMinimumSize(display->window, TTT_MIN_WINDOW_SIDE, TTT_MIN_WINDOW_SIDE);
    ttt_icon_apply(display->window);
    SDL_ShowWindow(display->window);
    return true;
}

TttViewport ttt_display_viewport(const TttDisplay *display) {
    const Uint32 unseen = SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED;
    TttViewport viewport = {.is_visible = (SDL_GetWindowFlags(display->window) & unseen) == 0};
    int points = 0;
    SDL_GetWindowSize(display->window, &points, NULL);
    ttt_surface_size(&display->surface, &viewport.width, &viewport.height);
    viewport.density = points > 0 ? (float)viewport.width / (float)points : 1;
    return viewport;
}

/** Gives the mouse pointer a shape. */
static void show_pointer(TttDisplay *display, TttPointerShape pointer) {
    static const SDL_SystemCursor CURSORS[] = {
        [TTT_POINTER_ARROW] = SDL_SYSTEM_CURSOR_ARROW,
        [TTT_POINTER_HAND] = SDL_SYSTEM_CURSOR_HAND,
        [TTT_POINTER_BEAM] = SDL_SYSTEM_CURSOR_IBEAM,
    };
    // On Wayland SDL 2.26 crashes if the cursor theme has no hand, as the built-in one has not.
    if (pointer == TTT_POINTER_HAND && SDL_strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0) {
        pointer = TTT_POINTER_ARROW;
    }
    if (pointer != display->pointer) {
        SDL_Cursor *previous = display->cursor;
        display->pointer = pointer;
        display->cursor = SDL_CreateSystemCursor(CURSORS[pointer]);
        SDL_SetCursor(display->cursor);
        SDL_FreeCursor(previous);
    }
}

/** Tells the input method where the caret is. */
static void show_caret(TttDisplay *display, TttRect caret, float density) {
    SDL_Rect points = {(int)(caret.x / density), (int)(caret.y / density),
                       (int)(caret.width / density), (int)(caret.height / density)};
    if (!SDL_RectEquals(&points, &display->caret)) {
        display->caret = points;
        SDL_SetTextInputRect(&points);
    }
}

void ttt_display_show(TttDisplay *display, const TttFrame *frame) {
    const TttViewport viewport = ttt_display_viewport(display);
    if (viewport.is_visible) {
        ttt_surface_show(&display->surface, &frame->scene);
    }
    if (SDL_strcmp(frame->title.text, display->title.text) != 0) {
        display->title = frame->title;
        ttt_x11_set_title(display->window, frame->title.text);
    }
    show_pointer(display, frame->pointer);
    show_caret(display, frame->caret, viewport.density);
    if (frame->is_full_screen != display->is_full_screen) {
        display->is_full_screen = frame->is_full_screen;
        SDL_SetWindowFullscreen(display->window,
                                frame->is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void ttt_display_close(TttDisplay *display) {
    ttt_surface_close(&display->surface);
    SDL_FreeCursor(display->cursor);
    if (display->window != NULL) {
        SDL_DestroyWindow(display->window);
    }
    *display = (TttDisplay){0};
}
