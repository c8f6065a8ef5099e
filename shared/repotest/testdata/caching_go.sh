#!/bin/sh
# The tests run this in place of go, which links a program afresh at every build. It
# has $REAL_GO build each source once under the same settings, and keeps the program
# beside itself. A failed build is not kept. A change to an imported package goes unseen.
set -e
case "$# $1 $2 $4" in
'4 build -o '*.go) ;; # go build -o PROGRAM SOURCE.go, the one command line that it knows
*) exec "$REAL_GO" "$@" ;;
esac
program=$3 source=$4

# The two that are left out name a new temporary folder in every run.
settings=$(env | grep '^GO' | grep -v -e '^GOPATH=' -e '^GOTMPDIR=' | sort)
kept="$0 $(echo "$settings" | cat - "$source" | cksum)"
[ ! -f "$kept" ] || exec cp -p "$kept" "$program"

"$REAL_GO" "$@"
cp -p "$program" "$kept.$$"
mv "$kept.$$" "$kept" # so that no other test sees half of it
