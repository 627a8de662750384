/** A deep copy of plain data. The oldest supported browsers lack `structuredClone`. */
export function copyJson<T>(value: T): T {
  return value === undefined ? value : (JSON.parse(JSON.stringify(value)) as T);
}
