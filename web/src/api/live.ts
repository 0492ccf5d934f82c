import type { Update } from "./types";

interface Listener {
  /** `whole` is true for a connection's first update, which has every event from the start. */
  update(update: Update, whole: boolean): void;
  offline(): void;
  refused(reason: string): void;
}

const LONGEST_WAIT = 5000;

/** Follows a game, connecting again whenever the line drops. Returns a function that stops it. */
export function follow(id: string, token: string | null, listener: Listener): () => void {
  let socket: WebSocket;
  let timer = 0;
  let wait = 250;

  function connect() {
    const address = new URL(`api/games/${encodeURIComponent(id)}/live`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    let whole = true;
    socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify({ token }));
    socket.onmessage = (message) => {
      listener.update(JSON.parse(message.data), whole);
      whole = false;
      wait = 250;
    };
    socket.onclose = ({ code, reason }) => {
      if (code >= 4000) return listener.refused(reason);
      listener.offline();
      timer = window.setTimeout(connect, wait);
      wait = Math.min(LONGEST_WAIT, wait * 2);
    };
  }

  connect();
  return () => {
    clearTimeout(timer);
    socket.onclose = socket.onmessage = null;
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  };
}
