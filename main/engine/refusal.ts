/** Bad input. The message is one sentence for the player that names the cause. Any other error is a bug. */
export class Refusal extends Error {
  /** For a form: the fields at fault, and the sentence in the words of their labels where that differs. */
  constructor(
    message: string,
    readonly inForm?: { fields: string[]; text?: string },
  ) {
    super(message);
  }
}

/** Runs `action`, and gives back its Refusal instead of throwing it. */
export function attempt<Value>(action: () => Value): Value | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
