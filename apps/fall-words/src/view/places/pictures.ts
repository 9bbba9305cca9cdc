import type { Place } from '../../content/places.ts'

/**
 * Each picture is a panorama without its sky, 50 pixels to a unit, with the middle of the stage's top
 * at its origin. Props have no shadow and nothing in the platforms' green, so none looks solid.
 */
export const PICTURE = { x: -900, y: -200, width: 1800, height: 1000, pixelsPerUnit: 50 } as const

export const pictureOf = (place: Place): string => new URL(`./${place}.svg`, import.meta.url).href
