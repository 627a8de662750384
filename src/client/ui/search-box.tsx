import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { TextField } from './text-field';

const TYPING_PAUSE_MS = 250;

export const MAX_SEARCH_LENGTH = 100;

/** Shows what is typed at once and reports it after a pause. `value` is what the page is showing. */
export function SearchBox({
  label,
  value,
  maxLength = MAX_SEARCH_LENGTH,
  onSearch,
}: {
  label: string;
  value: string;
  maxLength?: number;
  onSearch: (text: string) => void;
}): ReactNode {
  const [draft, setDraft] = useState<string>();
  if (draft === value) setDraft(undefined);
  const report = useEffectEvent(onSearch);
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => report(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <TextField
      type="search"
      icon={Search}
      label={label}
      maxLength={maxLength}
      value={draft ?? value}
      onChange={({ target }) => setDraft(target.value)}
    />
  );
}
