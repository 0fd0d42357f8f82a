/* The voice of Windows, by its Speech API. A TttVoice is an ISpVoice. */
#include "voice.h"

#define COBJMACROS
#include <windows.h>

#include <sapi.h>
#include <wchar.h>

#include "ttt/core/text.h"

static const wchar_t VOICES[] = L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech\\Voices";

/** Changes to an installed voice of a language, if there is one. */
static void choose_language(ISpVoice *voice, const char *language) {
    wchar_t name[LOCALE_NAME_MAX_LENGTH] = {0};
    MultiByteToWideChar(CP_UTF8, 0, language, -1, name, TTT_COUNT(name));
    const LANGID own = GetUserDefaultUILanguage();
    const LANGID usual = LANGIDFROMLCID(LocaleNameToLCID(name, 0));
    if (PRIMARYLANGID(own) == PRIMARYLANGID(usual)) {
        return; // The voice that the user has chosen speaks it already.
    }
    wchar_t wish[sizeof "Language=ffff"] = {0};
    (void)swprintf(wish, TTT_COUNT(wish), L"Language=%x", usual);
    ISpObjectTokenCategory *category = NULL;
    IEnumSpObjectTokens *matches = NULL;
    ISpObjectToken *match = NULL;
    if (FAILED(CoCreateInstance(&CLSID_SpObjectTokenCategory, NULL, CLSCTX_INPROC_SERVER,
                                &IID_ISpObjectTokenCategory, (void **)&category))) {
        return;
    }
    if (SUCCEEDED(ISpObjectTokenCategory_SetId(category, VOICES, FALSE)) &&
        SUCCEEDED(ISpObjectTokenCategory_EnumTokens(category, wish, NULL, &matches))) {
        if (IEnumSpObjectTokens_Next(matches, 1, &match, NULL) == S_OK) {
            ISpVoice_SetVoice(voice, match);
            ISpObjectToken_Release(match);
        }
        IEnumSpObjectTokens_Release(matches);
    }
    ISpObjectTokenCategory_Release(category);
}

TttVoice *ttt_voice_open(const char *language) {
    ISpVoice *voice = NULL;
    if (FAILED(CoInitializeEx(NULL, COINIT_MULTITHREADED))) {
        return NULL;
    }
    if (FAILED(CoCreateInstance(&CLSID_SpVoice, NULL, CLSCTX_INPROC_SERVER, &IID_ISpVoice,
                                (void **)&voice))) {
        CoUninitialize();
        return NULL;
    }
    choose_language(voice, language);
    return (TttVoice *)voice;
}

bool ttt_voice_say(TttVoice *voice, const char *text, bool interrupts) {
    wchar_t wide[TTT_TEXT_SIZE] = {0};
    // A player's name is text, even if it looks like markup.
    const DWORD manner = SPF_ASYNC | SPF_IS_NOT_XML | (interrupts ? SPF_PURGEBEFORESPEAK : 0);
    return MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, TTT_COUNT(wide)) > 0 &&
           SUCCEEDED(ISpVoice_Speak((ISpVoice *)voice, wide, manner, NULL));
}

void ttt_voice_close(TttVoice *voice) {
    if (voice != NULL) {
        ISpVoice_Release((ISpVoice *)voice);
        CoUninitialize();
    }
}
