import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { afterCelebration } from './celebration.ts'
import { createDialogs } from './dialogs.ts'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

test.each([
  ['waits', () => {}, 1],
  ['opens the results and closes them', (dialogs) => (dialogs.open('x'), dialogs.close()), 0],
  ['opens the settings', (dialogs) => dialogs.open('x'), 0],
  ['starts again', (_dialogs, cancel) => cancel(), 0],
])('results follow a celebration only if wanted, when the player %s', (_name, act, times) => {
  const [dialogs, show] = [createDialogs(), vi.fn()]
  act(dialogs, afterCelebration(dialogs, 1000, show))
  vi.advanceTimersByTime(999)
  expect(show).not.toHaveBeenCalled()
  vi.runAllTimers()
  expect(show).toHaveBeenCalledTimes(times)
})
