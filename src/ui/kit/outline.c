/* The outline of a screen: each widget says what it is, for a browser to make an element of. */
#include "kit/outline.h"

#include "kit/draw.h"
#include "ttt/core/hash.h"

/** Returns a hash as an id, which is never 0. */
static uint32_t id_from(uint64_t hash) {
    return (uint32_t)hash | 1U;
}

/** Returns the id of the view that has a state. */
static uint32_t view_id(const void *state) {
    return id_from(ttt_hash_mix(TTT_ROLE_VIEW, (uintptr_t)state));
}

/** Tells whether a role's nodes hold others. */
static bool is_container(TttNodeRole role) {
    return role >= TTT_ROLE_CHOICE;
}

bool outline_is_wanted(const Gui *gui) {
    return gui->is_drawing && gui->host.browser != NULL;
}

/** Adds a finished node to the one that is open. */
static void append(Gui *gui, TttNode node, const char *name, const char *detail) {
    node.parent = gui->outline.parent;
    node.view = gui->outline.view;
    ttt_scene_add_node(&gui->frame.scene, node, name, detail);
    gui->outline.parent = is_container(node.role) ? node.id : node.parent;
    gui->outline.view = node.role == TTT_ROLE_VIEW ? node.id : node.view;
}

void outline_add(Gui *gui, Node node) {
    if (!outline_is_wanted(gui)) {
        return;
    }
    const uint32_t control = node.control != NULL ? gui_control_id(node.control) : 0;
    const int part = node.control != NULL ? node.part : gui->outline.unnamed_count++;
    const TttNode added = {.role = node.role,
                           .id = id_from(ttt_hash_mix(
                               ttt_hash_mix(ttt_hash_mix(0, control), node.role), (uint64_t)part)),
                           .control = control,
                           .rect = draw_in_pixels(gui, node.rect),
                           .is_chosen = node.is_chosen,
                           .is_wrong = node.is_wrong,
                           .caret = (int)node.caret,
                           .anchor = (int)node.anchor};
    append(gui, added, node.name, node.detail != NULL ? node.detail : "");
}

void outline_text(Gui *gui, TttRect rect, const char *text) {
    if (*text != '\0') {
        outline_add(gui, (Node){.role = TTT_ROLE_TEXT, .rect = rect, .name = text});
    }
}

void outline_view(Gui *gui, const void *state, TttRect rect, float offset, float extent) {
    if (outline_is_wanted(gui)) {
        const TttNode view = {.role = TTT_ROLE_VIEW,
                              .id = view_id(state),
                              .rect = draw_in_pixels(gui, rect),
                              .offset = offset * gui->scale,
                              .extent = extent * gui->scale};
        append(gui, view, "", "");
    }
}

bool outline_is_target(const Gui *gui, const void *state) {
    return gui->input != NULL && gui->input->target == view_id(state);
}

void outline_close(Gui *gui) {
    const TttScene *scene = &gui->frame.scene;
    const uint32_t open = outline_is_wanted(gui) ? gui->outline.parent : 0;
    for (size_t index = 0; open != 0 && index < scene->node_count; index++) {
        if (scene->nodes[index].id == open) {
            gui->outline.parent = scene->nodes[index].parent;
            gui->outline.view = scene->nodes[index].view;
        }
    }
}

/** Tells whether a node is a text that lies on another node, whose name says it too. */
static bool is_label(const TttScene *scene, const TttNode *text) {
    for (size_t index = 0; text->role == TTT_ROLE_TEXT && index < scene->node_count; index++) {
        const TttNode *node = &scene->nodes[index];
        const bool holds_parts = node->role == TTT_ROLE_CHOICE || node->role == TTT_ROLE_LIST;
        const bool is_named = node->role != TTT_ROLE_TEXT && !is_container(node->role);
        if ((holds_parts && text->parent == node->id) ||
            (is_named && node->view == text->view &&
             rect_holds(node->rect, rect_centre(text->rect)))) {
            return true;
        }
    }
    return false;
}

/** Marks the chosen part of the control that has the focus, or else the control itself. */
static void mark_focus(TttScene *scene, uint32_t control) {
    TttNode *focused = NULL;
    for (size_t index = 0; index < scene->node_count; index++) {
        TttNode *node = &scene->nodes[index];
        focused = node->control == control && (focused == NULL || node->is_chosen) ? node : focused;
    }
    if (focused != NULL) {
        focused->is_focused = true;
    }
}

void outline_finish(Gui *gui) {
    TttScene *scene = &gui->frame.scene;
    for (size_t index = 0; index < scene->node_count; index++) {
        scene->nodes[index].id = is_label(scene, &scene->nodes[index]) ? 0 : scene->nodes[index].id;
    }
    size_t count = 0;
    for (size_t index = 0; index < scene->node_count; index++) {
        scene->nodes[count] = scene->nodes[index];
        count += scene->nodes[index].id != 0 ? 1 : 0;
    }
    scene->node_count = count;
    if (gui->focus.name != NULL) {
        mark_focus(scene, gui_control_id(gui->focus.name));
    }
}
