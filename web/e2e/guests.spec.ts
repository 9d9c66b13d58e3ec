import type { Page } from '@playwright/test'
import { expect, test } from './fixtures'
import { dayFromNow } from './fixtures/console'

/** Opens the home screen, and gives the device id that it sent. */
async function deviceOf(page: Page): Promise<string | undefined> {
  const request = page.waitForRequest('**/api/blog/hot/ranking?*')
  await page.goto('/app/')
  return (await request).headers()['x-device-id']
}

test('guests behind one address count separately, and each once', async ({ page, browser, baseURL, backend, store }) => {
  const neighbour = await browser.newPage({ baseURL })
  for (const guest of [page, page, neighbour]) {
    await guest.goto(`/app/shops/${store.id}`)
    await expect(guest.getByRole('heading', { name: store.name, level: 1 })).toBeVisible()
  }
  await neighbour.close()
  const period = `from=${dayFromNow(-1)}&to=${dayFromNow(0)}`
  await expect.poll(() => backend.call('GET', `/admin/shops/${store.id}/audience?${period}`, { as: store.owner })).toMatchObject({ views: 3, visitors: 2 })
})

test('a guest has an id without storage, and without what only HTTPS offers', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError')
      },
    })
    for (const name of ['randomUUID', 'subtle']) Reflect.deleteProperty(Crypto.prototype, name)
  })
  expect(await deviceOf(page)).toMatch(/^[\w-]{16,64}$/)
  await expect(page.getByRole('article').first()).toBeVisible()
})

test('someone who is logged in sends none', async ({ page, backend, logInAs }) => {
  await logInAs(await backend.newUser())
  expect(await deviceOf(page)).toBeUndefined()
})
