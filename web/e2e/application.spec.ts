import gcoord from 'gcoord'
import { expect, test } from './fixtures'
import { loseReplies } from './fixtures/network'

interface Application {
  id: number
  x: number
  y: number
}

test('someone applies to open a shop where they stand, and reads the decision', async ({ page, context, backend, shopper }) => {
  const [x, y] = [116.4, 39.9]
  const [longitude, latitude] = gcoord.transform([x, y], gcoord.GCJ02, gcoord.WGS84)
  await context.grantPermissions(['geolocation'])
  await context.setGeolocation({ longitude, latitude })
  await page.goto('/app/me')
  await page.getByRole('link', { name: 'Open or claim a shop' }).click()
  await expect(page.getByText('You have not applied yet')).toBeVisible()
  await page.getByRole('button', { name: 'Apply' }).click()

  await page.getByLabel('Shop name').fill('Noodle bar')
  await page.getByLabel('Category').selectOption('Food')
  await page.getByLabel('Address').fill('2 Canal Street')
  await page.getByRole('button', { name: 'use my position' }).click()
  await expect(page.getByLabel('Longitude')).toHaveValue(/^116\./)
  await page.getByLabel('Contact').fill('Lin, 17700000000')
  await page.getByRole('button', { name: 'Submit application' }).click()
  const card = page.getByRole('article', { name: 'Noodle bar' })
  await expect(card).toContainText('Waiting')

  const [application] = await backend.call<Application[]>('GET', '/merchant/applications', { as: shopper })
  expect(application).toMatchObject({ x: expect.closeTo(x, 4), y: expect.closeTo(y, 4) })
  await backend.call('PUT', `/admin/applications/${application.id}`, { as: await backend.admin(), body: { approved: false, reason: 'No licence' } })
  await page.reload()
  await expect(card).toContainText('Rejected')
  await expect(card).toContainText('Reason: No licence')
})

test('an application refuses swapped coordinates, and is made once though its reply is lost', async ({ page, backend, shopper, expectedFailures }) => {
  expectedFailures.push(/merchant\/applications/)
  await page.goto('/app/merchant/apply')
  await page.getByLabel('Shop name').fill('Dumpling bar')
  await page.getByLabel('Category').selectOption('Food')
  await page.getByLabel('Address').fill('3 Canal Street')
  await page.getByLabel('Contact').fill('Lin')
  await page.getByLabel('Longitude').fill('39.9')
  await page.getByLabel('Latitude').fill('116.4')
  await page.getByRole('button', { name: 'Submit application' }).click()
  await expect(page.getByLabel('Latitude')).toHaveAccessibleDescription('Must be -85 to 85')
  await expect(page.getByLabel('Latitude')).toBeFocused()

  await page.getByLabel('Longitude').fill('116.4')
  await page.getByLabel('Latitude').fill('39.9')
  const restore = await loseReplies(page, '**/api/merchant/applications')
  await page.getByRole('button', { name: 'Submit application' }).click()
  await expect(page.getByRole('button', { name: 'Check again' })).toBeVisible()
  await page.reload()
  await expect(page.getByLabel('Shop name')).toHaveValue('Dumpling bar')
  await expect(page.getByLabel('Shop name')).toBeDisabled()
  restore()
  await page.getByRole('button', { name: 'Check again' }).click()
  await expect(page.getByRole('article', { name: 'Dumpling bar' })).toContainText('Waiting')
  expect(await backend.call('GET', '/merchant/applications', { as: shopper })).toMatchObject([{ x: 116.4, y: 39.9 }])
})

test('a shop can be claimed from its page, unless it has an owner', async ({ page, backend, store, shopper }) => {
  async function choose(name: string): Promise<void> {
    await page.getByRole('button', { name: 'Choose a shop' }).click()
    await page.getByRole('searchbox').fill(name)
    await page.getByRole('dialog').getByRole('button', { name }).click()
  }

  const claim = page.getByRole('link', { name: /claim/i })
  const { name } = await backend.call<{ name: string }>('GET', '/shop/3')
  await page.goto(`/app/shops/${store.id}`, { waitUntil: 'networkidle' })
  await expect(page.getByRole('heading', { name: store.name, level: 1 })).toBeVisible()
  await expect(claim).toHaveCount(0)

  await page.goto('/app/shops/3')
  await claim.click()
  await expect(page.getByRole('button', { name: 'Choose a shop' })).toContainText(name)
  await choose(store.name)
  await page.getByLabel('Contact').fill('Lin, 17700000000')
  await page.getByRole('button', { name: 'Submit application' }).click()
  await expect(page.getByRole('alert')).toContainText('That shop already has an owner')

  await choose(name)
  await page.getByRole('button', { name: 'Submit application' }).click()
  await expect(page.getByRole('article', { name })).toContainText('Waiting')
  expect(await backend.call('GET', '/merchant/applications', { as: shopper })).toMatchObject([{ kind: 'claim', shopId: 3 }])
})
