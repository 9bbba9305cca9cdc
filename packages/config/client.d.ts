/** The site being built: its `site.json`, its version and the portal's address. */
declare const SITE: {
  id: string
  title: string
  version: string
  portalUrl: string
  teacherUrl: string
}

declare module 'typeface:*' {
  /** The address of typeface JSON for three's `Font`. */
  const url: string
  export default url
}
