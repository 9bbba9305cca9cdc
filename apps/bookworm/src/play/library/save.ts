import type { SaveFormat } from '@lexicade/engine-core/save'
import { countSchema } from '@lexicade/engine-core/versioned'
import * as v from 'valibot'
import { MARKS, mergeLibraries, WORD, type Library } from '../../rules/library/library.ts'

const wordSchema = v.pipe(v.string(), v.regex(WORD))

export const libraryFormat: SaveFormat<Library> = {
  name: 'library',
  version: 1,
  schema: v.object({
    words: v.array(wordSchema),
    kept: v.array(v.tuple([wordSchema, v.picklist(MARKS), countSchema])),
    outfit: v.optional(v.string()),
  }),
  initial: () => ({ words: [], kept: [] }),
  merge: mergeLibraries,
}
