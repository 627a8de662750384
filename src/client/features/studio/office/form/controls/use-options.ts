import { shownValue, valueIn } from '@/client/features/studio/office/state/site-values';
import { useDraft } from '@/client/features/studio/office/state/use-draft';
import { useStudio } from '@/client/features/studio/office/state/use-studio';
import { useView } from '@/client/features/studio/office/state/use-view';
import { itemLabel, languageLabel, optionLabel } from '@/shared/site/labels';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { asList, asText } from '../field-props';
import { flagLabel } from '../summary';

export interface Option {
  value: string;
  label: string;
}

/** What a value can be chosen from. Those of `chosen` that are no longer offered stay, so that they can be seen and removed. */
export function useOptions(schema: SchemaNode, chosen: readonly unknown[]): Option[] {
  const [{ languages, flags, defaults }, { language }] = [useStudio(), useView()];
  const source = schema['x-form']?.choices;
  const items = asList(useDraft(({ files }) => source && shownValue(files, defaults, source, [])));
  const idOf = (item: unknown): unknown => valueIn(item, ['id']);

  function labelFor(value: string): string {
    if (schema['x-kind'] === 'language') return languageLabel(value);
    if (schema['x-kind'] === 'flagId') return flagLabel(value, flags);
    const item = items.find((each) => idOf(each) === value);
    return itemLabel(item, language) ?? optionLabel(value, schema);
  }

  const offered =
    schema.enum ??
    (source ? items.map(idOf) : schema['x-kind'] === 'language' ? languages : Object.keys(flags));
  const values = [...offered, ...chosen].flatMap((value) => asText(value) || []);
  return [...new Set(values)].map((value) => ({ value, label: labelFor(value) }));
}
