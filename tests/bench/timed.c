/* Times the library, a case at a time, by the thread's CPU clock.
 *
 *     bench_timed SECONDS
 *
 * Reads clean judge text, and prints "YES|NO|UNKNOWN seconds moves" a case. */
#include "support/clean_case.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static bool is_past(void *deadline)
{
    return cpu_seconds() > *(const double *)deadline;
}

int main(int argc, char **argv)
{
    static const char *const words[] = {
        [TEMPTER_UNKNOWN] = "UNKNOWN", [TEMPTER_YES] = "YES", [TEMPTER_NO] = "NO"};
    if (argc != 2)
        errx(2, "usage: bench_timed SECONDS");
    double allowed = strtod(argv[1], NULL);
    tempter_solver *solver = tempter_solver_new(TEMPTER_DEFAULT_MEMORY_BYTES);
    if (solver == NULL)
        errx(1, "out of memory");

    tempter_board board;
    for (int steps; clean_case_read(&board, &steps);) {
        tempter_result result;
        double began = cpu_seconds();
        double deadline = began + allowed;
        tempter_limits limits = {.should_stop = is_past, .context = &deadline};
        if (tempter_solve(solver, &board, steps, &limits, &result) != TEMPTER_OK)
            errx(1, "tempter_solve failed");
        double spent = cpu_seconds() - began;
        printf("%s %.9f %s\n", words[result.answer], spent, result.moves);
    }
    tempter_solver_free(solver);
    return fclose(stdout) != 0;
}
