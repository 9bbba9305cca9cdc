/** In a built game: a module for Node that exports `readContent`, a `ContentReader`. */
export const CONTENT_READER_FILE = 'content-reader.mjs'

/** Something that one game plays in a format of its own, such as a level. */
export interface GameContent {
  title: string
  /** What it is, in a word or two, such as `Level`. */
  note: string
  /** The link that opens it, from its `#` on. */
  fragment: string
  /** What it is made of. An edited copy is known by having most of the same parts. */
  parts: string[]
}

/**
 * Lets `lexicade assemble` take a game's own content without knowing its format. It gives nothing
 * for a text of another kind, and rejects with a readable message for one that is faulty.
 */
export type ContentReader = (text: string) => Promise<GameContent[]>
