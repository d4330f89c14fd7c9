/* Draws a walk with box-drawing characters. A cell is three columns wide, to look about square. */
#include "cli/draw.h"

/* The sides by which the walk enters and leaves a cell. */
enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8 };

static void trace(uint8_t sides[][TEMPTER_MAX_SIDE], tempter_cell at, const char *moves)
{
    for (; *moves != '\0'; moves++) {
        int down = (*moves == 'D') - (*moves == 'U');
        int right = (*moves == 'R') - (*moves == 'L');
        sides[at.row][at.col] |= down > 0 ? DOWN : down < 0 ? UP : right > 0 ? RIGHT : LEFT;
        at.row += down;
        at.col += right;
        sides[at.row][at.col] |= down > 0 ? UP : down < 0 ? DOWN : right > 0 ? LEFT : RIGHT;
    }
}

static void draw_cell(buffer *out, const tempter_board *board, int row, int col, int sides)
{
    static const char *const middles[] = {
        [0] = "·",          [UP | DOWN] = "│",   [LEFT | RIGHT] = "─", [UP | LEFT] = "╯",
        [UP | RIGHT] = "╰", [DOWN | LEFT] = "╮", [DOWN | RIGHT] = "╭",
    };
    if ((board->open[row] >> col & 1) == 0) {
        buffer_text(out, "▒▒▒");
        return;
    }
    bool is_start = row == board->start.row && col == board->start.col;
    bool is_door = row == board->door.row && col == board->door.col;
    buffer_text(out, (sides & LEFT) != 0 ? "─" : " ");
    buffer_text(out, is_start ? "S" : is_door ? "D" : middles[sides]);
    buffer_text(out, (sides & RIGHT) != 0 ? "─" : " ");
}

static void draw_edge(buffer *out, const char *left, int cols, const char *right)
{
    buffer_text(out, left);
    for (int col = 0; col < cols; col++)
        buffer_text(out, "━━━");
    buffer_text(out, right);
}

void draw_walk(buffer *out, const tempter_board *board, const char *moves)
{
    uint8_t sides[TEMPTER_MAX_SIDE][TEMPTER_MAX_SIDE] = {{0}};
    trace(sides, board->start, moves);
    draw_edge(out, "┏", board->cols, "┓\n");
    for (int row = 0; row < board->rows; row++) {
        buffer_text(out, "┃");
        for (int col = 0; col < board->cols; col++)
            draw_cell(out, board, row, col, sides[row][col]);
        buffer_text(out, "┃\n");
    }
    draw_edge(out, "┗", board->cols, "┛\n");
}
