/* Opens the listening socket. */
#ifndef SERVER_LISTENER_H
#define SERVER_LISTENER_H

#include "server.h"

#include <netdb.h>

typedef struct listener {
    int fd; /* non-blocking; -1 when closed */
    int port;
    char address[NI_MAXHOST]; /* numeric */
} listener;

/* Returns false, with the reason in `message`, if it cannot listen. */
bool listener_open(listener *self, const char *host, int port, char message[SERVER_MESSAGE_BYTES]);
void listener_close(listener *self); /* may be repeated */

#endif
