/* Draws a walk on its maze, for a terminal. */
#ifndef CLI_DRAW_H
#define CLI_DRAW_H

#include "tempter.h"
#include "wire/buffer.h"

/* `moves` must be a walk on `board`. */
void draw_walk(buffer *out, const tempter_board *board, const char *moves);

#endif
