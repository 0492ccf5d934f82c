export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Calls the server. The visitor's cookie says who is asking. */
export async function request<T>(
  path: string,
  body?: unknown,
  method = body === undefined ? "GET" : "POST",
): Promise<T> {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(`api/${path}`, {
    method,
    headers: body === undefined ? {} : { "Content-Type": "application/json" },
    body: sent,
    // A small change still gets through if the page is closed straight after it.
    keepalive: method === "PUT" && typeof sent === "string" && sent.length < 15_000,
  }).catch(() => {
    throw new Refusal(0, "The server cannot be reached. Check that it is running, and try again.");
  });
  const data = await response.json().catch(() => ({}));
  if (!response.ok)
    throw new Refusal(response.status, data.detail ?? `The server failed (${response.status}).`);
  return data;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
