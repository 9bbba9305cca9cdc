import { expect, test } from 'vitest'
import { createHistory } from './history.ts'

test('undo and redo retrace the changes, until a new change drops what was undone', () => {
  const history = createHistory()
  history.record('a')
  history.record('b')
  expect([history.undo('c'), history.undo('b'), history.undo('a')]).toEqual(['b', 'a', undefined])
  expect([history.redo('a'), history.canRedo.value]).toEqual(['b', true])
  history.record('b')
  expect([history.canRedo.value, history.undo('d')]).toEqual([false, 'b'])
})
