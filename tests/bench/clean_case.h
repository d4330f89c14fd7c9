/* Reads the judge text that cases.py has already checked. */
#ifndef BENCH_CLEAN_CASE_H
#define BENCH_CLEAN_CASE_H

#include "tempter.h"

/* Takes one case from standard input. Returns false at the end, and exits on a bad board. */
bool clean_case_read(tempter_board *board, int *steps);

#endif
