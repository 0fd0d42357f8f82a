/*
 * On X11 and Windows the picture is painted straight into memory that the desktop shares, which
 * needs no graphics driver. Elsewhere only SDL's renderer knows the screen's density, so it goes
 * through a texture.
 */
#include "display.h"

#include "config.h"
#include "system/desktop.h"

enum {
    DEFAULT_WIDTH = 960,
    DEFAULT_HEIGHT = 720,
    PLAIN_SCREEN_SIDE = 1080, /**< Where a desktop names no scale, a screen twice this has 2. */
    TITLE_BAR_ROOM = 48,
    ICON_SIDE = 128,
};

static const char PROGRAM_NAME[] = "Tic-Tac-Toe";
static const Uint32 CANVAS_FORMAT = SDL_PIXELFORMAT_RGB888;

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

static const TttColor SHADOW = {0x0D, 0x0F, 0x16, TTT_OPAQUE};
static const TttColor PLATE = {0x24, 0x29, 0x38, TTT_OPAQUE};
static const TttColor GRID = {0x4A, 0x53, 0x6E, TTT_OPAQUE};
static const TttColor CROSS = {0x5A, 0xC3, 0xFF, TTT_OPAQUE};
static const TttColor RING = {0xFF, 0xB4, 0x54, TTT_OPAQUE};

/** The shapes of data/icon.svg. `size` is a box's corner radius, or a stroke's thickness. */
static const struct {
    TttShapeKind kind;
    TttRect rect;
    float size;
    const TttColor *color;
} ICON_PARTS[] = {
    {TTT_SHAPE_BOX, {8, 12, 112, 110}, 24, &SHADOW}, {TTT_SHAPE_BOX, {8, 8, 112, 110}, 24, &PLATE},
    {TTT_SHAPE_LINE, {64, 21, 0, 84}, 4, &GRID},     {TTT_SHAPE_LINE, {22, 63, 84, 0}, 4, &GRID},
    {TTT_SHAPE_CROSS, {25, 24, 30, 30}, 8, &CROSS},  {TTT_SHAPE_CROSS, {73, 72, 30, 30}, 8, &CROSS},
    {TTT_SHAPE_RING, {72, 23, 32, 32}, 7, &RING},    {TTT_SHAPE_RING, {24, 71, 32, 32}, 7, &RING},
};

/** Tells whether SDL runs on a video driver. */
static bool uses_driver(const char *name) {
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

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
    return is_users_choice || (!uses_driver("offscreen") && !uses_driver("dummy"));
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

/** Gives a window the game's icon. */
static void set_icon(SDL_Window *window) {
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormat(0, ICON_SIDE, ICON_SIDE, 0, SDL_PIXELFORMAT_ARGB8888);
    if (icon == NULL) {
        return;
    }
    const TttCanvas canvas = {icon->pixels, ICON_SIDE, ICON_SIDE, ICON_SIDE};
    // Clear, but in the plate's colour, so that the plate's edge blends only its alpha.
    ttt_canvas_clear(&canvas, (TttArea){0, 0, ICON_SIDE, ICON_SIDE},
                     (TttColor){PLATE.red, PLATE.green, PLATE.blue, 0});
    for (int i = 0; i < TTT_COUNT(ICON_PARTS); i++) {
        const TttShape shape = {.kind = ICON_PARTS[i].kind,
                                .rect = ICON_PARTS[i].rect,
                                .color = *ICON_PARTS[i].color,
                                .radius = ICON_PARTS[i].size,
                                .thickness = ICON_PARTS[i].size,
                                .progress = 1};
        ttt_canvas_draw(&canvas, ttt_area_of_shape(&shape), &shape);
    }
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

/** Makes a renderer, where one is needed. Returns false on failure, with SDL's error set. */
static bool prepare_drawing(TttDisplay *display) {
    if (uses_driver("x11") || uses_driver("windows")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        return true;
    }
    display->renderer = SDL_CreateRenderer(display->window, -1, 0);
    return display->renderer != NULL;
}

bool ttt_display_open(TttDisplay *display, TttWindowSize remembered, TttTextCache *text_cache) {
    SDL_Rect screen = {0, 0, DEFAULT_WIDTH, DEFAULT_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &screen);
    const TttWindowSize size =
        ttt_display_fit(remembered, (TttWindowSize){screen.w, screen.h}, ttt_desktop_scale());
    *display = (TttDisplay){.painter = {.text_cache = text_cache}};
    display->window = SDL_CreateWindow(
        PROGRAM_NAME, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (display->window == NULL || !prepare_drawing(display)) {
        return false;
    }
    SDL_SetWindowMinimumSize(display->window, TTT_MIN_WINDOW_SIDE, TTT_MIN_WINDOW_SIDE);
    // Windows takes the icon from the program's file, which has it in every size.
    if (!uses_driver("windows")) {
        set_icon(display->window);
    }
    return true;
}

TttViewport ttt_display_observe(TttDisplay *display, bool prefers_dark) {
    const TttViewport before = display->viewport;
    const Uint32 flags = SDL_GetWindowFlags(display->window);
    TttViewport viewport = {.prefers_dark = prefers_dark,
                            .is_visible = (flags & SDL_WINDOW_MINIMIZED) == 0,
                            .is_maximized = (flags & SDL_WINDOW_MAXIMIZED) != 0,
                            .is_full_screen = (flags & SDL_WINDOW_FULLSCREEN) != 0};
    ttt_desktop_correct_state(display->window, &viewport);
    SDL_GetWindowSize(display->window, &viewport.width, &viewport.height);
    const int points = viewport.width;
    if (display->renderer != NULL) {
        SDL_GetRendererOutputSize(display->renderer, &viewport.width, &viewport.height);
    }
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

/** Frees the pixels, so that the next scene is painted in full. */
static void drop_pixels(TttDisplay *display) {
    SDL_DestroyTexture(display->texture);
    SDL_FreeSurface(display->pixels);
    display->texture = NULL;
    display->pixels = NULL;
    ttt_damage_reset(&display->painter.damage);
}

void ttt_display_notice(TttDisplay *display, const SDL_Event *event) {
    const int change = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    if (change == SDL_WINDOWEVENT_SIZE_CHANGED || event->type == SDL_RENDER_DEVICE_RESET) {
        drop_pixels(display);
    } else if (change == SDL_WINDOWEVENT_EXPOSED) {
        display->is_exposed = true;
    }
}

/** Returns our own pixels, at the window's size; or NULL. */
static SDL_Surface *own_pixels(TttDisplay *display) {
    const int width = display->viewport.width;
    const int height = display->viewport.height;
    if (display->pixels == NULL || display->pixels->w != width || display->pixels->h != height) {
        drop_pixels(display);
        display->pixels = SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, CANVAS_FORMAT);
        if (display->renderer != NULL) {
            display->texture = SDL_CreateTexture(display->renderer, CANVAS_FORMAT,
                                                 SDL_TEXTUREACCESS_STREAMING, width, height);
        }
    }
    return display->pixels;
}

/** Sends parts of a canvas to the screen through the texture. */
static void present_texture(const TttDisplay *display, const TttCanvas *canvas,
                            const SDL_Rect *parts, int count) {
    for (int i = 0; i < count; i++) {
        SDL_UpdateTexture(display->texture, &parts[i],
                          ttt_canvas_row(canvas, parts[i].y) + parts[i].x, display->pixels->pitch);
    }
    SDL_RenderCopy(display->renderer, display->texture, NULL, NULL);
    SDL_RenderPresent(display->renderer);
}

/** Sends parts to the screen through the window's own pixels, converting ours if there are any. */
static void present_shared(const TttDisplay *display, SDL_Surface *shared, SDL_Rect *parts,
                           int count) {
    for (int i = 0; i < count && display->pixels != NULL; i++) {
        SDL_BlitSurface(display->pixels, &parts[i], shared, &parts[i]);
    }
    SDL_UpdateWindowSurfaceRects(display->window, parts, count);
}

/** Shows a scene, and does nothing if it is showing already. */
static void show_scene(TttDisplay *display, const TttScene *scene) {
    SDL_Surface *shared = display->renderer == NULL ? SDL_GetWindowSurface(display->window) : NULL;
    const bool is_direct = shared != NULL && shared->format->format == CANVAS_FORMAT;
    const SDL_Surface *pixels = is_direct ? shared : own_pixels(display);
    if (pixels == NULL || (shared == NULL && display->texture == NULL)) {
        return;
    }
    const TttCanvas canvas = {pixels->pixels, pixels->w, pixels->h,
                              pixels->pitch / (int)sizeof *canvas.pixels};
    ttt_painter_paint(&display->painter, &canvas, scene);
    SDL_Rect whole = {0, 0, canvas.width, canvas.height};
    _Static_assert(sizeof(TttArea) == sizeof(SDL_Rect),
                   "an area is SDL's rectangle by another name");
    SDL_Rect *parts = display->is_exposed ? &whole : (SDL_Rect *)display->painter.damage.areas;
    const int count = display->is_exposed ? 1 : display->painter.damage.area_count;
    display->is_exposed = false;
    if (count > 0 && shared != NULL) {
        present_shared(display, shared, parts, count);
    } else if (count > 0) {
        present_texture(display, &canvas, parts, count);
    }
}

/** Gives the mouse pointer a shape. */
static void show_pointer(TttDisplay *display, TttPointerShape pointer) {
    static const SDL_SystemCursor CURSORS[] = {
        [TTT_POINTER_ARROW] = SDL_SYSTEM_CURSOR_ARROW,
        [TTT_POINTER_HAND] = SDL_SYSTEM_CURSOR_HAND,
        [TTT_POINTER_BEAM] = SDL_SYSTEM_CURSOR_IBEAM,
    };
    // On Wayland SDL 2.26 crashes if the cursor theme has no hand, as the built-in one has not.
    if (pointer == TTT_POINTER_HAND && uses_driver("wayland")) {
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
        show_scene(display, &frame->scene);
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
    drop_pixels(display);
    SDL_DestroyRenderer(display->renderer);
    SDL_FreeCursor(display->cursor);
    SDL_DestroyWindow(display->window);
}
