/* Reads text aloud, on a thread of its own. */
#pragma once

#include "task_queue.h"

/** Says each task's text; an urgent one interrupts. With no speech, silently does nothing. */
extern const TttTaskRunner TTT_SPEECH_RUNNER;
