import type { GameState, Schemas, Setup } from "./types";

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

interface Options {
  body?: unknown;
  token?: string | null;
  method?: string;
}

export async function request<T>(path: string, { body, token, method }: Options = {}): Promise<T> {
  const headers: Record<string, string> = body === undefined ? {} : { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const response = await fetch(`api/${path}`, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers,
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Refusal(0, "The server cannot be reached. Check that it is running, and try again.");
  });
  const data = await response.json().catch(() => ({}));
  if (!response.ok)
    throw new Refusal(response.status, data.detail ?? `The server failed (${response.status}).`);
  return data;
}

export const api = {
  library: () => request<Schemas["Library"]>("library"),
  rules: (id?: string) => request<Schemas["Rulebooks"]>(id ? `games/${id}/rules` : "rules"),
  summaries: (ids: string[]) => request<Schemas["Summaries"]>("summaries", { body: { ids } }),
  create: (setup: Setup, players: string[]) =>
    request<Schemas["Created"]>("games", { body: { setup, players } }),
};

/** The routes of one game, as one seat. */
export function seatApi(id: string, token: string | null) {
  const path = `games/${id}`;
  return {
    state: () => request<GameState>(`${path}?offers=true`, { token }),
    move: (number: number, move: string) =>
      request<GameState>(`${path}/moves`, { token, body: { number, move } }),
    preview: (number: number, move: string) =>
      request<Schemas["Previewed"]>(`${path}/preview`, { token, body: { number, move } }),
    suggestion: () => request<Schemas["Suggestion"]>(`${path}/suggestion`, { token }),
    orders: () => request<Schemas["Reactions"]>(`${path}/orders`, { token }),
    setOrders: (orders: Schemas["Orders"]["orders"]) =>
      request<Schemas["Reactions"]>(`${path}/orders`, { token, method: "PUT", body: { orders } }),
  };
}

export type SeatApi = ReturnType<typeof seatApi>;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
