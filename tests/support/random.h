/* Seeded random numbers and boards. Any value is a good seed. */
#ifndef SUPPORT_RANDOM_H
#define SUPPORT_RANDOM_H

#include "tempter.h"

/* From `low` to `high`, both included. */
int random_between(uint64_t *seed, int low, int high);

/* A board of two cells or more, with scattered walls and the start and door anywhere. */
tempter_board random_board(uint64_t *seed, int rows, int cols, int wall_percent);

#endif
