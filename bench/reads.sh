# shellcheck shell=bash
# Reads, against one nginx worker that returns the same body.

# Prints the replies a second from a URL, all of which must have the body in a file. Each request is made by
# the next of the users in a third argument's file of tokens, if there is one.
read_rate() {
  wrk --threads 1 --connections 256 --duration "${seconds:?}s" --script "${bench:?}/same_reply.lua" "$1" -- "${@:2}" |
    sed -n 's/^rate //p' | grep . || fail "$1 gave wrong replies"
}

# Arguments: label, least ratio, target, a pattern that its body must match, and optionally a file of tokens.
measure_read() {
  local label=$1 least=$2 target=$3 body=${work:?}/body.json round ours baseline figures=() token=
  (($# < 5)) || token=$(head -1 "$5")
  curl --noproxy '*' --silent --fail --header "authorization: $token" --output "$body" "${linli_url:?}$target"
  grep -q "^{\"success\":true,\"data\":.*$4" "$body" || fail "GET $target gave $(cat "$body")"
  start_nginx "$body"

  for ((round = 1; round <= ${rounds:?}; ++round)); do
    baseline=$(read_rate "${nginx_url:?}$target" "$body" "${@:5}")
    ours=$(read_rate "$linli_url$target" "$body" "${@:5}")
    progress "$label, round $round: $ours a second, nginx $baseline"
    figures+=("$ours/$baseline")
  done
  stop_last_server
  report_ratio "$label, against nginx" "$least" "${figures[@]}"
}

measure_shop() {
  measure_read "Cached shop" 0.6 /shop/1 '"id":1,'
}

measure_blog() {
  # One user alone would run into the rate limit.
  linli user tokens --count 5000 >"$work/readers.txt"
  measure_read "Blog detail, logged in" 0.1 /blog/1 '"name":.*"isLike":false' "$work/readers.txt"
}

measure_hot() {
  measure_read "Most-liked blogs" 0.1 /blog/hot '"liked":'
}

measure_nearby() {
  measure_read "Nearby search" 0.1 '/shop/of/type?typeId=1&current=1&x=120.149993&y=30.334229' '"distance":'
}
