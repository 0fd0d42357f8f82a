/* The calls that differ between operating systems. This is the POSIX version. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { TTT_PATH_SIZE = 4096, TTT_US_PER_MS = 1000, TTT_MS_PER_SECOND = 1000 };

/** A file's or a folder's path. */
typedef struct {
    char text[TTT_PATH_SIZE];
} TttPath;

/** What stands at a path. */
typedef enum { TTT_PATH_MISSING, TTT_PATH_FILE, TTT_PATH_FOLDER } TttPathKind;

/** Is told of one entry of a folder. */
typedef void TttFolderVisitor(void *context, const char *name, TttPathKind kind);

/** Returns microseconds on a clock that never goes back. */
int64_t ttt_system_now_us(void);

/** Returns milliseconds on the same clock. */
int64_t ttt_system_now_ms(void);

/** Returns a seed that differs from run to run. */
uint64_t ttt_system_fresh_seed(void);

/** Returns the number of processors, at least 1. */
int ttt_system_processor_count(void);

/** Tells what stands at a path. */
TttPathKind ttt_system_path_kind(const char *path);

/** Finds the absolute path of something that exists. Returns false if there is none. */
bool ttt_system_resolve_path(const char *path, TttPath *resolved);

/** Finds the user's home folder. Returns false if there is none. */
bool ttt_system_home_folder(TttPath *folder);

/** Finds the folder for all programs' stored data. Returns false if the user has none. */
bool ttt_system_data_folder(TttPath *folder);

/** Makes a private folder, and those above it. Returns 0 or an errno value. */
int ttt_system_make_folders(const char *path);

/** Visits a folder's entries, but not "." and "..". Returns 0 or an errno value. */
int ttt_system_list_folder(const char *path, TttFolderVisitor *visit, void *context);

/** Replaces a file all at once, or leaves it as it was. Returns 0 or an errno value. */
int ttt_system_replace_file(const char *path, const char *bytes, size_t size);

/** Pauses the calling thread. */
void ttt_system_sleep_ms(int ms);

/** Makes a write to a closed pipe, or past a size limit, fail rather than kill the program. */
void ttt_system_survive_failed_writes(void);

/** Finds the folder that holds the running program. Returns false if the system does not say. */
bool ttt_system_program_folder(TttPath *folder);

/** Tells whether text for the terminal may be UTF-8. */
bool ttt_system_locale_is_utf8(void);

/** Tells whether a stream is a terminal. */
bool ttt_system_is_terminal(FILE *stream);

/** Tells whether a stream leads to another program, which is free to stop reading. */
bool ttt_system_is_pipe(FILE *stream);

/** Returns the columns of the terminal that a stream leads to, or 0 if there is none. */
int ttt_system_terminal_width(FILE *stream);

/** Waits at most `ms` for a terminal to have input. Returns whether it has. */
bool ttt_system_wait_for_input(FILE *terminal, int ms);

/**
 * Shows a prompt and waits for one key. A signal meanwhile takes effect only once the terminal is
 * as it was. Returns false at the end of the input.
 */
bool ttt_system_wait_for_key(FILE *terminal, FILE *output, const char *prompt);
