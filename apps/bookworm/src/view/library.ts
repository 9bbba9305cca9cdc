import { Color, Fog, Group } from 'three'
import { createBookcase } from './bookcases.ts'
import { createDeskTop, createLamp, drawLamplight } from './desk.ts'
import { createFarWall } from './far-wall.ts'
import type { DrawSprite } from './sprites.ts'

export interface RoomLight {
  /** Multiplies the furniture's colours. */
  tint: Color
  haze: Color
}

const LAMPLIGHT: RoomLight = { tint: new Color('#ffffff'), haze: new Color('#5e2f10') }
const FIRELIGHT: RoomLight = { tint: new Color('#e0603c'), haze: new Color('#3d0d04') }
const MOTES = 22

export interface Library {
  root: Group
  fog: Fog
  /** Lights the room, and by fire as `blaze` goes from 0 to 1. A mode's own light has its own far wall. */
  light(own: RoomLight | undefined, blaze: number): void
  addSprites(draw: DrawSprite, time: number): void
}

/** Dust that drifts through the lamplight. */
function drawMotes(draw: DrawSprite, time: number): void {
  for (let mote = 0; mote < MOTES; mote++) {
    draw('glow', {
      x: Math.sin(mote * 7.3) * 10 + Math.sin(time * 0.21 + mote) * 0.7,
      y: 3 + Math.sin(mote * 3.1) * 6 + Math.sin(time * 0.17 + mote * 2),
      z: -4,
      size: 0.14 + (mote % 3) * 0.06,
      colour: 0xffdf94,
      opacity: 0.55 + Math.sin(time * 0.8 + mote) * 0.35,
      shines: true,
    })
  }
}

export function createLibrary(): Library {
  const wall = createFarWall()
  const fog = new Fog(LAMPLIGHT.haze, 19, 31)
  const meshes = [wall, createBookcase(-1), createBookcase(1), createDeskTop(), createLamp()]
  return {
    root: new Group().add(...meshes),
    fog,
    light(own, blaze) {
      const { tint, haze } = own ?? LAMPLIGHT
      wall.visible = !own
      fog.color.lerpColors(haze, FIRELIGHT.haze, blaze)
      for (const { material } of meshes) material.color.lerpColors(tint, FIRELIGHT.tint, blaze)
    },
    addSprites(draw, time) {
      drawLamplight(draw)
      drawMotes(draw, time)
    },
  }
}
