/* Checks the boards that callers hand in. */
#ifndef SOLVER_BOARD_H
#define SOLVER_BOARD_H

#include "tempter.h"

/* Whether `board` keeps the rules that tempter.h states for it. */
bool board_is_valid(const tempter_board *board);

#endif
