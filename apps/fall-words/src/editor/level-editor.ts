import { replaced, spliced } from '@lexicade/engine-core/arrays'
import { createDraftStore, type DraftStore } from '@lexicade/engine-core/drafts'
import type { Store } from '@lexicade/engine-core/store'
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals'
import { MAX_ELEMENTS, type Level } from '../content/level.ts'
import type { Draft } from '../rules/drafts.ts'
import { faultIn } from '../rules/given-letters.ts'
import { startRound, type RoundState } from '../rules/round-state.ts'
import { inkUsed, type Drop } from '../sim/drops.ts'
import type { LevelElement } from '../sim/elements.ts'
import { lengthOf } from '../sim/stroke.ts'
import { starterLevel } from './catalogue.ts'

const MAX_DRAFTS = 12

/** The changes that can be made to the open draft. Those to an element act on the selected one. */
export interface LevelEditor {
  readonly drafts: DraftStore<Draft>
  /** What to show, an unfinished drag included. */
  readonly level: ReadonlySignal<Level>
  readonly element: ReadonlySignal<LevelElement | undefined>
  /** Returns false, and adds nothing, at the limit. */
  add(element: LevelElement): boolean
  /** Shows the selected element like this, until `replace` or `cancel`. */
  preview(element: LevelElement): void
  cancel(): void
  replace(element: LevelElement): void
  remove(): void
  describe(details: Partial<Pick<Level, 'name' | 'hint' | 'ink' | 'par'>>): void
  /** It drops the maker's win, which was made under the old rules. */
  setRules(rules: Pick<Level, 'rack' | 'words' | 'pen' | 'wholeWords'>): void
  /** Notes how a test stands, so that the next one, of a changed level, can begin with its word. */
  noteTest(tested: Level, state: RoundState): void
  startTest(tested: Level): RoundState
  /** Keeps a test's win, unless another tab has changed the draft since `tested`. */
  prove(tested: Level, solution: Drop[]): void
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

/** What the maker must do before a draft can be shared, if anything. */
export function obstacleToSharing({ level, solution }: Draft): string | undefined {
  if (!solution) return 'Beat your level in a test first. Then it can be shared.'
  const used = inkUsed(solution)
  if (used <= level.par) return undefined
  return `Your win took ${used} letters, and par is ${level.par}. Raise the par, or win within it.`
}

export function createLevelEditor(save: Store<Draft[]>): LevelEditor {
  const drafts = createDraftStore<Draft, Draft>(save, {
    idOf: ({ level }) => level.id,
    read: (draft) => draft,
    write: (_, draft) => draft,
    blank: (id) => ({ level: starterLevel(id) }),
    latest: 'last',
    limit: MAX_DRAFTS,
  })
  const { draft, selection } = drafts
  /** By draft id. */
  const lastTries = new Map<string, Drop>()
  const previewed = signal<LevelElement | undefined>(undefined)
  const elements = (): LevelElement[] => draft.value.level.elements
  const withSelected = (element: LevelElement): LevelElement[] =>
    selection.value === undefined ? elements() : replaced(elements(), selection.value, element)
  const level = computed(() =>
    previewed.value
      ? { ...draft.value.level, elements: withSelected(previewed.value) }
      : draft.value.level,
  )
  const cancel = (): void => void (previewed.value = undefined)

  /** It drops the maker's win, which new elements could spoil. */
  function setElements(next: LevelElement[], selected: number | undefined): void {
    batch(() => {
      cancel()
      if (!isSame(next, elements()))
        drafts.edit({ level: { ...draft.peek().level, elements: next } })
      selection.value = selected
    })
  }

  return {
    drafts,
    level,
    cancel,
    element: computed(() => level.value.elements[selection.value ?? -1]),
    preview: (element) => void (previewed.value = element),
    replace: (element) => setElements(withSelected(element), selection.peek()),
    remove: () => setElements(spliced(elements(), selection.peek() ?? MAX_ELEMENTS, 1), undefined),
    add(element) {
      const hasRoom = elements().length < MAX_ELEMENTS
      if (hasRoom) setElements([...elements(), element], elements().length)
      return hasRoom
    },
    describe(details) {
      // Apply to the draft from before this run of typing: on the way to “12”, an ink of 1 would cut the par.
      const { level: before, solution } = drafts.checkpoint(Object.keys(details).join())
      const described = { ...before, ...details }
      const isStillBeaten = solution !== undefined && inkUsed(solution) <= described.ink
      const par = Math.min(described.par, described.ink)
      drafts.put({ level: { ...described, par }, solution: isStillBeaten ? solution : undefined })
    },
    setRules(rules) {
      const changed = { ...draft.peek().level, ...rules }
      if (!isSame(changed, draft.peek().level))
        drafts.edit({ level: changed }, Object.keys(rules).join())
    },
    noteTest({ id }, { drops, line, stroke }) {
      lastTries.set(id, drops[0] ?? { tick: 0, line, stroke })
    },
    startTest(tested) {
      const { line, stroke } =
        lastTries.get(tested.id) ?? draft.peek().solution?.[0] ?? startRound(tested)
      const kept = faultIn(tested, [{ tick: 0, line }]) ? { text: '', offset: line.offset } : line
      const hasStroke = tested.pen && stroke && lengthOf(stroke) <= tested.pen.length
      return { ...startRound(tested), line: kept, ...(hasStroke && { stroke }) }
    },
    prove(tested, solution) {
      drafts.endRun()
      const proof = { level: tested, solution }
      const isWorse = obstacleToSharing(proof) && !obstacleToSharing(draft.peek())
      if (isSame(tested, draft.peek().level) && !isWorse) drafts.put(proof)
    },
  }
}
