// Each icon is SVG path data, stroked on a 24×24 grid. A site draws its own in the same way.
export const backIcon = 'M15 5l-7 7 7 7'
export const backspaceIcon = 'M9 5h11a1 1 0 011 1v12a1 1 0 01-1 1H9l-6-7zM12 9.5l5 5m0-5l-5 5'
export const bookIcon =
  'M12 6.5C10 5 7 4.5 3.5 5v13.5c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5V20'
export const calendarIcon =
  'M6 5h12a2 2 0 012 2v11a2 2 0 01-2 2H6a2 2 0 01-2-2V7a2 2 0 012-2zM4 10h16M8 3v4m8-4v4'
export const chartIcon = 'M6 20v-7m6 7V4m6 16V9'
export const checkIcon = 'M5 13l4.5 4.5L19 7'
export const closeIcon = 'M6 6l12 12M18 6L6 18'
export const copyIcon =
  'M10 8h9a1 1 0 011 1v10a1 1 0 01-1 1H9a1 1 0 01-1-1V9zM16 4H6a2 2 0 00-2 2v10'
export const downloadIcon = 'M12 4v11m-5-5l5 5 5-5M5 20h14'
export const editIcon = 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4'
export const gridIcon = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z'
export const helpIcon = 'M8 8.5a4 4 0 116 3.5c-1.4.8-2 1.5-2 3M12 19.5v.1'
export const hintIcon = 'M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4'
export const homeIcon = 'M3 11.5L12 4l9 7.5M6 10v10h4v-5h4v5h4V10'
export const linkIcon =
  'M10 14a4 4 0 005.7 0l3.5-3.5a4 4 0 00-5.7-5.7l-1 1M14 10a4 4 0 00-5.7 0l-3.5 3.5a4 4 0 005.7 5.7l1-1'
export const menuIcon = 'M4 6h16M4 12h16M4 18h16'
export const mutedIcon = 'M3 9.5h3.5L11 5v14l-4.5-4.5H3zM16 9.5l5 5m0-5l-5 5'
export const nextIcon = 'M9 5l7 7-7 7'
export const playIcon = 'M8 5v14l11-7z'
export const plusIcon = 'M12 5v14M5 12h14'
export const redoIcon = 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3'
export const retryIcon = 'M4.5 13.5A7.7 7.7 0 106 7.5L4 10m0-5v5h5'
export const settingsIcon =
  'M4 7h8m6 0h2M4 17h2m6 0h8M15 4a3 3 0 100 6 3 3 0 000-6zM9 14a3 3 0 100 6 3 3 0 000-6z'
export const shareIcon = 'M12 15V4M8 7.5L12 3.5l4 4M5 12v6a2 2 0 002 2h10a2 2 0 002-2v-6'
export const shiftIcon = 'M12 4l8 9h-4.5v6h-7v-6H4z'
export const shuffleIcon =
  'M3 7h2c6 0 6 10 12 10h4M3 17h2c6 0 6-10 12-10h4m-3-3l3 3-3 3m0 4l3 3-3 3'
export const soundIcon = 'M3 9.5h3.5L11 5v14l-4.5-4.5H3zM15 9a4 4 0 010 6m3-9a8 8 0 010 12'
export const starIcon = 'M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z'
export const trashIcon = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5'
export const undoIcon = 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3'
export const uploadIcon = 'M12 15V4M7 9l5-5 5 5M5 20h14'
