/* Between our UTF-8 paths and errno values, and the UTF-16 paths and error codes of Windows. */
#include "wide.h"

#include <errno.h>

TttWidePath ttt_wide_from_path(const char *path) {
    TttWidePath wide = {0};
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, TTT_PATH_SIZE) == 0) {
        wide.text[0] = L'\0';
    }
    return wide;
}

bool ttt_wide_to_path(const wchar_t *wide, TttPath *path) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path->text, TTT_PATH_SIZE, NULL, NULL) > 1;
}

int ttt_wide_errno(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_NOT_READY:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EACCES;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EINVAL;
    case ERROR_DIRECTORY:
    case ERROR_ALREADY_EXISTS:
        return ENOTDIR;
    default:
        return EIO;
    }
}
