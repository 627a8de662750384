import type { Definitions } from '@/shared/definitions/assemble';
import type { OfficeErrorCode } from '@/shared/office/errors';
import type { ServerKey, Values } from '@/shared/wording/translator';

type CodeOf<K> = K extends `error.${infer Code}` ? Code : never;

/** Each code has its message in the server's wording, under `error.<code>`, or among the back office's. */
export type ErrorCode = CodeOf<ServerKey> | OfficeErrorCode;

export type RefusalFacts = Pick<Refusal, 'status' | 'errorCode' | 'values' | 'value' | 'field'>;

/** Thrown to answer a call with a 4xx or 5xx. The message is added later, in the caller's language. */
export class Refusal extends Error {
  /** The field at fault, if it is one. A form shows the message under it. */
  field?: string;

  /** Takes the place of the code's own message. */
  private staffText?: string;

  constructor(
    readonly status: number,
    readonly errorCode: ErrorCode,
    /** For the message. `wording` among them names a text to use in place of the code's own. */
    readonly values?: Values,
    readonly value?: Record<string, unknown>,
  ) {
    super(errorCode);
  }

  /** Undefined unless it is a refusal of the back office. */
  officeMessage({ officeErrors }: Pick<Definitions, 'officeErrors'>): string | undefined {
    return this.staffText ?? officeErrors[this.errorCode]?.replace('{0}', () => String(this.values?.[0]));
  }

  /** For the back office, whose forms show what the server says. */
  withStaffMessage(text: string): this {
    this.staffText = text;
    return this;
  }

  about(field: string): this {
    this.field = field;
    return this;
  }
}
