/* What libwebsockets leaves to its TLS library: whom to trust, and whether a certificate passed. */
#pragma once

#include <libwebsockets.h>
#include <stdbool.h>

/**
 * Makes a virtual host that is about to be created trust the system's roots, and those that
 * SSL_CERT_FILE and SSL_CERT_DIR name. Returns them, to be released after the host; or NULL.
 */
void *ttt_tls_trust(struct lws_context_creation_info *host);

/** Releases such roots. NULL is allowed. */
void ttt_tls_release(void *roots);

/** Tells whether a connection has failed for its server's certificate. `complaint` may be NULL. */
bool ttt_tls_has_refused(struct lws *connection, const char *complaint);

/** Tells whether a certificate can be checked for an IPv6 address at all. */
bool ttt_tls_knows_ipv6(void);

/** Tells whether the certificate that a connection has accepted is for an IPv6 address. */
bool ttt_tls_is_for(struct lws *connection, const char *address);
