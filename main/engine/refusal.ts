/** Bad input. The message is one sentence for the player that names the cause. Any other error is a bug. */
export class Refusal extends Error {}

/** Runs `action`, and gives back its Refusal instead of throwing it. */
export function attempt<Value>(action: () => Value): Value | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
