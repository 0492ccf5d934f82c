import { gameApi } from "../api/routes";

const undone = new Map<string, number>();

/** Takes back the last move, and notes the decision that this leads to. */
export async function undo(id: string, number: number): Promise<void> {
  const before = lastUndo(id);
  undone.set(id, number + 1); // the socket may bring that decision before this request is answered
  await gameApi(id)
    .undo(number)
    .catch((error) => {
      undone.set(id, before);
      throw error;
    });
}

/** The decision that the player last came back to, which the page must not answer for them again. */
export const lastUndo = (id: string) => undone.get(id) ?? -1;
