import type { Page } from '@playwright/test'
import { expect, test } from './fixtures'
import { unusedPhone } from './fixtures/backend'

async function logInByCode(page: Page): Promise<void> {
  await page.getByLabel('Phone number').fill(unusedPhone())
  await page.getByRole('button', { name: 'Get a code' }).click()
  await expect(page.getByText(/Your code is \d{6}/)).toBeVisible()
  await page.getByLabel('Code', { exact: true }).press('Enter')
}

test('a guest\'s "Add to cart" is done after logging in', async ({ page, store }) => {
  await store.publish('Tea')
  await store.publish('Cake')
  await page.goto(`/app/shops/${store.id}`)
  await page.getByRole('article', { name: 'Cake' }).getByRole('button', { name: 'Add to cart' }).click()
  await logInByCode(page)
  await page.getByRole('link', { name: 'Cart, 1 voucher' }).click()
  await expect(page).toHaveURL('/app/cart')
  await expect(page.getByRole('article')).toContainText(['Cake'])
})

test('a guest\'s "Buy" goes on to its confirmation', async ({ page, store }) => {
  await store.publish('Tea')
  await page.goto(`/app/shops/${store.id}`)
  await page.getByRole('button', { name: 'Buy', exact: true }).click()
  await logInByCode(page)
  await expect(page.getByRole('dialog', { name: 'Confirm your order' })).toContainText('Tea')
})

test('what a guest asked for outlives a reload of the login page', async ({ page, store }) => {
  await store.publish('Tea')
  await page.goto(`/app/shops/${store.id}`)
  await page.getByRole('button', { name: 'Add to cart' }).click()
  await expect(page.getByLabel('Phone number')).toBeVisible()
  await page.reload()
  await logInByCode(page)
  await expect(page.getByRole('link', { name: 'Cart, 1 voucher' })).toBeVisible()
})

test('only what was last asked for is done', async ({ page, store }) => {
  await store.publish('Tea')
  await page.goto(`/app/shops/${store.id}`)
  await page.getByRole('button', { name: 'Add to cart' }).click()
  await expect(page.getByLabel('Phone number')).toBeVisible()
  await page.goBack()
  await page.getByRole('button', { name: 'Subscribe' }).click()
  await logInByCode(page)
  await expect(page.getByRole('button', { name: 'Subscribed' })).toBeVisible()
  await page.goto('/app/cart')
  await expect(page.getByText('Your cart is empty')).toBeVisible()
})
