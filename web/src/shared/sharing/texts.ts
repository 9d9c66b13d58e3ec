import { defineTexts } from '../i18n'

export const t = defineTexts('posters', {
  poster: ['分享海报', 'Poster'],
  counterCard: ['柜台立牌', 'Counter card'],
  posterOf: ['「{name}」的海报', 'Poster of {name}'],
  counterCardOf: ['「{name}」的柜台立牌', 'Counter card of {name}'],
  save: ['保存图片', 'Save the picture'],
  print: ['打印', 'Print'],
  pressToSave: ['长按图片，保存或发给朋友', 'Press and hold the picture to save or send it.'],
  scanForDeal: ['长按或扫码，查看优惠', 'Scan or press to see it'],
  scanForShop: ['扫一扫，看本店优惠', 'Scan for our deals'],
  anyScanner: ['微信或手机相机都能扫', 'With WeChat or your camera'],
  opensAt: ['{time} 开抢', 'Opens at {time}'],
  endsAt: ['{time} 结束', 'Ends at {time}'],
  pageDecides: ['价格和库存以页面为准', 'Price and stock may change'],
})
