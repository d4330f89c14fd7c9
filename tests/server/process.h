/* Runs the built program as a child, for the server's tests and benchmarks. */
#ifndef SERVER_PROCESS_H
#define SERVER_PROCESS_H

#include <stdio.h>
#include <sys/types.h>

/* A list of strings, ended by NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct process {
    pid_t pid;
    FILE *output; /* standard output and error together */
    int port;     /* of a server; 0 if it did not start */
} process;

/* The child has only the given `variables`, which may be NULL, and dies with this process. */
process process_start(const char *const *arguments, const char *const *variables);

/* The same, and waits for the log line that gives the port. */
process process_serve(const char *const *arguments, const char *const *variables);

/* The next line that holds `text`, or "". Valid until the next call. */
const char *process_await_line(const process *child, const char *text);

/* Waits for the end, and returns the exit status, or -1 after a death by signal. */
int process_wait(process *child);
int process_stop(process *child); /* sends SIGTERM first */

long process_status(pid_t pid, const char *field); /* a number in /proc/PID/status, such as VmRSS */
int process_count_descriptors(pid_t pid);
double process_cpu_seconds(pid_t pid);

#endif
