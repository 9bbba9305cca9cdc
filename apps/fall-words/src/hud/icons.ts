export const dropIcon = 'M12 4v15m-6-6l6 6 6-6'
export const aimIcon = 'M3 12h18M7 8l-4 4 4 4m10-8l4 4-4 4'
export const inkIcon = 'M12 3c3 4.5 6 7.5 6 11.5a6 6 0 01-12 0C6 10.5 9 7.5 12 3z'
export const heartIcon = 'M12 20C-3 11 6-1 12 7.5 18-1 27 11 12 20z'
