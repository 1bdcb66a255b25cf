import { once } from "node:events";
import { createServer } from "node:http";

/**
 * Serves on the loopback address. Port 0 takes any free one.
 * @param {import("node:http").RequestListener} handle
 * @param {number} [port]
 * @returns {Promise<{origin: string, close(): void}>}
 */
export async function serve(handle, port = 0) {
  const server = createServer(handle).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${address.port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
