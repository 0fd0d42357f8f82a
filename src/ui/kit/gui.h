/*
 * The core of an immediate-mode widget kit. A screen is one function that lays its widgets out. It
 * runs in two kinds of pass: an input pass, in which the widget concerned takes the input and
 * nothing is drawn, and a drawing pass, which has no input and changes nothing in the game.
 */
#pragma once

#include "kit/geometry.h"
#include "kit/theme.h"
#include "ttt/ui/ui.h"

enum { GUI_MOST_CONTROLS = 48 };

/** The mouse, or a finger. */
typedef struct {
    Point at; /**< In pixels, so that it stays true when the scale changes. */
    Point pressed_at;
    Point moved_by;
    bool is_inside;
    bool is_down;
    bool is_finger;          /**< It was one when it last came down. */
    const char *holder;      /**< The control that the button went down on. */
    const char *last_holder; /**< The same, kept after the button has come up. */
} Pointer;

/** The keyboard focus. Controls are known by a name that is unique on their screen. */
typedef struct {
    const char *name;
    const char *order[GUI_MOST_CONTROLS]; /**< The last pass's controls, in Tab order. */
    TttRect places[GUI_MOST_CONTROLS];
    int count;
    bool is_shown;     /**< The keyboard is in use, so buttons show a ring. */
    bool needs_reveal; /**< It has just moved, and may have to be scrolled into view. */
    TttRect rect;
    TttText spoken;
} Focus;

/** What was read aloud last. */
typedef struct {
    bool is_on;
    bool may_interrupt; /**< The person has just acted, so whatever is being said is out of date. */
    TttText status;
    TttText tip;
    TttText news;
    TttText focus;
} Speech;

/** Where the next node of the outline goes. */
typedef struct {
    uint32_t parent;
    uint32_t view;
    int unnamed_count; /**< Of the nodes so far that belong to no control. */
} OutlinePlace;

/** The state that widgets share. */
typedef struct {
    TttHost host;
    TttFrame frame;
    const Theme *theme;
    float scale; /**< Pixels to a layout unit. */
    float text_scale;
    bool is_still; /**< Nothing is animated. */
    int64_t now_ms;
    TttRect window;
    TttRect clip;
    bool is_drawing;
    bool is_stale;         /**< This pass learned a size that it had needed earlier. */
    const TttInput *input; /**< NULL once a widget has taken it. */
    Pointer pointer;
    Focus focus;
    Speech speech;
    OutlinePlace outline;
    TttText news; /**< Text on the screen that is read aloud whenever it changes. */
    TttText tip;  /**< More of it, which changes too often to have the news read again. */
} Gui;

/** What the pointer and the keyboard are doing to a control in this pass. */
typedef struct {
    bool is_focused;
    bool is_hovered;
    bool is_held;     /**< The button went down on it, and is still down. */
    bool was_pressed; /**< The button went down on it just now. */
    bool was_clicked; /**< The button came up on it just now. */
} Control;

/** Sets the scale and the window's rectangle for a surface. */
void gui_fit(Gui *gui, TttViewport viewport);

/** Tells whether the window is so low that a screen should draw its parts closer together. */
bool gui_is_short(const Gui *gui);

/** Tells whether the window is about as narrow as an upright phone. */
bool gui_is_narrow(const Gui *gui);

/** Tells whether it is about as low as a phone on its side. */
bool gui_is_low(const Gui *gui);

/** Tells whether it is either. */
bool gui_is_phone(const Gui *gui);

/** Tells whether it is too low for one column of things, and wide enough for two. */
bool gui_is_sideways(const Gui *gui);

/** Adds a text, as a sentence of its own, to the news that is read aloud. */
void gui_announce(Gui *gui, const char *text);

/** Says something at once: aloud if speech is on, and to a browser's screen reader. */
void gui_say(Gui *gui, const char *text);

/** Says what has changed since the last frame: the status, the tip, the news and the focus. */
void gui_narrate(Gui *gui, const char *status);

/** Follows the pointer. Every input goes through here first. */
void gui_track(Gui *gui, const TttInput *input);

/** Starts an input pass, or a drawing pass for NULL. */
void gui_begin(Gui *gui, const TttInput *input);

/** Ends a pass. Tab and the arrows move the focus if no widget took them. */
void gui_end(Gui *gui);

/** Enters a control into the Tab order. `spoken` is read aloud when it has the focus. */
Control gui_control(Gui *gui, const char *name, TttRect rect, const char *spoken);

/** Returns the number by which a browser knows a control. It is never 0. */
uint32_t gui_control_id(const char *name);

/** Follows the pointer over something that the keyboard reaches in another way. */
Control gui_target(Gui *gui, const char *name, TttRect rect);

/** Gives a control the focus; NULL gives it to the first. */
void gui_focus(Gui *gui, const char *name);

/** Tells whether a control has the focus. */
bool gui_has_focus(const Gui *gui, const char *name);

/** Returns where the pointer is, in layout units. */
Point gui_pointer(const Gui *gui);

/** Tells whether the pointer is over the visible part of a rectangle. */
bool gui_is_over(const Gui *gui, TttRect rect);

/** Takes the input if it is of this kind, and returns it; else NULL. */
const TttInput *gui_take(Gui *gui, TttInputKind kind);

/** Takes the input if it is this key. */
bool gui_take_key(Gui *gui, TttKey key);

/** Takes one of two opposite keys, and returns which: -1, 1, or 0 for neither. */
int gui_take_step(Gui *gui, TttKey back, TttKey onward);

/** Tells whether the input is Ctrl with this letter, but does not take it. */
bool gui_is_shortcut(const Gui *gui, char letter);

/** Takes the input if it is Ctrl with this letter. */
bool gui_take_shortcut(Gui *gui, char letter);

/** Asks for an update no later than this. */
void gui_update_at(Gui *gui, int64_t when_ms);

/** Returns how far an animation has come, from 0 to 1, and keeps the frames coming until 1. */
float gui_animate(Gui *gui, int64_t start_ms, int duration_ms);
