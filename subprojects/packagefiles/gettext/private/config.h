/* What libintl's configure script would find out about MinGW. */
#pragma once

#define BUILDING_LIBINTL 1
#define IN_LIBINTL 1
#define ENABLE_NLS 1
#define USE_WINDOWS_THREADS 1
#define HAVE_ALLOCA 1
#define HAVE_GETCWD 1
#define HAVE_INTTYPES_H 1
#define HAVE_LIMITS_H 1
#define HAVE_MEMPCPY 1
#define HAVE_STDINT_H 1
#define HAVE_STDINT_H_WITH_UINTMAX 1
#define HAVE_STRCASECMP 1
#define HAVE_STRDUP 1
#define HAVE_STRTOUL 1
#define HAVE_UNISTD_H 1
#define SETLOCALE_NULL_ALL_MTSAFE 1
#define SETLOCALE_NULL_ONE_MTSAFE 1
#define FLEXIBLE_ARRAY_MEMBER
#define LOCALEDIR ""
#define LOCALE_ALIAS_PATH ""

#define _GL_INLINE_HEADER_BEGIN
#define _GL_INLINE_HEADER_END
#define _GL_INLINE static inline
#define _GL_UNUSED
#define _GL_ATTRIBUTE_CONST
#define _GL_ATTRIBUTE_FALLTHROUGH
#define _GL_ATTRIBUTE_PURE

/* The sources use the names of glibc's locks. */
#define __libc_lock_define_initialized gl_lock_define_initialized
#define __libc_lock_lock gl_lock_lock
#define __libc_lock_unlock gl_lock_unlock
#define __libc_lock_define_initialized_recursive gl_recursive_lock_define_initialized
#define __libc_lock_lock_recursive gl_recursive_lock_lock
#define __libc_lock_unlock_recursive gl_recursive_lock_unlock

/*
 * If LANG is set, as under Wine and in Git's shell, each translation would list all the system's
 * locales, to see whether it is a name such as "German_Germany". Only "de_DE" need be understood.
 */
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#define EnumSystemLocalesA(visit, which) 0
