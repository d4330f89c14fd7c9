/* Replays walks with the referee. Reads clean judge text in which each case is followed by its
 * moves, and prints "good" or "bad" a case. */
#include "support/clean_case.h"
#include "support/referee.h"

#include <stdio.h>

int main(void)
{
    tempter_board board;
    char moves[TEMPTER_MAX_CELLS + 1];
    for (int steps; clean_case_read(&board, &steps) && scanf("%4096s", moves) == 1;)
        puts(referee_accepts(&board, steps, moves) ? "good" : "bad");
    return fclose(stdout) != 0;
}
