const START_OF_SCAN = Buffer.from('ffda', 'hex');
const END = Buffer.from('ffd9', 'hex');

/** Data, with each of the restart markers in case the decoder is waiting for one. */
export const FILLER = Buffer.concat(
  Array.from({ length: 8 }, (_, restart) => [
    Buffer.alloc(256, 'filler'),
    Buffer.of(0xff, 0xd0 + restart),
  ]).flat(),
);

export function lacksJpegEnd(bytes: Buffer): boolean {
  return (
    bytes.toString('hex', 0, 3) === 'ffd8ff' && bytes.lastIndexOf(END) < bytes.lastIndexOf(START_OF_SCAN)
  );
}

/** Some cameras and editors leave out the end marker, which browsers do without and the decoder does not. */
export function withJpegEnd(bytes: Buffer, filler = Buffer.alloc(0)): Buffer {
  return Buffer.concat([bytes.at(-1) === 0xff ? bytes.subarray(0, -1) : bytes, filler, END]);
}
