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

# Prints the purchases a second, their 99th percentile in ms, the seconds from the last reply until MySQL was seen
# to hold them all, and their processor time.
sell_out() {
  local sale result rate ended_at p99 stored_at deadline before
  sale=$(linli sale create --shop 1 --stock "$buyers")
  before=$(processor_ticks)
  result=$(wrk --threads 1 --connections 256 --duration 600s --timeout 10s --script "$bench/buy_once_each.lua" \
    "${linli_url:?}/voucher-order/seckill/$sale" -- "${work:?}/tokens.txt" "$work/handed-out.txt" |
    sed -n 's/^sold //p' | grep .) || fail "not every purchase was accepted"
  read -r rate ended_at p99 <<<"$result"

  deadline=$((SECONDS + 120))
  until [[ $(ask_sql "SELECT stock FROM flash_sale WHERE voucher_id = $sale") == 0 ]]; do
    ((SECONDS < deadline)) || fail "the orders did not reach MySQL"
  done
  stored_at=$EPOCHREALTIME
  result=$(cost_since "$before" "$buyers")

  ask_sql "SELECT id FROM voucher_order WHERE voucher_id = $sale AND status = 'reserved'" | sort |
    cmp --quiet - <(sort "$work/handed-out.txt") || fail "MySQL holds other orders than were handed out"
  echo "$rate $p99 $(calculate 2 "$stored_at - $ended_at") $result"
}

measure_purchases() {
  local round result ours baseline p99 lag cost figures=() tails=() lags=() costs=()
  progress "making $buyers users"
  linli user tokens --count "$buyers" >"$work/tokens.txt"
  start_redis

  for ((round = 1; round <= ${rounds:?}; ++round)); do
    baseline=$(baseline_purchase_rate)
    result=$(sell_out)
    read -r ours p99 lag cost <<<"$result"
    progress "purchases, round $round: $ours a second, p99 $p99 ms, stored $lag s later; redis-benchmark $baseline; processor $cost"
    figures+=("$ours/$baseline")
    tails+=("$p99") lags+=("$lag") costs+=("$cost")
  done
  stop_last_server
  report_ratio "Purchases, against redis-benchmark" 0.8 "${figures[@]}"
  report_costs "${costs[@]}"
  report_limit "  99th percentile" "$(median "${tails[@]}")" 25 ms
  report_limit "  all in MySQL, slowest round" "$(highest "${lags[@]}")" 1 s
}
