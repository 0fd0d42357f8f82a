/* Regular files on POSIX systems. */
#include <sys/stat.h>

#include "regular.h"

bool ttt_is_regular_file(const char *path) {
    struct stat status = {0};
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}
