import { join, relative } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../prepare.js';
import { MEMBERS } from './script-features.js';
import { isTooNew } from './support.js';

/** The names of a type and of all that it extends, as MDN writes them. */
function interfacesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(interfacesOf);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name.replace(/^Readonly/, ''), ...bases.flatMap(interfacesOf)];
}

/** The object and the name in `object.name` and in `const { name } = object`. */
function memberAt(node) {
  if (ts.isPropertyAccessExpression(node)) return [node.expression, node.name];
  const isPicked = ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent);
  return isPicked ? [node.parent, node.propertyName ?? node.name] : [];
}

/** The too new methods and properties that these files use. Only types can tell `URLSearchParams`'s `size` from a `Map`'s. */
export function tooNewMembers(files) {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const program = ts.createProgram(files, { ...options, types: [] });
  const checker = program.getTypeChecker();
  const found = [];
  const visit = (node) => {
    const [object, name] = memberAt(node);
    const candidates = (MEMBERS.get(name?.text) ?? []).filter((path) => isTooNew(path));
    if (candidates.length > 0) {
      const type = checker.getApparentType(checker.getTypeAtLocation(object).getNonNullableType());
      const declarations = type.getProperty(name.text)?.declarations ?? [];
      const isBuiltIn = declarations.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
      const owners = isBuiltIn ? interfacesOf(type) : [];
      const origin = relative(ROOT, node.getSourceFile().fileName).replaceAll('\\', '/');
      for (const feature of candidates)
        if (owners.includes(feature.split('.').at(-2))) found.push({ feature, origin });
    }
    ts.forEachChild(node, visit);
  };
  for (const file of files) visit(program.getSourceFile(file));
  return found;
}
