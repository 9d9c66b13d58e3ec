import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleShops', {
  hint: ['维护商家的资料、位置和图片。', 'Details, positions and pictures.'],
  create: ['新建商家', 'New shop'],
  edit: ['编辑商家', 'Edit shop'],
  none: ['还没有商家', 'There are no shops yet'],
  search: ['按名称搜索', 'Search by name'],
  type: ['分类', 'Type'],
  allTypes: ['全部分类', 'All types'],
  area: ['商圈', 'Area'],
  address: ['地址', 'Address'],
  longitude: ['经度', 'Longitude'],
  latitude: ['纬度', 'Latitude'],
  coordinates: ['使用 GCJ-02 坐标，即高德、腾讯地图的坐标。', 'In GCJ-02, the coordinates of Amap and Tencent Maps.'],
  phone: ['电话', 'Phone'],
  openHours: ['营业时间', 'Opening hours'],
  avgPrice: ['人均（元）', 'Per person (yuan)'],
  perPerson: ['人均', 'Per person'],
  score: ['评分', 'Rating'],
  pictures: ['图片', 'Pictures'],
  picturesHint: ['第一张是封面。', 'The first is the cover.'],
  vouchers: ['优惠券', 'Vouchers'],
})
