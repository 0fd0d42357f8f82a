/* What a server asks of the system for its process. */
#pragma once

/** Keeps other users from every file that is made from now on. */
void ttt_process_keep_files_private(void);

/** Asks to have so many sockets and files open at once. Returns how many of them are granted. */
int ttt_process_reserve_descriptors(int wanted);
