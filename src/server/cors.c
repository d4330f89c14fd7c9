/* Says which origins may read replies. */
#include "cors.h"

#include <string.h>

static const char separators[] = ", ";

/* Moves `*at` to the list's next entry, and returns its length: 0 at the end. */
static size_t next_entry(const char **at)
{
    *at += strspn(*at, separators);
    return strcspn(*at, separators);
}

/* Browsers send a scheme and a host and nothing more, so an entry with a path or a wildcard would
 * silently match nothing. */
static bool is_origin(const char *entry, size_t size)
{
    const char *mark = memmem(entry, size, "://", strlen("://"));
    if (!mark || mark == entry)
        return false;
    const char *host = mark + strlen("://");
    return host < entry + size && host + strcspn(host, "/*?#\t\r\n, ") == entry + size;
}

bool cors_varies(const char *setting)
{
    return strcmp(setting, "*") != 0 && strcmp(setting, "none") != 0;
}

bool cors_setting_is_valid(const char *setting)
{
    if (!cors_varies(setting))
        return true;
    int entries = 0;
    for (size_t size; (size = next_entry(&setting)) > 0; setting += size, entries++)
        if (!is_origin(setting, size))
            return false;
    return entries > 0;
}

const char *cors_allowed_origin(const char *setting, const char *origin)
{
    if (strcmp(setting, "*") == 0)
        return setting;
    if (!origin || !cors_varies(setting))
        return NULL;
    for (size_t size; (size = next_entry(&setting)) > 0; setting += size)
        if (strlen(origin) == size && strncasecmp(origin, setting, size) == 0)
            return origin;
    return NULL;
}
