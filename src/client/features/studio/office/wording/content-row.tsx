import { type ReactNode, useId } from 'react';
import { Stack } from '@/client/ui/layout';
import { formatPlace, namePath } from '@/shared/site/describe-place';
import { languageLabel, plainText } from '@/shared/site/labels';
import { localise, OTHER_LANGUAGES } from '@/shared/tenant/localised-text';
import { ownText, textsOf, withText } from '../form/localised-value';
import { SchemaForm } from '../form/schema-form';
import { useTextSetter } from '../form/use-text-setter';
import { Hint } from '../kit/panel';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { useValue } from '../state/use-value';
import type { ContentText } from './missing-texts';
import { Pair, Row, ShownText, TextBox } from './row-parts';

export function ContentRow({ text, language }: { text: ContentText; language: string }): ReactNode {
  const { file, path, schema } = text;
  const [studio, id] = [useStudio(), useId()];
  const { languages } = studio;
  const [[value], setText] = [useValue(file, path), useTextSetter(file)];
  const place = useDraft(({ files }) => formatPlace(namePath(studio, files, file, path)));
  // A colleague has removed it.
  if (value === undefined) return null;
  const texts = textsOf(withText(value, language, languages, undefined));
  const [main = 'en'] = languages;
  const source = localise(texts, main, main);
  const [written = main] = Object.entries(texts).find(([, each]) => each === source) ?? [];
  const isHtml = schema['x-kind'] === 'html';
  return (
    <Row role="group" aria-labelledby={id}>
      <Pair>
        <Stack $gap={2}>
          <ShownText
            text={isHtml ? plainText(source) : source}
            language={written === OTHER_LANGUAGES ? main : written}
          />
          <Hint id={id}>{place}</Hint>
        </Stack>
        {isHtml ? (
          <SchemaForm file={file} path={path.slice(0, -1)} only={[String(path.at(-1))]} />
        ) : (
          <TextBox
            language={language}
            aria-label={`“${source}” in ${languageLabel(language)}`}
            value={ownText(value, language, languages) ?? ''}
            onChange={({ target }) => setText(path, target.value || undefined)}
          />
        )}
      </Pair>
    </Row>
  );
}
