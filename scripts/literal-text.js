const message = 'Put this text in the wording, so that it is translated.';

/** Two letters in a row, of any script. */
const WORDS = String.raw`/\p{L}{2}/u`;
const SHOWN = 'JSXAttribute[name.name=/^(aria-label|alt|title|label|placeholder|hint|lead|message)$/]';
const CHILD = ':matches(JSXElement, JSXFragment) > JSXExpressionContainer';
const CHOICE = ':matches(ConditionalExpression, LogicalExpression)';

/** For ESLint's `no-restricted-syntax`: text that would reach a player without passing through the wording. */
export const LITERAL_TEXT = [
  `JSXText[value=${WORDS}]`,
  `${SHOWN} > Literal[value=${WORDS}]`,
  ...[CHILD, `${SHOWN} > JSXExpressionContainer`].flatMap((place) => [
    `${place} > Literal[value=${WORDS}]`,
    `${place} > ${CHOICE} > Literal[value=${WORDS}]`,
    `${place} > TemplateLiteral > TemplateElement[value.cooked=${WORDS}]`,
  ]),
].map((selector) => ({ selector, message }));
