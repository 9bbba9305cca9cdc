/** What one pupil did with one entry or question. Every game's result is a list of these. */
export interface ItemResult {
  /** Its place in the material, from 0. */
  item: number
  /** Whether it was right first time. */
  isRight: boolean
  hints: number
  /** The first answer. For an entry of a list it is kept only if it was wrong. */
  given?: string
  /** For a written question, the place of that answer among its choices. */
  choice?: number
}

export const needsPractice = ({ isRight, hints }: ItemResult): boolean => !isRight || hints > 0
