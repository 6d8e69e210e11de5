const STALL_MILLIS = 45_000;

/**
 * Fetches a file whose size is known. Content-Length will not do for that: a host that
 * compresses leaves it out, or gives the compressed size while the stream is already unpacked.
 * @param {string} url
 * @param {number} size
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Blob>}
 */
export async function download(url, size, onProgress) {
  const request = new AbortController();
  const giveUpLater = () =>
    setTimeout(() => request.abort(new Error("the server stopped sending")), STALL_MILLIS);
  let stallTimer = giveUpLater();
  try {
    const response = await fetch(url, { signal: request.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    let received = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(stallTimer);
      stallTimer = giveUpLater();
      chunks.push(read.value);
      received += read.value.length;
      onProgress(received / size);
    }
    if (received !== size) throw new Error(`${received} bytes arrived instead of ${size}`);
    return new Blob(chunks, { type: "application/wasm" });
  } finally {
    clearTimeout(stallTimer);
  }
}
