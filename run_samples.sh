#!/usr/bin/env bash
# A local judge for the samples. It keeps to bash 3.2 and to options that BSD
# tools share with GNU's, for the sake of stock macOS.
set -u -o pipefail

readonly max_output=$((8 * 1024 * 1024))

usage() {
	cat <<'EOF'
usage: run_samples.sh [-t SECONDS] [-c COMMAND] [PROBLEM...]

Builds each PROBLEM's main.go alone, as a judge does, and runs it on
PROBLEM/samples. The default is every top-level folder that has a main.go.

  -t SECONDS  wall-clock limit for one sample (default 2)
  -c COMMAND  judge this shell command instead, run from the current directory
  -h          print this help

GO names the Go toolchain, GOARCH is honoured, and NO_COLOR turns colour off.
Exits 0 if all passed, 1 on any failure, and 2 if nothing could be judged.
EOF
}

die() {
	printf 'run_samples.sh: %s\n' "$1" >&2
	exit 2
}

# stop PID...: kills background jobs, each with its whole process group.
stop() {
	local pid
	for pid; do kill -KILL -- "-$pid"; done
} 2>/dev/null

clean_up() {
	local pid
	for pid in $(jobs -p); do stop "$pid"; done
	wait
	rm -rf "$tmp"
} 2>/dev/null

# report VERDICT WHAT DETAIL: prints and counts one result.
report() {
	local colour=$red
	if [[ $1 == AC ]]; then
		colour=$green passed=$((passed + 1))
	else
		failed=$((failed + 1))
	fi
	printf '%s%-3s%s %-34s %s\n' "$colour" "$1" "$reset" "$2" "$3"
}

# excerpt: shows a screenful of its input, indented, control characters visible.
excerpt() {
	head -n 21 | LC_ALL=C cut -b 1-160 | LC_ALL=C cat -v | sed -e '21s/.*/.../' -e 's/^/    /'
} 2>/dev/null

# build PROBLEM: compiles a lone copy of its main.go into $tmp/build/program.
build() {
	rm -rf "$tmp/build" && mkdir "$tmp/build" && cp "$root/$1/main.go" "$tmp/build" || return
	set -m
	(cd "$tmp/build" && GO111MODULE=off GOPATH=$tmp/gopath GOTMPDIR=$tmp GOFLAGS='' \
		GOPROXY=off GOTOOLCHAIN=local exec "$go" build -o program main.go) </dev/null &
	set +m
	wait $! || return
	if [[ ! -x $tmp/build/program ]]; then
		echo 'main.go is not package main'
		return 1
	fi
}

# collect: saves what the program writes. Closing the pipe ends a flood of
# output; standard error is drained, since judges ignore it.
collect() {
	{ head -c 4096 && cat >/dev/null; } <"$tmp/stderr.pipe" >"$tmp/stderr" &
	head -c $((max_output + 1)) <"$tmp/stdout.pipe" >"$tmp/stdout"
	wait
}

# run INPUT: runs the program, sets status, and leaves $tmp/late if time ran out.
# Under set -m each job gets its own process group, which stop can kill whole.
run() {
	local runner collector timer
	set -m
	collect &
	collector=$!
	"${program[@]}" >"$tmp/stdout.pipe" 2>"$tmp/stderr.pipe" <"$1" &
	runner=$!
	{ sleep "$limit" && : >"$tmp/late" && stop "$runner" "$collector"; } &
	timer=$!
	set +m
	wait "$runner"
	status=$?
	stop "$runner" # what it left running would hold the pipes open
	wait "$collector"
	stop "$timer"
	wait "$timer"
} 2>/dev/null

# tidy FILE: prints it without CRs and spaces at line ends, or blank lines at the
# very end. NUL becomes another control character, as some awks cut a line there.
tidy() {
	LC_ALL=C tr '\000' '\001' <"$1" | LC_ALL=C sed $'s/[ \r]*$//' |
		LC_ALL=C awk 'length == 0 { blank++; next } { for (; blank; blank--) print ""; print }'
}

# judge NAME: runs the sample $samples/NAME and reports its verdict.
judge() {
	local label=$problem/$1 status seconds TIMEFORMAT=%3Rs
	rm -f "$tmp/late" "$tmp"/*.pipe
	: >"$tmp/stdout" && : >"$tmp/diff" && mkfifo "$tmp/stdout.pipe" "$tmp/stderr.pipe" || exit
	{ time run "$samples/$1.in"; } 2>"$tmp/time"
	seconds=$(tail -n 1 "$tmp/time")
	if (($(wc -c <"$tmp/stdout") > max_output)); then
		report OLE "$label" "$seconds"
	elif [[ -e $tmp/late ]]; then
		report TLE "$label" "$seconds"
	elif ((status != 0)); then
		report RE "$label" "$seconds"
		printf '    exit status %d' "$status"
		((status > 128)) && kill -l "$status" &>/dev/null && printf ' (SIG%s)' "$(kill -l "$status")"
		echo
		excerpt <"$tmp/stderr"
	elif tidy "$samples/$1.out" >"$tmp/expected" && tidy "$tmp/stdout" >"$tmp/actual" &&
		diff -a -u -L expected -L actual "$tmp/expected" "$tmp/actual" >"$tmp/diff"; then
		report AC "$label" "$seconds"
	else
		report WA "$label" "$seconds"
		excerpt <"$tmp/diff"
	fi
}

# judge_problem PROBLEM: builds it if need be, and goes through its samples.
judge_problem() {
	local problem=$1 samples=$root/$1/samples built=true file name found=false
	if [[ -z $command ]]; then
		build "$problem" >"$tmp/compiler" 2>&1 || built=false
	fi
	for file in "$samples"/*.in "$samples"/*.out; do
		found=true name=${file##*/} name=${name%.*}
		if [[ ! -f $samples/$name.in ]]; then
			report ERR "$problem/$name" "$problem/samples/$name.out has no $name.in"
		elif [[ ! -f $samples/$name.out ]]; then
			report ERR "$problem/$name" "$problem/samples/$name.in has no $name.out"
		elif [[ $file == *.out ]]; then
			continue # judged with its .in
		elif $built; then
			judge "$name"
		else
			report CE "$problem/$name" -
		fi
	done
	$found || report ERR "$problem" "no samples in $problem/samples"
	$built || excerpt <"$tmp/compiler"
}

limit=2 command=''
while getopts :t:c:h option; do
	case $option in
	t)
		limit=$OPTARG
		[[ $limit =~ ^[0-9]{0,6}(\.[0-9]+)?$ && $limit == *[1-9]* ]] ||
			die "-t wants a positive number of seconds, got '$limit'"
		;;
	c)
		command=$OPTARG
		[[ -n $command ]] || die '-c wants a command'
		;;
	h) usage && exit 0 ;;
	:) die "-$OPTARG wants a value (see -h)" ;;
	*) die "unknown option -$OPTARG (see -h)" ;;
	esac
done
shift $((OPTIND - 1))

shopt -s nullglob
root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd) || exit 2
if (($# == 0)); then
	for file in "$root"/*/main.go; do
		file=${file%/main.go}
		set -- ${1+"$@"} "${file##*/}"
	done
	(($# > 0)) || die "no folder in $root has a main.go"
fi
problems=() seen=/
for name; do
	name=${name#./} name=${name%/}
	[[ $name != */* && -f $root/$name/main.go ]] || die "unknown problem '$name': no $name/main.go in $root"
	[[ $seen == */"$name"/* ]] || problems+=("$name")
	seen+=$name/
done

if [[ -z $command ]]; then
	go=$(type -P "${GO:-go}") || die "cannot find ${GO:-go}: install Go, or set GO=/path/to/go"
	[[ $go == /* ]] || go=$PWD/$go
fi

red='' green='' reset=''
if [[ -t 1 && -z ${NO_COLOR:-} ]]; then
	red=$'\033[31m' green=$'\033[32m' reset=$'\033[0m'
fi

tmp=$(mktemp -d "${TMPDIR:-/tmp}/run_samples.XXXXXX") || die 'cannot make a temporary folder'
[[ $tmp == /* ]] || tmp=$PWD/$tmp

# Bash 3.2 can lose a failure's status in an EXIT trap, so the trap exits with
# result, which only the last line of this script can set to 0.
result=1
trap 'clean_up; exit "$result"' EXIT
trap 'result=130; exit' INT
trap 'exit' HUP QUIT TERM

program=("$tmp/build/program")
[[ -z $command ]] || program=("$BASH" -c "$command")
passed=0 failed=0
for name in "${problems[@]}"; do
	judge_problem "$name"
done
echo "$passed passed, $failed failed"
((failed > 0)) || result=0
