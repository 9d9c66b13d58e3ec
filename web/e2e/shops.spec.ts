import type { Locator, Page } from '@playwright/test'
import gcoord from 'gcoord'
import { expect, test } from './fixtures'

interface Shop {
  id: number
  name: string
  x: number
  y: number
}

function shopCards(page: Page): Locator {
  return page.getByRole('link').filter({ has: page.getByRole('heading', { level: 3 }) })
}

test('the shop where one stands is the nearest', async ({ page, context, backend }) => {
  const shop = await backend.call<Shop>('GET', '/shop/6')
  const [longitude, latitude] = gcoord.transform([shop.x, shop.y], gcoord.GCJ02, gcoord.WGS84)
  await context.grantPermissions(['geolocation'])
  await context.setGeolocation({ longitude, latitude })

  await page.goto('/')
  await page.getByRole('link', { name: 'Food' }).click()
  await expect(page.getByText('Distances are from where you are')).toBeVisible()
  const nearest = shopCards(page).first()
  await expect(nearest).toContainText(shop.name)
  await expect(nearest.getByText(/^\d m$/)).toBeVisible()

  await nearest.click()
  await expect(page.getByRole('heading', { name: shop.name, level: 1 })).toBeVisible()
  await expect(page.getByRole('link', { name: 'Call' })).toHaveAttribute('href', /^tel:\d+$/)
  await expect(page.getByRole('link', { name: 'Directions' })).toHaveAttribute('href', new RegExp(`${shop.x},${shop.y}`))
})

test('without a position, shops are sorted and mapped around the centre', async ({ page, context, backend }) => {
  const { x, y } = await backend.call<{ x: number; y: number }>('GET', '/site')
  const shops = await backend.call<Shop[]>('GET', `/shop/of/type?typeId=2&x=${x}&y=${y}&radius=50000&sortBy=price`)
  const names = shops.map(({ name }) => name)
  await context.grantPermissions([])

  await page.goto('/app/shops?type=2')
  await expect(page.getByText('Distances are from the district centre')).toBeVisible()
  await page.getByLabel('Sort by').selectOption('Cheapest')
  await expect(shopCards(page).getByRole('heading')).toHaveText(names)

  await page.getByRole('button', { name: 'Map' }).click()
  await page.getByRole('button', { name: names[0] }).press('Enter')
  await expect(shopCards(page).getByRole('heading')).toHaveText([names[0]])
})

test('a search finds a shop by part of its name', async ({ page }) => {
  await page.goto('/app/')
  await page.getByRole('link', { name: 'Search shops' }).click()
  await page.getByRole('searchbox').fill('桂花巷')
  await page.keyboard.press('Enter')
  await expect(shopCards(page).first()).toContainText('桂花巷小馆')

  await page.getByRole('searchbox').fill('Nowhere')
  await page.keyboard.press('Enter')
  await expect(page.getByText('No shop matches “Nowhere”')).toBeVisible()
})
