/* The file chooser. It is drawn by the game, so that it needs nothing from the desktop. */
#include "screens/chooser.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "import_export.h"
#include "kit/controls.h"
#include "kit/label.h"
#include "kit/page.h"
#include "screens/list_layout.h"
#include "ttt/core/growth.h"
#include "ttt/session/exchange.h"
#include "ttt/store/backup.h"
#include "ttt/store/gamefile.h"

static const char NAME_FIELD[] = "file name";
static const char *const EXTENSIONS[] = {".sgf", ".psq"};
static const char BACKUP_EXTENSION[] = ".db";
/** What some system does not allow in a file's name. */
static const char RESERVED[] = "/\\:*?\"<>|";

/** The highest number that is tried, to tell a file from others of its name. */
enum { MOST_NAMESAKES = 999 };

void folder_destroy(Folder *folder) {
    for (int index = 0; index < folder->count; index++) {
        free(folder->entries[index].name);
    }
    free(folder->entries);
    *folder = (Folder){0};
}

/** Adds an entry. One that there is no memory for is left out, and can still be typed. */
static void append(Folder *folder, const char *name, bool is_folder) {
    FolderEntry *entries = ttt_growth_reserve(folder->entries, &folder->room,
                                              (size_t)folder->count + 1, sizeof *entries);
    if (entries == NULL) {
        return;
    }
    folder->entries = entries;
    char *copy = ttt_string_duplicate(name);
    if (copy != NULL) {
        folder->entries[folder->count++] = (FolderEntry){.name = copy, .is_folder = is_folder};
    }
}

/** Tells whether a name ends as any of our files does. */
static bool has_extension(const char *name) {
    return ttt_gamefile_has_extension(name) || ttt_text_has_extension(name, BACKUP_EXTENSION);
}

/** Adds an entry if it is a folder, a game file or a backup, and is not hidden. */
static void visit_entry(void *folder, const char *name, TttPathKind kind) {
    if (name[0] != '.' && (kind == TTT_PATH_FOLDER || has_extension(name))) {
        append(folder, name, kind == TTT_PATH_FOLDER);
    }
}

/** Returns an entry's group in the listing: ".." or the other drives, then folders, then files. */
static int rank_of(const FolderEntry *entry) {
    if (entry->is_folder) {
        return strcmp(entry->name, "..") == 0 || ttt_path_is_absolute(entry->name) ? 0 : 1;
    }
    return 2;
}

/** Orders entries by group, then as the language orders their names. */
static int compare_entries(const void *first, const void *second) {
    const FolderEntry *left = first;
    const FolderEntry *right = second;
    const int by_rank = rank_of(left) - rank_of(right);
    return by_rank != 0 ? by_rank : strcoll(left->name, right->name);
}

/** Adds a root, such as a drive, unless it is the folder itself. */
static void visit_root(void *context, const char *path, TttPathKind kind) {
    Folder *folder = context;
    if (strcmp(path, folder->path.text) != 0) {
        append(folder, path, kind == TTT_PATH_FOLDER);
    }
}

/** Lists a folder. Returns 0, or an errno value and changes nothing. */
static int folder_read(Folder *folder, const char *path) {
    Folder fresh = {0};
    if (!ttt_system_resolve_path(path, &fresh.path)) {
        return ENOENT;
    }
    TttPath parent = {0};
    if (ttt_path_parent(fresh.path.text, &parent)) {
        append(&fresh, "..", true);
    } else {
        ttt_system_list_roots(visit_root, &fresh);
    }
    const int error = ttt_system_list_folder(fresh.path.text, visit_entry, &fresh);
    if (error != 0) {
        folder_destroy(&fresh);
        return error;
    }
    if (fresh.count > 1) {
        qsort(fresh.entries, (size_t)fresh.count, sizeof *fresh.entries, compare_entries);
    }
    folder_destroy(folder);
    *folder = fresh;
    return 0;
}

/** Returns the path that a name typed in a folder means: it may be absolute, or start with "~". */
static TttPath folder_path_of(const Folder *folder, const char *name) {
    TttPath path = {0};
    const bool starts_at_home =
        name[0] == '~' && (ttt_path_is_separator(name[1]) || name[1] == '\0');
    if (ttt_path_is_absolute(name)) {
        ttt_text_copy(path.text, sizeof path.text, name);
    } else if (starts_at_home && ttt_system_home_folder(&path)) {
        ttt_text_append(path.text, sizeof path.text, name + 1);
    } else if (!ttt_path_join(folder->path.text, name, &path)) {
        path.text[0] = '\0';
    }
    return path;
}

/** Makes a folder the one that the chooser opens in, in later runs too. */
static void remember_folder(TttUi *ui, const TttPath *folder) {
    ui->preferences.folder = ttt_text("%s", folder->text);
    app_remember(ui);
}

/** Remembers the folder of a chosen file, which a typed path may put anywhere. */
static void remember_folder_of(TttUi *ui, const TttPath *file) {
    TttPath parent = {0};
    TttPath folder = {0};
    if (ttt_path_parent(file->text, &parent) && ttt_system_resolve_path(parent.text, &folder)) {
        remember_folder(ui, &folder);
    }
}

/** Goes into a folder, or says why not. */
static void enter_folder(TttUi *ui, const char *path) {
    const int error = folder_read(&ui->chooser.folder, path);
    if (error != 0) {
        app_warn(ui, ttt_text(_("Cannot open the folder %s: %s"), ttt_text_path(path).text,
                              strerror(error))
                         .text);
    } else {
        ui->chooser.list = (ListState){0};
        remember_folder(ui, &ui->chooser.folder.path);
    }
}

/** Lists the first that can be read of: the last folder, the documents, the working folder, home.
 */
static void read_first_folder(TttUi *ui) {
    Folder *folder = &ui->chooser.folder;
    const char *last = ui->preferences.folder.text;
    TttPath path = {0};
    const bool is_read =
        (ttt_path_is_absolute(last) && folder_read(folder, last) == 0) ||
        (ttt_system_documents_folder(&path) && folder_read(folder, path.text) == 0) ||
        folder_read(folder, ".") == 0;
    if (!is_read) {
        ttt_system_home_folder(&path);
        enter_folder(ui, path.text);
    }
}

/** Opens the chooser, with a name in its field. */
static void open_chooser(TttUi *ui, Screen screen, const char *name) {
    ChooserScreen *chooser = &ui->chooser;
    if (!app_is_in_browser(ui)) {
        read_first_folder(ui);
    }
    chooser->list = (ListState){0};
    editor_set(&chooser->name, name);
    app_visit(ui, screen);
    gui_focus(&ui->gui, NAME_FIELD);
}

/** Opens the chooser, or a browser's own, to open a game. */
static void open_for_reading(TttUi *ui) {
    if (app_is_in_browser(ui)) {
        ui->gui.host.browser->pick_file(ui->gui.host.context);
    } else {
        open_chooser(ui, SCREEN_OPEN, "");
    }
}

/** Opens the chooser, to save all games. A browser downloads them at once. */
static void open_for_backup(TttUi *ui) {
    if (app_is_in_browser(ui)) {
        export_backup(ui, TTT_BACKUP_NAME);
    } else {
        open_chooser(ui, SCREEN_BACKUP, TTT_BACKUP_NAME);
    }
}

/** Returns a file's name with nothing in it that could choose a folder. */
static TttText without_reserved(TttText name) {
    for (char *bad = strpbrk(name.text, RESERVED); bad != NULL; bad = strpbrk(bad, RESERVED)) {
        *bad = '-';
    }
    return name;
}

/** Opens the chooser, to save the game; or says that there is none. */
static void open_for_saving(TttUi *ui) {
    if (!app_has_board(ui)) {
        app_warn(ui, _("There is no game to save yet."));
        return;
    }
    const TttPlayer *players = ttt_session_game(ui->session)->players;
    const TttText name = ttt_text("%s-%s%s", ttt_player_name(&players[TTT_X]),
                                  ttt_player_name(&players[TTT_O]), EXTENSIONS[0]);
    open_chooser(ui, SCREEN_SAVE, without_reserved(name).text);
}

/** Saves the game, or all games if that is what the chooser is for. */
static void save_to(TttUi *ui, const char *path) {
    if (app_screen(ui) != SCREEN_BACKUP) {
        export_file(ui, path);
    } else if (export_backup(ui, path)) {
        app_back(ui);
    }
}

/** Saves the game over the file that was asked about. */
static void replace_target(TttUi *ui) {
    save_to(ui, ui->chooser.target.text);
}

/** Returns the length of a name without our extension. */
static int stem_length(const char *name) {
    return has_extension(name) ? (int)(strrchr(name, '.') - name) : (int)strlen(name);
}

/** Finds a free path like a taken one, with a number in its name. Says whether there is one. */
static bool find_free_path(const char *taken, TttPath *path) {
    const int stem = stem_length(taken);
    bool is_free = false;
    for (int number = 2; number <= MOST_NAMESAKES && !is_free; number++) {
        const int size =
            snprintf(path->text, sizeof path->text, "%.*s-%d%s", stem, taken, number, taken + stem);
        is_free =
            size < (int)sizeof path->text && ttt_system_path_kind(path->text) == TTT_PATH_MISSING;
    }
    return is_free;
}

/** Saves the game beside the file that was asked about. A finger cannot type another name. */
static void keep_both(TttUi *ui) {
    TttPath path = {0};
    if (find_free_path(ui->chooser.target.text, &path)) {
        save_to(ui, path.text);
    } else {
        app_warn(ui, _("Type a file’s name, or choose one from the list."));
    }
}

/** Returns what a name lacks at its end, to be that of the file that is being saved. */
static const char *missing_extension(const TttUi *ui, const char *name) {
    if (app_screen(ui) == SCREEN_BACKUP) {
        return ttt_text_has_extension(name, BACKUP_EXTENSION) ? "" : BACKUP_EXTENSION;
    }
    return ttt_gamefile_has_extension(name) ? "" : EXTENSIONS[0];
}

/** Saves under a name, which gets an extension if it needs one. It asks before any loss. */
static void save_as(TttUi *ui, const char *name) {
    ChooserScreen *chooser = &ui->chooser;
    const char *extension = missing_extension(ui, name);
    chooser->target = folder_path_of(&chooser->folder, ttt_text("%s%s", name, extension).text);
    const bool exists = ttt_system_path_kind(chooser->target.text) != TTT_PATH_MISSING;
    const TttText left_out = ttt_session_left_out(ui->session, chooser->target.text);
    TttText question = {0};
    if (left_out.text[0] != '\0') {
        // TRANSLATORS: %s is a list, such as "the resignation, the comments".
        question = ttt_text(_("A .psq file would leave out %s. An .sgf file keeps everything."),
                            left_out.text);
    }
    if (exists) {
        const TttText shown = ttt_text_path(chooser->target.text);
        ttt_text_join(&question, " ",
                      ttt_text(_("%s already exists. Replace it?"), shown.text).text);
    }
    if (question.text[0] == '\0') {
        replace_target(ui);
    } else {
        confirm_ask(ui, question.text, exists ? _("Replace") : _("Save anyway"), replace_target);
    }
    if (exists) {
        // TRANSLATORS: a button that saves a file under another name, beside the one that exists.
        confirm_offer(ui, _("Keep both"), keep_both);
    }
}

/** Acts on a name: goes into it if it is a folder, else opens it or saves to it. */
static void choose(TttUi *ui, const char *name) {
    const TttPath path = folder_path_of(&ui->chooser.folder, name);
    if (*name == '\0') {
        app_warn(ui, _("Type a file’s name, or choose one from the list."));
    } else if (app_is_in_browser(ui)) {
        save_as(ui, without_reserved(ttt_text("%s", name)).text);
    } else if (ttt_system_path_kind(path.text) == TTT_PATH_FOLDER) {
        editor_select_all(&ui->chooser.name);
        enter_folder(ui, path.text);
    } else if (app_screen(ui) != SCREEN_OPEN) {
        remember_folder_of(ui, &path);
        save_as(ui, name);
    } else {
        remember_folder_of(ui, &path);
        import_file(ui, path.text);
    }
}

/** Draws one entry. Folders are bold, and end in a separator. */
static TttText draw_entry(Gui *gui, TttRect rect, int index, void *context) {
    const FolderEntry *entry = &((const Folder *)context)->entries[index];
    TttText name = ttt_text_path(entry->name);
    if (strcmp(entry->name, "..") == 0) {
        name = ttt_text("↑ %s", _("Up one folder"));
    } else if (entry->is_folder && !ttt_path_is_absolute(entry->name)) {
        name = ttt_text("%s%c", name.text, ttt_path_separator());
    }
    label_draw(gui, rect, name.text,
               (entry->is_folder ? ink_bold : ink_plain)(TYPE_BODY, gui->theme->text));
    return name;
}

/** Lays the folder's entries out. One click goes into a folder, or picks a file's name. */
static void show_entries(TttUi *ui, TttRect view) {
    ChooserScreen *chooser = &ui->chooser;
    const List list = {.name = "entries",
                       .title = chooser->folder.path.text,
                       .empty_text = _("There are no game files here."),
                       .count = chooser->folder.count,
                       .row_height = CONTROL_HEIGHT,
                       .context = &chooser->folder,
                       .draw_row = draw_entry};
    const ListEvent event = list_show(&ui->gui, view, &list, &chooser->list);
    if (event == LIST_NOTHING) {
        return;
    }
    const FolderEntry *entry = &chooser->folder.entries[chooser->list.selected];
    if (event == LIST_ACTIVATED || (event == LIST_CLICKED && entry->is_folder)) {
        ui->has_just_arrived = true;
        choose(ui, folder_path_of(&chooser->folder, entry->name).text);
    } else if (!entry->is_folder) {
        editor_set(&chooser->name, entry->name);
    }
}

/** Lays out the choice of a format, which is the name's extension. */
static void show_format(Gui *gui, TttRect rect, Editor *name) {
    const Choice choice = {.title = _("Format"), .count = 2, .labels = {"SGF", "PSQ"}};
    const char *text = name->value.text;
    const int stem = stem_length(text);
    int format = strcmp(ttt_name_fold(text + stem).text, EXTENSIONS[1]) == 0 ? 1 : 0;
    if (choice_show(gui, rect, &choice, &format)) {
        editor_set(name, ttt_text("%.*s%s", stem, text, EXTENSIONS[format]).text);
    }
}

/** Draws the folder's path over the list. What does not fit is left out from its start. */
static void draw_path(Gui *gui, TttRect *list, const TttPath *path) {
    const Ink ink = ink_bold(TYPE_CAPTION, gui->theme->muted);
    const char *rest = path->text;
    TttText shown = ttt_text_path(rest);
    while (label_whole_width(gui, shown.text, ink) > list->width &&
           strchr(rest + 1, ttt_path_separator()) != NULL) {
        rest = strchr(rest + 1, ttt_path_separator());
        shown = ttt_text("…%s", ttt_text_path(rest).text);
    }
    page_caption(gui, list, shown.text);
    cut_top(list, SMALL_GAP);
}

/** Returns the label of the button that takes the name. */
static const char *accept_label(const TttUi *ui) {
    return app_screen(ui) == SCREEN_OPEN ? _("Open") : _("Save");
}

/** Lays out the name's field and the button that takes it, which is gone until there is a name. */
static void show_name(TttUi *ui, TttRect field, TttRect buttons) {
    Gui *gui = &ui->gui;
    Editor *name = &ui->chooser.name;
    const bool is_saving = app_screen(ui) == SCREEN_SAVE;
    TttRect (*part)(TttRect, int, int, float) = gui_is_sideways(gui) ? rect_row : rect_column;
    const Edit edit =
        field_show(gui, field, (Field){.name = NAME_FIELD, .prompt = _("File name")}, name);
    if (is_saving) {
        show_format(gui, part(buttons, 0, 2, GAP), name);
    }
    const Button accept = {
        .label = accept_label(ui), .style = BUTTON_PRIMARY, .is_gone = editor_is_empty(name)};
    if (button_show(gui, is_saving ? part(buttons, 1, 2, GAP) : buttons, accept) ||
        edit == EDIT_ACCEPTED) {
        choose(ui, name->value.text);
    }
}

/** Lays the chooser out under a heading. */
static void show_folder(TttUi *ui, const char *heading) {
    Gui *gui = &ui->gui;
    const bool is_saving = app_screen(ui) == SCREEN_SAVE;
    Page page = page_fill(gui, heading, WIDE_PAGE_WIDTH);
    draw_path(gui, &page.body, &ui->chooser.folder.path);
    ListLayout layout = list_layout_of(gui, page.body);
    TttRect buttons = list_layout_cut_buttons(&layout, is_saving ? 2 : 1);
    TttRect field = buttons;
    if (layout.has_side) {
        field = list_layout_cut_top(&layout);
    } else if (is_saving) {
        field = list_layout_cut_bottom(&layout);
    } else if (!editor_is_empty(&ui->chooser.name)) {
        // The button shares the field's row, so the list stays as it is under a second tap.
        buttons = cut_right(&field, button_width(gui, accept_label(ui)) + PADDING);
        cut_right(&field, GAP);
    }
    show_entries(ui, layout.list);
    show_name(ui, field, buttons);
    app_back_button(ui, page.corner);
}

/** Lays out the screen that opens a game. */
static void show_open(TttUi *ui) {
    show_folder(ui, _("Open a game"));
}

/** Lays out the one that saves all games. */
static void show_backup(TttUi *ui) {
    show_folder(ui, _("Save all games"));
}

/** Lays out the one that saves the game. A download has only a name and a format. */
static void show_save(TttUi *ui) {
    Gui *gui = &ui->gui;
    if (!app_is_in_browser(ui)) {
        show_folder(ui, _("Save the game"));
        return;
    }
    Page page = page_begin(gui, app_scroll(ui), _("Save the game"), FORM_WIDTH);
    const TttRect field = cut_top(&page.body, CONTROL_HEIGHT);
    cut_top(&page.body, GAP);
    show_name(
        ui, field,
        cut_top(&page.body, gui_is_sideways(gui) ? 2 * CONTROL_HEIGHT + GAP : CONTROL_HEIGHT));
    page_end(gui, &page);
    app_back_button(ui, page.corner);
}

const ScreenView OPEN_VIEW = {
    .show = show_open, .enter = open_for_reading, .name = N_("Open a game")};
const ScreenView BACKUP_VIEW = {
    .show = show_backup, .enter = open_for_backup, .name = N_("Save all games")};
const ScreenView SAVE_VIEW = {
    .show = show_save, .enter = open_for_saving, .name = N_("Save the game")};
