import { useEffect, useEffectEvent } from 'react';

/** Takes the files, such as a screenshot, that are pasted anywhere on the page. */
export function usePastedFiles(onFiles: (files: File[]) => void): void {
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const files = Array.from(event.clipboardData?.files ?? []);
    // A word processor copies a picture of its text along with the text.
    const isTyping =
      event.target instanceof HTMLInputElement &&
      event.clipboardData?.types.includes('text/html') &&
      event.clipboardData.types.includes('text/plain');
    if (files.length === 0 || isTyping) return;
    event.preventDefault();
    onFiles(files);
  });
  useEffect(() => {
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, []);
}
