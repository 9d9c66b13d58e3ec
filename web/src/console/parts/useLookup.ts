import { type Ref, shallowRef, watch } from 'vue'

const typingPauseMs = 250

/**
 * Asks about what is being typed, once the typing pauses. The answer is undefined until there is one for the
 * present question, which must survive JSON. `ask` must not reject.
 */
export function useLookup<Question, Answer>(question: () => Question, ask: (question: Question) => Promise<Answer>): Readonly<Ref<Answer | undefined>> {
  const answer = shallowRef<Answer>()
  watch(
    () => JSON.stringify(question()),
    (_now, before, onCleanup) => {
      let isWanted = true
      answer.value = undefined
      async function lookUp(): Promise<void> {
        const found = await ask(question())
        if (isWanted) answer.value = found
      }
      const timer = setTimeout(lookUp, before === undefined ? 0 : typingPauseMs)
      onCleanup(() => {
        isWanted = false
        clearTimeout(timer)
      })
    },
    { immediate: true },
  )
  return answer
}
