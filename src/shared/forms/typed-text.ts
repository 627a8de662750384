import { toAsciiDigits } from '../digits';

/** Marks that come along unseen when text is copied from a chat or a right-to-left page. Joiners are spelling, and stay. */
const INVISIBLE = /[\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff]/g;

export function cleanText(text: string): string {
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize('NFC');
}

/** The same when a password is set and when it is checked. Its digits and inner spaces are never touched. */
export function cleanPassword(text: string): string {
  return text.trim().normalize('NFC');
}

/** A code from a message, an app or a picture, in any script's digits and however it is grouped. */
export function cleanCode(text: string): string {
  return toAsciiDigits(cleanText(text)).replace(/[ -]/g, '');
}

/** The normal form by which usernames and e-mail addresses are compared. */
export function matchKey(text: string): string {
  return cleanText(text).normalize('NFKC').toLowerCase();
}
