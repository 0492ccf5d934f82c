import type { Room, Update } from "./types";

interface Listener {
  update(update: Update): void;
  room(room: Room): void;
  offline(): void;
  refused(reason: string): void;
}

const LONGEST_WAIT = 5000;

/** Follows a game, connecting again whenever the line drops. Returns a function that stops it. */
export function follow(id: string, listener: Listener): () => void {
  let socket: WebSocket;
  let timer = 0;
  let wait = 250;

  function connect() {
    const address = new URL(`api/games/${encodeURIComponent(id)}/live`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify({ token: null, room: true }));
    socket.onmessage = (message) => {
      const data = JSON.parse(message.data);
      if (data.room) listener.room(data.room);
      else listener.update(data);
      wait = 250;
    };
    socket.onclose = ({ code, reason }) => {
      if (code >= 4000) return listener.refused(reason);
      listener.offline();
      timer = window.setTimeout(connect, wait);
      wait = Math.min(LONGEST_WAIT, wait * 2);
    };
  }

  // A socket can outlive its network without closing, so a change of network starts afresh.
  function reconnect() {
    hangUp();
    listener.offline();
    connect();
  }

  function hangUp() {
    clearTimeout(timer);
    socket.onclose = socket.onmessage = null;
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }

  connect();
  addEventListener("online", reconnect);
  return () => {
    removeEventListener("online", reconnect);
    hangUp();
  };
}
