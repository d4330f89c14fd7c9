/* Reads judge text that is known to be clean, without the program's own reader. */
#ifndef SUPPORT_CLEAN_CASE_H
#define SUPPORT_CLEAN_CASE_H

#include "tempter.h"

/* Takes one case from standard input. Returns false at the end, and exits on a bad board. */
bool clean_case_read(tempter_board *board, int *steps);

#endif
