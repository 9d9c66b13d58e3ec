import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleShopTypes', {
  hint: ['首页上的分类入口，按排序从小到大显示。', 'The categories on the home screen, lowest position first.'],
  create: ['新建分类', 'New type'],
  edit: ['编辑分类', 'Edit type'],
  sort: ['排序', 'Position'],
  icon: ['图标', 'Icon'],
  iconHint: ['建议使用正方形图片；不上传则使用默认图标。', 'A square picture suits best. Without one, a default is shown.'],
  none: ['还没有分类', 'There are no shop types yet'],
  confirmDelete: ['删除分类“{name}”？仍有商家或待审核申请在使用的分类不能删除。', 'Delete “{name}”? A type that a shop or a waiting application uses cannot be deleted.'],
  deleted: ['已删除', 'Deleted'],
})
