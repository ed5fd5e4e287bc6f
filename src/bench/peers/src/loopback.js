// The only address that the servers listen on and that the driver talks to.

const { once } = require("node:events");
const net = require("node:net");

const HOST = "127.0.0.1";
const REQUEST_MILLIS = 15_000;

async function freePort() {
  const listener = net.createServer().listen(0, HOST);
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

async function isListening(port) {
  const socket = net.connect(port, HOST);
  const connected = await once(socket, "connect").then(
    () => true,
    () => false,
  );
  socket.destroy();
  return connected;
}

/** Sends a GET, or a POST if there is a body, and returns the JSON answer. */
async function request(port, path, body) {
  const response = await fetch(`http://${HOST}:${port}${path}`, {
    ...(body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) }),
    redirect: "error",
    signal: AbortSignal.timeout(REQUEST_MILLIS),
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

module.exports = { HOST, freePort, isListening, request };
