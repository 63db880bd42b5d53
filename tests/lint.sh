#!/usr/bin/env bash
# Has scripts/lint check small projects, which are not clones, and says if it lets a fault through.
set -euo pipefail
lint=$(realpath "$(dirname "$0")/../scripts/lint")
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT

write() {
  local path=$project/$1
  shift
  mkdir -p "$(dirname "$path")"
  printf '%s\n' "$@" >"$path"
}

fail() {
  printf '%s\n' "$1" "$report" >&2
  exit 1
}

# The faults in these three files are never reported, since unchecked.txt names them.
write assets/web/sound.js 'export function play(sound) { var unused = nowhere; return sound; }'
write scripts/benchmarks/engine.py 'import os' 'def play(move): return nowhere'
write scripts/common.sh 'cd nowhere' 'cache=/tmp'
write .gitignore /dist
write dist/built.js 'nowhere();'
write assets/web/good.js 'import { play } from "./sound.js";' 'play(document.title);'
write scripts/benchmarks/good.py 'import engine' '' 'engine.play(5)'
write scripts/good '#!/usr/bin/env bash' 'source scripts/common.sh' "echo \"\$cache\""
write scripts/good-node '#!/usr/bin/env node' 'console.log(process.argv);'
# Tests need no types.
write tests/good.test.js 'export const twice = (number) => number * 2;'
write tests/good.py 'def twice(number):' '    return number * 2'
report=$("$lint" "$project" 2>&1) || fail "Good files were refused."

write assets/web/unused.js 'const unused = 1;'
write assets/web/untyped.js 'export const twice = (number) => number * 2;'
write assets/web/null.js 'document.getElementById("stage").focus();'
write tests/unused.test.js 'const unused = 1;'
write scripts/bad-node '#!/usr/bin/env node' 'const unused = process.argv.nowhere;'
write tests/unused.py 'import os'
write 'scripts/un typed.py' 'def twice(number):' '    return number * 2'
write scripts/bad-python '#!/usr/bin/env python3' 'import os' '' 'count: int = "one"'
write tests/unquoted.sh '#!/bin/sh' "echo \$1"
write .ci/bad-shell '#!/usr/bin/env bash' "echo \$1"
if report=$("$lint" "$project" 2>&1); then fail "Bad files were let through."; fi
for expected in \
  '/assets/web/unused.js$' '/tests/unused.test.js$' '/scripts/bad-node$' \
  '^assets/web/untyped.js.*TS7006' '^assets/web/null.js.*TS2531' '^scripts/bad-node.*TS2339' \
  '> tests/unused.py:1' '> scripts/bad-python:2' \
  '^scripts/un typed.py:1.*no-untyped-def' '^scripts/bad-python:4.*assignment' \
  '^In tests/unquoted.sh' '^In .ci/bad-shell' \
  '^Failed: eslint tsc_page tsc_node ruff mypy shellcheck$'; do
  grep -q -- "$expected" <<<"$report" || fail "The report lacks: $expected"
done
echo "scripts/lint reports each fault."
