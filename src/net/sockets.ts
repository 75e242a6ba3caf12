export interface SocketEvents {
  opened(): void;
  received(text: string): void;
  closed(): void;
}

export interface Socket {
  send(text: string): void;
  close(): void;
}

/** Opens a WebSocket. It is passed in, so that whole tables can be simulated. */
export type Dial = (url: string, events: SocketEvents) => Socket;

/** A browser's own WebSocket, or anything that is shaped like it. */
export function dialWith(Kind: typeof WebSocket): Dial {
  return (url, events) => {
    try {
      const socket = new Kind(url);
      socket.onopen = () => events.opened();
      socket.onmessage = ({ data }) => typeof data === 'string' && events.received(data);
      socket.onclose = () => events.closed();
      // A close always follows.
      socket.onerror = () => {};
      return { send: (text) => socket.readyState === socket.OPEN && socket.send(text), close: () => socket.close() };
    } catch {
      // An https page may not open a plain WebSocket.
      queueMicrotask(() => events.closed());
      return { send() {}, close() {} };
    }
  };
}
