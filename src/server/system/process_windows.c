/* Windows needs neither request. */
#include "process.h"

void ttt_process_keep_files_private(void) {
    // A file takes its permissions from its folder, and the user's data folder is private.
}

int ttt_process_reserve_descriptors(int wanted) {
    return wanted;
}
