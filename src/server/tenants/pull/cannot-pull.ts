/** Why the folder was left as it was, in words for whoever asked. */
export class CannotPull extends Error {}
