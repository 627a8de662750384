import { Type } from '@sinclair/typebox';
import type { ShownPicture } from '../pictures/shown-picture';
import type { Gate } from '../tenant/gate';
import type { LocalisedText } from '../tenant/localised-text';
import type { BlockStyle, WrittenBlock, WrittenMoment } from '../tenant/schemas/blocks';
import type { WithArtwork } from '../tenant/schemas/content-parts';

export interface ShownMoment {
  epochMs: number;
  /** In words, with the brand's time zone. */
  text: string;
  hasPassed: boolean;
}

type ShownObject<T> = 'phoneImage' extends keyof T
  ? { [K in keyof T as Exclude<K, keyof WithArtwork>]: Shown<T[K]> } & { picture?: ShownPicture }
  : { [K in keyof T]: Shown<T[K]> };

/** A value in one language: each text is a string, and the keys of a picture have become one `picture`. */
type Shown<T> = T extends readonly (infer Item)[]
  ? Shown<Item>[]
  : T extends WrittenMoment
    ? ShownMoment
    : T extends object
      ? string extends keyof T
        ? T extends LocalisedText
          ? string
          : T
        : ShownObject<T>
      : T;

interface Placement {
  /** Its place in the file's list, which stays the same whichever of the others are shown. */
  position?: number;
  /** In a preview, the way to it from its page's list, such as "2.columns.0.1". */
  place?: string;
  /** The part of its `when` that a browser can check. The server has checked all of it. */
  gate?: Gate;
  /** `colours` sets the CSS variables that keep the block readable on its background. */
  style?: BlockStyle & { colours?: string };
}

type ShownBlock<B> = B extends unknown ? Shown<Omit<B, 'when' | 'style'>> & Placement : never;

/** A block as a browser gets it. */
export type Block = ShownBlock<WrittenBlock>;

export const ShownBlocks = Type.Array(Type.Unsafe<Block>(Type.Object({ type: Type.String() })));
