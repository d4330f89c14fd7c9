/* Reads judge text that is known to be clean, without the program's own reader. */
#include "support/clean_case.h"

#include <err.h>
#include <stdio.h>

bool clean_case_read(tempter_board *board, int *steps)
{
    char cells[TEMPTER_MAX_SIDE][TEMPTER_MAX_SIDE + 1];
    const char *lines[TEMPTER_MAX_SIDE];
    int rows = 0;
    // NOLINTNEXTLINE(cert-err34-c): the numbers are known to be in range
    if (scanf("%d %*d %d", &rows, steps) != 2 || rows == 0)
        return false;
    int count = 0;
    for (; count < rows && count < TEMPTER_MAX_SIDE && scanf("%64s", cells[count]) == 1; count++)
        lines[count] = cells[count];
    if (count != rows || tempter_board_from_rows(board, lines, rows) != TEMPTER_OK)
        errx(2, "the input is not clean judge text");
    return true;
}
