/* Says which origins may read replies. The setting is "*", "none", or a list with commas. */
#ifndef SERVER_CORS_H
#define SERVER_CORS_H

#include <stdbool.h>

bool cors_setting_is_valid(const char *setting);

/* The value for Access-Control-Allow-Origin, or NULL for none. `origin` may be NULL. */
const char *cors_allowed_origin(const char *setting, const char *origin);

/* Whether that value depends on the origin, which caches must then be told. */
bool cors_varies(const char *setting);

#endif
