import { type ReactNode, Suspense, useState } from 'react';
import { ErrorBoundary } from '@/client/runtime/error-boundary';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { languageLabel } from '@/shared/site/labels';
import { matchLanguage } from '@/shared/wording/languages';
import { OptionSelect } from '../form/controls/option-select';
import { PanelHeading } from '../kit/panel';
import { Segmented } from '../kit/segmented';
import { Toolbar, WideBody } from '../kit/wide';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import { LanguageCounts, MissingList } from './missing-list';
import { TextList } from './text-list';

const LISTS = [
  { value: 'all', label: 'All texts' },
  { value: 'own', label: 'Your wording' },
  { value: 'missing', label: 'What is missing' },
] as const;

export function WordingPanel(): ReactNode {
  const { languages } = useStudio();
  const { item, language: viewed, setView } = useView();
  const draftId = useDraft(({ id }) => id);
  const [list, setList] = useState<(typeof LISTS)[number]['value']>('all');
  const [search, setSearch] = useState('');
  // A link from a change or a problem names the language of its file, which the brand may not offer.
  const language = item ? (matchLanguage(item, languages) ?? item) : viewed;
  const setLanguage = (tag: string): void => setView({ item: undefined, language: tag });
  const show = (chosen: typeof list): void => {
    setList(chosen);
    // Content is edited in the view's language.
    setLanguage(languages.includes(language) ? language : viewed);
  };
  return (
    <>
      <PanelHeading title="Wording" />
      <WideBody>
        <Toolbar>
          <div style={{ display: 'flex' }}>
            <Segmented label="Show" value={list} options={LISTS} onChange={show} />
          </div>
          <OptionSelect
            aria-label="Language of the texts"
            value={language}
            options={[...new Set([...languages, language])].map((tag) => ({
              value: tag,
              label: languageLabel(tag),
            }))}
            onChange={(tag = language) => setLanguage(tag)}
          />
        </Toolbar>
        {list === 'missing' && <LanguageCounts language={language} onLanguage={setLanguage} />}
        <ErrorBoundary key={`${draftId} ${language} ${list}`}>
          <Suspense fallback={<PageSkeleton rows={6} />}>
            {list === 'missing' ? (
              <MissingList language={language} />
            ) : (
              <TextList language={language} onlyOwn={list === 'own'} search={search} onSearch={setSearch} />
            )}
          </Suspense>
        </ErrorBoundary>
      </WideBody>
    </>
  );
}
