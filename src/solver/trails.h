/* A walk cut in two: one trail from the start and one from the door, each with a moving head. */
#ifndef SOLVER_TRAILS_H
#define SOLVER_TRAILS_H

#include "graph.h"

/* A trail is known by the node where it begins, START_NODE or DOOR_NODE: its side. */
typedef struct {
    const graph *net;
    int length;        /* of all links used */
    int top[2];        /* the head's index in each trail */
    int16_t *nodes[2]; /* of each trail, from its beginning */
    int16_t *place;    /* by node: 2 * index + side, or -1 if it is on neither */
    uint8_t *used;     /* as in graph.h */
} trails;

/* What taking or leaving a link at a head would do. */
typedef struct {
    int head; /* where that side's head would be; NO_NODE if the move cannot be made */
    int gain; /* in length */
    int cut;  /* the direction of the link given up at the far node, or -1 */
} trail_move;

trails trails_new(const graph *net, arena *memory);
void trails_copy(trails *to, const trails *from);

static inline int trails_head(const trails *self, int side)
{
    return self->nodes[side][self->top[side]];
}

/* The trails are closed while a used link joins the two heads: then `used` is a walk. */
void trails_load_closed(trails *self, const walk *route);

/* Takes or leaves a link between the two heads, given by its direction from `side`. */
void trails_flip_join(trails *self, int side, int direction);

/* Opens closed trails at the walk's link number `cut`, from 0 to top[0] + top[1]. This and
 * trails_move return how many nodes they had to shift. */
int trails_open(trails *self, int cut);

/* For open trails, and a link that does not lead to the other head. */
trail_move trails_consider(const trails *self, int side, int direction);
int trails_move(trails *self, int side, int direction, trail_move move);

#endif
