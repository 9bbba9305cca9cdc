import { signal } from '@preact/signals'
import { expect, test, vi } from 'vitest'
import { requestTargets } from './request-targets.ts'

test('the bots play only a date that has medals and no targets yet, and only once', async () => {
  const asked = []
  class Worker {
    postMessage(date) {
      asked.push(date)
      this.onmessage({ data: [1, 2, 3] })
    }
    terminate() {}
  }
  vi.stubGlobal('Worker', Worker)
  const state = signal({ '2027-01-02': [4, 5, 6] })
  const save = { state, update: (change) => (state.value = change(state.value)) }
  for (const day of ['01', '02', '03', '03']) requestTargets(save, `2027-01-${day}`)
  await expect.poll(() => state.value['2027-01-03']).toEqual([1, 2, 3])
  expect(asked).toEqual(['2027-01-03'])
})
