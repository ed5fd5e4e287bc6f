// Just enough of a STOMP 1.2 client: one subscription, JSON bodies, no heartbeats.

const { HOST } = require("../loopback");

function frame(command, headers, body = "") {
  const lines = Object.entries(headers).map(([name, value]) => `${name}:${value}\n`);
  return `${command}\n${lines.join("")}\n${body}\0`;
}

/** Connects one client of a table. Returns `send(destination, message)`. */
function connectStomp(table, port, { path, headers, subscription, onMessage }) {
  function onFrame(text) {
    if (text.startsWith("MESSAGE")) onMessage(JSON.parse(text.slice(text.search(/\n\r?\n/))));
    else if (text.startsWith("CONNECTED")) send(frame("SUBSCRIBE", { id: "sub-0", ...subscription }));
    else throw new Error(`unexpected STOMP frame: ${JSON.stringify(text.slice(0, 300))}`);
  }

  let unfinished = "";
  const send = table.connect(port, path, {
    onOpen: () => send(frame("CONNECT", { "accept-version": "1.2", host: HOST, "heart-beat": "0,0", ...headers })),
    onMessage(data) {
      // JSON holds no raw NUL, so every NUL ends a frame.
      const frames = (unfinished + data).split("\0");
      unfinished = frames.pop();
      for (const text of frames) onFrame(text.trimStart());
    },
  });

  return (destination, message) => {
    const body = JSON.stringify(message);
    const content = { "content-type": "application/json", "content-length": Buffer.byteLength(body) };
    send(frame("SEND", { destination, ...content }, body));
  };
}

module.exports = { connectStomp };
