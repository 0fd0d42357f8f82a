/* The engine behind the Gomocup protocol. Nothing here is ever translated. */
#pragma once

#include <stdio.h>

/** Answers a manager's commands until END or the end of the input. Returns the exit status. */
int ttt_protocol_run(FILE *input, FILE *output);
