/** Where the story goes, by the id of the chapter that is set there. `sky` is the place's pastel. */
export const PLACES = {
  slopes: { name: 'The Moon Post Office', sky: '#d4ebf2' },
  racks: { name: 'The Comet Lighthouse', sky: '#e0ddf6' },
  bumpers: { name: 'The Saturn Diner', sky: '#fbe3dc' },
  welds: { name: 'The Hyphen Workshop', sky: '#f3e9d2' },
  bridges: { name: 'The Rocket Yard', sky: '#dcf0ee' },
  switches: { name: 'The Asteroid Belt', sky: '#d6dff7' },
  seesaws: { name: 'The Candyfloss Fair', sky: '#fbe2ee' },
  gravity: { name: 'The Upside-Down Sea', sky: '#d5f0f2' },
  strokes: { name: 'The Edge of the Map', sky: '#f9f2dc' },
  finale: { name: 'The Way Home', sky: '#e9dbf4' },
} as const

export type Place = keyof typeof PLACES
