export const flameIcon =
  'M12 21c-4 0-6.5-2.6-6.5-6 0-2.5 1.3-4 2.5-5.5.5 1.5 1 2 2 2.5C9.5 8 11 5 14 3c-.3 4.5 4.5 6.5 4.5 12 0 3.4-2.5 6-6.5 6z'
export const teacupIcon =
  'M4 10h13v5a5 5 0 01-5 5H9a5 5 0 01-5-5zM17 11.5h1.5a2.5 2.5 0 010 5H17M8.5 3.5v3m4-3v3'
export const flagIcon = 'M6 21V4m0 1h13l-3 4.5 3 4.5H6'
export const trailIcon =
  'M5 3.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM19 3.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM12 15.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM6.5 8.5l4 7m3 0l4-7'
