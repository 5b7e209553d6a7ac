// A slow network between the browser and a host on this machine. Chromium's own throttling is not
// used, because it is set for each page and may miss what a worker asks for.

import { once } from "node:events";
import { connect, createServer } from "node:net";

const PACKET_BYTES = 1460;

/**
 * Each request waits one round trip, and the responses then share the bandwidth packet by packet.
 * @param {string} url of the host
 * @param {{bitsPerSecond: number, roundTripMs: number}} link
 */
export async function slowLink(url, { bitsPerSecond, roundTripMs }) {
  const address = new URL(url);
  const hostPort = Number(address.port);
  /** @type {Map<import("node:net").Socket, Buffer>} What waits for each connection, in turn order. */
  const waiting = new Map();
  let freeAt = 0;

  function sendWhatIsDue() {
    if (waiting.size === 0) freeAt = performance.now();
    for (const [browser, bytes] of waiting) {
      if (freeAt > performance.now()) return;
      const packet = bytes.subarray(0, PACKET_BYTES);
      browser.write(packet);
      freeAt += (8000 * packet.length) / bitsPerSecond;
      waiting.delete(browser);
      if (bytes.length > packet.length) waiting.set(browser, bytes.subarray(packet.length));
    }
  }

  const server = createServer({ noDelay: true }, (browser) => {
    const host = connect(hostPort, address.hostname);
    browser.on("data", (request) => setTimeout(() => host.write(request), roundTripMs));
    host.on("data", (bytes) => waiting.set(browser, Buffer.concat([waiting.get(browser) ?? Buffer.alloc(0), bytes])));
    browser.on("close", () => host.destroy());
    for (const socket of [browser, host]) socket.on("error", () => browser.destroy());
  });
  await once(server.listen(0, address.hostname), "listening");
  const ticks = setInterval(sendWhatIsDue, 2);
  address.port = String(/** @type {import("node:net").AddressInfo} */ (server.address()).port);
  return {
    url: address.href,
    close() {
      clearInterval(ticks);
      server.close();
    },
  };
}
