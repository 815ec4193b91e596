# What the checks of clients and packages share: pinned real clients, a loopback NWS, and a bare home.
# .ci/run installs the clients.
# shellcheck shell=bash

root=$PWD
cargo build --locked --quiet --bins --examples
clients=$root/target/tools/clients

# A space in the path, as in macOS's "Application Support".
work=$(mktemp -d -t "weather check.XXXXXX")
mkdir -p "$work/home" "$work/served/alerts"
cat >"$work/served/alerts/active" <<EOF
{"features": [{"properties": {"event": "Tornado Warning", "geocode": {"UGC": ["OKC027"]}, "sent": "$(date -u +%FT%TZ)"}}]}
EOF
python3 -u -m http.server --bind 127.0.0.1 --directory "$work/served" 0 >"$work/server.log" 2>&1 &
server_pid=$!
trap 'kill "$server_pid"; rm -rf "$work"' EXIT
for _ in $(seq 100); do
  loopback=$(grep -o -m1 'http://127.0.0.1:[0-9]*' "$work/server.log") && break
  sleep 0.1
done
cd "$work" || exit

# Runs a command as a new user would: with the PATH, an empty home, and nothing else.
PATH=$clients/node_modules/.bin:$PATH
run() {
  timeout 120 env -i PATH="$PATH" HOME="$work/home" MCP_INSPECTOR_SECRET_STORE=memory \
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 NWS_BASE_URL="${loopback:?}" SPC_BASE_URL="$loopback" \
    NHC_BASE_URL="$loopback" OPEN_METEO_BASE_URL="$loopback" OPEN_METEO_GEOCODING_URL="$loopback" "$@"
}

# expect NAME WORDS OUTPUT
expect() {
  grep -qF -- "$2" <<<"$3" || { printf 'FAILED %s: expected %s in\n%s\n' "$1" "$2" "$3"; exit 1; }
  echo "ok: $1"
}
