import type { ComponentChildren } from "preact";

/** A whole page that says what is going on. */
export function Notice({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="page notice">
      <h1>{title}</h1>
      {children && <p>{children}</p>}
      <a href="#/">Back to the home page</a>
    </main>
  );
}

export function Waiting({ error, what }: { error?: string; what: string }) {
  return <Notice title={error ? `Could not load ${what}` : `Loading ${what}…`}>{error}</Notice>;
}

export function Problem({ children }: { children?: ComponentChildren }) {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}
