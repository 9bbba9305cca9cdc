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

test('typing in one field is one step, until another field or the end of the run', () => {
  const history = createHistory()
  expect([history.record('', 'name'), history.record('a', 'name')]).toEqual(['', ''])
  history.record('ab', 'hint')
  history.endRun()
  history.record('ab!', 'hint')
  expect([history.undo('ab!!'), history.undo('ab!'), history.undo('ab')]).toEqual(['ab!', 'ab', ''])
})
