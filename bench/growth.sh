# shellcheck shell=bash
# The same routes in a city and in one ten times as large, and a long mixed load.

# Each is a text that its replies must contain, and the request.
city_routes=(
  '"name": GET /shop/{shop}'
  '"title": GET /voucher/list/{shop}'
  '"distance": GET /shop/of/type?typeId={type}&{point}'
  '"distance": GET /shop/of/type?typeId={type}&{point}&sortBy=score&radius=3000'
  '"name": GET /shop/of/type?typeId={type}&sortBy=comments&openNow=true'
  '"name": GET /shop/of/name?name={word}'
  '"shops":[{ GET /search?q={word}'
  '"data":[ GET /review/of/shop?id={shop}'
  '"isLike": GET /blog/{blog} {token}'
  '"liked": GET /blog/hot {token}'
  '"liked": GET /blog/for-you {token}'
  '"data":[ GET /blog/of/shop?id={shop}'
  '"data":[ GET /blog/of/user?id={person}'
  '"data":[ GET /blog/likes/{blog}'
  '} GET /blog/of/follow {token}'
  '"data":[ GET /follow/followers/{person}'
  '"data":[ GET /follow/common/{person} {token}'
  '"data":[ GET /follow/suggested {token}'
  '"status": GET /voucher-order/of/me {token}'
  '"nickName": GET /user/me {token}'
  '} PUT /blog/like/{blog} {token}'
  '} POST /user/sign {token}'
  '"data": POST /blog-comments?blogId={blog}&content=ok {token}'
  '"data": POST /voucher-order?voucherId={shop} {token}'
)

# Prints each route's median latency in ms, for four clients, once every request has been made before.
city_latencies() {
  local route result median
  ask_sql "SET GLOBAL log_output = 'TABLE', long_query_time = 0, min_examined_row_limit = 20000, slow_query_log = ON"
  # Those hold only for new connections.
  restart_linli
  for route in "${city_routes[@]}"; do
    requests_like "${route#* }" 5000 >"${work:?}/requests.txt"
    warm_up "$work/requests.txt" "${route%% *}" --connections 32
    result=$(load "${linli_url:?}" "$work/requests.txt" "${route%% *}" --connections 4 --duration 2s)
    read -r _ _ median _ <<<"$result"
    progress "${route#* }: $median ms"
    echo "$median"
  done
}

report_scans() {
  local scans="FROM mysql.slow_log WHERE sql_text NOT LIKE '%seq_1_to%'"
  ask_sql "SELECT MAX(rows_examined), COUNT(*), LEFT(MIN(sql_text), 300) $scans GROUP BY LEFT(sql_text, 45)" >&2
  report_limit "Statements that read 20,000 rows" "$(ask_sql "SELECT COUNT(*) $scans")" 1 ""
}

measure_refill() {
  local result p99
  { requests_like 'GET /shop/{shop}' 10000 && requests_like 'GET /shop/of/type?typeId={type}&{point}' 10000 &&
    requests_like 'GET /blog/{blog}' 10000; } | shuf >"$work/requests.txt"
  linli redis-cli FLUSHALL ASYNC >/dev/null
  result=$(load "$linli_url" "$work/requests.txt" '"id":' --connections 4)
  read -r _ _ _ p99 <<<"$result"
  report_limit "Reads after a wipe, 99th percentile" "$p99" 250 ms
}

measure_growth() {
  local small large place route
  city_latencies >"$work/small.txt"
  move_to_site large
  open_city 10
  city_latencies >"$work/large.txt"
  mapfile -t small <"$work/small.txt"
  mapfile -t large <"$work/large.txt"
  for place in "${!city_routes[@]}"; do
    route=${city_routes[place]#* }
    report_latency "${route% \{*}" 2 "${large[place]}/${small[place]}"
  done
  report_scans
  report_limit "Start, with MariaDB and Redis" "${start_seconds:?}" 5 s
  measure_refill
}

measure_soak() {
  local route minute result ours=() redis=() sale
  for route in "${city_routes[@]}"; do
    [[ $route == *voucher-order?voucherId* ]] || requests_like "${route#* }" 10000
  done | shuf >"$work/mixed.txt"
  for ((minute = 1; minute <= ${minutes:?}; ++minute)); do
    sale=$(linli sale create --shop "$minute" --stock 2000)
    ask_sql "SELECT MD5(seq) FROM seq_1_to_2000" >"$work/tokens.txt"
    wrk --threads 1 --connections 64 --duration 60s --script "${bench:?}/buy_once_each.lua" \
      "$linli_url/voucher-order/seckill/$sale" -- "$work/tokens.txt" /dev/null | grep -q '^sold' || fail "a purchase was refused"
    result=$(pause_ms=100 load "$linli_url" "$work/mixed.txt" '}' --connections 64 --duration 60s)
    ours+=("$(awk '/^VmRSS/ { printf "%.0f", $2 / 1024 }' "/proc/${linli_pid:?}/status")")
    redis+=("$(linli redis-cli INFO memory | awk -F: '/^used_memory:/ { printf "%.0f", $2 / 1048576 }')")
    progress "minute $minute: ${result%% *} requests a second, linli ${ours[-1]} MB, Redis ${redis[-1]} MB"
  done
  report_rounds "linli's memory, end against middle" MB "<=" 1.1 "${ours[-1]}/${ours[minutes / 2]}"
  report_rounds "Redis's memory, end against middle" MB "<=" 1.1 "${redis[-1]}/${redis[minutes / 2]}"
}
