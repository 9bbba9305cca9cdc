import { writeFile } from 'node:fs/promises'
import { readDefinitions, readDictionary } from '@lexicade/word-data/node'
import { COLLECTIONS } from '../../src/content/library/collections.ts'
import { findForms } from './forms.ts'

const words = COLLECTIONS.flatMap((collection) => collection.words)
const forms = await findForms(words, await readDictionary('english-v2'), readDefinitions())
const file = new URL('../../src/content/library/forms.generated.json', import.meta.url)
await writeFile(file, `${JSON.stringify(forms, undefined, 2)}\n`)
