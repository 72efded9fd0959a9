#!/usr/bin/env bash
# Runs a command with DATABASE_URL pointing at a throwaway cluster of Debian's PostgreSQL.
set -euo pipefail

if [ $# -eq 0 ]; then
  echo "Usage: $0 command [arguments...]" >&2
  exit 2
fi

bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
if [ ! -x "$bin/initdb" ]; then
  echo "PostgreSQL is not installed. Run: apt-get install postgresql" >&2
  exit 1
fi

folder=$(mktemp -d /tmp/toolchat-postgres.XXXXXX)

# PostgreSQL refuses to run as root.
as_owner=()
if [ "$(id -u)" -eq 0 ]; then
  chown postgres "$folder"
  as_owner=(runuser -u postgres --)
fi

postgres_tool() {
  (cd "$folder" && "${as_owner[@]}" "$bin/$1" --pgdata "$folder/data" "${@:2}" >/dev/null)
}

clean_up() {
  if [ -f "$folder/data/postmaster.pid" ]; then postgres_tool pg_ctl stop --mode immediate || true; fi
  rm -rf "$folder"
}
trap clean_up EXIT

port=$(node -e "
  const server = require('node:net').createServer().listen(0, '127.0.0.1', () => {
    process.stdout.write(String(server.address().port));
    server.close();
  });
")

# A linguistic collation, as hosted databases have, so that tests notice an order that depends on it.
postgres_tool initdb --username toolchat --auth trust --no-sync \
  --encoding UTF8 --locale C --locale-provider icu --icu-locale en-US
postgres_tool pg_ctl start --wait --log "$folder/log" \
  --options "-c listen_addresses=127.0.0.1 -c port=$port -c unix_socket_directories=''" ||
  { cat "$folder/log" >&2; exit 1; }

DATABASE_URL="postgres://toolchat@127.0.0.1:$port/postgres" "$@"
