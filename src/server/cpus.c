/* Counts the CPUs that this process can keep busy. */
#include "cpus.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int least(int one, int other)
{
    return one < other ? one : other;
}

/* Word `index`, from 0, of a file, as a number. 0 if it is missing or is a word such as "max". */
static long read_number(const char *folder, const char *name, int index)
{
    char path[PATH_MAX];
    FILE *file =
        snprintf(path, sizeof path, "%s/%s", folder, name) < PATH_MAX ? fopen(path, "re") : NULL;
    if (!file)
        return 0;
    char words[2][32];
    int count = fscanf(file, "%31s %31s", words[0], words[1]);
    fclose(file);
    return index < count ? strtol(words[index], NULL, 10) : 0;
}

static int divide_up(long quota_us, long period_us)
{
    return quota_us > 0 && period_us > 0 ? (int)((quota_us - 1) / period_us + 1) : INT_MAX;
}

static int cpus_of_group(const char *folder)
{
    int version_2 = divide_up(read_number(folder, "cpu.max", 0), read_number(folder, "cpu.max", 1));
    int version_1 = divide_up(read_number(folder, "cpu.cfs_quota_us", 0),
                              read_number(folder, "cpu.cfs_period_us", 0));
    return least(version_2, version_1);
}

/* A container may see its own group at the top of the mount, under a path that does not exist
 * there. Walking up finds it all the same. */
static int cpus_of_ancestry(const char *root, const char *controllers, char *group)
{
    int cpus = INT_MAX;
    for (;;) {
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%s/%s%s", root, controllers, group);
        cpus = least(cpus, cpus_of_group(folder));
        char *last = strrchr(group, '/');
        if (!last)
            return cpus;
        *last = '\0';
    }
}

int cpus_by_quota(const char *membership, const char *root)
{
    int cpus = INT_MAX;
    FILE *file = fopen(membership, "re");
    if (!file)
        return cpus;
    /* Each line is "id:controllers:/group". In version 2 the controllers are empty. */
    for (char line[PATH_MAX / 2]; fgets(line, sizeof line, file);) {
        char *rest = line;
        strsep(&rest, ":");
        const char *controllers = strsep(&rest, ":");
        char *group = strsep(&rest, "\n");
        if (group)
            cpus = least(cpus, cpus_of_ancestry(root, controllers, group));
    }
    fclose(file);
    return cpus;
}

int cpus_available(void)
{
    cpu_set_t allowed;
    int cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                   ? CPU_COUNT(&allowed)
                   : (int)sysconf(_SC_NPROCESSORS_ONLN);
    return least(cpus > 0 ? cpus : 1, cpus_by_quota("/proc/self/cgroup", "/sys/fs/cgroup"));
}
