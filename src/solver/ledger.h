/* What is known, and what is still asked, about the lengths of one block's walks. */
#ifndef SOLVER_LEDGER_H
#define SOLVER_LEDGER_H

#include "arena.h"
#include "board.h"
#include "length_set.h"

typedef struct {
    length_set possible; /* not ruled out; only a proof removes a length */
    length_set found;    /* the part of `possible` that has a stored walk */
    length_set wanted;   /* the part of the rest that techniques should work on */
    length_set enough;   /* finding any one of these leaves nothing wanted */
    uint8_t **moves;     /* of the stored walks, by length */
    arena *memory;       /* where they go */
} ledger;

/* Starts with every other length from `shortest` to `longest` possible. */
void ledger_open(ledger *book, int shortest, int longest, arena *memory);

static inline bool ledger_wants_any(const ledger *book)
{
    return lengths_least(&book->wanted) >= 0;
}

/* Stores `route`, unless a walk of its length is there already. */
void ledger_record(ledger *book, const walk *route);

/* Copies out the stored walk of `length`. */
void ledger_recall(const ledger *book, int length, walk *route);

/* For proofs: no walk has a length from `first` to `last`. */
void ledger_rule_out(ledger *book, int first, int last);

static inline void ledger_rule_out_above(ledger *book, int longest)
{
    ledger_rule_out(book, longest + 1, TEMPTER_MAX_CELLS);
}

#endif
