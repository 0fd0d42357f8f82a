/*
 * TLS by Mbed TLS, which knows no roots. libwebsockets takes them as one text in PEM, and refuses
 * all if it cannot read one, so only those that Mbed TLS has read are written there.
 */
#include "tls.h"

#include <mbedtls/base64.h>
#include <mbedtls/x509_crt.h>
#include <stdlib.h>
#include <string.h>
#include <wincrypt.h>

#include "ttt/core/system.h"

enum { LARGEST_FILE = 4 * 1024 * 1024, LARGEST_ROOT = 16 * 1024, USAGES_SIZE = 4096 };

/** A folder of certificates that is being read. */
typedef struct {
    const char *path;
    mbedtls_x509_crt *chain;
} Folder;

/** Tells whether Windows trusts a root to vouch for servers, and not only for mail or programs. */
static bool is_for_servers(const CERT_CONTEXT *root) {
    char *usages[USAGES_SIZE / sizeof(char *)] = {0};
    DWORD size = sizeof usages;
    int count = 0;
    const bool is_known = CertGetValidUsages(1, &root, &count, usages, &size);
    bool is_allowed = is_known && count < 0;
    for (int index = 0; is_known && index < count; index++) {
        is_allowed = is_allowed || strcmp(usages[index], szOID_PKIX_KP_SERVER_AUTH) == 0;
    }
    return is_allowed;
}

/** Adds the roots of the system's store. */
static void add_store(mbedtls_x509_crt *chain) {
    HCERTSTORE store = CertOpenSystemStoreW(0, L"ROOT");
    if (store == NULL) {
        return;
    }
    for (const CERT_CONTEXT *root = CertEnumCertificatesInStore(store, NULL); root != NULL;
         root = CertEnumCertificatesInStore(store, root)) {
        if (is_for_servers(root)) {
            (void)mbedtls_x509_crt_parse_der(chain, root->pbCertEncoded, root->cbCertEncoded);
        }
    }
    CertCloseStore(store, 0);
}

/** Adds the roots of a file in PEM, if there is one. */
static void add_file(mbedtls_x509_crt *chain, const char *path) {
    char *bytes = NULL;
    size_t size = 0;
    if (ttt_system_read_file(path, LARGEST_FILE, &bytes, &size) == 0) {
        (void)mbedtls_x509_crt_parse(chain, (const unsigned char *)bytes, size + 1);
    }
    free(bytes);
}

/** Adds the roots of one entry of a folder. */
static void add_entry(void *context, const char *name, TttPathKind kind) {
    const Folder *folder = context;
    TttPath path = {0};
    if (kind == TTT_PATH_FILE && ttt_path_join(folder->path, name, &path)) {
        add_file(folder->chain, path.text);
    }
}

/** Reads the path that a variable holds. Returns false if it has none. */
static bool read_variable(const wchar_t *name, TttPath *path) {
    wchar_t value[TTT_PATH_SIZE] = {0};
    GetEnvironmentVariableW(name, value, TTT_PATH_SIZE);
    return WideCharToMultiByte(CP_UTF8, 0, value, -1, path->text, TTT_PATH_SIZE, NULL, NULL) > 1;
}

/** Writes each root of a chain in PEM. */
static void write_chain(const mbedtls_x509_crt *chain, FILE *file) {
    for (const mbedtls_x509_crt *root = chain; root != NULL && root->raw.len > 0;
         root = root->next) {
        unsigned char digits[LARGEST_ROOT] = {0};
        size_t length = 0;
        if (mbedtls_base64_encode(digits, sizeof digits, &length, root->raw.p, root->raw.len) ==
            0) {
            (void)fprintf(file, "-----BEGIN CERTIFICATE-----\n%s\n-----END CERTIFICATE-----\n",
                          (const char *)digits);
        }
    }
}

void *ttt_tls_trust(struct lws_context_creation_info *host) {
    TttMemoryStream roots = {0};
    if (!ttt_memory_stream_open(&roots)) {
        return NULL;
    }
    mbedtls_x509_crt chain = {0};
    mbedtls_x509_crt_init(&chain);
    add_store(&chain);
    TttPath path = {0};
    if (read_variable(L"SSL_CERT_FILE", &path)) {
        add_file(&chain, path.text);
    }
    if (read_variable(L"SSL_CERT_DIR", &path)) {
        (void)ttt_system_list_folder(path.text, add_entry, &(Folder){path.text, &chain});
    }
    write_chain(&chain, roots.file);
    mbedtls_x509_crt_free(&chain);
    (void)ttt_memory_stream_close(&roots);
    host->client_ssl_ca_mem = roots.bytes;
    host->client_ssl_ca_mem_len = (unsigned)roots.size;
    return roots.bytes;
}

void ttt_tls_release(void *roots) {
    free(roots);
}

bool ttt_tls_has_refused(struct lws *connection, const char *complaint) {
    // The session is out of reach here, and only these words tell. The second kind is a handshake
    // that has failed with no error of the socket's, when the server was too quick to be waited
    // for.
    (void)connection;
    return complaint != NULL && (strstr(complaint, "cert didn't look good") != NULL ||
                                 strcmp(complaint, "mbedtls connect -1 5 0") == 0);
}

bool ttt_tls_knows_ipv6(void) {
    // Mbed TLS insists on the name before the handshake, and libwebsockets cannot hand it over.
    return false;
}

bool ttt_tls_is_for(struct lws *connection, const char *address) {
    (void)connection;
    (void)address;
    return false;
}
