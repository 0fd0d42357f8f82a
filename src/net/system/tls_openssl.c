/* TLS by OpenSSL, which reads both variables itself. */
#include "tls.h"

#include <openssl/ssl.h>
#include <openssl/x509v3.h>

void *ttt_tls_trust(struct lws_context_creation_info *host) {
    // The library's own context would also trust whatever lies in "../share", seen from anywhere.
    SSL_CTX *roots = SSL_CTX_new(TLS_client_method());
    if (roots == NULL || SSL_CTX_set_default_verify_paths(roots) != 1 ||
        SSL_CTX_set_min_proto_version(roots, TLS1_2_VERSION) != 1) {
        SSL_CTX_free(roots);
        return NULL;
    }
    host->provided_client_ssl_ctx = roots;
    return roots;
}

void ttt_tls_release(void *roots) {
    SSL_CTX_free(roots);
}

bool ttt_tls_has_refused(struct lws *connection, const char *complaint) {
    (void)complaint;
    const SSL *session = lws_get_ssl(connection);
    return session != NULL && SSL_get_verify_result(session) != X509_V_OK;
}

bool ttt_tls_knows_ipv6(void) {
    return true;
}

bool ttt_tls_is_for(struct lws *connection, const char *address) {
    X509 *certificate = SSL_get_peer_certificate(lws_get_ssl(connection));
    const bool is_named = certificate != NULL && X509_check_ip_asc(certificate, address, 0) == 1;
    X509_free(certificate);
    return is_named;
}
