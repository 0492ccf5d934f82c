import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameApi } from "../api/routes";
import type { Room } from "../api/types";
import { Log } from "../table/Log";
import type { Table } from "../table/useTable";
import { TextField } from "../ui/Inputs";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { useStored } from "../ui/stored";

/** The log, and the chat where there is anyone to talk to. */
export function Talk({ table }: { table: Table }) {
  const { room } = table;
  const [chatting, setChatting] = useState(false);
  const [readUntil, setReadUntil] = useStored(`read.${table.id}`, 0);
  const company =
    room && (room.spectators || room.chat.length || room.seats.some((s) => s.player === "human" && !s.mine));
  const unread = chatting ? 0 : (room?.chat.filter((line) => line.at > readUntil).length ?? 0);
  function show(chat: boolean) {
    if (chat || chatting) setReadUntil(room?.chat.at(-1)?.at ?? 0);
    setChatting(chat);
  }
  return (
    <div class="card talk">
      {company ? (
        <div class="row">
          <button type="button" class="small" aria-pressed={!chatting} onClick={() => show(false)}>
            Log
          </button>
          <button type="button" class="small" aria-pressed={chatting} onClick={() => show(true)}>
            Chat {unread > 0 && <span class="tag state">{unread} new</span>}
          </button>
        </div>
      ) : null}
      {company && chatting ? <Chat table={table} room={room} /> : <Log events={table.events} />}
    </div>
  );
}

function Chat({ table, room }: { table: Table; room: Room }) {
  const [text, setText] = useStored(`draft.chat.${table.id}`, "");
  const [name, setName] = useStored("name", "");
  const job = useJob();
  const lines = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => lines.current?.scrollTo(0, lines.current.scrollHeight), [room.chat.at(-1)?.at]);
  function send(event: Event) {
    event.preventDefault();
    if (text.trim())
      job.run(() =>
        gameApi(table.id)
          .say(text, name)
          .then(() => setText("")),
      );
  }
  return (
    <>
      <div class="log" role="log" aria-label="Chat" ref={lines}>
        {!room.chat.length && <p class="faint">Nobody has said anything yet.</p>}
        {room.chat.map((line) => (
          <p key={line.at} class={line.name ? "" : "faint"}>
            {line.name && <b>{line.name}: </b>}
            {line.text}
          </p>
        ))}
      </div>
      <Problem>{job.error}</Problem>
      <form class="row bottom" onSubmit={send}>
        {!table.seats.length && <TextField label="Your name" most={40} value={name} onChange={setName} />}
        <TextField label="Message" most={500} value={text} onChange={setText} />
        <button type="submit">Send</button>
      </form>
    </>
  );
}
