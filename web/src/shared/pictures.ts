const stockTypeIcons = new Set(['ms', 'KTV', 'lrmf', 'mjmj', 'amzl', 'spa', 'qzyl', 'jiuba', 'hpg', 'jsyd'])

/** The server keeps several pictures as one comma-separated string. */
export function splitPictures(images: string): string[] {
  return images
    .split(',')
    .map((address) => address.trim())
    .filter(Boolean)
}

export function thumbnailOf(address: string): string {
  return address.startsWith('/imgs/') && !address.includes('?') ? `${address}?size=thumbnail` : address
}

/** hm-dianping's icons are not shipped, so the names that its data uses lead to drawings of our own. */
export function shopTypeIcon(icon: string): string {
  if (icon === '' || icon.startsWith('/types/')) {
    const name = icon.slice('/types/'.length).replace(/\.\w+$/, '')
    return `${import.meta.env.BASE_URL}demo/types/${stockTypeIcons.has(name) ? name : 'default'}.svg`
  }
  return /^(https?:|\/imgs\/|\/app\/)/.test(icon) ? icon : `/imgs${icon}`
}
