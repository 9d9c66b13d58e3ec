import type { Locator, Page } from '@playwright/test'
import { expect, test } from './fixtures'
import { confirm, desktop, figure } from './fixtures/console'

test.use({ viewport: desktop })

async function fillVoucher(page: Page, title: string, price: string, value: string): Promise<Locator> {
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('combobox', { name: 'Shop' }).fill('桂花巷小馆')
  await page.getByRole('option', { name: '桂花巷小馆' }).click()
  await dialog.getByLabel('Title', { exact: true }).fill(title)
  await dialog.getByLabel('Price (yuan)').fill(price)
  await dialog.getByLabel('Value (yuan)').fill(value)
  return dialog
}

test('a guest is sent to log in, and a member is turned away', async ({ page, backend, logInAs }) => {
  await page.goto('/app/console/orders')
  await expect(page).toHaveURL('/app/login?next=/console/orders')

  await logInAs(await backend.newUser())
  await page.goto('/app/console/orders')
  await expect(page.getByText('For shop owners and admins')).toBeVisible()
  await expect(page.getByRole('table')).toHaveCount(0)
})

test('an owner is not offered buckets', async ({ page, store, logInAs }) => {
  await logInAs(store.owner)
  await page.goto('/app/console/live')
  await page.getByRole('button', { name: 'New flash sale' }).click()
  await expect(page.getByRole('textbox', { name: 'Stock' })).toBeVisible()
  await expect(page.getByRole('textbox', { name: 'Buckets' })).toHaveCount(0)
})

test.describe('an admin', () => {
  test.beforeEach(async ({ backend, logInAs }) => logInAs(await backend.admin()))

  test('publishes a sale and watches a purchase arrive', async ({ page, backend }) => {
    const title = '<b>Midnight</b> noodles'
    await page.goto('/app/console/live')
    await page.getByRole('button', { name: 'New flash sale' }).click()
    const dialog = await fillVoucher(page, title, '19.90', '50')
    await dialog.getByRole('textbox', { name: 'Stock' }).fill('5')
    await dialog.getByRole('button', { name: 'Publish' }).click()

    await expect(page.getByRole('heading', { name: title, level: 1 })).toBeVisible()
    await expect(page.getByText('Running', { exact: true })).toBeVisible()
    await expect(figure(page, 'Left')).toHaveText('5')

    const saleId = page.url().split('/').at(-1)
    const order = await backend.call<string>('POST', `/voucher-order/seckill/${saleId}`, { as: await backend.newUser() })
    await expect(figure(page, 'Accepted')).toHaveText('1')
    await expect(figure(page, 'Stored')).toHaveText('1')
    await expect(figure(page, 'Left')).toHaveText('4')
    await expect(figure(page, 'Backlog')).toHaveText('0')

    await page.getByRole('main').getByRole('link', { name: 'Orders' }).click()
    await expect(page.getByRole('row', { name: order })).toContainText(/¥19.90\s*Unpaid/)
  })

  test('splits a sale into buckets', async ({ page }) => {
    await page.goto('/app/console/live')
    await page.getByRole('button', { name: 'New flash sale' }).click()
    const dialog = await fillVoucher(page, 'Mooncakes for all', '10', '50')
    await dialog.getByRole('textbox', { name: 'Buckets' }).fill('4')
    const request = page.waitForRequest('**/api/voucher/seckill')
    await dialog.getByRole('button', { name: 'Publish' }).click()
    expect((await request).postDataJSON()).toMatchObject({ buckets: 4 })
    await expect(figure(page, 'Left')).toHaveText('100')
  })

  test('creates a shop with a picture, and edits it', async ({ page, backend }) => {
    await page.goto('/app/console/shops')
    await page.getByRole('button', { name: 'New shop' }).click()
    const dialog = page.getByRole('dialog')
    await dialog.getByRole('button', { name: 'Save' }).click()
    await expect(dialog.getByText('This is required')).toHaveCount(3)

    await dialog.getByLabel('Name').fill('Lantern Teahouse')
    await dialog.getByRole('combobox', { name: 'Type' }).press('Enter')
    await page.getByRole('option', { name: 'Bars' }).click()
    await dialog.getByLabel('Address').fill('1 Canal Lane')
    const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 200 } })
    await dialog.getByLabel('Add picture').setInputFiles({ name: 'front.png', mimeType: 'image/png', buffer })
    await expect(dialog.getByRole('img', { name: 'Picture 1' })).toBeVisible()
    await dialog.getByRole('button', { name: 'Save' }).click()
    await expect(dialog).toHaveCount(0)

    const row = page.getByRole('row', { name: 'Lantern Teahouse' })
    await row.getByRole('button', { name: 'Edit' }).click()
    await dialog.getByLabel('Per person').fill('45')
    await dialog.getByLabel('Per person').press('Enter')
    await expect(row).toContainText('¥45')
    expect(await backend.call('GET', '/shop/of/name?name=Lantern')).toMatchObject([
      { address: '1 Canal Lane', typeId: 8, avgPrice: 45, images: expect.stringMatching(/^\/imgs\//) },
    ])
  })

  test("takes a shop's price away", async ({ page, backend, store }) => {
    await backend.call('PUT', '/shop', { as: store.owner, body: { id: store.id, avgPrice: 45 } })
    await page.goto('/app/console/shops')
    const row = page.getByRole('row', { name: store.name })
    await expect(row).toContainText('¥45')
    await row.getByRole('button', { name: 'Edit' }).click()
    await page.getByRole('dialog').getByLabel('Per person').clear()
    await confirm(page, 'Save')
    await expect(row).not.toContainText('¥')
    expect(await backend.call('GET', `/shop/${store.id}`)).not.toHaveProperty('avgPrice')

    for (const screen of [`shops/${store.id}`, `shops/${store.id}/reviews`]) {
      await page.goto(`/app/${screen}`)
      await expect(page.getByText(store.name).last()).toBeVisible()
      await expect(page.getByText(/¥(0|undefined)? pp/)).toHaveCount(0)
    }
  })

  test("publishes a voucher's rules line by line", async ({ page }) => {
    await page.goto('/app/console/vouchers')
    await page.getByRole('button', { name: 'New voucher' }).click()
    const dialog = await fillVoucher(page, 'Tea for three', '30', '50')
    await dialog.getByLabel('Terms of use').fill('Weekdays only\nNo change given')
    await confirm(page, 'Publish')

    await page.goto('/app/shops/1')
    const card = page.getByRole('article', { name: 'Tea for three' })
    await card.getByText('Rules').click()
    expect(await card.getByText('Weekdays only').innerText()).toBe('Weekdays only\nNo change given')
  })

  test("is told in plain words of the server's refusal of a price", async ({ page }) => {
    // The form itself would not send such a price.
    await page.route('**/api/voucher', (route) => route.continue({ postData: { ...route.request().postDataJSON(), payValue: 9000 } }))
    await page.goto('/app/console/vouchers')
    await page.getByRole('button', { name: 'New voucher' }).click()
    const dialog = await fillVoucher(page, 'Too dear', '30', '50')
    await dialog.getByRole('button', { name: 'Publish' }).click()
    await expect(dialog.getByRole('alert')).toHaveText('The price must not be above the value')
  })

  test('creates a plain voucher, withdraws it and lists it again', async ({ page, backend }) => {
    const onOffer = async (): Promise<string[]> =>
      (await backend.call<{ title: string }[]>('GET', '/voucher/list/1')).map(({ title }) => title)

    await page.goto('/app/console/vouchers')
    await page.getByRole('button', { name: 'New voucher' }).click()
    const dialog = await fillVoucher(page, 'Lunch for two', '120', '100')
    await dialog.getByRole('button', { name: 'Publish' }).click()
    await expect(dialog.getByText('More than the value')).toBeVisible()
    await dialog.getByLabel('Price (yuan)').fill('80')
    await dialog.getByRole('button', { name: 'Publish' }).click()

    const row = page.getByRole('row', { name: 'Lunch for two' })
    await row.getByRole('button', { name: 'Withdraw' }).click()
    await confirm(page, 'Withdraw')
    await expect(row).toContainText('Withdrawn')
    expect(await onOffer()).not.toContain('Lunch for two')

    await row.getByRole('button', { name: 'Relist' }).click()
    await expect(row).toContainText('On offer')
    expect(await onOffer()).toContain('Lunch for two')
  })

  test('adds a shop type and deletes it', async ({ page }) => {
    await page.goto('/app/console/shop-types')
    await page.getByRole('button', { name: 'New type' }).click()
    await page.getByRole('dialog').getByLabel('Name').fill('Bookshops')
    await confirm(page, 'Save')

    const row = page.getByRole('row', { name: 'Bookshops' })
    await row.getByRole('button', { name: 'Delete' }).click()
    await confirm(page, 'Delete')
    await expect(row).toHaveCount(0)
  })

  test('grants the admin role and revokes it', async ({ page, backend }) => {
    const user = await backend.newUser()
    await page.goto('/app/console/users')
    await page.getByLabel('Nickname, phone or ID').fill(user.nickName)
    await page.keyboard.press('Enter')
    await expect(page.getByText('1 row', { exact: true })).toBeVisible()

    const row = page.getByRole('row', { name: user.nickName })
    await row.getByRole('button', { name: 'Make admin' }).click()
    await confirm(page, 'Make admin')
    await row.getByRole('button', { name: 'Revoke admin' }).waitFor()
    expect(await backend.call('GET', '/user/account', { as: user })).toMatchObject({ isAdmin: true })

    await row.getByRole('button', { name: 'Revoke admin' }).click()
    await confirm(page, 'Revoke admin')
    await expect(row).toContainText('Member')
    expect(await backend.call('GET', '/user/account', { as: user })).toMatchObject({ isAdmin: false })
  })
})
