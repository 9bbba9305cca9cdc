import type { Motion } from '@lexicade/engine-core/motion'
import { Color, Fog, Group, MathUtils, type Object3D } from 'three'
import { createBook, type Book } from './book.ts'
import { createBookcase } from './bookcases.ts'
import type { Framing } from './camera.ts'
import { createCard } from './card.ts'
import { CASTLE, WOODS } from './cut-outs.ts'
import { createDeskTop, createLamp, drawLamplight } from './desk.ts'
import { createFarWall } from './far-wall.ts'
import { FADE_MS, fadeIn, type Scenery } from './scenery.ts'
import type { DrawSprite } from './sprites.ts'

export interface RoomLight {
  /** Multiplies the furniture's colours. */
  tint: Color
  haze: Color
}

const LAMPLIGHT: RoomLight = { tint: new Color('#ffffff'), haze: new Color('#5e2f10') }
const FIRELIGHT: RoomLight = { tint: new Color('#e0603c'), haze: new Color('#3d0d04') }
/** Where the haze begins and hides everything. Smoke brings it up to the board. */
const HAZE = { near: 19, far: 31 }
const SMOKE = { near: 0, far: 44 }
const USUAL_BOOK = { cover: '#a3261b', drawings: [WOODS, CASTLE], light: '#e6d2b4' }
const USUAL_CARD = '#0a4530'
const MOTES = 22

export interface Room {
  root: Group
  fog: Fog
  /** Each fades in a part of the room, from the nearest to the farthest. */
  steps: readonly (() => void)[]
  fit(framing: Framing): void
  /** Lights the room, and by fire as `blaze` goes from 0 to 1. A mode with its `own` light has its own book, card and far wall. */
  update(own: RoomLight | undefined, time: number, blaze: number): void
  addSprites(draw: DrawSprite, time: number): void
}

/** Dust that drifts through the lamplight. */
function drawMotes(draw: DrawSprite, time: number, brightness: number): void {
  for (let mote = 0; mote < MOTES; mote++) {
    draw('glow', {
      x: Math.sin(mote * 7.3) * 10 + Math.sin(time * 0.21 + mote) * 0.7,
      y: 3 + Math.sin(mote * 3.1) * 6 + Math.sin(time * 0.17 + mote * 2),
      z: -4,
      size: 0.14 + (mote % 3) * 0.06,
      colour: 0xffdf94,
      opacity: (0.55 + Math.sin(time * 0.8 + mote) * 0.35) * brightness,
      shines: true,
    })
  }
}

/** The library around the board. It starts with the board's card alone, which is all that a move needs. */
export function createRoom(motion: Motion): Room {
  const fog = new Fog(LAMPLIGHT.haze, HAZE.near, HAZE.far)
  const usual = new Group().add(createCard(USUAL_CARD))
  const root = new Group().add(usual)
  const tinted: Scenery[] = []
  const lamp = { brightness: 0 }
  let framing: Framing | undefined
  let book: Book | undefined

  function bringIn(parent: Group, thing: Object3D): void {
    fadeIn(thing, motion)
    parent.add(thing)
  }

  function furnish(parent: Group, ...meshes: Scenery[]): void {
    tinted.push(...meshes)
    for (const mesh of meshes) bringIn(parent, mesh)
  }

  function openBook(): void {
    book = createBook(USUAL_BOOK, motion)
    if (framing) book.fit(framing)
    bringIn(usual, book.root)
  }

  function setDesk(): void {
    furnish(root, createLamp(), createDeskTop())
    motion.to(lamp, { brightness: 1 }, { ms: FADE_MS })
  }

  return {
    root,
    fog,
    steps: [
      openBook,
      setDesk,
      () => furnish(root, createBookcase(-1), createBookcase(1)),
      () => furnish(usual, createFarWall()),
    ],
    fit(next) {
      framing = next
      book?.fit(next)
    },
    update(own, time, blaze) {
      const { tint, haze } = own ?? LAMPLIGHT
      const glare = blaze * (0.93 + 0.07 * Math.sin(time * 9))
      usual.visible = !own
      book?.update(blaze)
      fog.color.lerpColors(haze, FIRELIGHT.haze, glare)
      fog.near = MathUtils.lerp(HAZE.near, SMOKE.near, glare)
      fog.far = MathUtils.lerp(HAZE.far, SMOKE.far, glare)
      for (const { material } of tinted) material.color.lerpColors(tint, FIRELIGHT.tint, glare)
    },
    addSprites(draw, time) {
      drawLamplight(draw, lamp.brightness)
      drawMotes(draw, time, lamp.brightness)
    },
  }
}
