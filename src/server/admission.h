/* Limits on the connections that the hub does not count: all that are not its peers. */
#pragma once

#include <libwebsockets.h>

#include "system/sockets.h"

enum { TTT_ADMISSION_BUCKETS = 1024 };

/** One such connection. */
typedef struct {
    lws_dll2_t link;
    TttOrigin origin;
} TttVisitor;

/** All of them, by the hash of their origin. */
typedef struct {
    lws_dll2_owner_t buckets[TTT_ADMISSION_BUCKETS];
    int count;
    int most;
    int most_per_origin;
} TttAdmission;

/** Tells whether a new socket may stay. If not, it has been told why. */
bool ttt_admission_check(TttAdmission *admission, TttSocket socket);

/** Counts a visitor, which must stay in one place. One that is counted already stays so. */
void ttt_admission_add(TttAdmission *admission, TttVisitor *visitor);

/** Stops counting one, if it is counted. */
void ttt_admission_remove(TttAdmission *admission, TttVisitor *visitor);
