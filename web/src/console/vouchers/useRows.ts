import { ref, type Ref, watch } from 'vue'

interface Conversion<Row> {
  rowsOf: (text: string) => Row[]
  textOf: (rows: Row[]) => string
}

/**
 * The rows in which a list is edited. The form holds the list as one text, so that two people's edits can be compared.
 * The rows follow a text that is set from outside, and otherwise stay as they were typed.
 */
export function useRows<Row>(text: Ref<string>, { rowsOf, textOf }: Conversion<Row>): Ref<Row[]> {
  const rows = ref(rowsOf(text.value)) as Ref<Row[]>
  watch(rows, () => (text.value = textOf(rows.value)), { deep: true })
  watch(text, () => {
    if (text.value !== textOf(rows.value)) rows.value = rowsOf(text.value)
  })
  return rows
}
