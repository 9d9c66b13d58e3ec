// localStorage throws when a browser blocks it or it is full. The app then works on, and forgets on reload.

export function readStored(name: string): string | undefined {
  try {
    return localStorage.getItem(`linli.${name}`) ?? undefined
  } catch {
    return undefined
  }
}

/** `undefined` removes the entry. */
export function writeStored(name: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`linli.${name}`)
    else localStorage.setItem(`linli.${name}`, value)
  } catch {
    // See above.
  }
}

export function storedNames(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith('linli.') ? [key.slice('linli.'.length)] : []))
  } catch {
    return []
  }
}
