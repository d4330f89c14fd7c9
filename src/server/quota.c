/* Caps the bytes held for all requests and replies together. */
#include "quota.h"

/* A claim up to this size is small: it covers a request of some judge-size cases. */
enum { SMALL_CLAIM_BYTES = 128 * KIB };

size_t quota_ceiling(size_t limit_bytes, quota_use use)
{
    static const size_t eighths[] = {[QUOTA_SPARE] = 2, [QUOTA_UPLOAD] = 4, [QUOTA_WORK] = 7};
    return limit_bytes / 8 * eighths[use];
}

bool quota_grow(quota_claim *claim, size_t extra_bytes, quota_use use)
{
    quota *shared = claim->shared;
    size_t ceiling = claim->bytes + extra_bytes <= SMALL_CLAIM_BYTES
                         ? shared->limit_bytes
                         : quota_ceiling(shared->limit_bytes, use);
    size_t used = atomic_load(&shared->used_bytes);
    do {
        if (used + extra_bytes > ceiling)
            return false;
    } while (!atomic_compare_exchange_weak(&shared->used_bytes, &used, used + extra_bytes));
    claim->bytes += extra_bytes;
    return true;
}

void quota_settle(quota_claim *claim, size_t bytes)
{
    /* Unsigned addition wraps, so this subtracts as well. */
    atomic_fetch_add(&claim->shared->used_bytes, bytes - claim->bytes);
    claim->bytes = bytes;
}
