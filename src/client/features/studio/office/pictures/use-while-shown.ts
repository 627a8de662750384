import { useEffect, useRef } from 'react';

/** For the end of an upload: calls the component's latest `action`, or nothing once the component has gone. */
export function useWhileShown<T>(action: (value: T) => void): (value: T) => void {
  const latest = useRef<typeof action>(undefined);
  useEffect(() => {
    latest.current = action;
    return () => {
      latest.current = undefined;
    };
  });
  return (value) => latest.current?.(value);
}
