import { OutsideError } from '@/client/runtime/forms/outside-error';

export const SERVICE_TIMEOUT_MS = 10_000;

const loads = new Map<string, Promise<void>>();

/**
 * Loads a script that calls the global named in its `onload` parameter once it is ready, which can be well after its
 * load event. A failure is forgotten, so that the next attempt tries again.
 */
export function loadScript(url: string, callbackName: string): Promise<void> {
  const known = loads.get(callbackName);
  if (known) return known;
  const load = new Promise<void>((resolve, reject) => {
    const script = document.createElement('script');
    const timer = setTimeout(fail, SERVICE_TIMEOUT_MS);
    function fail(): void {
      clearTimeout(timer);
      script.onerror = null;
      script.remove();
      loads.delete(callbackName);
      reject(new OutsideError('network'));
    }
    Reflect.set(window, callbackName, () => {
      clearTimeout(timer);
      // On a slow line the script can arrive after its time is up, and must not then be loaded twice.
      loads.set(callbackName, Promise.resolve());
      resolve();
    });
    script.onerror = fail;
    script.src = `${url}&onload=${callbackName}`;
    document.head.append(script);
  });
  loads.set(callbackName, load);
  return load;
}
