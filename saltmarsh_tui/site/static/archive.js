// Each file of one of the build's archives, as its name and its bytes.
export function* filesIn(buffer) {
  const bytes = new Uint8Array(buffer);
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    yield [name, bytes.subarray(at, (at += size))];
  }
}
