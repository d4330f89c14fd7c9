/* Runs the built program as a child, for the server's tests and benchmarks. */
#include "process.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 32 };

process process_start(const char *const *arguments, const char *const *variables)
{
    const char *command[MOST_ARGUMENTS + 2] = {TEMPTER_PROGRAM};
    for (int i = 0; i < MOST_ARGUMENTS && arguments[i]; i++)
        command[i + 1] = arguments[i];
    int ends[2];
    pid_t pid = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
    if (pid < 0)
        abort();
    if (pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        execve(command[0], (char *const *)command,
               variables ? (char *const *)variables : (char *[]){NULL});
        _exit(127);
    }
    close(ends[1]);
    return (process){.pid = pid, .output = fdopen(ends[0], "r")};
}

process process_serve(const char *const *arguments, const char *const *variables)
{
    process child = process_start(arguments, variables);
    const char *port = strstr(process_await_line(&child, "\"event\":\"listening\""), "\"port\":");
    child.port = port ? (int)strtol(port + strlen("\"port\":"), NULL, 10) : 0;
    return child;
}

const char *process_await_line(const process *child, const char *text)
{
    static char line[2048];
    while (fgets(line, sizeof line, child->output))
        if (strstr(line, text))
            return line;
    return "";
}

/* What is not a log line, such as a sanitizer's report, is passed on. */
int process_wait(process *child)
{
    for (const char *line; *(line = process_await_line(child, ""));)
        if (line[0] != '{')
            fputs(line, stderr);
    fclose(child->output);
    int status = 0;
    waitpid(child->pid, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int process_stop(process *child)
{
    kill(child->pid, SIGTERM);
    return process_wait(child);
}

long process_status(pid_t pid, const char *field)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/status", pid);
    FILE *status = fopen(line, "re");
    if (!status)
        return -1;
    long number = -1;
    while (fgets(line, sizeof line, status))
        if (strncmp(line, field, strlen(field)) == 0)
            number = strtol(line + strlen(field) + 1, NULL, 10);
    fclose(status);
    return number;
}

int process_count_descriptors(pid_t pid)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd", pid);
    DIR *folder = opendir(path);
    if (!folder)
        return -1;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    closedir(folder);
    return count;
}

double process_cpu_seconds(pid_t pid)
{
    clockid_t clock;
    struct timespec used = {0};
    if (clock_getcpuclockid(pid, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}
