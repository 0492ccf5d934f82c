import { gameApi } from "../api/routes";

let undone = "";

/** Takes back the last move, and notes the decision that this leads to. */
export function undo(id: string, number: number) {
  undone = `${id} ${number + 1}`;
  return gameApi(id).undo(number);
}

/** Whether the player came back to this decision, so that the page must not answer it for them again. */
export const isUndone = (id: string, number: number) => undone === `${id} ${number}`;
