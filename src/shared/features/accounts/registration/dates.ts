/** A real day of the calendar, as yyyy-MM-dd. It is written that way, or as MM-dd-yyyy if the month comes first. */
export function readDate(text: string, monthFirst: boolean): string | undefined {
  const date = monthFirst ? text.replace(/^(\d\d-\d\d)-(\d{4})$/, '$2-$1') : text;
  const epochMs = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : NaN;
  return !Number.isNaN(epochMs) && new Date(epochMs).toISOString().startsWith(date) ? date : undefined;
}

/** Whole years on the brand's calendar. Someone born on 29 February comes of age on 1 March. */
export function ageInYears(birthDate: string, nowMs: number, timeZone: string): number {
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  });
  const part = (type: string): string =>
    format.formatToParts(nowMs).find((each) => each.type === type)?.value ?? '';
  const today = Number(part('year') + part('month') + part('day'));
  return Math.floor((today - Number(birthDate.replaceAll('-', ''))) / 10_000);
}
