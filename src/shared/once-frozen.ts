export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

/**
 * Remembers what `work` gives for a frozen value. The value of a file that will be compiled again is frozen as it is
 * read, so this spares the next compile the files that have not changed, and costs a brand that is compiled once nothing.
 * Give the file's name if the result has it, since two files with the same content may share a value.
 */
export function onceFrozen<T>(): (value: unknown, work: () => T, file?: string) => T {
  const known = new WeakMap<object, { file?: string; result: T }>();
  return (value, work, file) => {
    if (typeof value !== 'object' || value === null || !Object.isFrozen(value)) return work();
    const last = known.get(value);
    if (last && last.file === file) return last.result;
    const result = work();
    known.set(value, { file, result });
    return result;
  };
}
