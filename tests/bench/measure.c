/* Runs a program, then prints its CPU seconds and peak resident KiB on standard error.
 *
 *     bench_measure PROGRAM ARGUMENT...
 *
 * Linux counts the memory of the process that forked in a child's peak, so Python cannot measure
 * its own children; and time(1) rounds to 10 ms. */
#include <err.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    if (argc < 2)
        errx(2, "usage: bench_measure PROGRAM ARGUMENT...");
    pid_t child = fork();
    if (child == 0) {
        execvp(argv[1], argv + 1);
        err(127, "%s", argv[1]);
    }
    int status = 0;
    struct rusage used;
    if (child < 0 || wait4(child, &status, 0, &used) < 0)
        err(1, "%s", argv[1]);
    double seconds = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                     (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) * 1e-6;
    fprintf(stderr, "%.6f %ld\n", seconds, used.ru_maxrss);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
