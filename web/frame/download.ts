export function download(fileName: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  // Safari asks before it saves, and reads the file only then.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
