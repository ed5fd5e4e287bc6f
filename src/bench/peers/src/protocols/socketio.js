// Just enough of a Socket.IO client: one namespace, JSON events, WebSocket transport.

const OPEN = "0";
const PING = "2";
const PONG = "3";
const CONNECT = "40";
const EVENT = "42";

/** Connects one client of a table. Returns `emit(name, ...arguments)`. */
function connectSocketIo(table, port, { namespace, auth = {}, onConnect, onEvent }) {
  const prefix = namespace ? `${namespace},` : "";
  const send = table.connect(port, "/socket.io/?EIO=4&transport=websocket", {
    onMessage(data) {
      const packet = data.toString();
      if (packet.startsWith(EVENT)) onEvent(...JSON.parse(packet.slice(EVENT.length + prefix.length)));
      else if (packet.startsWith(CONNECT)) onConnect?.();
      else if (packet.startsWith(OPEN)) send(CONNECT + prefix + JSON.stringify(auth));
      else if (packet === PING) send(PONG);
    },
  });
  return (...event) => send(EVENT + prefix + JSON.stringify(event));
}

module.exports = { connectSocketIo };
