import { Unreadable } from './unreadable';

/** Takes "4:3", "300x200" or 1.5, and gives it as CSS writes it. */
export function readRatio(text: string): string {
  const [, width, height = '1'] = /^(\d+(?:\.\d+)?)(?:\s*[:/x×]\s*(\d+(?:\.\d+)?))?$/i.exec(text) ?? [];
  const ratio = Number(width) / Number(height);
  if (ratio >= 1 / 3 && ratio <= 3) return `${Number(width)}/${Number(height)}`;
  throw new Unreadable('is not a shape between 1:3 and 3:1. Write width and height, such as "4:3".');
}
