import { Color, Fog, Group } from 'three'
import { createBookcase } from './bookcases.ts'
import { createDeskTop, createLamp, drawLamplight } from './desk.ts'
import { createFarWall } from './far-wall.ts'
import type { DrawSprite } from './sprites.ts'

const HAZE = '#5e2f10'
const LAMPLIT = new Color('#ffffff')
const FIRELIT = new Color('#ff7a55')
const MOTES = 22

export interface Library {
  root: Group
  fog: Fog
  /** Tints the room, from lamplight at 0 to firelight at 1. */
  redden(amount: number): void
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
  const meshes = [
    createFarWall(),
    createBookcase(-1),
    createBookcase(1),
    createDeskTop(),
    createLamp(),
  ]
  return {
    root: new Group().add(...meshes),
    fog: new Fog(HAZE, 19, 31),
    redden(amount) {
      for (const { material } of meshes) material.color.lerpColors(LAMPLIT, FIRELIT, amount)
    },
    addSprites(draw, time) {
      drawLamplight(draw)
      drawMotes(draw, time)
    },
  }
}
