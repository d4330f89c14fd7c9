/* Works on one block: the techniques take turns at the lengths that its ledger wants. */
#ifndef SOLVER_BLOCK_H
#define SOLVER_BLOCK_H

#include "ledger.h"
#include "plan.h"
#include "prices.h"

/* What all the blocks of a case share. */
typedef struct {
    arena kept;    /* for what lasts as long as the case */
    arena scratch; /* lent to one technique at a time */
    budget *effort;
    unsigned techniques; /* those of techniques.h that are in use */
} workshop;

typedef struct {
    workshop *shop;
    const tempter_board *board;
    int cells;
    ledger book;
    graph net;
    prices price;
    plan best_plan; /* the cheapest complete one so far; no regions until there is one */
    dice die;
    uint64_t turn;  /* the work in a technique's turn; it doubles each round */
    int resized_at; /* the longest walk found when the stored walks were last resized */
    bool priced, woven;
} block;

/* Fills the ledger with the shortest walk and the cheap bounds. `self` must not move afterwards. */
void block_open(block *self, const tempter_board *board, workshop *shop);

/* One round of turns, or less if the ledger comes to want nothing. */
void block_work(block *self);

#endif
