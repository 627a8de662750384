import { Undo2 } from 'lucide-react';
import { memo, type ReactNode, useEffectEvent, useId, useLayoutEffect, useState } from 'react';
import { styled } from 'styled-components';
import { Stack } from '@/client/ui/layout';
import { color } from '@/client/ui/tokens';
import { languageLabel } from '@/shared/site/labels';
import type { Wording } from '@/shared/wording/translator';
import { IconAction, ToolButton } from '../kit/buttons';
import { CONTROL } from '../kit/look';
import { Hint } from '../kit/panel';
import { useDraft } from '../state/use-draft';
import { useFocusWhen } from '../state/use-focus-when';
import { afterTyping, withEntry, withoutEntry } from './own-texts';
import { Pair, Row, ShownText, TextBox } from './row-parts';
import { pluralLabel, textWarning } from './text-checks';
import type { TextForm, WordingEntry } from './wording-entries';

const WithReset = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) ${CONTROL};
  align-items: start;
  gap: 4px;
  > p {
    grid-column: 1;
    color: ${color.warning};
  }
`;

const Untranslated = styled(Pair)`
  align-items: center;
  > button {
    justify-self: start;
  }
`;

interface FormProps {
  form: TextForm;
  topic?: string;
  language: string;
  own?: string;
  onType: (text: string) => void;
  onReset?: () => void;
}

function FormLine({ form, topic, language, own, onType, onReset }: FormProps): ReactNode {
  const { key, usual, english, plural } = form;
  const id = useId();
  const box = useFocusWhen<HTMLTextAreaElement>((field) => field[0] === key);
  // An empty field offers the platform's text to start from, but must stay empty when that is deleted.
  const [editing, setEditing] = useState<{ blank?: string }>();
  const hasFocus = editing !== undefined;
  const selectOffered = useEffectEvent(() => own === undefined && box.current?.select());
  useLayoutEffect(() => {
    if (hasFocus) selectOffered();
  }, [hasFocus]);
  const warning = own === undefined ? undefined : textWarning(key, own);
  const counts = plural && pluralLabel(language, plural);
  const isEnglish = /^en\b/.test(language);
  const caption = [counts, topic, topic && !isEnglish && english !== usual && `In English: ${english}`];
  return (
    <Pair>
      <Stack $gap={2}>
        <ShownText text={usual} language={language} />
        <Hint>{caption.filter(Boolean).join(' · ')}</Hint>
      </Stack>
      <WithReset>
        <TextBox
          ref={box}
          language={language}
          placeholder="As standard"
          aria-label={`Your wording for “${usual}”${counts ? ` (${counts})` : ''}`}
          aria-describedby={warning && id}
          value={editing?.blank ?? own ?? (editing ? usual : '')}
          onFocus={() => setEditing({})}
          onBlur={() => setEditing(undefined)}
          onChange={({ target: { value } }) => {
            setEditing({ blank: value.trim() ? undefined : value });
            onType(value);
          }}
        />
        {onReset && (
          <IconAction
            icon={Undo2}
            label={`Reset to “${usual}”`}
            tooltip="Reset"
            onClick={() => {
              onReset();
              box.current?.focus();
            }}
          />
        )}
        {warning && (
          <Hint id={id} role="status">
            {warning}
          </Hint>
        )}
      </WithReset>
    </Pair>
  );
}

const NONE: Wording = {};

interface Props {
  entry: WordingEntry;
  language: string;
  file: string;
}

export const WordingRow = memo(function WordingRow({ entry, language, file }: Props): ReactNode {
  const { id, topic, forms, untranslated } = entry;
  const [own, isLive, edit] = useDraft(
    ({ files, live, edit }) => [(files[file] ?? NONE) as Wording, file in live, edit] as const,
  );
  const isOwn = forms.some(({ key }) => key in own);
  const write = (texts: Wording, label: string, coalesce?: string): void =>
    edit(file, [], isLive || Object.keys(texts).length > 0 ? texts : undefined, { label, coalesce });
  return (
    <Row>
      {forms.map((form, index) => (
        <FormLine
          key={form.key}
          form={form}
          topic={index === 0 ? topic : undefined}
          language={language}
          own={own[form.key]}
          onType={(text) => write(afterTyping(own, entry, form.key, text), 'Change the wording', file + id)}
          onReset={
            isOwn && index === 0 ? () => write(withoutEntry(own, entry), 'Reset the wording') : undefined
          }
        />
      ))}
      {untranslated && (
        <Untranslated>
          <Hint>
            Your wording in {languageLabel(untranslated.language)}: <bdi>“{untranslated.text}”</bdi>
          </Hint>
          <ToolButton
            aria-disabled={isOwn}
            onClick={() => write(withEntry(own, entry), 'Keep the standard wording')}
          >
            {isOwn ? 'Translated' : 'The standard wording is fine'}
          </ToolButton>
        </Untranslated>
      )}
    </Row>
  );
});
