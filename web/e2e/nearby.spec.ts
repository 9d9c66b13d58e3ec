// Each test has a town of its own, far from the demo's shops.
import type { BrowserContext, Locator, Page } from '@playwright/test'
import gcoord from 'gcoord'
import { expect, test } from './fixtures'
import type { Backend } from './fixtures/backend'
import { returnToPage } from './fixtures/network'

interface Point {
  x: number
  y: number
}

const hair = 3

async function standAt(context: BrowserContext, { x, y }: Point): Promise<void> {
  const [longitude, latitude] = gcoord.transform([x, y], gcoord.GCJ02, gcoord.WGS84)
  await context.grantPermissions(['geolocation'])
  await context.setGeolocation({ longitude, latitude })
}

async function openSalon(backend: Backend, name: string, facts: Point & { openHours?: string }): Promise<number> {
  return backend.call('POST', '/shop', { as: await backend.admin(), body: { name, typeId: hair, address: '1 High Street', ...facts } })
}

function mapOf(page: Page): Locator {
  return page.getByRole('region', { name: 'Map' })
}

/** The shops that the pins stand for. */
async function pinnedCount(page: Page): Promise<number> {
  const labels = await mapOf(page).locator('.shop-pin').allTextContents()
  return labels.reduce((sum, label) => sum + (Number(label) || 1), 0)
}

test('the map shows all 30 shops, groups close ones, and loads what comes into view', async ({ page, context, backend }) => {
  const town = { x: 102.7, y: 25 }
  for (let n = 0; n < 27; n++) await openSalon(backend, `Salon ${n}`, { x: town.x + (n % 9) * 0.0005, y: town.y + Math.floor(n / 9) * 0.0005 })
  for (const floor of [1, 2]) await openSalon(backend, `Mall floor ${floor}`, { x: town.x - 0.02, y: town.y })
  await openSalon(backend, 'Edge of town', { x: town.x + 0.02, y: town.y + 0.01 })
  await standAt(context, town)
  await page.goto(`/app/shops?type=${hair}`)
  await expect(page.getByText('Distances are from where you are')).toBeVisible()
  await page.getByRole('button', { name: 'Map' }).click()
  const map = mapOf(page)
  await expect(map.getByRole('status')).toHaveText('30 shops in view')
  expect(await pinnedCount(page)).toBe(30)

  await map.getByRole('button', { name: 'Edge of town' }).click()
  await expect(map.getByRole('link', { name: 'Edge of town' })).toContainText('2.3 km')
  await map.getByRole('button', { name: '2 shops here', exact: true }).click()
  await expect(map.getByRole('link')).toHaveText(['Mall floor 1', 'Mall floor 2'])

  await map.getByRole('button', { name: '27 shops here' }).click()
  await expect(map.getByRole('status')).toHaveText('27 shops in view')
  await expect(map.getByRole('button', { name: '27 shops here' })).toHaveCount(0)
  expect(await pinnedCount(page)).toBe(27)

  await page.getByLabel('Distance', { exact: true }).selectOption('Within 3 km')
  await expect(map.getByRole('status')).toHaveText('30 shops in view')
})

test('a map that cannot show every shop says so', async ({ page, context, server, backend }) => {
  const town = { x: 106.6, y: 26.6 }
  const id = await openSalon(backend, 'Chain salon', town)
  const columns = 'name, type_id, images, address, sold, comments, score, created_at, updated_at'
  const numbers = (count: number): string => Array.from({ length: count }, (_, n) => `SELECT ${n + 1} AS n`).join(' UNION ')
  await server.sql(
    `INSERT INTO shop (${columns}, longitude, latitude) SELECT ${columns}, longitude + across.n / 1000, latitude + up.n / 1000 ` +
      `FROM shop, (${numbers(25)}) AS across, (${numbers(21)}) AS up WHERE id = ${id}`,
  )
  await standAt(context, town)
  await page.goto(`/app/shops?type=${hair}&view=map`)
  await expect(mapOf(page).getByRole('status')).toHaveText(/^\d{3} shops in view$/)
  await expect(async () => {
    await mapOf(page).getByRole('button', { name: 'Zoom out' }).click()
    await expect(mapOf(page).getByRole('status')).toHaveText('Showing the 500 nearest the middle. Zoom in for the others.', { timeout: 1000 })
  }).toPass()
  await server.sql("DELETE FROM shop WHERE name = 'Chain salon'")
})

test('a category with nothing nearby leaves the position for the others', async ({ page, context, backend }) => {
  const town = { x: 108.9, y: 34.2 }
  await openSalon(backend, 'Round the corner', town)
  await standAt(context, town)
  await page.goto('/app/shops?type=2')
  await expect(page.getByText('Nothing near you. Showing the district centre.')).toBeVisible()
  await expect(page.getByRole('heading', { level: 3 }).first()).toBeVisible()

  await page.getByRole('button', { name: 'Hair' }).click()
  await expect(page.getByText('Distances are from where you are')).toBeVisible()
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Round the corner'])
})

test('similar places say from where their distance is', async ({ page, context, backend }) => {
  const town = { x: 112.5, y: 37.8 }
  const id = await openSalon(backend, 'First salon', town)
  await openSalon(backend, 'Second salon', { ...town, y: town.y + 0.01 })
  await page.goto(`/app/shops/${id}`)
  await expect(page.getByRole('link', { name: 'Second salon' })).toContainText('1.1 km from this shop')

  await standAt(context, { ...town, y: town.y + 0.04 })
  await page.reload()
  await expect(page.getByRole('link', { name: 'Second salon' })).toContainText('3.3 km from you')
})

test('"Open now" ends at closing time, on a shop and in the list', async ({ page, context, backend }) => {
  const town = { x: 114.3, y: 30.6 }
  const timeIn = (hours: number): string => new Date(Date.now() + hours * 3_600_000).toLocaleTimeString('sv', { timeZone: 'Asia/Shanghai', timeStyle: 'short' })
  const id = await openSalon(backend, 'Closing soon', { ...town, openHours: `${timeIn(-1)}-${timeIn(1)}` })
  await standAt(context, town)
  await page.clock.install()
  await page.goto(`/app/shops?type=${hair}&open=now`)
  await expect(page.getByRole('link', { name: 'Closing soon' })).toContainText('Open now')
  await page.clock.fastForward('01:02:00')
  await expect(page.getByText('No shops match')).toBeVisible()

  await page.goto(`/app/shops/${id}`)
  await expect(page.getByText('Open now')).toBeVisible()
  await page.clock.fastForward('01:02:00')
  await expect(page.getByText('Closed now')).toBeVisible()
})

test('a shop is read again on coming back to it, which is not another view', async ({ page, backend, store }) => {
  await page.goto(`/app/shops/${store.id}`)
  await expect(page.getByText('1 Canal Street').first()).toBeVisible()
  await backend.call('PUT', '/shop', { as: store.owner, body: { id: store.id, address: '9 Bridge Road' } })
  await returnToPage(page)
  await expect(page.getByText('9 Bridge Road')).toBeVisible()
  await expect.poll(() => backend.call('GET', `/views/shop/${store.id}`)).toBe(1)
})

test("sort, filters, the map and a search's tab outlast a reload", async ({ page }) => {
  await page.goto('/app/shops')
  await page.getByLabel('Sort by').selectOption('Cheapest')
  await page.getByLabel('Distance', { exact: true }).selectOption('Within 3 km')
  for (const name of ['Open now', 'Karaoke', 'Map']) await page.getByRole('button', { name, exact: true }).click()
  await expect(mapOf(page)).toBeVisible()
  await page.reload()
  await expect(page.getByLabel('Sort by')).toHaveValue('price')
  await expect(page.getByLabel('Distance', { exact: true })).toHaveValue('3000')
  await expect(page.getByRole('button', { pressed: true })).toHaveText(['Karaoke', 'Open now'])
  await expect(mapOf(page)).toBeVisible()

  await page.goto('/app/search?q=瑜伽')
  await page.getByRole('button', { name: /^Blogs [1-9]/ }).click()
  await expect(page.getByRole('article').first()).toBeVisible()
  await page.reload()
  await expect(page.getByRole('button', { name: /^Blogs/, pressed: true })).toBeVisible()
})
