#include "display.h"

#include "config.h"
#include "icon.h"
#include "system/desktop.h"

enum {
    DEFAULT_WIDTH = 960,
    DEFAULT_HEIGHT = 720,
    PLAIN_SCREEN_SIDE = 1080, /**< Where a desktop names no scale, a screen twice this has 2. */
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
    {"SDL_NO_SIGNAL_HANDLERS", "1"},
    {"SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"},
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
    // Otherwise sdl2-compat opens the window at half its size on a dense screen.
    SDL_setenv("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", 0);
    ttt_desktop_prepare();
    const bool is_users_choice = choose_drivers();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    // With no display SDL falls back on a driver that nobody can see.
    const char *driver = SDL_GetCurrentVideoDriver();
    return is_users_choice ||
           (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0);
}

TttWindowSize ttt_display_fit(TttWindowSize remembered, TttWindowSize screen, float scale) {
    const int guessed = SDL_max(1, SDL_min(screen.width, screen.height) / PLAIN_SCREEN_SIDE);
    const float factor = scale > 0 ? scale : (float)guessed;
    const TttWindowSize usual = {(int)((float)DEFAULT_WIDTH * factor),
                                 (int)((float)DEFAULT_HEIGHT * factor)};
    const TttWindowSize wish = remembered.width > 0 && remembered.height > 0 ? remembered : usual;
    const int width = SDL_min(wish.width, screen.width);
    const int height = SDL_min(wish.height, screen.height - TITLE_BAR_ROOM);
    return (TttWindowSize){SDL_max(width, TTT_MIN_WINDOW_SIDE),
                           SDL_max(height, TTT_MIN_WINDOW_SIDE)};
}

bool ttt_display_open(TttDisplay *display, TttWindowSize remembered, TttTextCache *text_cache) {
    SDL_Rect screen = {0, 0, DEFAULT_WIDTH, DEFAULT_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &screen);
    const TttWindowSize size =
        ttt_display_fit(remembered, (TttWindowSize){screen.w, screen.h}, ttt_desktop_scale());
    *display = (TttDisplay){0};
    display->window = SDL_CreateWindow(
        PROGRAM_NAME, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (display->window == NULL ||
        !ttt_surface_open(&display->surface, display->window, text_cache)) {
        return false;
    }
    SDL_SetWindowMinimumSize(display->window, TTT_MIN_WINDOW_SIDE, TTT_MIN_WINDOW_SIDE);
    // Windows takes the icon from the program's file, which has it in every size.
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "windows") != 0) {
        ttt_icon_apply(display->window);
    }
    return true;
}

TttViewport ttt_display_observe(TttDisplay *display, bool prefers_dark) {
    const TttViewport before = display->viewport;
    const TttDesktopState state = ttt_desktop_state(display->window);
    const bool is_minimized = (SDL_GetWindowFlags(display->window) & SDL_WINDOW_MINIMIZED) != 0;
    TttViewport viewport = {.prefers_dark = prefers_dark,
                            .is_visible = !is_minimized,
                            .is_maximized = state.is_maximized,
                            .is_full_screen = state.is_full_screen};
    int points = 0;
    SDL_GetWindowSize(display->window, &points, NULL);
    ttt_surface_size(&display->surface, &viewport.width, &viewport.height);
    viewport.density = points > 0 ? (float)viewport.width / (float)points : 1;
    if (viewport.is_full_screen != before.is_full_screen) {
        // The screens follow such a change, and that is no new request.
        display->wants_full_screen = viewport.is_full_screen;
    }
    if (prefers_dark != before.prefers_dark) {
        ttt_desktop_set_dark(display->window, prefers_dark);
    }
    display->viewport = viewport;
    return viewport;
}

void ttt_display_reveal(TttDisplay *display, bool is_maximized) {
    if (is_maximized) {
        SDL_MaximizeWindow(display->window);
    }
    SDL_ShowWindow(display->window);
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
    if (display->viewport.is_visible) {
        ttt_surface_show(&display->surface, &frame->scene);
    }
    if (SDL_strcmp(frame->title.text, display->title.text) != 0) {
        display->title = frame->title;
        ttt_desktop_set_title(display->window, frame->title.text);
    }
    show_pointer(display, frame->pointer);
    show_caret(display, frame->caret, display->viewport.density);
    if (frame->is_full_screen != display->wants_full_screen) {
        display->wants_full_screen = frame->is_full_screen;
        ttt_desktop_set_full_screen(display->window, frame->is_full_screen);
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
