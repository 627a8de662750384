import { counted } from '@/shared/english-phrases';
import { languageLabel, itemLabel, optionLabel, plainText } from '@/shared/site/labels';
import { type Slot, slotOf } from '@/shared/site/slot';
import type { FlagDeclarations } from '@/shared/tenant/flags';
import { localise } from '@/shared/tenant/localised-text';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { fieldsOf } from './field-order';
import { asList } from './field-props';
import { fieldTypeOf } from './field-types';
import { textsOf } from './localised-value';
import { momentText } from './moments';
import { itemNoun } from './new-value';

export interface Reading {
  language: string;
  timeZone: string;
  flags: FlagDeclarations;
}

export function flagLabel(id: string, flags: FlagDeclarations): string {
  return (Object.hasOwn(flags, id) && flags[id]?.meaning) || id;
}

/** One value in a few words, or '' for one that words cannot show. */
function inWords(slot: Slot, value: unknown, label: string, reading: Reading): string {
  const { root, schema } = slot;
  const text = localise(textsOf(value), reading.language, reading.language);
  if (schema['x-kind'] === 'language') return languageLabel(text);
  if (schema['x-kind'] === 'flagId') return `Needs ${flagLabel(text, reading.flags)}`;
  const type = fieldTypeOf(slot);
  if (type === 'choices')
    return asList(value)
      .map((item) => inWords(slotOf(root, schema.items), item, label, reading))
      .join(', ');
  if (type === 'choice' || type === 'picture') return optionLabel(value, schema);
  if (type === 'background' || type === 'colour')
    return text.startsWith('#') ? `${label} ${text}` : `${optionLabel(text)} ${label.toLowerCase()}`;
  if (type === 'moment') return `${label} ${momentText(value, reading.timeZone) ?? ''}`;
  if (type === 'amount' || type === 'number') return `${label}: ${String(value)}`;
  if (type === 'switch') return value ? label : '';
  if (type === 'link') return `Leads to ${text}`;
  if (type === 'richText') return plainText(text);
  return ['catalogue', 'code', 'text'].includes(type ?? '') ? text : '';
}

/** What a folded object holds, such as "Guests · German · Starts 31 Jan 2027". */
export function summaryOf(slot: Slot, value: unknown, reading: Reading, without?: string): string {
  if (Array.isArray(value) && fieldTypeOf(slot) === 'list')
    return counted(value.length, itemNoun(slot.schema));
  if (!isPlainObject(value) || slot.schema['x-localised']) return inWords(slot, value, '', reading);
  return fieldsOf(slot, value)
    .filter(({ key, place }) => value[key] !== undefined && place === 'common')
    .map(({ key, slot: inner, label }) => inWords(inner, value[key], label, reading))
    .filter((words) => words && words !== without)
    .join(' · ');
}

/** The name of a variant's shape. An object that holds a variant, as a promotion holds its offer, is known by that. */
function kindOf(slot: Slot, value: unknown): string | undefined {
  if (!isPlainObject(value)) return slot.schema.enum && optionLabel(value, slot.schema);
  const tag = slot.schema.discriminator?.propertyName;
  if (tag) return optionLabel(value[tag], slot.schema);
  const inner = fieldsOf(slot, value).find((field) => field.slot.schema.discriminator && value[field.key]);
  return inner && kindOf(inner.slot, value[inner.key]);
}

/** What an item of a list is called: its own words, its kind, or its number. */
export function itemTitle(slot: Slot, item: unknown, noun: string, index: number, language: string): string {
  return itemLabel(item, language) ?? kindOf(slot, item) ?? `${optionLabel(noun)} ${index + 1}`;
}
