import type { Locator, Page } from '@playwright/test'
import { expect, test } from './fixtures'
import { dayFromNow } from './fixtures/console'
import { returnToPage } from './fixtures/network'

const titles = (page: Page): Locator => page.getByRole('heading', { level: 3 })

test.use({ permissions: ['geolocation'] })

test('deals are sorted and filtered, and one that sells out leaves a page that was left open', async ({ page, context, backend, store }) => {
  // A town of its own, which only these branches are in.
  const [near, further] = [await store.addBranch('Quay café', 44), await store.addBranch('Hill café', 44.02)]
  await store.publish('Scone', { shopIds: [near], payValue: 9000, blackoutDates: [dayFromNow(0), dayFromNow(1)] })
  const last = await store.publish('Last slice', { shopIds: [further], stock: 1 })
  await context.setGeolocation({ longitude: 116.394, latitude: 43.998 })

  await page.goto('/app/')
  await page.getByRole('navigation').getByRole('link', { name: 'Deals' }).click()
  await expect(titles(page)).toHaveText(['Scone', 'Last slice'])
  await expect(page.getByRole('link', { name: 'Last slice' })).toContainText(/Hill café\s*2\.\d km/)
  await page.getByLabel('Sort by').selectOption('Biggest discount')
  await expect(titles(page)).toHaveText(['Last slice', 'Scone'])
  await page.getByRole('button', { name: 'Usable now' }).click()
  await expect(titles(page)).toHaveText(['Last slice'])

  await store.order(await backend.newUser(), last)
  await expect(async () => {
    await returnToPage(page)
    await expect(page.getByText('No deals match')).toBeVisible({ timeout: 500 })
  }).toPass({ timeout: 15_000 })
  await page.getByRole('button', { name: 'Show all within 50 km' }).click()
  await expect(titles(page)).toHaveText(['Scone'])
})

test("someone far from every deal is shown those of the site's centre", async ({ page, context }) => {
  await context.setGeolocation({ longitude: 87.6, latitude: 43.8 })
  await page.goto('/app/deals')
  await expect(page.getByText('Nothing near you. Showing the district centre.')).toBeVisible()
  await expect(titles(page).first()).toBeVisible()
})
