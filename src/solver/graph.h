/* A block with its corridors contracted: what is left are junctions, joined by links. */
#ifndef SOLVER_GRAPH_H
#define SOLVER_GRAPH_H

#include "arena.h"
#include "board.h"

enum { NO_NODE = -1, START_NODE, DOOR_NODE };

/* A corridor, seen from one end. A walk takes all of it or none. */
typedef struct {
    int16_t to;     /* a node other than this one, or NO_NODE where there is a wall */
    int16_t length; /* in steps */
    uint8_t back;   /* the direction in which the same corridor leaves `to` */
} graph_link;

/* The start, the door, or a cell with three or four neighbours. */
typedef struct {
    graph_link links[DIRECTIONS];
    int16_t cell;
    uint8_t exits;  /* bit d is set if links[d] leads somewhere */
    uint8_t degree; /* how many do */
} graph_node;

typedef struct {
    const tempter_board *board;
    graph_node *nodes;
    int node_count;
    int link_count;
} graph;

/* `block` is one of a chain's, has `cells` open cells, and outlives the graph. */
graph graph_contract(const tempter_board *block, int cells, arena *memory);

static inline bool graph_is_end(int node)
{
    return node <= DOOR_NODE;
}

/* Walks as sets of links: bit d of used[v] is set if the walk takes link d of node v. */
static inline void graph_flip_link(const graph *net, uint8_t *used, int node, int direction)
{
    const graph_link *link = &net->nodes[node].links[direction];
    used[node] ^= (uint8_t)(1 << direction);
    used[link->to] ^= (uint8_t)(1 << link->back);
}

void graph_links_to_walk(const graph *net, const uint8_t *used, walk *route);

#endif
