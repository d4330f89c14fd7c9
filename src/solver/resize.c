/* Makes walks of the wanted lengths out of the stored ones, by stretching and short cuts. */
#include "resize.h"

#include "stretch.h"

/* Takes the stored walk of length `from` down towards `via`, and then up towards `to`. */
static bool resize(const tempter_board *board, ledger *book, int from, int via, int to,
                   budget *effort)
{
    walk route;
    ledger_recall(book, from, &route);
    if (via < from)
        shorten(board, &route, via);
    if (route.steps < to)
        stretch(board, &route, to);
    ledger_record(book, &route);
    budget_spend(effort, 10 + (from + route.steps) / 3);
    return route.steps == to;
}

void resize_walks(const tempter_board *board, ledger *book, budget *effort)
{
    int stuck = -1;   /* a stored walk that is known not to stretch */
    int failures = 0; /* in a row. In a maze nearly all fail, so it then skips ever more lengths. */
    for (int to = lengths_least(&book->wanted); to >= 0 && budget_spend(effort, 1);
         to = lengths_next(&book->wanted, to + 1 + failures * failures / 16)) {
        int below = lengths_previous(&book->found, to);
        if (below != stuck && resize(board, book, below, below, to, effort)) {
            failures = 0;
            continue;
        }
        stuck = lengths_previous(&book->found, to);
        int above = lengths_next(&book->found, to);
        if (above < 0)
            return;
        /* The longest walk has the most short cuts, and going too far leaves room to stretch. */
        bool made = resize(board, book, above, to, to, effort) ||
                    resize(board, book, lengths_greatest(&book->found), to - to / 8, to, effort);
        failures = made ? 0 : failures + 1;
    }
}
