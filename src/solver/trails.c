/* Moves the heads of two trails. A head H that takes or leaves a link does one of four things:
 *
 *     back off      S-a-H        ->  S-H
 *     go on         S-a-H b      ->  S-a-b-H
 *     turn round    S-a-b        ->  S-a H      it meets its own trail, and so must cut the loop
 *                     H-c              b-c      that it closes (Posa's rotation)
 *     take over     S-H          ->  S-a        it meets the other trail, and takes the part of
 *                   D-b-c-h          D b-c-h    it from there to the head
 *
 * None of them makes a loop, so whenever the heads can be joined there is a walk. */
#include "trails.h"

#include "bits.h"

#include <string.h>

enum { VACANT = -1, NO_CUT = -1 };

/* The four arrays are one piece, so that one copy saves them all. */
static size_t array_bytes(const graph *net)
{
    return net->node_count * (3 * sizeof(int16_t) + sizeof(uint8_t));
}

trails trails_new(const graph *net, arena *memory)
{
    int count = net->node_count;
    int16_t *arrays = arena_take(memory, array_bytes(net));
    return (trails){.net = net,
                    .nodes = {arrays, arrays + count},
                    .place = arrays + 2 * count,
                    .used = (uint8_t *)(arrays + 3 * count)};
}

void trails_copy(trails *to, const trails *from)
{
    to->length = from->length;
    memcpy(to->top, from->top, sizeof to->top);
    memcpy(to->nodes[0], from->nodes[0], array_bytes(from->net));
}

static void put(trails *self, int side, int index, int node)
{
    self->nodes[side][index] = (int16_t)node;
    self->place[node] = (int16_t)(2 * index + side);
}

static void flip(trails *self, int node, int direction)
{
    int length = self->net->nodes[node].links[direction].length;
    self->length += (self->used[node] >> direction & 1) != 0 ? -length : length;
    graph_flip_link(self->net, self->used, node, direction);
}

/* The direction of the used link that leads from one node to the next. */
static int used_link(const trails *self, int from, int to)
{
    int first = lowest_bit(self->used[from]);
    return self->net->nodes[from].links[first].to == to ? first : highest_bit(self->used[from]);
}

void trails_load_closed(trails *self, const walk *route)
{
    memset(self->place, VACANT, self->net->node_count * sizeof *self->place);
    graph_walk_to_links(self->net, route, self->used);
    self->length = route->steps;
    self->top[START_NODE] = -1;
    for (int step = 0, node = START_NODE; step < route->steps;) {
        put(self, START_NODE, ++self->top[START_NODE], node);
        const graph_link *link = &self->net->nodes[node].links[route->moves[step]];
        step += link->length;
        node = link->to;
    }
    self->top[DOOR_NODE] = 0;
    put(self, DOOR_NODE, 0, DOOR_NODE);
}

void trails_flip_join(trails *self, int side, int direction)
{
    flip(self, trails_head(self, side), direction);
}

int trails_open(trails *self, int cut)
{
    int side = cut < self->top[START_NODE] ? DOOR_NODE : START_NODE; /* the one that grows */
    int shifted = __builtin_abs(cut - self->top[START_NODE]);
    for (int i = 0; i < shifted; i++)
        put(self, side, ++self->top[side], self->nodes[!side][self->top[!side]--]);
    trails_flip_join(self, side,
                     used_link(self, trails_head(self, side), trails_head(self, !side)));
    return shifted;
}

trail_move trails_consider(const trails *self, int side, int direction)
{
    int head = trails_head(self, side);
    const graph_link *link = &self->net->nodes[head].links[direction];
    if ((self->used[head] >> direction & 1) != 0)
        return (trail_move){link->to, -link->length, NO_CUT};
    int place = self->place[link->to];
    if (place == VACANT)
        return (trail_move){link->to, link->length, NO_CUT};
    if (link->to == !side)
        return (trail_move){.head = NO_NODE};
    int met = place % 2;
    int loose = self->nodes[met][place / 2 + (met == side ? 1 : -1)];
    int cut = used_link(self, link->to, loose);
    return (trail_move){loose, link->length - self->net->nodes[link->to].links[cut].length, cut};
}

static int turn_round(trails *self, int side, int from)
{
    const int16_t *nodes = self->nodes[side];
    for (int i = from, j = self->top[side]; i < j; i++, j--) {
        int node = nodes[i];
        put(self, side, i, nodes[j]);
        put(self, side, j, node);
    }
    return self->top[side] - from;
}

static int take_over(trails *self, int side, int from)
{
    int shifted = self->top[!side] - from + 1;
    for (int i = 0; i < shifted; i++)
        put(self, side, self->top[side] + 1 + i, self->nodes[!side][from + i]);
    self->top[side] += shifted;
    self->top[!side] -= shifted;
    return shifted;
}

int trails_move(trails *self, int side, int direction, trail_move move)
{
    int head = trails_head(self, side);
    int to = self->net->nodes[head].links[direction].to;
    int place = self->place[to];
    flip(self, head, direction);
    if (move.cut != NO_CUT) {
        flip(self, to, move.cut);
        return place % 2 == side ? turn_round(self, side, place / 2 + 1)
                                 : take_over(self, side, place / 2);
    }
    if (place == VACANT) {
        put(self, side, ++self->top[side], to);
    } else {
        self->place[head] = VACANT;
        self->top[side]--;
    }
    return 1;
}
