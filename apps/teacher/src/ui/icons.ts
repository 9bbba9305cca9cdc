// SVG paths, stroked on a 24×24 grid like ui-kit's icons.
export const expandIcon = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5'
export const eyeIcon =
  'M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.5 6.5-9.5 6.5s-7-2-9.5-6.5zM12 10a2 2 0 100 4 2 2 0 000-4z'
export const lettersIcon =
  'M2.5 19L8 5l5.5 14M4.5 14.5h7M21.5 12v7m0-3.5a3 3.5 0 10-6 0 3 3.5 0 006 0'
export const pictureIcon =
  'M6 4h12a2 2 0 012 2v12a2 2 0 01-2 2H6a2 2 0 01-2-2V6a2 2 0 012-2zM4 17l5-5 8 8M15.5 8.5v.1'
export const printIcon = 'M7 8V4h10v4M7 16H4V9a1 1 0 011-1h14a1 1 0 011 1v7h-3M7 13h10v7H7z'
export const qrIcon = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20v-.1M20 18v2h-2'
export const speechIcon =
  'M6 4h12a3 3 0 013 3v6a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3V7a3 3 0 013-3zM8 10h8'
export const listIcon = 'M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1'
export const mergeIcon = 'M6 4v3c0 4 6 4 6 8v5M18 4v3c0 4-6 4-6 8M8.5 17l3.5 3.5 3.5-3.5'
export const searchIcon = 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20'
export const sparkIcon = 'M10 6l1.8 5.2L17 13l-5.2 1.8L10 20l-1.8-5.2L3 13l5.2-1.8zM19 3v4M17 5h4'
export const swapIcon = 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4'
export const tableIcon =
  'M6 4h12a2 2 0 012 2v12a2 2 0 01-2 2H6a2 2 0 01-2-2V6a2 2 0 012-2zM4 9.5h16M4 15h16M10 4v16'
