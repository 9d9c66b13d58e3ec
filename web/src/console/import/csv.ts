const msInMinute = 60_000

// A cell with only a time is a moment of the workbook's first day, which is in 1899 or 1904.
const lastYearOfBareTimes = 1904

function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '')
  // Excel keeps a time as a fraction of a day, so 10:00 can come back as 09:59:59.999.
  const moment = new Date(Math.round(cell.getTime() / msInMinute) * msInMinute)
  if (Number.isNaN(moment.getTime())) return ''
  const [day, time] = [moment.toISOString().slice(0, 10), moment.toISOString().slice(11, 16)]
  if (moment.getUTCFullYear() <= lastYearOfBareTimes) return time
  return time === '00:00' ? day : `${day} ${time}`
}

function quoted(text: string): string {
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** Empty rows stay, so that the server's row numbers are the spreadsheet's. */
export function csvOf(rows: unknown[][]): string {
  return rows.map((row) => `${row.map((cell) => quoted(textOf(cell))).join(',')}\r\n`).join('')
}
