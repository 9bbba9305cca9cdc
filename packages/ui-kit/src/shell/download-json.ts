/** Fetches one of the site's own data files. A failure is worded so that the shell explains it. */
export async function downloadJson<Data = unknown>(url: string): Promise<Data> {
  const response = await fetch(url)
  if (!response.ok) throw new Error(`The download of ${url} failed (${response.status}).`)
  return response.json()
}
