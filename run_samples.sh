#!/usr/bin/env bash
# A local judge for the samples. It keeps to bash 3.2 and to options that BSD
# tools share with GNU's, for the sake of stock macOS.
[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@" # started by sh or zsh
set +o posix -u -o pipefail
shopt -s extglob nullglob

readonly max_output=$((8 * 1024 * 1024))
readonly helper_limit=20 # seconds for any program that is not being judged

usage() {
	cat <<'EOF'
usage: run_samples.sh [-t SECONDS] [-c COMMAND] [PROBLEM[/SAMPLE]...]
       run_samples.sh [-t SECONDS] [-c COMMAND] -r COUNT [-a COMMAND] [PROBLEM...]

Builds each PROBLEM's main.go alone, as a judge does, and runs it on
PROBLEM/samples, or on the one SAMPLE, which may be given as a file's path.
The default is every top-level folder that has a main.go. A problem's first
failure is explained, and so is every SAMPLE that you name.

  -t SECONDS  wall-clock limit for one input (default 2)
  -c COMMAND  judge this shell command instead, run from the current directory
  -r COUNT    in place of the samples, judge COUNT inputs from the problem's
              random_input.go against its main.go, up to the first failure
  -a COMMAND  with -r, take the answers from this command, such as a brute force;
              -r needs -a, -c or both
  -h, --help  print this help

GO names the Go toolchain, GOARCH is honoured, and NO_COLOR turns colour off.
Exits 0 if all passed, 1 on any other verdict (CE and ERR too), and 2 if it
could not start: a bad command line, no Go, or no usable temporary folder.
EOF
}

die() {
	printf 'run_samples.sh: %s\n' "$1" >&2
	exit 2
}

# --- Building and running a program

# stop PID...: kills background jobs, each with its whole process group.
stop() {
	local pid
	for pid; do kill -KILL -- "-$pid"; done
} 2>/dev/null

clean_up() {
	local pid
	trap '' INT
	for pid in $(jobs -p); do stop "$pid"; done
	wait
	rm -rf "$tmp"
} 2>/dev/null

# compile NAME FOLDER SETTING...: builds FOLDER/NAME.go into $tmp/NAME.
compile() {
	rm -f "$tmp/$1"
	set -m
	(cd "$2" && export GOPATH=$tmp/gopath GOTMPDIR=$tmp GOENV=off GOFLAGS='' GOOS='' GOPROXY=off \
		GOTOOLCHAIN=local GOWORK=off "${@:3}" && exec "$go" build -o "$tmp/$1" "$1.go") </dev/null &
	set +m
	wait $! || return
	[[ -x $tmp/$1 ]] || ! echo "$1.go is not package main"
} >"$tmp/compiler" 2>&1

# build NAME: compiles a lone copy of the problem's NAME.go, as a judge does.
build() {
	rm -rf "$tmp/build" && mkdir "$tmp/build" && cp "$root/$problem/$1.go" "$tmp/build" 2>"$tmp/compiler" &&
		compile "$1" "$tmp/build" GO111MODULE=off
}

# collect: saves what the program writes, and notes when that has ended. Closing
# the pipe ends a flood of output. Judges ignore standard error, so it is drained,
# and only its two ends are kept.
collect() {
	{ dd bs=1 count=1024 && tail -c 16384; } <"$tmp/stderr.pipe" >"$tmp/stderr" &
	head -c $((max_output + 1)) <"$tmp/stdout.pipe" >"$tmp/stdout"
	wait
	: >"$tmp/ended"
}

# supervise SECONDS INPUT COMMAND...: sets status, and leaves $tmp/late if time ran
# out. Under set -m each job gets its own process group, which stop can kill whole.
# The jobs keep time among themselves, since Ctrl-Z may suspend this shell.
supervise() {
	local runner collector timer
	set -m
	collect &
	collector=$!
	# The runner holds both pipes open until the command has exited.
	{ time "${@:3}" 2>&9 9>&-; } >"$tmp/stdout.pipe" 9>"$tmp/stderr.pipe" 2>>"$tmp/time" <"$2" &
	runner=$!
	{ sleep "$1" && [[ ! -e $tmp/ended ]] && : >"$tmp/late" && { stop "$runner"; sleep 1; stop "$collector"; }; } &
	timer=$!
	set +m
	wait "$runner"
	status=$?
	stop "$runner" # what it left running would hold the pipes open
	wait "$collector"
	stop "$timer"
	wait "$timer"
} 2>/dev/null

# run SECONDS INPUT COMMAND...: sets status and seconds, and sets verdict to OLE,
# TLE, RE or, if the command ended well, OK.
run() {
	local size TIMEFORMAT=%3Rs
	rm -f "$tmp"/{late,ended,time,stdout.pipe,stderr.pipe}
	: >"$tmp/stdout" && mkfifo "$tmp/stdout.pipe" "$tmp/stderr.pipe" || exit
	{ time supervise "$@"; } 2>>"$tmp/time"
	seconds=$(grep -m 1 '^[0-9.,]*s$' "$tmp/time") # the runner's time, unless it was killed
	size=$(wc -c <"$tmp/stdout")
	if ((size > max_output)); then
		verdict=OLE
	elif [[ -e $tmp/late ]]; then
		verdict=TLE
	elif ((status != 0)); then
		verdict=RE
	else
		verdict=OK
	fi
}

# --- Comparing its output

# tidy: drops CRs and spaces at line ends, and blank lines at the very end. NUL
# becomes another control character, as some awks cut a line there.
tidy() {
	tr '\000' '\001' | sed $'s/[ \r]*$//' |
		awk 'length == 0 { blank++; next } { for (; blank; blank--) print ""; print }'
}

# is_right ANSWER: compares the output with a file, and leaves tidy copies of both
# if they differ. An editor may have added a byte-order mark or Ctrl-Z to the file,
# or ended its lines in CR.
is_right() {
	local -x LC_ALL=C
	cmp -s "$1" "$tmp/stdout" && return
	sed -e $'1s/^\357\273\277//' -e $'$s/\032$//' -e $'s/\r*$//' "$1" | tr '\r' '\n' | tidy >"$tmp/expected" &&
		tidy <"$tmp/stdout" >"$tmp/actual" && cmp -s "$tmp/expected" "$tmp/actual"
}

# --- Explaining a failure

# excerpt LABEL FILE LINES: shows the first 3 and last LINES lines of a file, and
# both ends of a long line.
excerpt() {
	[[ -s $2 ]] || return 0
	echo "    $1:"
	LC_ALL=C tr '\000-\010\013-\037\177' '[?*]' <"$2" | LC_ALL=C awk -v head=3 -v tail="$3" '
		length > 160 { $0 = substr($0, 1, 100) " ... " substr($0, length - 54) }
		NR <= head { print "      " $0 }
		{ last[NR % tail] = $0 }
		END {
			if (NR > head + tail) print "      ..."
			for (i = NR - tail + 1; i <= NR; i++) if (i > head) print "      " last[i % tail]
		}'
}

# show_input FILE LINES: shows a file, if it has few enough lines and is short.
show_input() {
	head -c 1001 "$1" | cat -vt | awk -v most="$2" '
		{ text = text "      " $0 "\n"; size += length + 1 }
		END { if (NR <= most && size <= 1000) printf "%s", text }'
}

# show_diff: pairs up the tidy copies line by line, from the first that differs.
show_diff() {
	dir=$tmp awk '
		# read returns the next line behind a colon, or "" at the end of the file.
		function read(file,    line) {
			return (getline line <(ENVIRON["dir"] "/" file)) > 0 ? ":" line : ""
		}
		# common returns how many bytes a and b begin with in common, by bisection.
		function common(a, b,    low, high, middle) {
			for (high = length(a); low < high;) {
				middle = int((low + high + 1) / 2)
				if (substr(a, 1, middle) == substr(b, 1, middle)) low = middle; else high = middle - 1
			}
			return low + 0
		}
		# show prints up to 70 bytes of a line, after skipping some, and marks each cut.
		function show(sign, line, skip) {
			if (line == "") print "      " sign "(no more lines)"
			else print "      " sign (skip ? "..." : "") substr(line, 2 + skip, 70) (length(line) > 71 + skip ? "..." : "")
		}
		BEGIN {
			for (n = 1; (want = read("expected")) (got = read("actual")) != ""; n++) {
				if (!shown && want == got) continue
				same = common(want, got)
				if (!shown) print "    diff from line " n (same > 60 ? ", column " same : "") " (-expected +actual):"
				if (++shown > 4) { print "      ..."; break }
				if (want == got) { show(" ", want, 0); continue }
				skip = same > 60 ? same - 30 : 0
				if (want != "" || !ended) show("-", want, skip)
				if (got != "" || !ended) show("+", got, skip)
				ended = want == "" || got == ""
			}
		}' | cat -vt
}

# words FILE: prints a file's words in lower case, one a line.
words() {
	{ echo && cat "$1"; } | tr '[:upper:]' '[:lower:]' | tr -s '[:space:]' '\n'
}

# has_extra_lines: succeeds if the output holds the whole answer, among other lines.
has_extra_lines() {
	answer=$tmp/expected awk '
		BEGIN { if ((getline want <ENVIRON["answer"]) < 1) exit }
		$0 "" == want && (getline want <ENVIRON["answer"]) < 1 { found = 1; exit }
		END { exit !found }' "$tmp/actual"
}

# never_ran: succeeds if the shell, or an interpreter, could not start the program.
never_ran() {
	[[ $verdict == RE && $status == @(2|126|127) && ! -s $tmp/stdout ]] &&
		head -n 1 "$tmp/stderr" | grep -qF -e "$BASH: " -e 'No such file'
}

# advise HINT: gives the sample's hint, unless the output itself shows the fault.
advise() {
	local -x LC_ALL=C
	if [[ $verdict != WA ]]; then
		[[ -z $1 ]] || echo "    remember: $1"
	elif [[ ! -s $tmp/actual ]]; then
		echo '    note: nothing was printed; write to standard output, and flush it'
	elif words "$tmp/expected" >"$tmp/words" && words "$tmp/actual" | cmp -s - "$tmp/words"; then
		echo '    note: only spacing or letter case differs, which some judges accept'
	elif [[ $(head -c 2 "$tmp/expected") == @($'\377\376'|$'\376\377') ]]; then
		echo '    note: the expected output is UTF-16; save it as ASCII or UTF-8'
	elif has_extra_lines; then
		echo '    remember: Print the answers and nothing else, and send debug prints to standard error'
	elif [[ -n $1 ]]; then
		echo "    remember: $1"
	fi
}

# work_out INPUT: runs the problem's working.go, if there is one and Go can build it.
work_out() {
	local verdict status seconds
	[[ -n $go && -f $root/$problem/working.go ]] &&
		compile working "$root/$problem" GO111MODULE=on GOFLAGS=-mod=readonly &&
		run "$helper_limit" "$1" "$tmp/working" && [[ $verdict == @(OK|OLE) ]]
}

# explain INPUT HINT LINES [REPLAY]: shows what there is to know about the last run,
# with the last LINES lines of what it wrote. REPLAY is a command that prints INPUT.
explain() {
	local -x LC_ALL=C
	local signal='' lines=0 working
	if never_ran; then
		$told || excerpt 'the program could not be started' "$tmp/stderr" "$3"
		told=true
		return
	fi
	((status <= 128)) || signal=$(kill -l "$status" 2>/dev/null)
	[[ $verdict != RE ]] || echo "    exit status $status${signal:+ (SIG$signal)}"
	advise "$2"
	echo "    input: ${4:-${1#"$here"/}}"
	{
		if [[ $verdict == WA ]]; then show_diff; else excerpt 'output so far' "$tmp/stdout" "$3"; fi
		excerpt 'standard error' "$tmp/stderr" "$3"
	} >"$tmp/details"
	work_out "$1" && lines=$(grep -c '' "$tmp/stdout")
	show_input "$1" $((lines > 6 && lines <= 20 ? 26 - lines : 20)) # the two share one screen
	cat "$tmp/details"
	if ((lines <= 20)); then
		((lines == 0)) || excerpt working "$tmp/stdout" 17
		return
	fi
	printf -v working '%q' "${GO:-go}"
	[[ $here == "$root" ]] || printf -v working '%s -C %q' "$working" "$root"
	printf -v working '%s run %q' "$working" "$problem/working.go"
	if (($# > 3)); then echo "    working: $4 | $working"; else printf '    working: %s < %q\n' "$working" "${1#"$here"/}"; fi
}

# --- Judging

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

# judge INPUT ANSWER: runs the program, sets verdict, and succeeds if that is AC.
judge() {
	run "$limit" "$1" "${program[@]}"
	if [[ $verdict == OK ]]; then
		if is_right "$2"; then verdict=AC; else verdict=WA; fi
	fi
	[[ $verdict == AC ]]
}

# ladder: prints NAME/HINT for each sample that the Traps table of the problem's
# README.md links to, in that order, and then the other samples' names.
ladder() {
	local -x LC_ALL=C file
	[[ ! -f $root/$problem/README.md ]] || awk '
		/^#/ { traps = /Traps/ }
		traps && sub(/^\| */, "") {
			links = split($0, link, "samples/")
			sub(/ *\|[^|]*\|?[ \r]*$/, "")
			for (i = 2; i <= links; i++) if (sub(/\.in\).*/, "", link[i])) print link[i] "/" $0
		}' "$root/$problem/README.md"
	for file in "$root/$problem"/samples/*.{in,out}; do
		file=${file##*/}
		printf '%s\n' "${file%.*}"
	done | sort -V
}

# judge_samples [NAME]: builds the problem if need be, and goes through its samples
# or the one named. The explanation waits until the last verdict is out.
judge_samples() {
	local built=true found=false first='' other='' name hint sample answer
	[[ -n $command ]] || build main || built=false
	: >"$tmp/report"
	ladder | LC_ALL=C awk -F / '!seen[$1]++' >"$tmp/ladder"
	while IFS=/ read -r name hint; do
		sample=$root/$problem/samples/$name answer=$sample.out
		[[ (-z $1 || $name == "$1") && (-e $sample.in || -L $sample.in || -e $answer) ]] || continue
		[[ -f $answer ]] || answer=$sample.ans
		found=true
		if [[ ! -f $sample.in ]]; then
			report ERR "$problem/$name" "$problem/samples/$name.out has no $name.in"
		elif [[ ! -f $answer ]]; then
			report ERR "$problem/$name" "$problem/samples/$name.in has no $name.out"
		elif ! $built; then
			report CE "$problem/$name" -
		elif judge "$sample.in" "$answer"; then
			report AC "$problem/$name" "$seconds"
		else
			report "$verdict" "$problem/$name" "$seconds"
			if [[ -n $1 ]]; then
				explain "$sample.in" "$hint" 11
			elif [[ -z $first ]]; then
				first=$verdict
				never_ran || echo "    first failure: $problem/$name"
				explain "$sample.in" "$hint" 3
			elif [[ -z $other && $verdict != "$first" ]]; then
				other=$verdict
				echo "    first $verdict: $problem/$name"
				never_ran || advise "$hint"
			fi >>"$tmp/report"
		fi
	done <"$tmp/ladder"
	$found || report ERR "$problem" "no samples in $problem/samples"
	$built || excerpt compiler "$tmp/compiler" 11
	cat "$tmp/report"
}

# progress TEXT: overwrites the counter, which only a terminal shows.
progress() {
	[[ ! -t 1 ]] || printf '\r\033[K%s' "$1"
}

# prepare NAME INPUT OUTPUT COMMAND...: runs a helper of random mode, and if that
# fails, names it as the culprit.
prepare() {
	run "$helper_limit" "$2" "${@:4}"
	[[ $verdict == OK ]] && mv "$tmp/stdout" "$3" && return
	culprit=$1
	return 1
}

# judge_random: goes through the problem's generated inputs, up to the first failure.
judge_random() {
	local name k replay culprit='' alike=0 generator=$problem/random_input.go
	local referee=$problem/main.go answers=("$tmp/main") excuse=', not your command'
	[[ -z $reference ]] || referee="the reference '$reference'" answers=("$BASH" -c "$reference") excuse=''
	for name in random_input main; do
		if [[ $name == main && -n $reference && -n $command ]] || build "$name"; then continue; fi
		if [[ $name == main && -z $command ]]; then verdict=CE; else verdict=ERR; fi
		report "$verdict" "$problem" "$problem/$name.go does not build, so nothing was judged"
		excerpt compiler "$tmp/compiler" 11
		return
	done
	for ((k = 1; k <= count; k++)); do
		progress "$problem: $k of $count"
		: >"$tmp/in"
		prepare "$generator" /dev/null "$tmp/in" "$tmp/random_input" "$k" || break
		((k > 1)) || cp "$tmp/in" "$tmp/first"
		if ((alike == k - 1)) && cmp -s "$tmp/in" "$tmp/first"; then alike=$k; else alike=0; fi
		if ! { prepare "$referee" "$tmp/in" "$tmp/out" "${answers[@]}" && judge "$tmp/in" "$tmp/out"; }; then break; fi
		passed=$((passed + 1))
	done
	progress ''
	((alike < 2)) || echo "    note: all $alike inputs were the same; $generator must use its argument"
	((k <= count)) || return
	if [[ -n $culprit ]]; then
		report ERR "$problem/random-$k" "$culprit failed ($verdict)$excuse"
	else
		report "$verdict" "$problem/random-$k" "$seconds"
	fi
	# As in build, modules are off: under go.mod, rand.Seed would do nothing.
	name=$root/$generator
	printf -v replay 'GO111MODULE=off %q run %q %d' "${GO:-go}" "${name#"$here"/}" "$k"
	explain "$tmp/in" '' 3 "$replay"
	if [[ $culprit == "$generator" ]] || never_ran; then return; fi
	sleep 1 # a seed from the clock may count whole seconds
	prepare "$generator" /dev/null "$tmp/again" "$tmp/random_input" "$k" && cmp -s "$tmp/in" "$tmp/again" ||
		echo "    note: input $k came out differently the second time; seed $generator from its argument"
}

# --- The command line

# set_option LETTER VALUE
set_option() {
	case $1 in
	t)
		limit=$2
		[[ $limit =~ ^[0-9]{0,6}(\.[0-9]+)?$ && $limit == *[1-9]* ]] ||
			die "-t wants a positive number of seconds, got '$limit'"
		;;
	a | c)
		[[ -n $2 ]] || die "-$1 wants a command"
		if [[ $1 == a ]]; then reference=$2; else command=$2; fi
		;;
	r)
		[[ $2 =~ ^[0-9]{1,9}$ && $2 == *[1-9]* ]] || die "-r wants a count from 1 to 999999999, got '$2'"
		count=$((10#$2))
		;;
	esac
}

# add_target ARGUMENT: adds PROBLEM/SAMPLE to targets, with no SAMPLE for them all.
# The argument is a path from the repository's root or from the current directory.
add_target() {
	local path=${1#./} problem sample
	if [[ $path == @(/*|.|..|../*) || ! -d $root/${path%%/*} ]]; then
		[[ -d $1 ]] && path=$1/ || path=$1
		[[ $path == /* ]] || path=./$path
		path=$(cd -P "${path%/*}/" 2>/dev/null && pwd)/${path##*/}
		path=${path#"$root"/}
	fi
	path=${path%/} problem=${path%%/*} sample=${path#"$problem"}
	[[ -n $problem && (-f $root/$problem/main.go || -d $root/$problem/samples) ]] ||
		die "unknown problem '$1': no such folder in $root has a main.go or samples"
	[[ -n $command || -f $root/$problem/main.go ]] || die "$problem has no main.go: name a program with -c"
	case $sample in
	/samples | /main.go) sample='' ;;
	*) sample=${sample#/} sample=${sample#samples/} ;;
	esac
	[[ -f $root/$problem/samples/$sample.in ]] || sample=${sample%.@(in|out|ans|)}
	[[ -z $sample || -f $root/$problem/samples/$sample.in || -f $root/$problem/samples/$sample.out ]] ||
		die "unknown sample '$1': no $sample.in in $root/$problem/samples"
	if ((count > 0)); then
		[[ -z $sample ]] || die "-r wants a problem, not the sample '$1'"
		[[ -f $root/$problem/random_input.go ]] || die "-r needs $problem/random_input.go to make the inputs"
		[[ -n $reference || -f $root/$problem/main.go ]] || die "-r needs $problem/main.go to give the answers"
	fi
	[[ $seen == *"//$problem/$sample//"* ]] || targets+=("$problem/$sample")
	seen+=//$problem/$sample//
}

limit=2 command='' reference='' count=0 arguments=()
while (($# > 0)); do
	case $1 in
	-h* | --help) usage && exit 0 ;;
	-[tcra])
		(($# > 1)) || die "$1 wants a value (see -h)"
		set_option "${1:1}" "$2"
		shift
		;;
	-[tcra]*) set_option "${1:1:1}" "${1:2}" ;;
	--) shift && break ;;
	-?*) die "unknown option $1 (see -h)" ;;
	*) arguments+=("$1") ;;
	esac
	shift
done
set -- ${arguments[@]+"${arguments[@]}"} ${1+"$@"}
[[ $count -eq 0 || -n $command$reference ]] || die '-r needs -c COMMAND to judge, or -a COMMAND to give the answers'
[[ $count -gt 0 || -z $reference ]] || die '-a needs -r COUNT: a sample has its own answer'

# The repository is where the script is. If that folder has no problems, and the
# script is a symbolic link, it is where the link leads.
script=$0 here=$(pwd -P)
while root=$(CDPATH='' cd -P -- "$(dirname -- "$script")" && pwd) || exit 2; do
	problems=("$root"/*/samples/*.in)
	[[ -L $script && ${#problems[@]} -eq 0 ]] || break
	script=$(readlink -- "$script")
	[[ $script == /* ]] || script=$root/$script
done

if (($# == 0)); then
	for file in "$root"/*/main.go; do
		file=${file%/main.go}
		set -- ${1+"$@"} "${file##*/}"
	done
	(($# > 0)) || die "no folder in $root has a main.go"
fi
targets=() seen=''
for argument; do add_target "$argument"; done

red='' green='' reset=''
if [[ -t 1 && -z ${NO_COLOR:-} ]]; then
	red=$'\033[31m' green=$'\033[32m' reset=$'\033[0m'
fi

# Bash 3.2 can lose a failure's status in an EXIT trap, so the trap exits with
# result, which only the last line of this script can set to 0. Ctrl-C kills the
# script with its own signal, which is what stops a shell loop around it.
tmp='' result=2
trap 'clean_up; exit "$result"' EXIT
trap 'clean_up; trap - INT EXIT; kill -INT $$' INT
trap 'exit' HUP QUIT TERM

tmp=$(mktemp -d "${TMPDIR:-/tmp}/run_samples.XXXXXX") || die 'cannot make a temporary folder'
[[ $tmp == /* ]] || tmp=$PWD/$tmp

go=$(type -P "${GO:-go}") && [[ $go != /* ]] && go=$PWD/$go
if [[ -z $command || $count -gt 0 ]]; then
	[[ -n $go ]] || die "cannot find ${GO:-go}: install Go, or set GO=/path/to/go"
	: >"$tmp/probe" && chmod +x "$tmp/probe"
	[[ -x $tmp/probe ]] || die "cannot run programs in ${tmp%/*} (is it mounted noexec?): set TMPDIR to another folder"
fi

program=("$tmp/main")
[[ -z $command ]] || program=("$BASH" -c "$command")
result=1 passed=0 failed=0 told=false
for target in "${targets[@]}"; do
	problem=${target%%/*}
	if ((count > 0)); then judge_random; else judge_samples "${target#*/}"; fi
done
echo "$passed passed, $failed failed"
((failed > 0)) || result=0
