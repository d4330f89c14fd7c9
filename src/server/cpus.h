/* Counts the CPUs that this process can keep busy. */
#ifndef SERVER_CPUS_H
#define SERVER_CPUS_H

/* The lesser of the CPU affinity and the container's quota. At least 1. */
int cpus_available(void);

/* The tightest CPU quota, rounded up, of the control groups listed in the file `membership` and of
 * their parents, in a hierarchy mounted at `root`. INT_MAX if there is none. */
int cpus_by_quota(const char *membership, const char *root);

#endif
