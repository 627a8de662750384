export const BUILD_TARGET: string[];
