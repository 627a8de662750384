import {
  type SchemaOptions,
  type Static,
  type TObject,
  type TOptional,
  type TString,
  Type,
} from '@sinclair/typebox';
import { closedObject } from '@/shared/schema-parts';

export function secret(what: string): TObject<{ env: TOptional<TString>; file: TOptional<TString> }> {
  return closedObject(
    {
      env: Type.Optional(Type.String({ description: 'The environment variable that holds it.' })),
      file: Type.Optional(
        Type.String({ description: 'The absolute path of a file that holds it.', pattern: '^(/|[A-Za-z]:)' }),
      ),
    },
    {
      description: `Where ${what} is kept.`,
      minProperties: 1,
      maxProperties: 1,
      'x-secret': true,
    },
  );
}

export type SecretReference = Static<ReturnType<typeof secret>>;

/** A provider's setting that is a text, and not empty. */
export function settingText(description: string, options?: SchemaOptions): TString {
  return Type.String({ description, minLength: 1, ...options });
}
