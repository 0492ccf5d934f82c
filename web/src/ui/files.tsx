import { api } from "../api/routes";
import type { Schemas } from "../api/types";

const MOST_BYTES = 1_000_000;

export function download(name: string, content: string | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    typeof content === "string" ? new Blob([content], { type: "text/plain;charset=utf-8" }) : content,
  );
  link.download = name.replace(/[\\/:*?"<>|]+/g, "-");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The bytes go to the server as they are, since it knows the encodings that people's files come in. */
export async function base64(file: Blob, name: string): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error(`${name}: this is over the limit of 1 MB.`);
  return btoa(
    Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
  );
}

export async function readDocument<T>(kind: Schemas["Upload"]["kind"], file: File): Promise<T> {
  const { document, refusal } = await api.read(kind, file.name, await base64(file, file.name));
  if (refusal) throw new Error(refusal);
  return document as T;
}

export async function downloadDocument(name: string, document: object): Promise<void> {
  download(`${name}.toml`, (await api.write(document)).text);
}

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }) {
  function chosen({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = "";
  }
  return (
    <label class="button file">
      {label}
      <input class="unseen" type="file" onChange={chosen} />
    </label>
  );
}
