import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('people', {
  profile: ['个人主页', 'Profile'],
  follow: ['关注', 'Follow'],
  followed: ['已关注', 'Following'],
  following: ['关注', 'Following'],
  followers: ['粉丝', 'Followers'],
  nobody: ['还没有人', 'Nobody yet'],
  common: ['共同关注', 'You both follow'],
  noIntroduction: ['还没有填写简介', 'No introduction yet'],
  level: ['Lv.{n}', 'Level {n}'],
  editProfile: ['编辑资料', 'Edit profile'],
  blogs: ['笔记', 'Blogs'],
  noBlogs: ['还没有写过笔记', 'No blogs yet'],
  write: ['写第一篇', 'Write your first'],
  alsoFollowedBy: ['我关注的人也关注了 TA', 'Also followed by'],
  suggested: ['可能认识的人', 'People you may know'],
  mutual: ['你关注的 {n} 人也关注了 TA', 'Followed by {n} person you follow | Followed by {n} people you follow'],
  showMore: ['查看更多', 'Show more'],
  showFewer: ['收起', 'Show fewer'],
})
