/**
 * `shared/app/features.ts` adds the list of definitions here, so that the core gets their types without importing one.
 * @public
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Register {}

type Definitions = Register extends { features: infer List } ? List[keyof List] : never;

type PartOf<Definition, Part> = Definition extends unknown ? Definition[Part & keyof Definition] : never;

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** One part of every definition, merged: `Declared<'flags'>` has a key for each flag. */
export type Declared<Part extends string> = Intersection<PartOf<Definitions, Part>>;
