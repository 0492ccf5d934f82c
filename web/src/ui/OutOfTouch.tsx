import { useEffect, useState } from "preact/hooks";
import { onContact } from "../api/contact";

const GRACE = 800; // a line that heals at once is not worth a word

/** The one place where the page says that what it shows may be out of date. */
export function OutOfTouch() {
  const [inTouch, setInTouch] = useState(true);
  const [lasting, setLasting] = useState(false);
  useEffect(() => onContact(setInTouch), []);
  useEffect(() => {
    const timer = setTimeout(() => setLasting(!inTouch), inTouch ? 0 : GRACE);
    return () => clearTimeout(timer);
  }, [inTouch]);
  return lasting ? (
    <p class="out-of-touch" role="alert">
      <b>The server cannot be reached.</b> This page may be out of date. It keeps trying, and no move is lost.
    </p>
  ) : null;
}
