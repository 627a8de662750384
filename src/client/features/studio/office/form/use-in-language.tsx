import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';
import { languageLabel, plainText } from '@/shared/site/labels';
import { localise, OTHER_LANGUAGES } from '@/shared/tenant/localised-text';
import { type } from '../kit/look';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import { thenFocusField } from './field-focus';
import { asText, type ControlProps, type FieldProps } from './field-props';
import { ownText, textsOf } from './localised-value';
import { useTextSetter } from './use-text-setter';

const Offer = styled.button.attrs({ type: 'button' })`
  justify-self: start;
  min-block-size: 24px;
  color: ${color.brandText};
  font-size: ${type.caption};
  font-weight: 500;
  text-align: start;

  &:hover {
    text-decoration: underline;
  }
`;

interface InLanguage extends Pick<ControlProps, 'value' | 'placeholder' | 'language'> {
  hint?: string;
  onChange?: ControlProps['onChange'];
  /** Undefined where there is nothing to translate. */
  missing?: string[];
  isChanged?: boolean;
  putBack?: () => void;
  extra?: ReactNode;
}

/** A value that can differ by language, as the view's language has it. Undefined for any other value. */
export function useInLanguage(field: FieldProps, value: unknown, live: unknown): InLanguage | undefined {
  const { file, path, slot, hint } = field;
  const [{ languages }, { language }, setText] = [useStudio(), useView(), useTextSetter(file)];
  const edit = useDraft((draft) => draft.edit);
  if (!slot.schema['x-localised']) return undefined;

  const [name, kind, texts] = [languageLabel(language), slot.schema['x-kind'], textsOf(value)];
  const isWords = (kind === 'text' || kind === 'html') && !slot.schema['x-form']?.shared;
  // A picture is the same in every language until someone asks for another.
  if (!isWords && typeof value !== 'object') {
    const split = (): void => edit(file, path, { [OTHER_LANGUAGES]: value, [language]: value });
    const canSplit = value !== undefined && language !== languages[0];
    return {
      value,
      hint,
      extra: canSplit && <Offer onClick={thenFocusField(split)}>Use a different one in {name}</Offer>,
    };
  }

  const [own, liveOwn] = [value, live].map((each) => ownText(each, language, languages));
  const fallback = own === undefined ? localise(texts, language, languages[0] ?? language) : '';
  const isTranslatable = isWords && languages.length > 1 && Object.values(texts).some(Boolean);
  return {
    value: own,
    language,
    onChange: (text) => setText(path, asText(text)),
    placeholder: (kind === 'html' ? plainText(fallback) : isWords && fallback) || undefined,
    hint: fallback
      ? `Nothing in ${name} yet. Visitors get ${isWords ? 'the text shown in grey' : 'that of another language'}.`
      : isWords
        ? hint
        : `For ${name}. Other languages can have their own.`,
    missing: isTranslatable
      ? languages.filter((tag) => ownText(value, tag, languages) === undefined)
      : undefined,
    isChanged: own !== liveOwn,
    putBack: () => setText(path, liveOwn),
    extra: fallback && kind === 'html' && (
      <Offer onClick={thenFocusField(() => setText(path, fallback))}>Start from a copy of that text</Offer>
    ),
  };
}
