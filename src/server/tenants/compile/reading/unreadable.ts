/** Why a file or value cannot be read, in words for the operator. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly line = 1,
  ) {
    super(message);
  }
}

/** A symbolic link that cannot be followed. It may be to a whole folder, so it is an error whatever its name. */
export class BadLink extends Unreadable {}
