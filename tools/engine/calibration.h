/* Compares the chances that the search gave in some games with how those games ended. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/**
 * Reads the tuner's games, and prints the score that followed each tenth of the range of chances,
 * and the factor on the log-odds that would fit best. Returns false if there are no estimates.
 */
bool calibration_report(FILE *games, FILE *report);
