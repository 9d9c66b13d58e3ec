import { expect, test } from './fixtures'
import { unusedPhone } from './fixtures/backend'
import { desktop } from './fixtures/console'
import { holdRequests, loseRequests } from './fixtures/network'
import { scan } from './fixtures/posters'
import { iPhone } from './fixtures/weChat'

test("a poster's guest logs in and buys, and the console credits whoever made it", async ({ page, backend, server, store, logInAs }) => {
  const sharer = await backend.newUser()
  const via = await backend.call<string>('GET', '/share/code', { as: sharer })
  const tea = await store.publish('Tea')
  const arrived = page.waitForResponse('**/api/share/arrival')
  await page.goto(`/app/deals/${tea.id}?via=${via}&by=poster`)
  await arrived
  await page.getByRole('button', { name: 'Share' }).click()
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(`${server.url}/app/deals/${tea.id}`)
  await expect(page).toHaveURL(`/app/deals/${tea.id}`)

  await page.reload()
  await page.getByRole('button', { name: 'Buy', exact: true }).click()
  await page.getByLabel('Phone number').fill(unusedPhone())
  await page.getByRole('button', { name: 'Get a code' }).click()
  await expect(page.getByLabel('Code')).not.toBeEmpty()
  const release = await holdRequests(page, '**/api/share/arrival')
  const resent = page.waitForRequest('**/api/share/arrival')
  await page.getByRole('button', { name: 'Log in', exact: true }).click()
  await resent
  await expect(page.getByRole('main')).toHaveCount(0)
  release()
  await page.getByRole('button', { name: 'Place order' }).press('Enter')
  await page.waitForURL(/\/orders\/\d+/)
  const orderId = page.url().split('/').pop()

  await page.setViewportSize(desktop)
  await logInAs(store.owner)
  await page.goto('/app/console/shares')
  await expect(page.getByRole('cell')).toHaveText([`TeaDeal · ${store.name}`, 'Poster', sharer.nickName, '1', '1', '¥40'])
  await page.getByText('By person').click()
  await expect(page.getByRole('cell')).toHaveText([sharer.nickName, '1', '1', '¥40'])

  await logInAs(await backend.admin())
  await page.goto(`/app/console/orders/${orderId}`)
  await expect(page.getByRole('definition').filter({ hasText: sharer.nickName })).toContainText('Deal · Poster')
})

test('an arrival that is lost costs nothing, and is told on the next visit', async ({ page, backend, store, shopper, expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET.*\/share\/arrival/)
  const sharer = await backend.newUser()
  const restore = await loseRequests(page, '**/api/share/arrival')
  await page.goto(`/app/shops/${store.id}?via=${await backend.call<string>('GET', '/share/code', { as: sharer })}&by=nonsense`)
  await expect(page.getByRole('heading', { name: store.name, level: 1 })).toBeVisible()
  restore()
  await page.reload()
  await expect(page.getByRole('heading', { name: store.name, level: 1 })).toBeVisible()

  const orderId = await store.order(shopper, await store.publish('Tea'))
  const story = await backend.call('GET', `/admin/orders/${orderId}`, { as: await backend.admin() })
  expect(story).toMatchObject({ sharedBy: { sharerId: sharer.id, kind: 'shop', medium: 'link' } })
})

test('a poster with a long title and no picture still scans, and is saved', async ({ page, backend, server, store, shopper }) => {
  const deal = await store.publish('<b>双人下午茶</b>'.repeat(5), { subTitle: 'W'.repeat(80) })
  const via = await backend.call<string>('GET', '/share/code', { as: shopper })
  await page.goto(`/app/deals/${deal.id}`)
  await page.getByRole('button', { name: 'Share' }).dblclick()
  await page.getByRole('button', { name: 'Make a poster' }).press('Enter')
  expect(await scan(page.getByRole('img', { name: 'Poster of' }))).toBe(`${server.url}/app/deals/${deal.id}?via=${via}&by=poster`)
  const saved = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Save the picture' }).press('Enter')
  expect((await saved).suggestedFilename()).toBe(`deal-${deal.id}.jpg`)
})

test("an owner's counter card waits for their code, and prints alone", async ({ page, backend, server, store, logInAs, expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET.*\/share\/code/)
  const via = await backend.call<string>('GET', '/share/code', { as: store.owner })
  await logInAs(store.owner)
  await page.setViewportSize(desktop)
  await page.route('**/api/share/code', (route) => route.abort('connectionreset'), { times: 1 })
  await page.goto('/app/console/shops')
  await page.getByRole('button', { name: 'Counter card' }).click()
  await page.getByRole('button', { name: 'Try again' }).click()
  expect(await scan(page.getByRole('img', { name: 'Counter card of' }))).toBe(`${server.url}/app/shops/${store.id}?via=${via}&by=counter`)
  await page.emulateMedia({ media: 'print' })
  await expect(page.locator('body > :visible')).toHaveClass(['printed-card'])
})

test.describe('inside WeChat, on a site without a service account', () => {
  test.use({ userAgent: iPhone })

  test('nothing of WeChat shows or loads, and what needs a browser says so', async ({ page, server, store, logInAs }) => {
    const requests: string[] = []
    page.on('request', (request) => requests.push(request.url()))
    await page.route(/^https:/, (route) => route.abort('blockedbyclient'))
    await page.goto('/app/login/wechat?code=a&state=b')
    await expect(page.getByLabel('Phone number')).toBeVisible()
    await expect(page.getByRole('main')).not.toContainText('WeChat')

    await logInAs(store.owner)
    await page.goto(`/app/shops/${store.id}`)
    await page.getByRole('button', { name: 'Directions' }).click()
    await expect(page.getByRole('dialog')).toContainText('Open in Browser')
    await expect(page.getByRole('link', { name: 'Amap' })).toHaveAttribute('href', /116\.4,39\.9.*callnative=0/)
    await page.keyboard.press('Escape')
    await page.getByRole('button', { name: 'Share' }).click()
    await page.getByRole('button', { name: 'Make a counter card' }).click()
    await expect(page.getByRole('img', { name: 'Counter card of' })).toHaveAttribute('src', /^data:image\/png/)
    await expect(page.getByText('Press and hold')).toBeVisible()

    await page.goto('/app/me/data')
    await expect(page.getByText('WeChat cannot download files')).toBeVisible()
    await page.goto('/app/console/orders')
    await page.getByRole('button', { name: 'Export' }).click()
    await expect(page.getByRole('alert')).toContainText('WeChat cannot download files')
    expect(requests.filter((url) => /^https?:/.test(url) && (!url.startsWith(server.url) || /\/api\/wechat|\.csv/.test(url)))).toEqual([])
  })
})
