/** One of the site's own files did not arrive. */
export class DownloadError extends Error {
  override name = 'DownloadError'
}
