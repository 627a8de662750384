const message =
  "Ask the tenant's `providers` what the provider is or offers, so that one added later is treated rightly.";

const READ = ":matches(Identifier[name='provider'], MemberExpression[property.name='provider'])";

/** `provider`, `x.provider` or `x?.provider` as a child of `parent`, with or without a default. */
const readIn = (parent, field = '') => [
  `${parent} > ${READ}${field}`,
  `${parent} > ChainExpression${field} > ${READ}`,
  `${parent} > LogicalExpression[operator='??']${field} > ${READ}`,
  `${parent} > LogicalExpression[operator='??']${field} > ChainExpression > ${READ}`,
];

/** For ESLint's `no-restricted-syntax`: code that branches on which provider a brand has. */
export const PROVIDER_COMPARISONS = [
  ...readIn('BinaryExpression[operator=/^[!=]==?$/]'),
  ...readIn('SwitchStatement', '.discriminant'),
  ...readIn('CallExpression[callee.property.name=/^(includes|has)$/]', '.arguments'),
].map((selector) => ({ selector, message }));
