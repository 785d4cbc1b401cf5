export const capitalize = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

export const count = (amount: number, noun: string) =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;

let dateFormat: Intl.DateTimeFormat | undefined;

export function formatDate(iso: string): string {
  return (dateFormat ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })).format(
    new Date(iso),
  );
}
