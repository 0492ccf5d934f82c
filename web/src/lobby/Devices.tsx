import { useState } from "preact/hooks";
import { visitorApi } from "../api/routes";
import { linkTo } from "../room/links";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { Share } from "../ui/Share";

export function Devices() {
  const [key, setKey] = useState("");
  const [withdrawn, setWithdrawn] = useState(false);
  const job = useJob();
  async function show() {
    setKey((await visitorApi.newKey()).key);
    setWithdrawn(false);
  }
  return (
    <div class="row">
      <button type="button" onClick={() => job.run(show)}>
        My recovery link
      </button>
      <a class="button" href="#/replay">
        Open a record
      </a>
      <Problem>{job.error}</Problem>
      {key && (
        <Dialog title="Your recovery link" onClose={() => setKey("")}>
          <p>
            There are no accounts here. This link brings your games, campaigns, monsters and maps to any
            device, or back after you clear your cookies. Keep it private: whoever has it is you.
          </p>
          {withdrawn ? (
            <p role="status">Every link and every other device has been cut off.</p>
          ) : (
            <>
              <Share link={linkTo("recover", key)} label="Recovery link" />
              <button
                type="button"
                onClick={() => job.run(() => visitorApi.withdrawKeys().then(() => setWithdrawn(true)))}
              >
                Withdraw all my links and other devices
              </button>
            </>
          )}
        </Dialog>
      )}
    </div>
  );
}
