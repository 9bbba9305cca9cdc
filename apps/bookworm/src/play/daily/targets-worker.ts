import type { IsoDate } from '@lexicade/engine-core/calendar'
import commonUrl from '@lexicade/word-data/data/english-v2-common.dawg?url'
import { loadDictionary } from '@lexicade/word-data/dictionary'
import { setTargets } from '../../rules/daily/targets.ts'
import { startDaily } from '../../rules/start.ts'

// Answers a date with its targets, or with nothing if the dictionary does not arrive.
addEventListener('message', async ({ data: date }: MessageEvent<IsoDate>) => {
  const dictionary = await loadDictionary(commonUrl).catch(() => undefined)
  postMessage(dictionary && setTargets(dictionary, startDaily(dictionary, date)))
})
