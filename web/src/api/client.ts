/** Status 0 means that no answer came from the server itself. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const PATIENCE = 30_000;
const SLOW_UPLOAD = 20; // bytes a millisecond
const UNREACHABLE = "The server cannot be reached. Check that it is running, and try again.";

/** Calls the server, once. The visitor's cookie says who is asking. */
export async function request<T>(
  path: string,
  body?: unknown,
  method = body === undefined ? "GET" : "POST",
): Promise<T> {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const size = sent instanceof Blob ? sent.size : (sent?.length ?? 0);
  const response = await fetch(`api/${path}`, {
    method,
    headers: body === undefined ? {} : { "Content-Type": "application/json" },
    body: sent,
    // A small change still gets through if the page is closed straight after it.
    keepalive: method === "PUT" && size < 15_000,
    signal: AbortSignal.timeout(PATIENCE + Math.ceil(size / SLOW_UPLOAD)),
  }).catch(() => null);
  const data = await response?.json().catch(() => undefined);
  // Besides silence: a reply that was cut short, and a proxy's own page about the server behind it.
  if (!response || (data === undefined && (response.ok || response.status > 500)))
    throw new Refusal(0, UNREACHABLE);
  if (!response.ok)
    throw new Refusal(response.status, data?.detail ?? `The server failed (${response.status}).`);
  return data;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
