/* Stands between the server and the solver, so that a test decides how long a search takes.
 *
 * The linker sends the server's calls here. Cases are told apart by these values of t, which are
 * all too long for any board, so the true answer to each is no. */
#ifndef SERVER_GATE_H
#define SERVER_GATE_H

enum {
    GATE_BRIEF = 1000000, /* survives the glance, but any search decides it */
    GATE_MEDIUM,          /* needs GATE_MEDIUM_WORK */
    GATE_HELD,            /* uses up any slice or early round; a longer search waits at the gate */
    GATE_STUCK,           /* any search waits at the gate, deaf to being stopped */
    GATE_BROKEN,          /* the solver fails its own check */
    GATE_LATE,            /* its glance outlasts a deadline of 1 ms */

    GATE_MEDIUM_WORK = 5000000,
    /* Lengths have no t. They are held on a board of this many rows. */
    GATE_HELD_ROWS = 13,
    /* On this many, even the search for the shortest walk is held. */
    GATE_SLOW_ROWS = 14,
};

void gate_open(void);
void gate_await(int searches); /* until exactly so many wait at the gate */
int gate_count_arrivals(void); /* searches that have ever come to it */

#endif
