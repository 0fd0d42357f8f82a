/* What the screens ask of the desktop: measuring text, the clipboard, sound and speech. */
#pragma once

#include "task_queue.h"
#include "text_cache.h"
#include "ttt/ui/ui.h"

/** What stands behind the host's functions. */
typedef struct {
    TttTextCache *text_cache;
    TttTaskQueue *sounds;
    TttTaskQueue *speech;
} TttServices;

/** Prepares the services. Returns false if there is no way to draw text. */
bool ttt_services_open(TttServices *services);

/** Returns the host that is made of them. */
TttHost ttt_services_host(TttServices *services);

/** Ends the services. Returns false if a thread is stuck in a server, and may still use SDL. */
bool ttt_services_close(TttServices *services);
