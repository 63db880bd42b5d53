#!/usr/bin/env bash
# Many live games at once on the real server, on loopback. Linux only.
source "$(dirname "$0")/../common.sh"

profile=${PROFILE:-release}
built=${CARGO_TARGET_DIR:-target}/${profile/dev/debug}

cargo build --locked --profile "$profile" --no-default-features --features server \
  --bin tic-tac-toe-server --example bench-online

# Each game is two sockets in the server, and two in the program that plays them.
ulimit -n 16384 || die "This needs 16,384 open files. Raise the limit, then run it again."
for games in ${GAMES:-500 5000}; do
  "$built/examples/bench-online" "$built/tic-tac-toe-server" "$games" "${SECONDS_EACH:-60}"
done
