/* Local search. It cuts a walk in two, lets the two heads wander (trails.c), and has a new walk
 * each time that they meet. Moves are accepted as in simulated annealing, by how near they bring
 * the length to the one aimed at and the heads to each other. */
#include "worm.h"

#include "trails.h"

#include <stdlib.h>

enum {
    /* Moves without a meeting worth keeping, after which the heads are taken to be trapped. */
    OUTING_MOVES = 500,
    /* An outing ends after this many in any case, so that the next can try elsewhere. */
    MOST_OUTING_MOVES = 8 * OUTING_MOVES,
    /* Outings without progress, after which the next length is aimed at. */
    PATIENCE = 4,
    /* Strain is in 64ths of a half step. */
    HALF_STEP = 64,
};

typedef struct {
    const prices *price;
    ledger *book;
    dice *die;
    budget *effort;
    trails now;
    trails kept; /* closed: where the next outing starts */
    int since_kept;
    int aim;
    int heat;
    int pull; /* the strain for each cell between the heads */
} worm;

/* The link that would join the heads is guessed to be as long as their prices say. That keeps a
 * head from settling in a corner where a walk could not end. */
static int strain(const worm *self, int length, int head, int other_head)
{
    int estimate = 2 * length + self->price->of[head] + self->price->of[other_head];
    tempter_cell a = cell_at(self->now.net->nodes[head].cell);
    tempter_cell b = cell_at(self->now.net->nodes[other_head].cell);
    return HALF_STEP * abs(estimate - 2 * self->aim) +
           self->pull * (abs(a.row - b.row) + abs(a.col - b.col));
}

static void record(worm *self, const trails *closed)
{
    walk route;
    graph_links_to_walk(closed->net, closed->used, &route);
    ledger_record(self->book, &route);
    budget_spend(self->effort, route.steps / 2);
}

static void copy(worm *self, trails *to, const trails *from)
{
    trails_copy(to, from);
    self->since_kept = 0;
    budget_spend(self->effort, 1 + to->net->node_count / 64);
}

/* Keeps a nearer walk at once. Others drift in now and then, to get off a plateau. */
static void meet(worm *self, int side, int direction)
{
    trails_flip_join(&self->now, side, direction);
    if (lengths_have(&self->book->wanted, self->now.length))
        record(self, &self->now);
    int rise = abs(self->now.length - self->aim) - abs(self->kept.length - self->aim);
    if (rise < 0 || (self->since_kept > OUTING_MOVES / 16 &&
                     2 * HALF_STEP * rise <= dice_tolerance(self->die, self->heat / 2)))
        copy(self, &self->kept, &self->now);
    trails_flip_join(&self->now, side, direction);
}

/* Tries one random move. Returns how many nodes it shifted. */
static int wriggle(worm *self)
{
    trails *now = &self->now;
    uint64_t roll = dice_roll(self->die);
    int side = (int)(roll & 1);
    int direction = (int)(roll >> 1 & 3);
    int head = trails_head(now, side);
    int other_head = trails_head(now, !side);
    int to = now->net->nodes[head].links[direction].to;
    if (to == other_head)
        meet(self, side, direction);
    if (to == other_head || to == NO_NODE)
        return 0;
    trail_move move = trails_consider(now, side, direction);
    if (move.head == NO_NODE)
        return 0;
    int rise = strain(self, now->length + move.gain, move.head, other_head) -
               strain(self, now->length, head, other_head);
    if (rise > 0 && rise > dice_tolerance(self->die, self->heat))
        return 0;
    return trails_move(now, side, direction, move);
}

/* Cuts the kept walk at random and lets the heads go. Returns whether its length changed. */
static bool outing(worm *self)
{
    const graph *net = self->now.net;
    /* No one setting suits open rooms and mazes both, so each outing draws its own. */
    int mean_link = HALF_STEP * net->total_length / net->link_count;
    self->heat = mean_link * (30 + dice_below(self->die, 30)) / 100;
    self->pull = mean_link * (5 + dice_below(self->die, 20)) / 100;

    copy(self, &self->now, &self->kept);
    int links = self->now.top[START_NODE] + self->now.top[DOOR_NODE] + 1;
    int shifted = trails_open(&self->now, dice_below(self->die, links));
    int before = self->kept.length;
    for (int moves = 0; moves < (self->kept.length == before ? OUTING_MOVES : MOST_OUTING_MOVES) &&
                        self->since_kept++ < OUTING_MOVES;
         moves++) {
        if (!budget_spend(self->effort, 2 + shifted / 10) ||
            !lengths_have(&self->book->wanted, self->aim))
            break;
        shifted = wriggle(self);
    }
    return self->kept.length != before;
}

/* The wanted lengths under the longest walk found, downwards; then the greatest of all. */
static int next_aim(const ledger *book, int aim)
{
    int longest = lengths_greatest(&book->found);
    int next = lengths_previous(&book->wanted, aim > longest ? longest : aim - 1);
    return next >= 0 ? next : lengths_greatest(&book->wanted);
}

/* Changes to a stored walk if that is nearer the aim. Shortening is the easier way. */
static void approach(worm *self)
{
    int above = lengths_next(&self->book->found, self->aim);
    int below = lengths_previous(&self->book->found, self->aim);
    int from = above < 0 || 4 * (self->aim - below) < above - self->aim ? below : above;
    if (self->kept.length > 0 && abs(from - self->aim) >= abs(self->kept.length - self->aim))
        return;
    walk route;
    ledger_recall(self->book, from, &route);
    trails_load_closed(&self->kept, &route);
    budget_spend(self->effort, route.steps / 2);
}

void worm_run(const graph *net, const prices *price, ledger *book, dice *die, arena scratch,
              budget *effort)
{
    worm self = {.price = price, .book = book, .die = die, .effort = effort, .aim = INT16_MAX};
    self.now = trails_new(net, &scratch);
    self.kept = trails_new(net, &scratch);
    while (ledger_wants_any(book) && budget_spend(effort, 10)) {
        self.aim = next_aim(book, self.aim);
        approach(&self);
        for (int stale = 0;
             stale < PATIENCE && lengths_have(&book->wanted, self.aim) && budget_spend(effort, 1);)
            stale = outing(&self) ? 0 : stale + 1;
    }
    if (self.kept.length > 0) /* for the next turn to go on from */
        record(&self, &self.kept);
}
