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

/** What this tab keeps over a reload, or a visit to another site. */
export function readInTab<Value>(name: string): Value | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(`linli.${name}`) ?? 'null') as Value | null) ?? undefined
  } catch {
    return undefined
  }
}

export function writeInTab(name: string, value: object | undefined): void {
  try {
    sessionStorage.setItem(`linli.${name}`, JSON.stringify(value ?? null))
  } catch {
    // See above.
  }
}
