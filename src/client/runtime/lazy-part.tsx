import { type ComponentType, createContext, type ReactNode, use } from 'react';
import { loadChunk } from './load-chunk';
import type { LazyPart, SlotName } from './manifest';
import { useRuntime } from './runtime';

/** On the server, collects the names of the lazy components that a page renders. */
export const UsedParts = createContext<Set<string> | undefined>(undefined);

const loaders = new Map<string, () => Promise<void>>();

/**
 * Like `React.lazy`, but it can be loaded ahead by name, and then renders without suspending, as hydration needs.
 * `HomePage` must live in `home-page.tsx`: that is how the server finds its script.
 * `slots` are the slots that it renders. Their scripts are fetched alongside its own, and not after it.
 */
export function lazyPart<N extends string, P extends object>(
  name: N,
  importModule: () => Promise<Record<N, ComponentType<P>>>,
  slots: readonly SlotName[] = [],
): LazyPart<P> {
  let Loaded: ComponentType<P> | undefined;
  let loading: Promise<void> | undefined;
  const load = (): Promise<void> =>
    (loading ??= loadChunk(importModule).then((module) => {
      Loaded = module[name];
    }));
  loaders.set(name, load);

  function Part(props: P): ReactNode {
    const { features } = useRuntime().assembly;
    use(UsedParts)?.add(name);
    // A failure shows when the slot is rendered.
    for (const slot of slots)
      void Promise.allSettled(features.flatMap((each) => each.slots?.[slot]?.Component.load() ?? []));
    if (!Loaded) use(load());
    return Loaded && <Loaded {...props} />;
  }
  Part.load = load;
  return Part;
}

/** A part that fails here fails again when it is rendered, where an error boundary can show it. */
export async function preloadParts(names: Iterable<string> = loaders.keys()): Promise<void> {
  await Promise.allSettled([...names].flatMap((name) => loaders.get(name)?.() ?? []));
}
