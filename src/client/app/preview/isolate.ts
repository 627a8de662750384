function memoryStorage(): Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'clear'> {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

/**
 * A preview has the origin of the live site and of the back office. This keeps the site's code from finding a real
 * session there, and from changing anyone's language or mode.
 */
export function isolate(): void {
  for (const area of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, area, { value: memoryStorage() });
  Object.defineProperty(document, 'cookie', { get: () => '', set: () => undefined });
  delete document.documentElement.dataset.resuming;
}

/** Moves the router as Back would, which takes neither the focus nor a new history entry. */
export function showAddress(address: string): void {
  history.replaceState(null, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
}

/** A dialog that opens on the canvas, such as the popup being edited, must not take the keyboard from the Studio. */
export function leaveFocusOutside(): void {
  const focus = Reflect.get(HTMLElement.prototype, 'focus');
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options);
  };
}
