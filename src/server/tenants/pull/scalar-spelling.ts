const SWITCHES = [
  [1, 0],
  ['1', '0'],
  ['true', 'false'],
  ['yes', 'no'],
  ['on', 'off'],
];

/** A new value in the spelling of the old: "0" after "1", "no" after "yes", and "8px" after "12px". */
export function inSpellingOf(written: unknown, value: unknown): unknown {
  const old = typeof written === 'string' ? written.trim().toLowerCase() : written;
  if (typeof value === 'boolean')
    return SWITCHES.find((pair) => pair.some((each) => each === old))?.[value ? 0 : 1] ?? value;
  if (typeof value === 'number' && typeof written === 'string' && /^\d/.test(written))
    return written.replace(/^\d+/, String(value));
  return typeof written === 'number' && String(Number(value)) === value ? Number(value) : value;
}
