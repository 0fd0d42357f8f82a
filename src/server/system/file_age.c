/* Windows has this call too, and the program's manifest makes it take UTF-8. */
#include "file_age.h"

#include <sys/stat.h>

int64_t ttt_file_changed(const char *path) {
    struct stat status = {0};
    return stat(path, &status) == 0 ? (int64_t)status.st_mtime : 0;
}
