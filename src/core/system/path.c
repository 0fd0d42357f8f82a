/* Paths as text. Windows adds drive letters, network shares and a second separator. */
#include "ttt/core/system.h"

#include <ctype.h>
#include <string.h>

#ifdef _WIN32
static const bool IS_WINDOWS = true;
#else
static const bool IS_WINDOWS = false;
#endif

char ttt_path_separator(void) {
    return IS_WINDOWS ? '\\' : '/';
}

bool ttt_path_is_separator(char character) {
    return character == '/' || character == ttt_path_separator();
}

/** Returns the length of the root that starts a path: "/", "C:\" or "\\server\share\". */
static size_t root_length(const char *path) {
    size_t length = 0;
    if (IS_WINDOWS && isalpha((unsigned char)path[0]) && path[1] == ':') {
        length = strlen("C:");
    } else if (IS_WINDOWS && ttt_path_is_separator(path[0]) && ttt_path_is_separator(path[1])) {
        length = 2 + strcspn(path + 2, "/\\");
        length += path[length] != '\0' ? 1 + strcspn(path + length + 1, "/\\") : 0;
    }
    return ttt_path_is_separator(path[length]) ? length + 1 : length;
}

bool ttt_path_is_absolute(const char *path) {
    return root_length(path) > 0;
}

bool ttt_path_join(const char *folder, const char *name, TttPath *path) {
    const size_t length = strlen(folder);
    const bool is_parted = length == 0 || ttt_path_is_separator(folder[length - 1]);
    const char separator[] = {ttt_path_separator(), '\0'};
    TttPath joined = {0};
    const bool fits = snprintf(joined.text, sizeof joined.text, "%s%s%s", folder,
                               is_parted ? "" : separator, name) < TTT_PATH_SIZE;
    *path = joined;
    return fits;
}

const char *ttt_path_name(const char *path) {
    const char *first = path + root_length(path);
    const char *name = path + strlen(path);
    while (name > first && !ttt_path_is_separator(name[-1])) {
        name--;
    }
    return name;
}

/** Cuts the separators off the end of a path, but not those of its root. */
static void trim_separators(char *path) {
    const size_t least = root_length(path);
    for (size_t end = strlen(path); end > least && ttt_path_is_separator(path[end - 1]); end--) {
        path[end - 1] = '\0';
    }
}

bool ttt_path_parent(const char *path, TttPath *parent) {
    TttPath folder = {0};
    const bool fits = ttt_path_join("", path, &folder);
    trim_separators(folder.text);
    const char *name = ttt_path_name(folder.text);
    if (!fits || *name == '\0') {
        return false;
    }
    folder.text[name - folder.text] = '\0';
    trim_separators(folder.text);
    *parent = folder.text[0] != '\0' ? folder : (TttPath){"."};
    return true;
}
