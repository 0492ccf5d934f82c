import { useState } from "preact/hooks";
import { visitorApi } from "../api/routes";
import { Waiting } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { Devices } from "./Devices";

export function Recover({ secret }: { secret: string }) {
  const [confirmed, setConfirmed] = useState(false);
  const { data, error } = useLoaded(async () => {
    const reply = await visitorApi.recover(secret, confirmed);
    if (reply.done) location.replace("#/"); // so that the key does not stay in the history
    return reply;
  }, `${confirmed}`);
  if (!data || data.done) return <Waiting what="your games" error={error} />;
  return (
    <main class="page narrow">
      <h1>Switch to this link's games?</h1>
      <p>
        This browser already has other games, campaigns, monsters, maps or house rules. They stay on the
        server, but you will need their own recovery link to get back to them, so save that first.
      </p>
      <Devices />
      <div class="row">
        <button type="button" class="primary" onClick={() => setConfirmed(true)}>
          Switch
        </button>
        <a href="#/">Stay as I am</a>
      </div>
    </main>
  );
}
