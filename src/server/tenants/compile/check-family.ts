import type { Definitions } from '@/shared/definitions/assemble';
import { Findings, type Problem } from '@/shared/tenant/findings';
import type { Layer } from './layer';
import { type FamilySource, lineageOf } from './lineage';
import { handedDown } from './merge/handed-down';
import { readJsonFile } from './reading/read-json-file';
import { isTenantFile, sortFiles } from './reading/sort-files';

/**
 * What is wrong with a family whichever brands extend it, if any do: its "extends", and its files' names and syntax.
 * Its values are checked in each brand, since they may be whole only there.
 */
export function checkFamily(family: Layer, source: FamilySource, definitions: Definitions): Problem[] {
  const findings = new Findings(family.name);
  sortFiles(family, definitions, findings);
  for (const [name, content] of family.files) {
    if (!/\.json$/i.test(name) || !isTenantFile(name, definitions)) continue;
    const value = readJsonFile(name, content, findings);
    handedDown({ value, file: { name, schema: {}, findings }, path: [] });
  }
  const { problem } = lineageOf(family, source);
  // One that is further up is that family's own.
  return problem && !problem.layer ? [problem, ...findings.problems] : findings.problems;
}
