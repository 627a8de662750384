export const MAX_PROOFS = 3;

export const MAX_IMAGE_BYTES = 5 * 1024 * 1024;

/** In pixels. Large enough to read a bank statement. */
export const MAX_PROOF_SIDE = 2400;
