import { PencilLine, SearchX } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { languageLabel } from '@/shared/site/labels';
import { OptionSelect } from '../form/controls/option-select';
import { EmptyState } from '../kit/empty-state';
import { Hint } from '../kit/panel';
import { SearchField } from '../kit/search-field';
import { Toolbar } from '../kit/wide';
import { useView } from '../state/use-view';
import { RowSheet } from './row-sheet';
import { TOPICS } from './topics';
import { useWordingEntries } from './use-wording-entries';
import { entryIdOf, isChanged, wordingSearch } from './wording-entries';
import { WordingRow } from './wording-row';

interface Props {
  language: string;
  onlyOwn: boolean;
  search: string;
  onSearch: (text: string) => void;
}

export function TextList({ language, onlyOwn, search, onSearch }: Props): ReactNode {
  const { entries, file } = useWordingEntries(language);
  const [topic, setTopic] = useState('');
  const linked = entryIdOf(String(useView().field?.[0]));
  const find = useMemo(
    () => wordingSearch(onlyOwn ? entries.filter(isChanged) : entries),
    [entries, onlyOwn],
  );
  const wanted = useDeferredValue(search);
  const found = useMemo(() => {
    const all = find(wanted).filter((entry) => !topic || entry.topic === topic);
    return wanted ? all : all.sort((a, b) => Number(b.id === linked) - Number(a.id === linked));
  }, [find, wanted, topic, linked]);
  return (
    <>
      <Toolbar>
        <SearchField label="Find a text by what it says" value={search} onChange={onSearch} />
        <OptionSelect
          aria-label="Part of the site"
          none="Whole site"
          value={topic}
          options={TOPICS.map((each) => ({ value: each, label: each }))}
          onChange={(chosen = '') => setTopic(chosen)}
        />
      </Toolbar>
      <Hint role="status">
        {found.length.toLocaleString('en')} {found.length === 1 ? 'text' : 'texts'}. Keep marks such as{' '}
        {'{0}'}: the site puts a name, a number or an amount there.
      </Hint>
      {found.length > 0 ? (
        <RowSheet key={wanted + topic} heads={['Standard wording', 'Your wording']} items={found}>
          {(entry) => <WordingRow key={entry.id} entry={entry} language={language} file={file} />}
        </RowSheet>
      ) : wanted || topic ? (
        <EmptyState
          icon={SearchX}
          title="No text says that"
          message="Try fewer words. The texts of banners, promotions and your own pages are edited where they stand."
        />
      ) : (
        <EmptyState
          icon={PencilLine}
          title={`No wording of your own in ${languageLabel(language)}`}
          message="Find a text under “All texts”, and type over it."
        />
      )}
    </>
  );
}
