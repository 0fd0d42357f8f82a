/* A static host and a Chromium, both held to loopback, for the page's tests and its benchmark. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

/** A name that Chromium maps to loopback, and does not trust as it does 127.0.0.1. */
const INSECURE_HOST = "home.test";
const FOLDER = "/some/folder/";

/** @type {Record<string, string | undefined>} Like the plainest hosts, it knows only a few. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** An upright phone, for a new context. */
export const PHONE = {
  viewport: { width: 390, height: 700 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/**
 * Serves a folder below the root. Its `folder` can be changed, as when a new version is put up.
 * @param {string} folder
 * @param {{compresses?: boolean, headers?: Record<string, string>}} options
 */
export async function serve(folder, { compresses = false, headers = {} } = {}) {
  /** @type {Map<string, Buffer>} */
  const packed = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname;
    const file = join(host.folder, path.slice(FOLDER.length) || "index.html");
    const content = path.startsWith(FOLDER) && (await readFile(file).catch(() => undefined));
    if (!content) {
      response.writeHead(404).end();
      return;
    }
    packed.set(file, compresses ? (packed.get(file) ?? gzipSync(content)) : content);
    host.sent.set(path, packed.get(file)?.length ?? 0);
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    response
      .writeHead(200, compresses ? { "Content-Encoding": "gzip" } : headers)
      .end(packed.get(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    folder,
    /** @type {Map<string, number>} The size of each file that has been asked for. */
    sent: new Map(),
    secure: `http://127.0.0.1:${port}${FOLDER}`,
    insecure: `http://${INSECURE_HOST}:${port}${FOLDER}`,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}

/** Starts the Chromium that the variable CHROMIUM names, or else the one on the path. */
export function launch() {
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  const rules = `MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? candidates.find((path) => existsSync(path)),
    args: [`--host-resolver-rules=${rules}`, "--no-proxy-server", "--disable-quic"],
  });
}
