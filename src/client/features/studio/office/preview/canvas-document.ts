import { createStore, useStore } from 'zustand';

const canvas = createStore<{ document?: Document }>(() => ({}));

export function setCanvasDocument(document: Document | undefined): void {
  canvas.setState({ document });
}

/** The document of the page on the canvas, once it shows the site. */
export function useCanvasDocument(): Document | undefined {
  return useStore(canvas, ({ document }) => document);
}
