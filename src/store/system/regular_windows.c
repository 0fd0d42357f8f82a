/* Regular files on Windows, where pipes and devices are known by their paths. */
#include "regular.h"
#include "ttt/core/system.h"
#include "ttt/core/text.h"

/** Tells whether a path starts as those of devices do. */
static bool names_device(const char *path) {
    return ttt_text_starts_with(path, "\\\\.\\") || ttt_text_starts_with(path, "//./");
}

bool ttt_is_regular_file(const char *path) {
    // A name such as CON becomes such a path only when it is resolved.
    TttPath resolved = {0};
    return !names_device(path) && ttt_system_resolve_path(path, &resolved) &&
           !names_device(resolved.text) && ttt_system_path_kind(path) == TTT_PATH_FILE;
}
