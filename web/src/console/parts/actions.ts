import { ElMessage, ElMessageBox } from 'element-plus'
import { messageOf } from '@/shared/api/client'
import { common } from '@/shared/texts'

/** Does something that has no form, and reports how it went. Never rejects. */
export async function attempt(action: () => Promise<unknown>, success?: string): Promise<void> {
  try {
    await action()
    if (success) ElMessage.success(success)
  } catch (error) {
    ElMessage.error(messageOf(error))
  }
}

/** Whether the person agrees. `verb` is the box's title and its button. */
export function confirmed(verb: string, question: string): Promise<boolean> {
  const options = { type: 'warning', confirmButtonText: verb, cancelButtonText: common('cancel') } as const
  return ElMessageBox.confirm(question, verb, options).then(
    () => true,
    () => false,
  )
}
