import type { JsonPath } from '../tenant/findings';

export interface WrittenLink {
  link: string;
  file: string;
  path: JsonPath;
  /** It is a plain link in HTML, which is shown whether or not it leads anywhere. */
  inHtml: boolean;
}
