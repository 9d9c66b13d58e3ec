import type { BlogComment } from '@/shared/api/types'

/** The id lasts as long as the text does, so the same text is posted once, however late it is sent again. */
export interface CommentDraft {
  content: string
  requestId: string
}

/** The subjects of all drafts in a thread go on from this one. */
export function threadSubject({ blogId, parentId, id }: BlogComment): string {
  return `reply.${blogId}.${parentId || id}`
}

export function replySubject(answered: BlogComment): string {
  return `${threadSubject(answered)}.${answered.id}`
}
