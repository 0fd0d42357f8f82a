/* Reads text aloud through speech-dispatcher, whose library is loaded at the first sentence. */
#pragma once

#include "errands.h"

/** Says each errand's text; an urgent one interrupts. With no speech, silently does nothing. */
extern const TttRunner TTT_SPEECH_RUNNER;
