import type { FormItemRule } from 'element-plus'
import { words } from '../texts'

export function requiredText(): FormItemRule {
  return { required: true, whitespace: true, message: words('required'), trigger: 'change' }
}

export function requiredChoice(): FormItemRule {
  return { required: true, type: 'number', message: words('required'), trigger: 'change' }
}

export function ruleThat(holds: () => boolean, message: string): FormItemRule {
  return { validator: holds, message, trigger: 'blur' }
}
