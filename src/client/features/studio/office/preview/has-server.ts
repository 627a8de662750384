import { createContext } from 'react';

/** False in Storybook, where nothing can compile a draft or serve its pages. */
export const HasServer = createContext(true);
