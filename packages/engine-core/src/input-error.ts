/** A fault in a link or file that someone brought. Its message is written for them to read. */
export class InputError extends Error {
  override name = 'InputError'
}
