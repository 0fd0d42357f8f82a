/*
 * tictactoe.com, for Windows. A console does not wait for a program that has a window, and both
 * would then read the keyboard. It prefers a .com to an .exe, and this one runs the .exe and waits.
 */
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_PATH = 32768 };

/** Runs the .exe of the same name, with the same arguments and streams. Returns its exit status. */
int main(void) {
    wchar_t program[LONGEST_PATH] = {0};
    GetModuleFileNameW(NULL, program, LONGEST_PATH - 1);
    wcscpy(program + wcslen(program) - wcslen(L"com"), L"exe");
    STARTUPINFOW streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION game = {0};
    DWORD status = EXIT_FAILURE;
    if (CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &streams,
                       &game)) {
        // Ctrl+C is for the game, which first stores what is waiting.
        SetConsoleCtrlHandler(NULL, TRUE);
        WaitForSingleObject(game.hProcess, INFINITE);
        GetExitCodeProcess(game.hProcess, &status);
    }
    return (int)status;
}
