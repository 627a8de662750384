import type { DefinedError } from 'ajv';

export const UNREADABLE_TEXT = 'This has a character that cannot be stored. Type it again.';

/** For what nobody types, such as an id or a page's cursor. */
const NOT_TYPED = 'Part of this address or request is not right. Open the page again from the menu.';

function wholeNumber({ minimum, maximum }: Record<string, unknown>): string {
  return typeof minimum !== 'number' || typeof maximum !== 'number'
    ? 'Enter a whole number.'
    : `Enter a whole number from ${minimum.toLocaleString('en')} to ${maximum.toLocaleString('en')}.`;
}

/** What staff are told when a field breaks its schema. It stands under that field, so it names none. */
export function plainProblem(error: DefinedError): string {
  if (error.keyword === 'required') return 'Please fill this in.';
  if (error.keyword === 'enum') return 'Choose one of the options.';
  if (error.keyword === 'maxLength')
    return `Use at most ${error.params.limit.toLocaleString('en')} characters.`;
  return error.parentSchema?.type === 'integer' ? wholeNumber(error.parentSchema) : NOT_TYPED;
}
