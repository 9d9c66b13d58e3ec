# shellcheck shell=bash
# Matches an Alipay bill of a busy day, beside MariaDB alone marking as many payments.

bill_payments=100000
bill_day=2025-11-11

# Prints the bill as Alipay's ZIP has it, with the columns that are read.
print_bill() {
  echo '#支付宝业务明细查询'
  echo '支付宝交易号,商户订单号,业务类型,完成时间,订单金额（元）,商家实收（元）,退款批次号/请求号,服务费（元）'
  seq "$bill_payments" | awk -v day="$bill_day" '{ printf "2025%024d,b_%d,交易,%s 12:00:00,80.00,80.00,,-0.48\n", $1, $1, day }'
  echo "#交易合计：${bill_payments}笔，商家实收共$((80 * bill_payments)).00元"
  echo '#退款合计：0笔，商家实收退款共0.00元'
}

# Arguments: a command. Prints how many ms it took.
milliseconds_of() {
  local begun=$EPOCHREALTIME
  "$@" >"${work:?}/reply.txt"
  calculate 0 "($EPOCHREALTIME - $begun) * 1000"
}

measure_bills() {
  local site=${work:?}/bills token round ours baseline figures=() server idle
  export site
  # Nothing is signed or sent, so any key serves, and the gateway is a closed port.
  openssl genrsa -out "$work/app.pem" 2048 2>/dev/null
  openssl genrsa 2048 2>/dev/null | openssl rsa -pubout -out "$work/alipay.pem" 2>/dev/null
  serve bills --payment alipay --public-url https://linli.example --alipay-app-id 1 --alipay-seller-id 1 \
    --alipay-private-key "$work/app.pem" --alipay-public-key "$work/alipay.pem" --alipay-gateway "http://127.0.0.1:$(free_port)"
  server=${started[-1]:?}
  token=$(linli user token 19900000001 --role finance)
  ask_sql "INSERT INTO payment (number, provider, state, amount, deadline, created_at, paid_at, trade_no)
    SELECT CONCAT('b_', seq), 'alipay', 'paid', 8000, NOW(), NOW(), '$bill_day 04:00', CONCAT(2025, LPAD(seq, 24, 0)) FROM seq_1_to_$bill_payments"
  print_bill >"$work/bill.csv"
  idle=$(awk '/^VmHWM/ { print $2 }' "/proc/$server/status")

  for ((round = 1; round <= ${rounds:?}; ++round)); do
    ask_sql "UPDATE payment SET billed_on = NULL"
    baseline=$(milliseconds_of ask_sql "UPDATE payment SET billed_on = '$bill_day'")
    ask_sql "UPDATE payment SET billed_on = NULL"
    ours=$(milliseconds_of curl --silent --noproxy '*' -H "authorization: $token" --data-binary "@$work/bill.csv" \
      "${another_url:?}/admin/bills/alipay/$bill_day")
    grep -q "\"count\":$bill_payments,.*\"differences\":0," "$work/reply.txt" || fail "the bill did not match: $(cut -c1-300 "$work/reply.txt")"
    progress "a bill of $bill_payments payments, in ms: $ours against $baseline"
    figures+=("$ours/$baseline")
  done
  report_latency "Matching a bill of $bill_payments payments" "" "${figures[@]}"
  report_limit "  the longest round" "$(highest "${figures[@]%/*}")" 60000 ms
  add_row "  growth of the peak memory" "$((($(awk '/^VmHWM/ { print $2 }' "/proc/$server/status") - idle) / 1024)) MB" ""
}
