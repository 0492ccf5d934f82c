// Every request and socket that is trying to get through to the server, and cannot.
const cutOff = new Set<object>();
const listeners = new Set<(inTouch: boolean) => void>();

export function noteContact(line: object, inTouch: boolean): void {
  if (inTouch) cutOff.delete(line);
  else cutOff.add(line);
  for (const listener of listeners) listener(cutOff.size === 0);
}

/** Returns a function that stops listening. */
export function onContact(listener: (inTouch: boolean) => void): () => void {
  listeners.add(listener);
  listener(cutOff.size === 0);
  return () => listeners.delete(listener);
}
