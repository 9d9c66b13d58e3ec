// Usage: node alipay.js FILE
// Prints what Alipay's SDK makes of the messages in that JSON file.
import { readFileSync } from 'node:fs';
import { AlipaySdk } from 'alipay-sdk';
// The package does not export the function that signs a request.
import { sign } from './node_modules/alipay-sdk/dist/esm/util.js';

const given = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const sdk = new AlipaySdk({ ...given.config, keyType: 'PKCS8' });

// The same request as the SDK would send it, with the certificates named by its own reckoning.
function remade(address) {
  const fields = Object.fromEntries(new URL(address).searchParams);
  const { method, format, timestamp, return_url: returnUrl, notify_url: notifyUrl } = fields;
  const bizContent = JSON.parse(fields.biz_content);
  return sign(method, { format, timestamp, returnUrl, notifyUrl, bizContent }, sdk.config);
}

// It throws unless the reply is well signed.
sdk.checkResponseSign(given.reply, 'alipay_trade_wap_pay_response', JSON.parse(given.reply).sign);

console.log(
  JSON.stringify({
    requests: given.addresses.map(remade),
    notices: given.notices.map((form) => sdk.checkNotifySignV2(Object.fromEntries(new URLSearchParams(form)))),
  }),
);
