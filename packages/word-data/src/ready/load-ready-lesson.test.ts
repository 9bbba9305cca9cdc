import { expect, test } from 'vitest'
import { loadReadyLesson } from './load-ready-lesson.ts'
import { READY_LESSONS } from './ready-lessons.ts'

test('every ready lesson can be loaded by itself', async () => {
  for (const ready of READY_LESSONS) expect(await loadReadyLesson(ready.id)).toEqual(ready)
  expect(await loadReadyLesson('past')).toBeUndefined()
})
