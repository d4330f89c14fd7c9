/* Gets rid of the loops in a cover. */
#ifndef SOLVER_LOOPS_H
#define SOLVER_LOOPS_H

#include "cover.h"
#include "dice.h"

/* Turns a cover with no loose node into a walk, by merging its loops into the path, or dropping
 * those that cost more to merge than they hold. It hurries if `spare` steps may be lost. Returns
 * false if the turn ends first. */
bool loops_merge(cover *links, int spare, dice *die, arena scratch, budget *effort);

#endif
