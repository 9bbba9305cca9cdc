export const flameIcon =
  'M12 3c1 4 6 6 6 11.5a6 6 0 01-12 0c0-2 1-3.5 2.5-4.5 0 1.5.7 2.5 1.5 2.5 1.5 0 .5-6 2-9.5z'
export const cloudIcon = 'M7 18a4.5 4.5 0 01-.6-9 6 6 0 0111.5 1.1A4 4 0 0117.5 18z'
