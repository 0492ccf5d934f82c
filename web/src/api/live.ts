import ReconnectingWebSocket from "partysocket/ws";
import { noteContact } from "./contact";
import { noteServerTime } from "./time";
import type { Room, Update } from "./types";

interface Listener<T> {
  update(update: T): void;
  room(room: Room): void;
  refused(reason: string): void;
}

const SILENCE = 12_000; // the server sends something every five seconds
const FIRST_REFUSAL = 4000;

/** Follows a game, connecting again whenever the line drops. Returns a function that stops it. */
export function follow<T = Update>(id: string, listener: Listener<T>, kind = "games"): () => void {
  const address = new URL(`api/${kind}/${encodeURIComponent(id)}/live`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const socket = new ReconnectingWebSocket(address.href, [], {
    minReconnectionDelay: 250,
    maxReconnectionDelay: 4000,
    reconnectionDelayGrowFactor: 2,
    connectionTimeout: 8000,
    shouldReconnectOnClose: ({ code }) => code < FIRST_REFUSAL,
  });
  const reconnect = () => socket.reconnect();
  let watchdog = 0;
  let silences = 0;

  // A socket can outlive its network without closing. A long game may also be slow to arrive, so wait longer each time.
  function expectMore() {
    clearTimeout(watchdog);
    watchdog = window.setTimeout(
      () => {
        silences++;
        reconnect();
      },
      SILENCE * Math.min(5, 1 + silences),
    );
  }

  function stop() {
    removeEventListener("online", reconnect);
    clearTimeout(watchdog);
    socket.onclose = socket.onmessage = null;
    socket.close();
    noteContact(socket, true);
  }

  socket.onopen = () => {
    socket.send(JSON.stringify({ token: null, room: true, heartbeat: true }));
    expectMore();
  };
  socket.onmessage = (message) => {
    const data = JSON.parse(message.data);
    if (data.room) listener.room(data.room);
    else if (data.view) {
      silences = 0;
      noteContact(socket, true);
      noteServerTime(data.now);
      listener.update(data);
    }
    expectMore();
  };
  socket.onclose = ({ code, reason }) => {
    if (code >= FIRST_REFUSAL) {
      stop();
      return listener.refused(reason);
    }
    clearTimeout(watchdog);
    noteContact(socket, false);
  };
  addEventListener("online", reconnect);
  return stop;
}
