export const MAX_PROOFS = 3;

export const MAX_IMAGE_BYTES = 5 * 1024 * 1024;
