import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, from } from '@/client/ui/tokens';
import { directionOf } from '@/shared/wording/languages';
import { Input } from '../kit/field';
import { CONTROL, type } from '../kit/look';

/** The text to go by, and beside it the field for the brand's own. */
export const Pair = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 6px 24px;
  ${from.tablet} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

export const Row = styled.div`
  display: grid;
  gap: 10px;
  padding: 9px 16px;
`;

export const ColumnHeads = styled(Pair)`
  display: none;
  padding: 8px 16px;
  background: ${color.raised};
  color: ${color.muted};
  font-size: ${type.caption};
  font-weight: 600;
  ${from.tablet} {
    display: grid;
  }
`;

const Words = styled.p`
  justify-self: start;
  white-space: pre-line;
  mark {
    padding-inline: 3px;
    border-radius: 4px;
    background: ${color.brandSoft};
    color: ${color.brandText};
    unicode-bidi: isolate;
  }
`;

/** A text in its own direction, with its placeholders marked. */
export function ShownText({
  text,
  language,
  id,
}: {
  text: string;
  language: string;
  id?: string;
}): ReactNode {
  return (
    <Words id={id} lang={language} dir="auto">
      {text.split(/(\{\w+\})/).map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece))}
    </Words>
  );
}

const Growing = styled(Input)`
  display: block;
  padding-block: max(5px, (${CONTROL} - 1.4em - 2px) / 2);
  resize: none;
  @supports (field-sizing: content) {
    field-sizing: content;
  }
`;

const CHARACTERS_PER_LINE = 56;

interface BoxProps extends ComponentProps<'textarea'> {
  language: string;
  value: string;
}

export function TextBox({ language, value, ...box }: BoxProps): ReactNode {
  return (
    <Growing
      as="textarea"
      lang={language}
      dir={directionOf(language)}
      rows={Math.ceil(value.length / CHARACTERS_PER_LINE) || 1}
      value={value}
      {...box}
    />
  );
}
