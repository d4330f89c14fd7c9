/* Caps the bytes held for all requests and replies together. */
#ifndef SERVER_QUOTA_H
#define SERVER_QUOTA_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

enum { KIB = 1024, MIB = 1024 * KIB };

/* Shared by all threads. */
typedef struct quota {
    size_t limit_bytes;
    atomic_size_t used_bytes; /* the sum of all claims */
} quota;

/* What one request holds. It belongs to whichever thread has the request's job. */
typedef struct quota_claim {
    quota *shared;
    size_t bytes;
} quota_claim;

typedef enum quota_use { QUOTA_SPARE, QUOTA_UPLOAD, QUOTA_WORK } quota_use;

/* How far a large claim may fill a quota of `limit_bytes`. What could wait stops at a quarter;
 * uploads at half, so that those which arrive have room to be answered; and work at seven eighths,
 * so that small requests have room. */
size_t quota_ceiling(size_t limit_bytes, quota_use use);

/* Raises the claim by `extra_bytes`, or returns false and leaves it. */
bool quota_grow(quota_claim *claim, size_t extra_bytes, quota_use use);

/* Sets the claim to what is really held. Never refused. */
void quota_settle(quota_claim *claim, size_t bytes);

#endif
