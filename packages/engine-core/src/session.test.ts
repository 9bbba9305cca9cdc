import { expect, test } from 'vitest'
import { createSession } from './session.ts'
import { focusStore, memoryStore } from './store.ts'

const add = (total, amount) => ({ state: total + amount, events: [`a${amount}`, `b${amount}`] })

test('the state is stored before its events are heard', () => {
  const store = memoryStore(0)
  const session = createSession(add, store)
  const seen = []
  session.onEvent(() => seen.push(store.state.value))
  session.dispatch(2)
  expect(seen).toEqual([2, 2])
})

test('an action dispatched by a listener waits its turn', () => {
  const session = createSession(add, memoryStore(0))
  const heard = []
  session.onEvent((event) => event === 'a1' && session.dispatch(2))
  session.onEvent((event) => heard.push(event))
  session.dispatch(1)
  expect(heard).toEqual(['a1', 'b1', 'a2', 'b2'])
})

test('a listener that throws does not jam the session', () => {
  const session = createSession(add, memoryStore(0))
  const stop = session.onEvent(() => expect.unreachable('broken'))
  expect(() => session.dispatch(1)).toThrow('broken')
  stop()
  session.dispatch(1)
  expect(session.state.value).toBe(2)
})

test('a session on part of a store leaves the rest alone', () => {
  const whole = memoryStore({ total: 1, name: 'Ada' })
  const part = focusStore(
    whole,
    ({ total }) => total,
    (rest, total) => ({ ...rest, total }),
  )
  createSession(add, part).dispatch(4)
  expect(whole.state.value).toEqual({ total: 5, name: 'Ada' })
})
