import type { Level } from '../content/level.ts'
import type { ElementOf, LevelElement } from '../sim/elements.ts'

export type Kind = LevelElement['kind']

const at = { x: 0, y: 5 }
const bar = { ...at, width: 3, height: 0.3, angle: 0 }

/** Each kind as it first appears, in the order of the palette. */
export const SAMPLES: { [Each in Kind]: ElementOf<Each> } = {
  star: { kind: 'star', ...at },
  platform: { kind: 'platform', ...bar },
  ice: { kind: 'ice', ...bar, angle: -15 },
  peg: { kind: 'peg', ...at, radius: 0.15 },
  bumper: { kind: 'bumper', ...at, radius: 0.6, power: 10 },
  spring: { kind: 'spring', ...bar, width: 2, power: 10 },
  domino: { kind: 'domino', ...at, width: 0.4, height: 2, angle: 0, density: 1.5 },
  ball: { kind: 'ball', ...at, radius: 0.4, density: 1 },
  bridge: { kind: 'bridge', ...at, width: 4, angle: 0, sag: 0.6 },
  seesaw: { kind: 'seesaw', ...at, width: 4, angle: 0, pivot: 0, spring: 0, lips: true },
  belt: { kind: 'belt', ...bar, height: 0.4, speed: 2 },
  slider: { kind: 'slider', ...bar, width: 2, travelX: 2, travelY: 0, period: 4 },
  spinner: { kind: 'spinner', ...at, radius: 1.2, angle: 45, arms: 4, period: 6, clockwise: true },
  switch: { kind: 'switch', ...bar, width: 1.4, channel: 1, mode: 'latch' },
  gate: { kind: 'gate', ...bar, width: 2, channel: 1, open: false },
  zone: { kind: 'zone', ...at, width: 3, height: 3, direction: 90, strength: 1 },
  water: { kind: 'water', ...at, width: 4, height: 2, carries: 0.25 },
  balloon: { kind: 'balloon', ...at, lift: 0.8 },
}

/** A new draft is already a level, so that Test has something to show. */
export function starterLevel(id: string): Level {
  const elements = [
    { ...SAMPLES.platform, y: 3, width: 4 },
    { ...SAMPLES.star, y: 4 },
  ]
  return { id, name: 'My level', hint: '', ink: 6, par: 4, start: 18, elements }
}
