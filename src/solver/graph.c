/* Contracts a block's corridors. */
#include "graph.h"

#include "bits.h"

#include <string.h>

/* The way on from a corridor's `cell`, entered by a step in `direction`. */
static int way_on(const tempter_board *board, int cell, int direction)
{
    return lowest_bit(board_exits(board, cell) & ~(1U << opposite(direction)));
}

static void add_node(graph *net, int cell, int16_t *node_at)
{
    unsigned exits = board_exits(net->board, cell);
    net->nodes[net->node_count] = (graph_node){
        .cell = (int16_t)cell, .exits = (uint8_t)exits, .degree = (uint8_t)count_directions(exits)};
    node_at[cell] = (int16_t)net->node_count++;
}

static graph_link follow(const tempter_board *board, const int16_t *node_at, int cell,
                         int direction)
{
    int length = 1;
    for (cell += CELL_STEP[direction]; node_at[cell] == NO_NODE; cell += CELL_STEP[direction]) {
        direction = way_on(board, cell, direction);
        length++;
    }
    return (graph_link){node_at[cell], (int16_t)length, (uint8_t)opposite(direction)};
}

graph graph_contract(const tempter_board *block, int cells, arena *memory)
{
    graph net = {.board = block, .nodes = arena_take(memory, cells * sizeof(graph_node))};

    int16_t node_at[TEMPTER_MAX_CELLS];
    memset(node_at, NO_NODE, sizeof *node_at * TEMPTER_MAX_SIDE * block->rows);
    add_node(&net, cell_number(block->start), node_at);
    add_node(&net, cell_number(block->door), node_at);
    for (int row = 0; row < block->rows; row++)
        for (uint64_t open = block->open[row]; open != 0; open &= open - 1) {
            int cell = cell_number((tempter_cell){row, lowest_bit(open)});
            if (node_at[cell] == NO_NODE && count_directions(board_exits(block, cell)) > 2)
                add_node(&net, cell, node_at);
        }

    for (int node = 0; node < net.node_count; node++) {
        graph_node *from = &net.nodes[node];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            graph_link *link = &from->links[direction];
            *link = (from->exits >> direction & 1) != 0
                        ? follow(block, node_at, from->cell, direction)
                        : (graph_link){.to = NO_NODE};
            net.link_count += link->to > node;
        }
    }
    return net;
}

void graph_links_to_walk(const graph *net, const uint8_t *used, walk *route)
{
    int steps = 0;
    unsigned onward = used[START_NODE];
    for (int node = START_NODE; onward != 0;) {
        int direction = lowest_bit(onward);
        const graph_link *link = &net->nodes[node].links[direction];
        int cell = net->nodes[node].cell;
        route->moves[steps++] = (uint8_t)direction;
        for (int step = 1; step < link->length; step++) {
            cell += CELL_STEP[direction];
            direction = way_on(net->board, cell, direction);
            route->moves[steps++] = (uint8_t)direction;
        }
        node = link->to;
        onward = used[node] & ~(1U << link->back);
    }
    route->steps = steps;
}
