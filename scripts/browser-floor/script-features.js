import { RegExpParser, visitRegExpAST } from '@eslint-community/regexpp';
import { parse } from 'acorn';
import { ancestor } from 'acorn-walk';
import { featureAt, isTooNew } from './support.js';

const GLOBAL_OBJECTS = new Set(['window', 'globalThis', 'self']);

/** The interfaces of objects that every page has. */
const INSTANCES = {
  document: 'Document',
  navigator: 'Navigator',
  crypto: 'Crypto',
  performance: 'Performance',
};

const FLAGS = { d: 'hasIndices', s: 'dotAll', v: 'unicodeSets' };

const OWNERS = ['javascript.builtins', 'javascript.builtins.Intl', 'api'].flatMap((group) =>
  Object.keys(featureAt(group)).map((name) => `${group}.${name}`),
);

/** For each name of a method or property, everything in MDN that has one of that name. */
export const MEMBERS = new Map();
for (const owner of OWNERS) {
  for (const name of Object.keys(featureAt(owner)))
    MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), `${owner}.${name}`]);
}

/** A method's object is not known in a bundle, so its name must be too new on all that have it. */
function methodFeatures(name) {
  const paths = (MEMBERS.get(name) ?? []).filter((path) => !isTooNew(path.replace(/\.\w+$/, '')));
  return paths.every((path) => isTooNew(path)) ? paths.slice(0, 1) : [];
}

/** `['Intl', 'Segmenter']` for `window.Intl.Segmenter`. */
function namesOf(node) {
  if (node.type === 'Identifier') return GLOBAL_OBJECTS.has(node.name) ? [] : [node.name];
  const before = node.type === 'MemberExpression' && !node.computed && namesOf(node.object);
  return before ? [...before, node.property.name] : undefined;
}

/** Minified names are short, so a longer one that MDN knows is the browser's own. */
function globalFeatures([first = '', ...rest] = []) {
  if (first.length < 3) return [];
  const path = [INSTANCES[first] ?? first, ...rest].join('.');
  const paths = [`javascript.builtins.${path}`, `api.${path}`, `api.${path}_static`, `api.Window.${path}`];
  return paths.filter((each) => featureAt(each));
}

function patternFeatures(source, flags) {
  const paths = [...flags].map((flag) => `javascript.builtins.RegExp.${FLAGS[flag]}`);
  const add = (name) => paths.push(`javascript.regular_expressions.${name}`);
  const groups = new Set();
  const mode = { unicode: flags.includes('u'), unicodeSets: flags.includes('v') };
  visitRegExpAST(new RegExpParser().parsePattern(source, 0, source.length, mode), {
    onAssertionEnter: ({ kind }) => kind === 'lookbehind' && add('lookbehind_assertion'),
    onModifiersEnter: () => add('modifier'),
    onCapturingGroupEnter({ name }) {
      if (name && groups.has(name)) add('named_capturing_group.duplicate_named_capturing_groups');
      groups.add(name);
    },
  });
  return paths;
}

function stringOf(node) {
  if (node?.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('1');
  return typeof node?.value === 'string' ? node.value : '';
}

/** The options that a call passes to one of `Intl`'s constructors. */
function optionFeatures({ callee, arguments: [, options] }) {
  const [space, name] = namesOf(callee) ?? [];
  if (space !== 'Intl') return [];
  return (options?.properties ?? []).flatMap(({ key, value }) => {
    const option = `javascript.builtins.Intl.${name}.${name}.options_parameter.options_${key?.name}_parameter`;
    return [option, `${option}.${stringOf(value)}`];
  });
}

/** What a script uses that a browser at the floor lacks, each with its place. Syntax after `ecmaVersion` throws. */
export function tooNewInScript(code, ecmaVersion = 2022) {
  const found = [];
  const add = (node, paths) =>
    found.push(...paths.filter((path) => isTooNew(path)).map((feature) => ({ feature, ...node.loc.start })));
  const [methodsCalled, methodsDefined] = [[], new Set()];
  const onDefinition = ({ key, left }) => methodsDefined.add((key ?? left.property)?.name);
  const onCall = (node) => {
    const { callee, arguments: given } = node;
    if (callee.name === 'RegExp') add(node, patternFeatures(stringOf(given[0]), stringOf(given[1])));
    add(node, optionFeatures(node));
    if (
      callee.type === 'MemberExpression' &&
      !callee.computed &&
      globalFeatures(namesOf(callee)).length === 0
    )
      methodsCalled.push(callee.property);
  };
  const onAwait = (node, parents) => {
    if (!parents.some(({ type }) => type.includes('Function')))
      add(node, ['javascript.operators.await.top_level']);
  };
  const sourceType = ecmaVersion > 5 ? 'module' : 'script';
  ancestor(parse(code, { ecmaVersion, sourceType, locations: true }), {
    Identifier: (node) => add(node, globalFeatures([node.name])),
    MemberExpression: (node) => add(node, globalFeatures(namesOf(node))),
    CallExpression: onCall,
    NewExpression: onCall,
    Literal: (node) => node.regex && add(node, patternFeatures(node.regex.pattern, node.regex.flags)),
    StaticBlock: (node) => add(node, ['javascript.classes.static.initialization_blocks']),
    AwaitExpression: onAwait,
    Property: onDefinition,
    MethodDefinition: onDefinition,
    AssignmentExpression: onDefinition,
  });
  const guesses = methodsCalled
    .filter(({ name }) => !methodsDefined.has(name))
    .flatMap(({ name, loc }) =>
      methodFeatures(name).map((feature) => ({ feature, ...loc.start, isGuess: true })),
    );
  return [...found, ...guesses];
}

/** Every global, method and property that a browser at the floor lacks, as a path from `window`. */
export function tooNewBuiltIns() {
  return [...OWNERS, ...[...MEMBERS.values()].flat()]
    .filter((path) => isTooNew(path))
    .map((path) => path.replace(/^(javascript\.builtins|api(\.Window)?)\.|_static$/g, '').split('.'));
}
