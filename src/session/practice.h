/* What a command needs of practice. Front ends have the rest, in the public header. */
#pragma once

#include "ttt/session/practice.h"

/** Sets the position after the one that is being practised. There must be one. */
void ttt_session_practise_next(TttSession *session);
