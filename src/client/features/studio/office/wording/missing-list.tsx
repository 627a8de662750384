import { Check, CircleCheck } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';
import { languageLabel } from '@/shared/site/labels';
import { ToolButton } from '../kit/buttons';
import { EmptyState } from '../kit/empty-state';
import { PanelGroup } from '../kit/panel';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { ContentRow } from './content-row';
import { contentTexts, countUntranslated, isMissingIn } from './missing-texts';
import { RowSheet } from './row-sheet';
import { useWordingEntries } from './use-wording-entries';
import { brandWordingOf } from './wording-entries';
import { WordingRow } from './wording-row';

const Chips = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  max-block-size: 30vh;
  margin: -4px;
  padding: 4px;
  overflow-y: auto;
  small {
    color: ${color.warning};
    font-size: inherit;
    font-weight: 500;
  }
`;

interface Props {
  language: string;
  onLanguage: (tag: string) => void;
}

export function LanguageCounts({ language, onLanguage }: Props): ReactNode {
  const { languages, schemas } = useStudio();
  const files = useDeferredValue(useDraft((draft) => draft.files));
  const counts = useMemo(() => {
    const [texts, brand] = [contentTexts(files, schemas), brandWordingOf(files, languages)];
    return languages.map(
      (tag) =>
        texts.filter((text) => isMissingIn(text, tag, languages)).length + countUntranslated(brand, tag),
    );
  }, [files, schemas, languages]);
  return (
    <Chips role="group" aria-label="What each language lacks">
      {languages.map((tag, index) => (
        <ToolButton key={tag} aria-pressed={tag === language} onClick={() => onLanguage(tag)}>
          {languageLabel(tag)}{' '}
          {counts[index] ? (
            <small>{counts[index].toLocaleString('en')} missing</small>
          ) : (
            <Check size={16} color={color.success} role="img" aria-label="complete" />
          )}
        </ToolButton>
      ))}
    </Chips>
  );
}

export function MissingList({ language }: { language: string }): ReactNode {
  const { languages, schemas } = useStudio();
  const { files, file, entries } = useWordingEntries(language);
  const content = useMemo(
    () => contentTexts(files, schemas).filter((text) => isMissingIn(text, language, languages)),
    [files, schemas, language, languages],
  );
  const wording = entries.filter(({ untranslated }) => untranslated);
  const name = languageLabel(language);
  if (content.length + wording.length === 0)
    return (
      <EmptyState
        icon={CircleCheck}
        title={`Nothing is missing in ${name}`}
        message="Every banner, page and text of your own has a version in this language."
      />
    );
  return (
    <>
      {content.length > 0 && (
        <PanelGroup
          title="Banners, pages and other content"
          hint={`Visitors who read ${name} see these in another language.`}
        >
          <RowSheet heads={['Text', `In ${name}`]} items={content}>
            {(text) => <ContentRow key={[text.file, ...text.path].join()} text={text} language={language} />}
          </RowSheet>
        </PanelGroup>
      )}
      {wording.length > 0 && (
        <PanelGroup title="Wording" hint={`These have no version of your own in ${name}.`}>
          <RowSheet heads={['Visitors see', `Your wording in ${name}`]} items={wording}>
            {(entry) => <WordingRow key={entry.id} entry={entry} language={language} file={file} />}
          </RowSheet>
        </PanelGroup>
      )}
    </>
  );
}
