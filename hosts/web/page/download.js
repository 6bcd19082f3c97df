// Fetches one of the page's own files.

/**
 * Rejects with a message that names the file.
 * @param {string} name
 */
export async function download(name) {
  const response = await fetch(new URL(name, import.meta.url)).catch(() => undefined);
  if (!response) throw new Error(`${name} could not be fetched`);
  if (!response.ok) throw new Error(`${name} could not be fetched (status ${response.status})`);
  return response;
}
