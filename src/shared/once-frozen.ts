/**
 * Remembers what `work` gives for a frozen value. A file's value is frozen once it is part of a tenant, so this spares a
 * draft's next compile the files that have not changed, and costs a brand that is compiled once nothing.
 */
export function onceFrozen<T>(): (value: unknown, work: () => T) => T {
  const known = new WeakMap<object, T>();
  return (value, work) => {
    if (typeof value !== 'object' || value === null || !Object.isFrozen(value)) return work();
    const result = known.get(value) ?? work();
    known.set(value, result);
    return result;
  };
}
