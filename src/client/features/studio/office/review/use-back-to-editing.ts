import { useView } from '../state/use-view';

/** The review's item is the section from which it was opened. */
export function useBackToEditing(): () => void {
  const { item: section = 'pages', left, setView } = useView();
  return () => setView({ section, item: left?.section === section ? left.item : undefined });
}
