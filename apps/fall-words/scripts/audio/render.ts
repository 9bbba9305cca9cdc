import { renderSoundBank } from '@lexicade/audio/render'
import { effects } from './effects.ts'
import { score } from './score.ts'

await renderSoundBank({ folder: new URL('../../src/audio/', import.meta.url), effects, score })
