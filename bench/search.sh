# shellcheck shell=bash
# Searches a town of 100,000 shops and 1,000,000 blogs, one query at a time, beside a scan by MariaDB.

quality=$(dirname "${bench:?}")/tests/search_quality
searcher='x=120.1&y=30.1'

# Each is there to find a way in which a search is slow: all shops match, none does, nearly all do by halves, or the
# words are common in blogs but never together. After the bar are further parameters.
hard_queries=(
  '店|' '美食|sortBy=price&current=40&size=50' 'x|' 'sh|' 'xiao|' 'zhangsanlisiwangwu|' 'hgdsxjylmt|' '号|' '套餐|sortBy=score'
  '好吃|current=40&size=50' '好吃 这家 真的 非常 环境 味道 服务 推荐|' '好吃这家真的非常环境味道服务推荐朋友今天不错喜欢|'
  '老小 大阿 王李 张陈 刘杨 黄周 吴曾 金福|' '美食 火锅 万达 大关 文三路 套餐 米饭 没有|' 'xi ji li zh sh ch yu ka|'
  "$(printf '老火锅万达店%.0s' {1..10})|" "$(printf 'a%.0s' {1..64})|" '美食 文三路 大关 店|openNow=true'
)

open_town() {
  progress "generating 100000 shops and 1000000 blogs"
  "$bench/../scripts/build" release linli_search_town
  serve empty
  "${build:?}/release/linli_search_town" 100000 1000000 "$quality/landmarks.txt" | linli sql
  ask_sql "INSERT INTO account (id, nick_name, created_at) VALUES (1, '邻居', NOW());
    INSERT INTO like_tally (blog_id, likes, base) SELECT id, 0, 0 FROM blog"
  linli redis-cli FLUSHALL >/dev/null
  stop_last_server
  start_linli
  index_blogs
  restart_linli
}

# As after an upgrade from release 1.
index_blogs() {
  ask_sql "INSERT INTO site_fact SELECT 'blogs_to_index_below', MAX(id) + 1 FROM blog"
  until [[ $(ask_sql "SELECT value FROM site_fact WHERE name = 'blogs_to_index_below'") == NULL ]]; do sleep 1; done
}

# Reads lines of "query|parameters", and asks each of that path. Prints each reply, and then a line with its time.
ask_each() {
  awk -F'|' -v url="${linli_url:?}$1?$searcher" 'NR > 1 { print "next" }
    { printf "url = \"%s&%s\"\nurl-query = \"q=%s\"\nnoproxy = *\nwrite-out = \"\\ntook %%{time_total}\\n\"\n", url, $2, $1 }' |
    curl --silent --config -
}

# The same input. Prints the times in ms, in their order.
time_each() {
  ask_each "$1" | awk '/^took / { print $2 * 1000; next } !/^{"success":true/ { exit 1 }' || fail "a search was refused"
}

percentile_99() {
  sort -g | awk '{ times[NR] = $1 } END { print times[int(NR * 0.99 + 0.99)] }'
}

labelled() {
  awk -F' [|] ' -v column="$1" '!/^#/ { print $column }' "$quality/queries.txt"
}

# The labelled queries, and as many pairs of words from blogs.
usual_queries() {
  labelled 2
  ask_sql "SELECT MID(REPLACE(content, '，', ' '), 3, 5) FROM blog_text WHERE blog_id % 4999 = 0"
}

report_quality() {
  local types right kind count total
  types=$(curl --silent --noproxy '*' "$linli_url/shop-type/list" | jq -c '.data | map({key: "\(.id)", value: .name}) | from_entries')
  right=$(paste -d'|' <(labelled 1) <(labelled 2) <(labelled 3) <(labelled 2 | ask_each /search | grep -v '^took ' |
    jq -r --argjson types "$types" '[.data.shops[:3][] | .name + $types["\(.typeId)"] + .address] | join(" ")') |
    awk -F'|' '{ ++all[$1]; if (index($4, $3)) ++right[$1]; else print "not found:", $2 >"/dev/stderr" }
      END { for (kind in all) print kind, right[kind] + 0, all[kind] }' | sort)
  total=$(awk '{ right += $2; all += $3 } END { printf "%.1f", 100 * right / all }' <<<"$right")
  add_row "The right shop among the first three" "$total%" ">= 95%" "$total >= 95"
  while read -r kind count total; do add_row "  $kind" "$count of $total" ""; done <<<"$right"
}

megabytes_of_table() {
  du --block-size=1M --apparent-size "${site:?}"/mysql/*/"$1.ibd" | cut -f1
}

measure_search() {
  local site=${work:?}/town began=$SECONDS round tails=() suggestions=() worst=() nearby=() figures=() times scan
  export site
  open_town
  progress "generated and indexed in $((SECONDS - began)) s"
  usual_queries >"$work/usual.txt"
  time_each /search <"$work/usual.txt" >/dev/null
  for ((round = 1; round <= ${rounds:?}; ++round)); do
    tails+=("$(time_each /search <"$work/usual.txt" | percentile_99)")
    suggestions+=("$(time_each /search/suggest <"$work/usual.txt" | percentile_99)")
    mapfile -t times < <(printf '%s\n' "${hard_queries[@]}" | time_each /search)
    ((${#times[@]} == ${#hard_queries[@]})) || fail "a hard query was refused"
    progress "the hard queries, in ms: ${times[*]}"
    worst+=("$(highest "${times[@]}")")
    mapfile -t times < <(printf '|sortBy=%s\n' distance discount sales | time_each /voucher/nearby)
    nearby+=("$(highest "${times[@]}")")
    scan=$(milliseconds_of ask_sql "SELECT COUNT(*) FROM blog_text WHERE content LIKE '%提拉米苏%'")
    figures+=("${tails[-1]}/$scan")
  done
  report_limit "Search, 99th percentile" "$(median "${tails[@]}")" 30 ms
  report_latency "  against one scan of the texts" "" "${figures[@]}"
  report_limit "  the worst of the hard queries" "$(median "${worst[@]}")" 100 ms
  report_limit "Suggestions, 99th percentile" "$(median "${suggestions[@]}")" 30 ms
  add_row "Deals within 5 km, the slowest order" "$(median "${nearby[@]}") ms" ""
  report_quality
  add_row "Index of blogs, in MariaDB" "$(megabytes_of_table blog_gram) MB, and $(megabytes_of_table blog_indexed) MB of copies" ""
  add_row "  the texts themselves" "$(megabytes_of_table blog_text) MB" ""
  add_row "Peak memory with the catalogue" "$(linli_peak_megabytes) MB" ""
}
