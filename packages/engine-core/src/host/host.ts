import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals'
import type { IsoDate } from '../calendar.ts'
import { InputError } from '../input-error.ts'
import { createEmitter, type Dispose } from '../listen.ts'
import type { Session } from '../session.ts'
import { createAddress } from './address.ts'
import { createDailies, dailyKey, type Dailies } from './dailies.ts'
import type { GameDefinition, GameTypes } from './definition.ts'
import type { EntryNote, HostPage, Navigation } from './page.ts'
import { createRound, dailiesIn, type Round } from './round.ts'
import { findRound, isUnderWay } from './rounds.ts'
import { isDaily, PLAY_SUFFIX } from './route.ts'
import { summarise } from './summarise.ts'

export type { Dailies, EntryNote, GameDefinition, GameTypes, HostPage, Navigation, Round }

/** Holds one round at a time. As a session, it stands for whichever round that is. */
export interface GameHost<T extends GameTypes> extends Session<
  T['state'],
  T['action'],
  T['event']
> {
  readonly round: ReadonlySignal<Round<T>>
  readonly dailies: Dailies<T['result']>
  /** Closes the dialogs and goes to a route. If its load fails or is overtaken, nothing changes. */
  open(route: T['route']): Promise<void>
  /** Opens what the plain address would. */
  openHome(): Promise<void>
  /** As `open`, but it leaves the dialogs open and adds no step for Back. */
  redirect(route: T['route']): Promise<void>
  /** Plays the finished round again, beside its first result. */
  replay(): Promise<void>
  /** The address at which anyone can play a route for the first time, from its `#` on. */
  linkTo(route: T['route']): Promise<string>
  /** Hears a move of this tab's end the round, after that move's events. */
  onEnded(listener: (round: Round<T>) => void): Dispose
}

const LINK_FAILED = 'This link did not open'

/** Resolves once the first round is in play. */
export async function createGameHost<T extends GameTypes>(
  page: HostPage,
  definition: GameDefinition<T>,
): Promise<GameHost<T>> {
  type Route = T['route']
  const { navigation } = page
  const { save, rounds } = definition
  const savedDaily = (date: IsoDate): T['state'] =>
    findRound(rounds, save.state.value, dailyKey(date))
  const dailies = createDailies<T['result']>(
    {
      first: definition.firstDaily ?? '',
      results: computed(() => dailiesIn(save.state.value)),
      isSaved: (date) => savedDaily(date) !== undefined,
      isUnderWay: (date) => isUnderWay(rounds, savedDaily(date)),
    },
    page.today,
  )
  const address = createAddress(definition, dailies)
  const current = signal<Round<T> | undefined>(undefined)
  const ended = createEmitter<Round<T>>()
  let fragment = ''
  /** Counts requests, so that each can tell whether a later one has overtaken it. */
  let requests = 0

  function writeAddress(how: 'push' | 'replace', round = current.peek()): void {
    if (!round) return
    const { route, key } = round
    const askedOn = isDaily(route) && route.isToday ? route.date : undefined
    navigation[how](fragment + PLAY_SUFFIX[route.play], { key, askedOn })
  }

  /** Puts in play what `find` gives, unless a later request overtakes this one. */
  async function request(
    find: () => Route | undefined | Promise<Route | undefined>,
    how: 'push' | 'replace',
    lastKey?: string,
  ): Promise<void> {
    const own = ++requests
    try {
      const route = await find()
      if (!route) {
        // An address that names nothing gives way to that of the round in play.
        if (own === requests) writeAddress('replace')
        return
      }
      const [content, path] = await Promise.all([
        definition.load(route, lastKey),
        address.format(route),
      ])
      if (own !== requests) return
      const firstKey = isDaily(route)
        ? dailyKey(route.date)
        : (definition.keyOf?.(route, content) ?? path.slice(1))
      const onEnded = (): void => ended.emit(round)
      const round: Round<T> = createRound(definition, {
        route,
        content,
        firstKey,
        lastKey,
        onEnded,
      })
      fragment = path
      writeAddress(how, round)
      current.value = round
    } catch (error) {
      if (own !== requests) return
      writeAddress('replace')
      throw error
    }
  }

  const home = (): Route => definition.homeRoute(dailies)
  let following = Promise.resolve()
  navigation.follow((typed, { key, askedOn }) => {
    const find = typed === '' ? home : () => address.parse(typed, askedOn)
    const follow = (): Promise<void> => request(find, 'replace', key)
    // A first download that fails stops the page, so that its address is still there for a reload.
    following = current.peek()
      ? page.tryOrExplain(follow, LINK_FAILED)
      : follow().catch((error: unknown) => {
          if (!(error instanceof InputError)) throw error
          return page.tryOrExplain(() => Promise.reject(error), LINK_FAILED)
        })
  })
  // The first address may be overtaken by another, and one that opens nothing leads home.
  while (!current.peek()) {
    const awaited = following
    await awaited
    if (!current.peek() && awaited === following) await request(home, 'replace')
  }
  const round = computed(() => current.value as Round<T>)

  // Midnight never changes the round in play, only what `#daily` means.
  const arrivedOn = dailies.today.peek().date
  dailies.today.subscribe(async ({ date }) => {
    if (!definition.firstDaily) return
    if (date > arrivedOn && dailies.isDue.peek()) page.messages.toast('A new daily puzzle is ready')
    const shown = round.peek()
    if (!isDaily(shown.route)) return
    const path = await address.format(shown.route)
    if (shown !== round.peek() || path === fragment) return
    fragment = path
    writeAddress('replace')
  })

  page.publishSummary(() => summarise(definition, dailies))

  function open(route: Route): Promise<void> {
    page.dialogs.closeAll()
    return page.tryOrExplain(() => request(() => route, 'push'))
  }

  function followRound(subscribe: (round: Round<T>) => Dispose): Dispose {
    return effect(() => {
      const playing = round.value
      return untracked(() => subscribe(playing))
    })
  }

  const events = createEmitter<T['event']>()
  followRound((playing) => playing.onEvent(events.emit))
  const dated = (route: Route): Route => ({ ...route, isToday: false })
  return {
    round,
    dailies,
    open,
    openHome: () => open(home()),
    redirect: (route) => page.tryOrExplain(() => request(() => route, 'replace')),
    replay() {
      const { route } = round.peek()
      return open({ ...dated(route), play: route.play === 'test' ? 'test' : 'replay' })
    },
    linkTo: (route) => address.format(dated(route)),
    state: computed(() => round.value.state.value),
    dispatch: (action) => round.peek().dispatch(action),
    onEvent: events.on,
    onReplace: (listener) => followRound((playing) => playing.onReplace(listener)),
    onEnded: ended.on,
  }
}
