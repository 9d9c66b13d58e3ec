import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('editing', {
  confirmLeave: ['修改还没有保存，要放弃吗？', 'Leave without saving your changes?'],
  discard: ['放弃修改', 'Discard changes'],
  keepEditing: ['继续编辑', 'Keep editing'],
  clash: ['这些内容刚在别处改过，所以还没有保存。那边现在是：', 'Nothing was saved, as this was changed elsewhere meanwhile. There it now reads:'],
  emptied: ['（空）', '(empty)'],
  takeTheirs: ['改用那边的', 'Use that version'],
  orSaveAgain: ['再保存一次，则以你这里的为准。', 'Or save again to keep what you have here.'],
  maybeSaved: ['没有收到回复，可能还没保存。请再提交一次，不会重复', 'No answer came, so this may not be saved. Send it again: it never counts twice.'],
  restored: ['已找回你还没保存的修改', 'Your unsaved changes are back.'],
})
