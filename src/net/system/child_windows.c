/* A child by CreateProcess, with a hidden console of its own. */
#include "child.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "ttt/core/system.h"

enum { PIPE_SIZE = 64 * 1024, LONGEST_COMMAND = 32767 };

struct Child {
    HANDLE input;
    HANDLE output;
    HANDLE process;
};

const char *ttt_child_extension(void) {
    return ".exe";
}

/** Closes a handle, if it is open. */
static void close_handle(HANDLE *handle) {
    if (*handle != NULL) {
        CloseHandle(*handle);
        *handle = NULL;
    }
}

/**
 * Writes the arguments as one line, each in quotes. Refuses one that would need escapes: no path
 * holds a quote, and none of ours ends in a backslash.
 */
static bool write_command(const char *const *arguments, wchar_t *command) {
    char line[LONGEST_COMMAND] = "";
    size_t length = 0;
    for (const char *const *next = arguments; *next != NULL; next++) {
        const char *backslash = strrchr(*next, '\\');
        length += (size_t)snprintf(line + length, sizeof line - length, "\"%s\" ", *next);
        if (length >= sizeof line || strchr(*next, '"') != NULL ||
            (backslash != NULL && backslash[1] == '\0')) {
            return false;
        }
    }
    return MultiByteToWideChar(CP_UTF8, 0, line, -1, command, LONGEST_COMMAND) != 0;
}

/** Starts a program that inherits its input and its output, and nothing else; or returns NULL. */
static HANDLE spawn(wchar_t *command, HANDLE input, HANDLE output, bool mixes_errors) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW start = {
        .StartupInfo = {.cb = sizeof start,
                        .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                        .hStdInput = input,
                        .hStdOutput = output,
                        .hStdError = mixes_errors ? output : NULL},
        .lpAttributeList = malloc(size),
    };
    HANDLE inherited[] = {input, output};
    PROCESS_INFORMATION started = {0};
    if (start.lpAttributeList != NULL &&
        InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size)) {
        if (SetHandleInformation(input, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
            SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
            UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      inherited, sizeof inherited, NULL, NULL)) {
            CreateProcessW(NULL, command, NULL, NULL, TRUE,
                           CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP |
                               EXTENDED_STARTUPINFO_PRESENT,
                           NULL, NULL, &start.StartupInfo, &started);
        }
        DeleteProcThreadAttributeList(start.lpAttributeList);
    }
    free(start.lpAttributeList);
    close_handle(&started.hThread);
    return started.hProcess;
}

Child *ttt_child_start(const char *const *arguments, bool mixes_errors) {
    Child *child = calloc(1, sizeof *child);
    if (child == NULL) {
        return NULL;
    }
    wchar_t command[LONGEST_COMMAND] = {0};
    HANDLE input = NULL;
    HANDLE output = NULL;
    DWORD mode = PIPE_READMODE_BYTE | PIPE_NOWAIT;
    if (write_command(arguments, command) && CreatePipe(&input, &child->input, NULL, PIPE_SIZE) &&
        CreatePipe(&child->output, &output, NULL, PIPE_SIZE) &&
        SetNamedPipeHandleState(child->input, &mode, NULL, NULL)) {
        child->process = spawn(command, input, output, mixes_errors);
    }
    close_handle(&input);
    close_handle(&output);
    if (child->process == NULL) {
        ttt_child_free(child);
        return NULL;
    }
    return child;
}

bool ttt_child_write(Child *child, const void *bytes, size_t size) {
    // The reader would take a write of nothing for the end.
    DWORD count = 0;
    return size == 0 ||
           (WriteFile(child->input, bytes, (DWORD)size, &count, NULL) && count == size);
}

bool ttt_child_read(void *child, void *bytes, size_t size) {
    DWORD count = 0;
    for (size_t done = 0; done < size; done += count) {
        if (!ReadFile(((Child *)child)->output, (char *)bytes + done, (DWORD)(size - done), &count,
                      NULL)) {
            return false;
        }
    }
    return true;
}

void ttt_child_end_input(Child *child) {
    close_handle(&child->input);
}

void ttt_child_kill(Child *child) {
    TerminateProcess(child->process, EXIT_FAILURE);
}

int ttt_child_wait(Child *child) {
    DWORD status = 0;
    WaitForSingleObject(child->process, INFINITE);
    return GetExitCodeProcess(child->process, &status) ? (int)status : -1;
}

void ttt_child_free(Child *child) {
    if (child != NULL) {
        close_handle(&child->input);
        close_handle(&child->output);
        close_handle(&child->process);
    }
    free(child);
}
