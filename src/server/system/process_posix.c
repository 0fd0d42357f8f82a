/* The mask for new files, and the limit on descriptors. */
#include "process.h"

#include <sys/resource.h>
#include <sys/stat.h>

void ttt_process_keep_files_private(void) {
    umask(S_IRWXG | S_IRWXO);
}

int ttt_process_reserve_descriptors(int wanted) {
    struct rlimit limit = {0};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) {
        return wanted;
    }
    // It is lowered too, since libwebsockets fills tables of its size.
    limit.rlim_cur = limit.rlim_max < (rlim_t)wanted ? limit.rlim_max : (rlim_t)wanted;
    // macOS refuses what is past a limit of its own, which it does not report here.
    while (limit.rlim_cur > 0 && setrlimit(RLIMIT_NOFILE, &limit) != 0) {
        limit.rlim_cur /= 2;
    }
    return (int)limit.rlim_cur;
}
