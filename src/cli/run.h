/* What `solve` and `lengths` share: a solver, a time limit for each case, and the output. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "wire/output.h"

enum { RUN_DEFAULT_TIMEOUT_MS = 2000 };

typedef struct run run;
struct run {
    /* Set by the command. `answer` appends the result of one case to `out`. */
    tempter_status (*answer)(run *running, const input_case *asked);
    input_options reading;
    output_options writing;
    bool json, show;
    int timeout_ms;

    /* For `answer`. */
    tempter_solver *solver;
    tempter_limits limits;
    buffer out;
    bool undecided; /* it sets this if time ran out */

    uint64_t started_ns; /* of the current case; 0 until someone needs it */
    int write_errno;
};

/* Answers every case in the file, and returns the exit status. */
int run_file(run *running, const char *path);

/* To be taken straight after solving. */
output_run run_measure(const run *running);

#endif
