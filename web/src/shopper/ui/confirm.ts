import { shallowRef } from 'vue'

interface Question {
  text: string
  action: string
  decline?: string
  answer: (agreed: boolean) => void
}

export const openQuestion = shallowRef<Question>()

/** Asks before something that cannot be undone. `action` names the button that agrees, and `decline` the other. */
export function confirm(text: string, action: string, decline?: string): Promise<boolean> {
  return new Promise((resolve) => {
    openQuestion.value = {
      text,
      action,
      decline,
      answer(agreed) {
        openQuestion.value = undefined
        resolve(agreed)
      },
    }
  })
}
