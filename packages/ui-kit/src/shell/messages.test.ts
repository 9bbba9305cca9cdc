import { expect, onTestFinished, test, vi } from 'vitest'
import { createMessages } from './messages.ts'

test('a notice is shown once a visit, even after it is dismissed', () => {
  const messages = createMessages()
  messages.notice('Storage is full.')
  messages.notice('Storage is full.')
  expect(messages.notices.value).toHaveLength(1)
  messages.dismiss(messages.notices.value[0])
  messages.notice('Storage is full.')
  expect(messages.notices.value).toEqual([])
})

test('a toast replaces the last, and gets its own time', () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const messages = createMessages()
  messages.toast('First')
  vi.advanceTimersByTime(2000)
  messages.toast('Second')
  vi.advanceTimersByTime(2000)
  expect(messages.currentToast.value.text).toBe('Second')
  vi.runAllTimers()
  expect(messages.currentToast.value).toBeUndefined()
})

test('the same announcement twice is two announcements, so that it is read twice', () => {
  const messages = createMessages()
  messages.announce('Selected')
  messages.announce('Selected')
  expect(new Set(messages.announcements.value.map(({ id }) => id)).size).toBe(2)
})
