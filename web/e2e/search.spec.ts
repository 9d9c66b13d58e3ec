import type { Locator, Page } from '@playwright/test'
import { expect, test } from './fixtures'
import type { Backend } from './fixtures/backend'
import { holdRequests } from './fixtures/network'

const suggestions = (page: Page): Locator => page.getByRole('list', { name: 'Suggestions' })
const names = (page: Page): Locator => page.getByRole('heading', { level: 3 })

async function openShop(backend: Backend, name: string, facts: object = {}): Promise<number> {
  const body = { name, typeId: 1, address: '1 High Street', x: 104.06, y: 30.65, ...facts }
  return backend.call('POST', '/shop', { as: await backend.admin(), body })
}

async function untilFound(backend: Backend, q: string, kind: 'shops' | 'vouchers', count: number): Promise<void> {
  await expect.poll(async () => (await backend.call<Record<string, unknown[]>>('GET', `/search?q=${q}`))[kind]).toHaveLength(count)
}

test('pinyin is suggested for while it is still being composed', async ({ page, context, backend }) => {
  const id = await openShop(backend, '翡翠鹦鹉茶楼')
  await untilFound(backend, '翡翠鹦鹉', 'shops', 1)
  await page.goto('/app/search')
  await expect(page.getByRole('searchbox')).toBeFocused()
  const text = "fei'cui'ying'wu"
  await (await context.newCDPSession(page)).send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length })

  await expect(suggestions(page).getByRole('link', { name: '翡翠鹦鹉茶楼' })).toBeVisible()
  await expect(page.getByRole('searchbox')).toHaveValue(text)
  await suggestions(page).getByRole('link', { name: '翡翠鹦鹉茶楼' }).click()
  await expect(page).toHaveURL(`/app/shops/${id}`)
})

test('suggestions that fail, or come late, are not in the way of a search', async ({ page, expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET.*\/search\/suggest/)
  await page.route('**/api/search/suggest?*', (route) => route.abort('connectionreset'), { times: 1 })
  await page.goto('/app/search')
  await page.getByRole('searchbox').fill('瑜伽')
  await page.getByRole('button', { name: 'Search for “瑜伽”' }).click()
  await expect(names(page).first()).toContainText('瑜伽')

  const release = await holdRequests(page, '**/api/search/suggest?*')
  const late = page.waitForResponse('**/api/search/suggest?*')
  await page.getByRole('searchbox').fill('桂花巷')
  await page.keyboard.press('Enter')
  release()
  await late
  await expect(names(page).first()).toContainText('桂花巷小馆')
  await expect(suggestions(page)).toHaveCount(0)
})

test('a search opens on the list that has all the words, and says where it shows only the closest', async ({ page, backend, store }) => {
  await openShop(backend, 'Gooseberry corner')
  const { id } = await store.publish('<i>Gooseberry</i> crumble')
  await backend.call('POST', '/blog', { as: store.owner, body: { shopId: store.id, title: 'Gooseberry crumble sundays', content: 'Warm.', images: '' } })
  await expect.poll(async () => (await backend.call<{ blogs: unknown[] }>('GET', '/search?q=gooseberry')).blogs).toHaveLength(1)
  await untilFound(backend, 'gooseberry', 'vouchers', 1)

  await page.goto('/app/search?q=gooseberry crumble sundays')
  await expect(page.getByRole('button', { name: 'Blogs 1', pressed: true })).toBeVisible()
  await expect(page.getByText('These are the closest')).toHaveCount(0)
  await page.getByRole('button', { name: 'Deals', exact: true }).click()
  await expect(page.getByText('Nothing here matches all of “gooseberry crumble sundays”')).toBeVisible()
  await page.getByRole('link', { name: '<i>Gooseberry</i> crumble' }).click()
  await expect(page).toHaveURL(`/app/deals/${id}`)
})

test('results are sorted, filtered and mapped from where the person is, and stay so over a reload', async ({ page, context, backend }) => {
  await openShop(backend, 'Kumquat near', { avgPrice: 90 })
  await openShop(backend, 'Kumquat far', { y: 30.72, avgPrice: 20 })
  await openShop(backend, 'Kumquat salon', { y: 30.67, avgPrice: 50, typeId: 3 })
  await untilFound(backend, 'kumquat', 'shops', 3)
  await context.grantPermissions(['geolocation'])
  await context.setGeolocation({ longitude: 104.06, latitude: 30.65 })

  await page.goto('/app/search?q=kumquat&sort=nonsense&within=7')
  await expect(page.getByRole('link', { name: 'Kumquat near' })).toContainText(/\d m/)
  await page.getByLabel('Sort by').selectOption('Cheapest')
  await expect(names(page)).toHaveText(['Kumquat far', 'Kumquat salon', 'Kumquat near'])
  await page.getByLabel('Distance', { exact: true }).selectOption('Within 5 km')
  await expect(names(page)).toHaveText(['Kumquat salon', 'Kumquat near'])

  await page.getByRole('button', { name: 'Map' }).click()
  const map = page.getByRole('region', { name: 'Map' })
  await expect(map.getByRole('status')).toHaveText('2 shops found')
  await page.reload()
  await map.getByRole('button', { name: 'Kumquat salon' }).click()
  await expect(map.getByRole('link', { name: 'Kumquat salon' })).toContainText('km')

  await page.getByRole('button', { name: 'Karaoke' }).click()
  await expect(page.getByText('Nothing matches “kumquat” with these filters')).toBeVisible()
  await page.getByRole('button', { name: 'Clear filters' }).click()
  await expect(map.getByRole('status')).toHaveText('3 shops found')
})
