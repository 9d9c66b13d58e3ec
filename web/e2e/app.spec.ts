import { readFile } from 'node:fs/promises'
import type { Request } from '@playwright/test'
import { apiTypesFile, apiTypesOf } from '../scripts/api-types.mjs'
import { expect, test } from './fixtures'

const scriptBudgetBytes = 200_000

test('the API types are those of the server', async ({ server }) => {
  expect(await readFile(apiTypesFile, 'utf8'), 'Regenerate them with `npm run api`').toBe(await apiTypesOf(server.url))
})

test('the first screen loads under 200 KB of compressed script, and nothing from elsewhere', async ({ page, server }) => {
  const requests: Request[] = []
  page.on('request', (request) => requests.push(request))
  await page.goto('/')
  await expect(page.getByRole('link', { name: 'Food' })).toBeVisible()
  await expect(page.getByRole('article').first()).toBeVisible()

  const scripts = requests.filter((request) => request.url().endsWith('.js'))
  const sizes = await Promise.all(scripts.map((script) => script.sizes()))
  const bytes = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0)
  console.log(`The first screen loads ${bytes} bytes of script in ${scripts.length} files`)
  expect(bytes).toBeGreaterThan(0)
  expect(bytes).toBeLessThan(scriptBudgetBytes)
  expect(requests.map((request) => request.url()).filter((url) => !url.startsWith(server.url))).toEqual([])
})

test('a list grows as its end comes into view', async ({ page }) => {
  await page.goto('/app/')
  await expect(page.getByRole('article')).toHaveCount(20)
  const next = page.waitForRequest('**/api/blog/hot/ranking?cursor=*')
  await page.keyboard.press('End')
  await next
  await expect(page.getByRole('article').nth(20)).toBeAttached()
})

test('the chosen language outlasts a reload', async ({ page }) => {
  await page.goto('/app/')
  await page.getByRole('button', { name: '中文' }).click()
  await page.reload()
  await expect(page.getByRole('link', { name: '美食', exact: true })).toBeVisible()
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN')
})

test('a screen that cannot load says so, and loads on request', async ({ page, expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET.*\/api\/shop\/1$/)
  await page.route('**/api/shop/1', (route) => route.abort('connectionreset'), { times: 1 })
  await page.goto('/app/shops/1')
  await expect(page.getByRole('alert')).toContainText('Cannot reach the server')

  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(page.getByRole('heading', { name: '桂花巷小馆', level: 1 })).toBeVisible()
})

test('a link to something that is gone leads home', async ({ page }) => {
  for (const screen of ['shops/999999', 'shops/999999/reviews', 'blogs/999999', 'people/999999', 'lotteries/999999', 'banners/999999']) {
    await page.goto(`/app/${screen}`)
    await expect(page.getByText('This does not exist, or has been removed.')).toBeVisible()
    await expect(page.getByRole('button', { name: 'Try again' })).toHaveCount(0)
  }
  await page.getByRole('button', { name: 'Go to the home page' }).click()
  await expect(page).toHaveURL('/app/')
})

test("each of a shopper's own screens says when it cannot load, and recovers", async ({ page, store, shopper, expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET.*\/api\//)
  const order = await store.order(shopper, await store.publish('Tea'))
  const screens = [
    ['cart', 'cart', 'Your cart is empty'],
    ['orders', 'voucher-order/of/me?*', 'Go to payment'],
    [`orders/${order}`, `voucher-order/${order}`, 'Order placed'],
    ['inbox', 'notifications?*', 'No notifications yet'],
    ['merchant', 'merchant/applications?*', 'You have not applied yet'],
    [`shops/${store.id}/reviews`, 'review/of/shop?*', 'Nobody has written a review'],
    [`shops/${store.id}/review`, 'review/mine?*', 'Tap a star'],
  ]
  for (const [screen, request, text] of screens) {
    await page.route(`**/api/${request}`, (route) => route.abort('connectionreset'), { times: 1 })
    await page.goto(`/app/${screen}`)
    await page.getByRole('alert').getByRole('button', { name: 'Try again' }).click()
    await expect(page.getByText(text)).toBeVisible()
  }
})

test('a picture that fails to load gets a placeholder', async ({ page, expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET.*\/app\/demo\//)
  await page.route('**/app/demo/**', (route) => route.abort('connectionreset'))
  await page.goto('/app/shops/1')

  const picture = page.getByRole('button', { name: 'Enlarge picture 1' })
  await expect(picture.locator('svg')).toBeVisible()
  await expect(picture.locator('img')).toHaveCount(0)
})
