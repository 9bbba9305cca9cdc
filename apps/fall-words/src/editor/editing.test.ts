import { memoryStore } from '@lexicade/engine-core/store'
import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import type { Draft } from '../rules/drafts.ts'
import { startRound } from '../rules/round-state.ts'
import { elementSchema, type LevelElement } from '../sim/elements.ts'
import { SAMPLES } from './catalogue.ts'
import { readCounts } from './counts.ts'
import { dragged, elementAt, gripAt, handlesOf, type Grip } from './handles.ts'
import { createLevelEditor, obstacleToSharing } from './level-editor.ts'
import { propertiesOf, stepValue, withLetters } from './properties.ts'

const samples: LevelElement[] = Object.values(SAMPLES)
const solution = [{ tick: 0, line: { text: 'CAT', offset: 18 } }]

describe('an element', () => {
  it('can be of every kind, with every property in reach', () => {
    expect(Object.keys(SAMPLES).toSorted()).toEqual(
      elementSchema.options.map(({ entries }) => entries.kind.literal).toSorted(),
    )
    for (const { entries } of elementSchema.options) {
      expect(['kind', ...propertiesOf(SAMPLES[entries.kind.literal])].toSorted()).toEqual(
        Object.keys(entries).toSorted(),
      )
    }
  })

  it('moves, turns and grows by its handles', () => {
    const { platform } = SAMPLES
    expect(dragged(platform, 'place', { x: 1, y: 5 }, { x: 2.02, y: 3 })).toMatchObject({
      x: 1,
      y: 3,
    })
    expect(dragged(platform, 'angle', { x: 0, y: 6 }, { x: -1, y: 6 })).toMatchObject({ angle: 45 })
    const upright = { ...platform, angle: 90 }
    const handle = handlesOf(upright).find(({ grip }) => grip === 'width')!
    expect(gripAt(upright, handle, [upright])).toBe('width')
    expect(dragged(upright, 'width', handle, { ...handle, y: handle.y + 1 })).toMatchObject({
      width: 5,
    })
  })

  it('keeps its handles off itself at the edge, and lets a star under one be taken', () => {
    const atEdge = { ...SAMPLES.peg, x: 4.7 }
    const [handle] = handlesOf(atEdge)
    expect([gripAt(atEdge, atEdge, [atEdge]), handle!.x < 4]).toEqual([undefined, true])
    expect(dragged(atEdge, 'radius', handle!, { ...handle!, x: handle!.x - 1 }).radius).toBe(1.15)
    expect(gripAt(atEdge, handle!, [atEdge, { kind: 'star', ...handle! }])).toBeUndefined()
  })

  it('can be a larger star, which takes some letters or spells a word', () => {
    const larger = stepValue(SAMPLES.star, 'radius', 3)
    const spelling = withLetters(withLetters(larger, 'only', 'a'), 'spell', 'k3ey')
    expect(spelling).toEqual({ ...SAMPLES.star, radius: 0.5, spell: 'KEY' })
  })

  it('can be picked from on top of a larger one', () => {
    const elements = [SAMPLES.star, { ...SAMPLES.platform, height: 3 }]
    expect([0, 1.2, 4].map((x) => elementAt(elements, { x, y: 5 }))).toEqual([0, 1, undefined])
  })

  it('stays valid whatever is dragged or stepped', () => {
    const coordinate = fc.double({ min: -30, max: 30, noNaN: true })
    const point = fc.record({ x: coordinate, y: coordinate })
    const edit = fc.tuple(
      fc.constantFrom<Grip>('place', 'angle', 'width', 'height', 'radius'),
      point,
      point,
      fc.nat(),
      fc.integer({ min: -200, max: 200 }),
    )
    fc.assert(
      fc.property(fc.constantFrom(...samples), fc.array(edit), (sample, edits) => {
        const edited = edits.reduce((element, [grip, from, to, pick, steps]) => {
          const names = propertiesOf(element)
          return stepValue(dragged(element, grip, from, to), names[pick % names.length]!, steps)
        }, sample)
        expect(v.safeParse(elementSchema, edited).issues).toBeUndefined()
      }),
    )
  })
})

describe('the level editor', () => {
  function openLevelEditor(drafts = memoryStore<Draft[]>([])) {
    return { drafts, editor: createLevelEditor(drafts) }
  }

  it('undoes and redoes a whole drag as one step, and keeps the draft', () => {
    const { drafts, editor } = openLevelEditor()
    editor.add(SAMPLES.peg)
    for (const x of [1, 2, 3]) editor.preview({ ...SAMPLES.peg, x })
    editor.replace({ ...SAMPLES.peg, x: 3 })
    editor.drafts.undo()
    expect(editor.element.value).toEqual(SAMPLES.peg)
    editor.drafts.redo()
    expect(openLevelEditor(drafts).editor.level.value.elements.at(-1)).toMatchObject({
      kind: 'peg',
      x: 3,
    })
  })

  it('forgets the maker’s win when a change could spoil it, and only then', () => {
    const { editor } = openLevelEditor()
    editor.prove(editor.level.value, solution)
    editor.describe({ name: 'Renamed', ink: 3 })
    editor.drafts.selection.value = 0
    editor.replace({ ...editor.element.value! })
    expect([editor.drafts.draft.value.solution, editor.level.value.par]).toEqual([solution, 3])
    for (const spoil of [
      () => editor.describe({ ink: 2 }),
      editor.remove,
      () => editor.add(SAMPLES.peg),
    ]) {
      spoil()
      expect(editor.drafts.draft.value.solution).toBeUndefined()
      editor.drafts.undo()
      expect(editor.drafts.draft.value.solution).toEqual(solution)
    }
  })

  it('takes typing as one step, and loses nothing to the 1 of a 12', () => {
    const { editor } = openLevelEditor()
    const { par, ink } = editor.level.value
    editor.prove(editor.level.value, solution)
    for (const typed of [1, 12]) editor.describe({ ink: typed })
    expect([editor.level.value, editor.drafts.draft.value.solution]).toMatchObject([
      { ink: 12, par },
      solution,
    ])
    editor.drafts.undo()
    expect([editor.level.value.ink, editor.drafts.canUndo.value]).toEqual([ink, false])
  })

  it('shares only at a par that the maker has met, and not after a change of rules', () => {
    const { editor } = openLevelEditor()
    const obstacle = () => obstacleToSharing(editor.drafts.draft.value)
    editor.prove(editor.level.value, solution)
    editor.prove(editor.level.value, [...solution, ...solution])
    expect(obstacle()).toBeUndefined()
    editor.describe({ par: 2 })
    expect(obstacle()).toContain('par is 2')
    editor.setRules({ rack: 'DOG' })
    expect(obstacle()).toContain('Beat your level')
  })

  it('begins a test with the word of the last, if the rules still allow it', () => {
    const { editor } = openLevelEditor()
    editor.noteTest(editor.level.value, { ...startRound(editor.level.value), drops: solution })
    editor.add(SAMPLES.peg)
    expect(editor.startTest(editor.level.value).line.text).toBe('CAT')
    editor.setRules({ rack: 'DOG' })
    expect(editor.startTest(editor.level.value).line).toEqual({ text: '', offset: 18 })
  })

  it.each([
    [{ ink: '70' }, { ink: 6, par: 4 }, ['ink']],
    [{ par: '9' }, { ink: 6, par: 4 }, ['par']],
    [{ par: '9', ink: '10' }, { ink: 10, par: 9 }, []],
    [{ ink: '2' }, { ink: 2, par: 2 }, []],
  ])('reads the counts %o as %o', (typed, kept, refused) => {
    const { problems, ...counts } = readCounts(typed, { ink: 6, par: 4 })
    expect([counts, Object.keys(problems)]).toEqual([kept, refused])
  })

  it('stops at 200 elements', () => {
    const { editor } = openLevelEditor()
    const added = Array.from({ length: 205 }, () => editor.add(SAMPLES.peg))
    expect([editor.level.value.elements.length, added.at(-1)]).toEqual([200, false])
  })
})
