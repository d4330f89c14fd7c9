/* The peer that most people write: depth-first search, pruned by cell count, distance and parity.
 *
 *     bench_textbook [SECONDS]
 *
 * Reads clean judge text, and prints "YES|NO|UNKNOWN seconds" a case. SECONDS limits each case. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static char grid[66][68];
static int door_row, door_col, expired;
static unsigned long nodes;
static double deadline;

static double now(void)
{
    struct timespec t;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
    return (double)t.tv_sec + (double)t.tv_nsec * 1e-9;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the board has cells
static int walk(int r, int c, int left)
{
    if (r == door_row && c == door_col)
        return left == 0;
    if (left < abs(r - door_row) + abs(c - door_col))
        return 0;
    if ((++nodes & 0xFFFF) == 0 && now() > deadline)
        expired = 1;
    if (expired)
        return 0;
    grid[r][c] = 'X';
    int found = (grid[r - 1][c] != 'X' && walk(r - 1, c, left - 1)) ||
                (grid[r + 1][c] != 'X' && walk(r + 1, c, left - 1)) ||
                (grid[r][c - 1] != 'X' && walk(r, c - 1, left - 1)) ||
                (grid[r][c + 1] != 'X' && walk(r, c + 1, left - 1));
    grid[r][c] = '.';
    return found;
}

int main(int argc, char **argv)
{
    double limit = argc > 1 ? strtod(argv[1], NULL) : 1e9;
    // NOLINTNEXTLINE(cert-err34-c): the textbook reads with scanf, and that is part of its time
    for (int n, m, t; scanf("%d %d %d", &n, &m, &t) == 3 && n;) {
        int open = 0, sr = 0, sc = 0;
        memset(grid, 'X', sizeof grid);
        for (int r = 1; r <= n; r++) {
            if (scanf("%64s", &grid[r][1]) != 1)
                return 2;
            grid[r][m + 1] = 'X';
            for (int c = 1; c <= m; c++) {
                open += grid[r][c] != 'X';
                if (grid[r][c] == 'S')
                    sr = r, sc = c;
                if (grid[r][c] == 'D')
                    door_row = r, door_col = c;
            }
        }
        double start = now();
        deadline = start + limit, expired = 0;
        int yes = t < open && (t + sr + sc + door_row + door_col) % 2 == 0 && walk(sr, sc, t);
        printf("%s %.6f\n", yes ? "YES" : expired ? "UNKNOWN" : "NO", now() - start);
    }
    return 0;
}
