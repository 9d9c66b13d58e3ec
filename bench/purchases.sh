# shellcheck shell=bash
# Purchases by distinct users, against Redis alone running the least script that could sell.

baseline_purchase_rate() {
  local redis=(-h 127.0.0.1 -p "${redis_port:?}") sha rate sold
  redis-cli "${redis[@]}" FLUSHALL >/dev/null
  redis-cli "${redis[@]}" SET stock "${buyers:?}" >/dev/null
  sha=$(redis-cli "${redis[@]}" -x SCRIPT LOAD <"${bench:?}/one_buyer.lua")
  rate=$(redis-benchmark "${redis[@]}" --csv -c 256 -n "$buyers" -r 2000000000 \
    EVALSHA "$sha" 3 stock buyers orders __rand_int__ | tail -1 | cut -d'"' -f4)

  # Its buyers are random, so a few come twice.
  sold=$(redis-cli "${redis[@]}" XLEN orders)
  ((sold > buyers * 99 / 100)) || fail "the baseline sold only $sold of $buyers"
  calculate 0 "$rate"
}

# Prints the purchases a second, and the seconds from the last reply until MySQL was seen to hold them all.
sell_out() {
  local sale result rate ended_at stored_at deadline
  sale=$(linli sale create --shop 1 --stock "$buyers")
  result=$(wrk --threads 1 --connections 256 --duration 600s --timeout 10s --script "$bench/buy_once_each.lua" \
    "${linli_url:?}/voucher-order/seckill/$sale" -- "${work:?}/tokens.txt" "$work/handed-out.txt" |
    sed -n 's/^sold //p' | grep .) || fail "not every purchase was accepted"
  read -r rate ended_at <<<"$result"

  deadline=$((SECONDS + 120))
  until [[ $(ask_sql "SELECT stock FROM flash_sale WHERE voucher_id = $sale") == 0 ]]; do
    ((SECONDS < deadline)) || fail "the orders did not reach MySQL"
  done
  stored_at=$EPOCHREALTIME

  ask_sql "SELECT id FROM voucher_order WHERE voucher_id = $sale AND status = 'reserved'" | sort |
    cmp --quiet - <(sort "$work/handed-out.txt") || fail "MySQL holds other orders than were handed out"
  echo "$rate $(calculate 2 "$stored_at - $ended_at")"
}

measure_purchases() {
  local round result ours baseline lag figures=() lags=()
  progress "making $buyers users"
  linli user tokens --count "$buyers" >"$work/tokens.txt"
  start_redis

  for ((round = 1; round <= ${rounds:?}; ++round)); do
    baseline=$(baseline_purchase_rate)
    result=$(sell_out)
    read -r ours lag <<<"$result"
    progress "purchases, round $round: $ours a second, stored $lag s later; redis-benchmark $baseline"
    figures+=("$ours/$baseline")
    lags+=("$lag")
  done
  report_ratio "Purchases, against redis-benchmark" 0.5 "${figures[@]}"
  report_limit "All orders in MySQL, slowest round" "$(highest "${lags[@]}")" 2 s
}
