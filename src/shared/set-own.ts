/**
 * Sets a key that comes from a file, and may be `__proto__`. Building an object this way takes a third of the time
 * of `Object.fromEntries`, which matters when a thousand folders are read.
 */
export function setOwn<T>(object: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}
