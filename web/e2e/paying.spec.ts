import type { Page } from '@playwright/test'
import { expect, test } from './fixtures'
import { returnToPage } from './fixtures/network'
import { Provider } from './fixtures/provider'

test('one QR code pays for several orders, and the next part follows', async ({ page, backend, server, store, shopper }) => {
  const [tea, cake] = [await store.publish('Tea'), await store.publish('Cake')]
  const teas = [await store.order(shopper, tea), await store.order(shopper, tea)]
  const cakeId = await store.order(shopper, cake)
  const provider = new Provider(page, backend)
  const url = `${server.url}/provider`
  await provider.offer(['wechat', 'alipay'], { supportPhone: '400 800 1234', supportUrl: `${server.url}/help` })
  await provider.answer(({ method }) => (method === 'wechat' ? { orderIds: teas, qrCode: 'weixin://wxpay/bizpayurl?pr=abc' } : { url }))
  await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Provider</h1>' }))
  await page.clock.install()
  await page.goto('/app/orders?tab=unpaid')
  await page.getByRole('button', { name: 'Pay all (¥120)' }).click()
  await expect(page.getByRole('heading', { name: 'Scan to pay ¥80 with WeChat Pay' })).toBeVisible()
  await expect(page.getByRole('img', { name: 'QR code to pay' })).toBeVisible()
  await expect(page.getByRole('article')).toContainText(['Unpaid', 'Unpaid'])
  expect(provider.requests).toEqual([{ orderIds: expect.arrayContaining([...teas, cakeId]), method: 'wechat' }])

  await provider.takeMoney(shopper)
  await page.clock.fastForward(2000)
  await expect(page.getByRole('heading', { name: '¥80 paid' })).toBeVisible()
  await expect(page.getByRole('article')).toContainText(['Show code', 'Show code'])
  await expect(page.getByRole('heading', { name: '1 more order to pay' })).toBeVisible()
  await page.getByRole('radio', { name: 'Alipay' }).check()
  await page.getByRole('button', { name: 'Pay ¥40' }).press('Enter')
  await expect(page.getByRole('heading', { name: 'Provider' })).toBeVisible()
  expect(provider.requests[1]).toEqual({ orderIds: [cakeId], method: 'alipay' })

  // A payment that has closed can be begun again, by the method last chosen.
  provider.payment.state = 'closed'
  await page.goto(`/app/payments/${provider.payment.id}`)
  await expect(page.getByRole('heading', { name: 'This payment is closed' })).toBeVisible()
  await expect(page.getByRole('radio', { name: 'Alipay' })).toBeChecked()

  await page.goto(`/app/orders/${teas[0]}`)
  const { tradeNo } = await backend.call<{ tradeNo: string }>('GET', `/voucher-order/${teas[0]}`, { as: shopper })
  await expect(page.getByRole('definition').filter({ hasText: tradeNo })).toBeVisible()
  await expect(page.getByRole('heading', { name: '1 more order to pay' })).toBeVisible()
  await expect(page.getByRole('link', { name: 'Call support' })).toHaveAttribute('href', 'tel:4008001234')
  await expect(page.getByRole('link', { name: 'Contact support online' })).toHaveAttribute('href', `${server.url}/help`)
})

test.describe('inside WeChat', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148 MicroMessenger/8.0.50' })

  const bridge = { appId: 'wx1', timeStamp: '1', nonceStr: 'n', package: 'prepay_id=1', signType: 'RSA', paySign: 's' }

  /** WeChat's sign-in, which comes straight back with a new code each time. */
  async function imitateSignIn(page: Page, url: string): Promise<void> {
    let codes = 0
    await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body: `<script>location.replace('/app/pay/wechat?code=c${++codes}&state=pay')</script>` }))
  }

  test('paying signs in silently, and believes only the server', async ({ page, backend, server, store, shopper }) => {
    const id = await store.order(shopper, await store.publish('Tea'))
    const provider = new Provider(page, backend)
    const signInUrl = `${server.url}/sign-in`
    const invoked: unknown[] = []
    await provider.offer(['alipay', 'wechat'])
    await provider.answer(({ code }) => (code ? { bridge } : { signInUrl }))
    await imitateSignIn(page, signInUrl)
    await page.exposeFunction('paymentSheet', (...call: unknown[]) => ({ err_msg: `get_brand_wcpay_request:${invoked.push(call) === 1 ? 'cancel' : 'ok'}` }))
    await page.addInitScript('window.WeixinJSBridge = { invoke: (name, request, answer) => paymentSheet(name, request).then(answer) }')
    await page.goto(`/app/orders/${id}`)
    const pay = page.getByRole('button', { name: 'Pay ¥40' })
    await expect(pay).toBeVisible()
    await expect(page.getByRole('main')).not.toContainText('Alipay')

    await pay.click()
    await expect.poll(() => invoked).toEqual([['getBrandWCPayRequest', bridge]])
    await expect(page.getByRole('heading', { name: 'Unpaid' })).toBeVisible()
    await pay.click()
    await expect(page.getByRole('heading', { name: 'Waiting for your payment' })).toBeVisible()
    expect(provider.requests.at(-1)).toEqual({ orderIds: [id], method: 'wechat', code: 'c2' })

    await provider.takeMoney(shopper)
    await returnToPage(page)
    await expect(page.getByRole('region', { name: 'Voucher code' })).toBeVisible()
  })

  test('a sign-in that never works does not loop, and Alipay alone needs a browser', async ({ page, backend, server, store, shopper }) => {
    const id = await store.order(shopper, await store.publish('Tea'))
    const provider = new Provider(page, backend)
    const signInUrl = `${server.url}/sign-in`
    await provider.offer(['wechat'])
    await provider.answer(() => ({ signInUrl }))
    await imitateSignIn(page, signInUrl)
    await page.goto(`/app/orders/${id}`)
    await page.getByRole('button', { name: 'Pay ¥40' }).click()
    await expect(page.getByText('WeChat did not confirm who you are')).toBeVisible()
    expect(provider.requests.map(({ code }) => code)).toEqual([undefined, 'c1', 'c2'])

    await provider.offer(['alipay'])
    await page.goto(`/app/orders/${id}`)
    await expect(page.getByText('open this site in a browser')).toBeVisible()
    await expect(page.getByRole('button', { name: 'Pay ¥40' })).toHaveCount(0)
  })
})
