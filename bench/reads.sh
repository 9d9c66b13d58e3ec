# shellcheck shell=bash
# Reads, against one nginx worker that returns the same body.

# Prints the replies a second from a URL, all of which must have the body in a file.
read_rate() {
  wrk --threads 1 --connections 256 --duration "${seconds:?}s" --script "${bench:?}/same_reply.lua" "$1" -- "$2" |
    sed -n 's/^rate //p' | grep . || fail "$1 gave wrong replies"
}

measure_shop() {
  local body=${work:?}/shop.json round ours baseline figures=()
  curl --noproxy '*' --silent --fail --output "$body" "${linli_url:?}/shop/1"
  grep -q '^{"success":true,"data":{"id":1,' "$body" || fail "GET /shop/1 gave $(cat "$body")"
  start_nginx "$body"

  for ((round = 1; round <= ${rounds:?}; ++round)); do
    baseline=$(read_rate "${nginx_url:?}/shop/1" "$body")
    ours=$(read_rate "$linli_url/shop/1" "$body")
    progress "shop, round $round: $ours a second, nginx $baseline"
    figures+=("$ours/$baseline")
  done
  report_ratio "Cached GET /shop/{id}, against nginx" 0.6 "${figures[@]}"
}
