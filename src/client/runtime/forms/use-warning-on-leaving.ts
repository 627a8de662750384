import { useEffect } from 'react';

/** Makes the browser ask for confirmation before a reload loses a secret that is shown only once. */
export function useWarningOnLeaving(): void {
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, []);
}
