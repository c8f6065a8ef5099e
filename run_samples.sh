#!/usr/bin/env bash
# A local judge for the samples. It keeps to bash 3.2 and to options that BSD
# tools share with GNU's, for the sake of stock macOS.
[ -n "${BASH_VERSION:-}" ] || exec bash "$0" "$@" # started by sh or zsh
# An exported SHELLOPTS or BASHOPTS may have turned on options that this script cannot run under.
set +o posix +o allexport +o errexit +o keyword +o noclobber +o noglob -u -o pipefail
shopt -u dotglob failglob nocaseglob nocasematch xpg_echo
shopt -s extglob nullglob
# Exported, these would pass our options on to a judged command, and change what grep prints.
export -n SHELLOPTS BASHOPTS GREP_OPTIONS
# The user's variables and functions may have the names of ours, so they are saved here
# for launch to give back. The functions must not stand in for the commands that we call.
user_exports=$(export -p && export -pf)
while read -r _ _ name; do unset -f "$name"; done < <(declare -F)

readonly mib=$((1024 * 1024))
readonly least_output_limit=$((8 * mib))
readonly stack_limit=$((256 * mib))
# A helper is a program that is not being judged: a generator, a reference or a working.
readonly helper_time_limit=20 helper_output_limit=$((64 * mib))
# Of standard error, only so many bytes are kept from each end. The tail must reach
# back to the cause of a crash, which Java gives above as many as 1,024 lines of stack.
readonly stderr_head=1024 stderr_tail=$((128 * 1024))

# The global variables. These are set before the judging starts, most at the end of this file:
#   user_exports        the commands that declare what the user exported
#   limit, count        the values of -t and -r; count is 0 without -r
#   command, reference  the values of -c and -a, or ''
#   targets             what to judge, each as PROBLEM/SAMPLE, or PROBLEM/ for every sample
#   problems            the targets' problems, each once
#   seen                the targets as one string, in which to look for a repeat
#   listed              the last problem in which an argument named a sample, or ''
#   listed_names        the names on its ladder, as /NAME/NAME/
#   root, here          the repository, and the current directory
#   tmp, last           the temporary folder, and the one in it for the last run's files
#   go                  the toolchain's path, or '' if there is none
#   program, referee    the commands that are judged, and that give the answers under -r
#   red, green, reset   the codes for colour, or ''
# These change as the judging goes on:
#   problem             the name of the folder that is being judged
#   status, seconds     the last run's exit status and time
#   collect_status      0 if its output was saved
#   verdict, ending     its verdict, and how it ended in words
#   passed, failed      the totals so far
#   told_not_started    whether "could not be started" has been said
#   result              the exit code, should the script end now
# No function uses the rest, which are the loop variables and these:
#   arguments           the command line, less its options
#   script, inputs      a path to this file, and the inputs found beside it; they give root

usage() {
	cat <<'EOF'
usage: run_samples.sh [-t SECONDS] [-c COMMAND] [PROBLEM[/SAMPLE]...]
       run_samples.sh [-t SECONDS] [-c COMMAND] -r COUNT [-a COMMAND] [PROBLEM...]

Builds each PROBLEM's main.go alone, as a judge does, and runs it on
PROBLEM/samples, or on the one SAMPLE, which may be given as a file's path.
The default is every top-level folder that has a main.go. A problem's first
failure is explained, and so is every named SAMPLE that fails.

  -t SECONDS  wall-clock limit for one input (default 2)
  -c COMMAND  judge this shell command instead, run from the current directory
  -r COUNT    in place of the samples, judge COUNT inputs from the problem's
              random_input.go against its main.go, up to the first failure
  -a COMMAND  with -r, take the answers from this command, such as a brute force;
              -r needs -a, -c or both
  -h, --help  print this help

GO names the Go toolchain, GOARCH is honoured, and NO_COLOR turns colour off.
Exits 0 if all passed, 1 on any other verdict (CE and ERR too) or if the run
was cut short, and 2 if it could not start: a bad command line, no Go, or no
usable temporary folder.
EOF
}

die() {
	printf 'run_samples.sh: %s\n' "$1" >&2
	exit 2
}

# cannot_save: stops the run, so that a failed write does not decide a verdict. BSD's head
# and tr and BusyBox's awk can exit 0 after one, so collect, tidy, equal_after and ladder
# leave the writing to cat.
cannot_save() {
	die "cannot save a program's output in ${tmp%/*}, so the run is incomplete"
}

# --- Building a program

# compile NAME FOLDER SETTING...: builds FOLDER/NAME.go into $tmp/NAME, and leaves
# the compiler's messages in $tmp/compiler.
compile() {
	local name=$1 folder=$2 settings=("${@:3}")
	rm -f "$tmp/$name"
	set -m
	(
		cd "$folder" || exit
		export GOPATH=$tmp/gopath GOTMPDIR=$tmp GOENV=off GOFLAGS='' GOOS='' \
			GOPROXY=off GOTOOLCHAIN=local GOWORK=off "${settings[@]}"
		exec "$go" build -o "$tmp/$name" "$name.go"
	) </dev/null &
	set +m
	wait $! || return
	if [[ ! -x $tmp/$name ]]; then
		echo "$name.go is not package main"
		return 1
	fi
} >"$tmp/compiler" 2>&1

# build NAME: compiles a lone copy of the problem's NAME.go, as a judge does. A failure
# that leaves no message is no fault of the source: either there was no room for one, or
# the toolchain gave none.
build() {
	local name=$1
	rm -rf "$tmp/build"
	mkdir "$tmp/build" || cannot_save
	if cp "$root/$problem/$name.go" "$tmp/build" 2>"$tmp/compiler"; then
		compile "$name" "$tmp/build" GO111MODULE=off && return
	fi
	[[ -s $tmp/compiler ]] ||
		die "cannot save the compiler's messages in ${tmp%/*}, or it failed without any, so the run is incomplete"
	return 1
}

# --- Running it. The files of the last run are in the folder $last.

# raise_stack_limit: lets programs recurse deeply, as judges do. It is not unlimited,
# since nothing else would stop an endless recursion from taking all the memory.
raise_stack_limit() {
	local wanted=$((stack_limit / 1024)) soft hard # ulimit counts in KiB
	soft=$(ulimit -S -s)
	hard=$(ulimit -H -s)
	if [[ $hard != unlimited ]] && ((hard < wanted)); then
		wanted=$hard
	fi
	if [[ $soft != unlimited ]] && ((soft < wanted)); then
		ulimit -S -s "$wanted"
	fi
} 2>/dev/null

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

# collect OUTPUT_LIMIT: saves what the program writes, and notes when that has ended.
# Closing the pipe ends a flood of output. Judges ignore standard error, so it is
# drained even if it cannot be saved, and only its two ends are kept. It fails if
# it cannot save standard output, or create $last/ended.
collect() {
	local output_limit=$1 save_status
	{ dd bs=1 count="$stderr_head"; tail -c "$stderr_tail"; } <"$last/stderr.pipe" >"$last/stderr" &
	head -c $((output_limit + 1)) <"$last/stdout.pipe" | cat >"$last/stdout"
	save_status=$?
	wait
	: >"$last/ended" || return # keep_time may have had no room for its file either
	return "$save_status"
}

# keep_time TIME_LIMIT RUNNER COLLECTOR: stops both jobs if they run past the limit.
keep_time() {
	local time_limit=$1 runner=$2 collector=$3
	sleep "$time_limit" || return
	[[ ! -e $last/ended ]] || return
	: >"$last/late"
	stop "$runner"
	sleep 1 # for the collector to save what is still in the pipes
	stop "$collector"
}

# launch COMMAND...: runs a command with what the user exported. The values are not given
# to env, whose arguments other users can read. The command takes descriptor 9 as its
# standard error only here, or bash's own report of a signal would go there too.
launch() (
	set +o xtrace # which would write to the command's standard error
	eval "$user_exports"
	exec 2>&9 9>&- # on the next line, bash 3.2 would leave the command a spare copy
	exec "$@"
)

# supervise TIME_LIMIT OUTPUT_LIMIT INPUT COMMAND...: sets status and collect_status, and
# leaves $last/late if time ran out. Under set -m each job gets its own process group, which
# stop can kill whole. The jobs keep time among themselves, since Ctrl-Z may suspend this shell.
supervise() {
	local time_limit=$1 output_limit=$2 input=$3 runner collector timer
	shift 3
	set -m
	collect "$output_limit" &
	collector=$!
	# The runner holds both pipes open until the command has exited. Its own standard
	# error is a file, because time reports there. So the second pipe waits on descriptor 9.
	{ time launch "$@"; } >"$last/stdout.pipe" 9>"$last/stderr.pipe" 2>>"$last/time" <"$input" &
	runner=$!
	keep_time "$time_limit" "$runner" "$collector" &
	timer=$!
	set +m
	wait "$runner"
	status=$?
	stop "$runner" # what it left running would hold the pipes open
	wait "$collector"
	collect_status=$?
	stop "$timer"
	wait "$timer"
} 2>/dev/null

# run TIME_LIMIT OUTPUT_LIMIT INPUT COMMAND...: sets status and seconds. Sets verdict
# to OLE, TLE, RE or, if the command ended well, OK, and ending to the same in words.
run() {
	local time_limit=$1 output_limit=$2 file size signal='' TIMEFORMAT=%3Rs
	rm -rf "$last"
	mkdir "$last" || cannot_save
	mkfifo "$last/stdout.pipe" "$last/stderr.pipe" || cannot_save
	for file in stdout stderr time; do
		: >"$last/$file" || cannot_save
	done
	{ time supervise "$@"; } 2>>"$last/time"
	seconds=$(grep -m 1 '^[0-9.,]*s$' "$last/time") # the runner's time, unless it was killed
	size=$(wc -c <"$last/stdout")
	if ((size > output_limit)); then
		verdict=OLE ending="output past the limit of $(in_units "$output_limit")"
	elif [[ -e $last/late ]]; then
		verdict=TLE ending="still running at the limit of $time_limit s"
	elif ((collect_status != 0)); then
		cannot_save
	elif ((status != 0)); then
		((status <= 128)) || signal=$(kill -l "$status" 2>/dev/null)
		verdict=RE ending="exit status $status${signal:+ (SIG$signal)}"
	else
		verdict=OK ending='exit status 0'
	fi
}

# in_units BYTES: prints a size, in MiB if it is a whole number of them.
in_units() {
	local bytes=$1
	if ((bytes % mib == 0)); then
		echo "$((bytes / mib)) MiB"
	else
		echo "$bytes bytes"
	fi
}

# run_helper INPUT COMMAND...: runs a helper, and succeeds if it ends well.
run_helper() {
	run "$helper_time_limit" "$helper_output_limit" "$@"
	[[ $verdict == OK ]]
}

# set_aside NAME: saves the last run from being overwritten by the next.
set_aside() {
	local name=$1
	echo "$verdict $status $ending" >"$last/result" || cannot_save
	mv "$last" "$tmp/$name"
}

# recall NAME: makes a run that was set aside the last run again.
recall() {
	local name=$1
	rm -rf "$last"
	mv "$tmp/$name" "$last"
	read -r verdict status ending <"$last/result"
}

# --- Comparing its output

# tidy: drops CRs and spaces at line ends, and blank lines at the very end. NUL
# becomes another control character, as some awks cut a line there.
tidy() {
	tr '\000' '\001' | sed $'s/[ \r]*$//' |
		awk 'length == 0 { blank++; next } { for (; blank; blank--) print ""; print }' | cat
}

# tidy_answer FILE: prints a tidy copy of an expected output. An editor may have
# added a byte-order mark or Ctrl-Z to the file, or ended its lines in CR.
tidy_answer() {
	local file=$1
	local -x LC_ALL=C
	sed -e $'1s/^\357\273\277//' -e $'$s/\032$//' -e $'s/\r*$//' "$file" | tr '\r' '\n' | tidy
}

# answers_differ FILE OTHER: succeeds if two expected outputs can both be read, and do
# not ask for the same.
answers_differ() {
	local file=$1 other=$2
	[[ -f $file && -f $other ]] || return
	why_unreadable "$file" "$other" >/dev/null && return 1
	cmp -s "$file" "$other" && return 1
	tidy_answer "$file" >"$tmp/one" || cannot_save
	tidy_answer "$other" >"$tmp/other" || cannot_save
	! cmp -s "$tmp/one" "$tmp/other"
}

# is_right ANSWER: compares the output with a file, and leaves tidy copies of both
# if they differ.
is_right() {
	local answer=$1
	local -x LC_ALL=C
	cmp -s "$answer" "$last/stdout" && return
	tidy_answer "$answer" >"$last/expected" || cannot_save
	tidy <"$last/stdout" >"$last/actual" || cannot_save
	cmp -s "$last/expected" "$last/actual"
}

# equal_after FILTER...: succeeds if a command prints the same for both tidy copies. It
# writes to files: cmp would close a pipe early, and where SIGPIPE is ignored, tr complains.
equal_after() {
	"$@" <"$last/expected" | cat >"$last/expected.filtered" || return
	"$@" <"$last/actual" | cat >"$last/actual.filtered" || return
	cmp -s "$last/expected.filtered" "$last/actual.filtered"
}

# words: prints its input's words in lower case, one a line.
words() {
	{ echo && cat; } | tr '[:upper:]' '[:lower:]' | tr -s '[:space:]' '\n'
}

without_white_space() {
	tr -d '[:space:]'
}

# has_extra_lines: succeeds if the output holds the whole answer, among other lines.
has_extra_lines() {
	answer=$last/expected awk '
		# advance reads the next line of the answer into want, and says if there was one.
		function advance() { return (getline want <ENVIRON["answer"]) > 0 }
		BEGIN { if (!advance()) exit }
		# Joining "" to a line makes it text. As numbers, 1.0 would equal 1.
		($0 "") == want && !advance() { found = 1; exit }
		END { exit !found }' "$last/actual"
}

# is_cut_off: succeeds if a long output is right as far as it goes. A short one is more
# likely to lack a line because a rule was misread.
is_cut_off() {
	local long_output=16384 size line_ends
	size=$(wc -c <"$last/stdout")
	((size >= long_output)) || return
	size=$(wc -c <"$last/actual")
	line_ends=$(tail -c 1 "$last/stdout" | wc -l)
	((line_ends > 0)) || size=$((size - 1)) # it stops inside a line, which tidy has ended
	equal_after head -c $((size)) # BSD's wc pads its count
}

# --- The parts of an explanation

# A cut through UTF-8 may split a character. These patterns match what it leaves: a lead
# byte with too few bytes after it, and continuation bytes with no lead. The second is
# spelt out, since mawk does not take the longest match of x?x?.
readonly continuation=$'[\200-\277]' lead_of_2=$'[\300-\337]' lead_of_3=$'[\340-\357]' lead_of_4=$'[\360-\367]'
readonly split_end="($lead_of_2|$lead_of_3$continuation?|$lead_of_4$continuation?$continuation?)\$"
readonly split_start="^($continuation$continuation$continuation|$continuation$continuation|$continuation)"

drop_split_end() {
	LC_ALL=C sed -E "\$s/$split_end//"
}

drop_split_start() {
	LC_ALL=C sed -E "1s/$split_start//"
}

# count_lines: prints how many lines its input has. Unlike wc, it counts an unfinished one.
count_lines() {
	grep -ac '' # without -a, a NUL may count as a line end
}

# outer_lines FILE HEAD TAIL: prints so many lines from each end of a file.
outer_lines() {
	local file=$1 head=$2 tail=$3 lines
	lines=$(head -n $((head + tail + 1)) "$file" | count_lines)
	if ((lines > head + tail)); then
		head -n "$head" "$file"
		echo '(lines left out)'
		tail -n "$tail" "$file"
	else
		cat "$file"
	fi
}

# outer_lines_and_cause FILE HEAD TAIL: also prints the first line that reads like the
# cause of a crash, and the five after it, since debug prints push those out of the head.
# A debug print may read like a cause too, so it prints the last such line as well. That one
# stands alone, or a trace that matches twice, as Go's stack overflow does, would not fit a screen.
# Node puts a name or a code in brackets, as in "TypeError [Error]". The pattern asks for one
# word there, so that a printed slice or index, such as "error [A]" or "error [12]", is no match.
# It keeps every line, so it is not for a flood of output. NUL is replaced as in tidy.
outer_lines_and_cause() {
	local file=$1 head=$2 tail=$3
	tr '\000' '\001' <"$file" | awk -v head="$head" -v tail="$tail" '
		function is_shown(n) {
			if (n <= head || n > NR - tail) return 1
			if (first_cause && n >= first_cause && n <= first_cause + 5) return 1
			return n == last_cause
		}
		{ line[NR] = $0 }
		tolower($0) ~ /error: |error \[[a-z][a-z0-9_]+\]|panic|exception/ {
			if (!first_cause) first_cause = NR
			last_cause = NR
		}
		END {
			for (n = 1; n <= NR; n++) {
				if (is_shown(n)) print line[n]
				else if (is_shown(n - 1)) print "(lines left out)"
			}
		}'
}

# show_lines: indents its input, hides control characters, and shortens each long line.
# More is kept of its end, where a crash's cause is after debug prints with no newline.
show_lines() {
	tr '\000-\010\013-\037\177' '[?*]' | awk -v split_end="$split_end" -v split_start="$split_start" '
		length > 320 {
			left = substr($0, 1, 100)
			right = substr($0, length - 214)
			sub(split_end, "", left)
			sub(split_start, "", right)
			$0 = left " ... " right
		}
		{ print "      " $0 }'
}

# excerpt LABEL FILE LENGTH [PICK]: shows the lines of a file that the function PICK prints,
# by default its two ends. LENGTH is short or long. The long ends fit a crash's trace: Java
# and Go give the cause first, Python last, and Node on line 5, above a dozen lines of stack.
excerpt() {
	local label=$1 file=$2 length=$3 pick=${4:-outer_lines}
	local -x LC_ALL=C
	[[ -s $file ]] || return 0
	echo "    $label:"
	case $length in
	short) "$pick" "$file" 3 3 ;;
	long) "$pick" "$file" 6 14 ;;
	esac | show_lines
}

# show_stderr LABEL LENGTH: shows an excerpt of the last run's standard error. If collect
# kept only its two ends, the place where they meet is marked as a cut.
show_stderr() {
	local label=$1 length=$2 file=$last/stderr size
	size=$(wc -c <"$file")
	if ((size == stderr_head + stderr_tail)); then
		{
			head -c "$stderr_head" "$file" | drop_split_end
			printf ' ... '
			tail -c "$stderr_tail" "$file" | drop_split_start
		} >"$last/joined"
		file=$last/joined
	fi
	excerpt "$label" "$file" "$length" outer_lines_and_cause
}

# fits_on_screen FILE: succeeds if a long excerpt would show every line of a file.
fits_on_screen() {
	local file=$1 lines
	lines=$(count_lines <"$file")
	((lines <= 20))
}

# is_short INPUT: succeeds if an input is small enough to show, and to work through.
is_short() {
	local input=$1 size
	size=$(wc -c <"$input")
	((size <= 1000)) && fits_on_screen "$input"
}

# show_input INPUT ORIGIN: says where an input comes from, and shows it if it is short.
show_input() {
	local input=$1 origin=$2
	echo "    input: $origin"
	if is_short "$input"; then
		cat -vt <"$input" | awk '{ print "      " $0 }'
	fi
}

# show_diff: pairs up the tidy copies line by line, from the first that differs.
show_diff() {
	dir=$last awk '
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
			for (n = 1; ; n++) {
				want = read("expected")
				got = read("actual")
				if (want == "" && got == "") break
				if (!shown && want == got) continue
				same = common(want, got)
				if (!shown) print "    diff from line " n (same > 60 ? ", column " same : "") " (-expected +actual):"
				if (++shown > 4) { print "      (lines left out)"; break }
				if (want == got) { show(" ", want, 0); continue }
				skip = same > 60 ? same - 30 : 0
				if (want != "" || !ended) show("-", want, skip)
				if (got != "" || !ended) show("+", got, skip)
				ended = want == "" || got == ""
			}
		}' | cat -vt
}

# advise HINT: notes what a wrong answer shows, and gives the hint, if there is one.
# A note that accounts for the whole difference stands alone.
advise() {
	local hint=$1
	if [[ $verdict == WA ]]; then
		if [[ $(head -c 2 "$last/expected") == @($'\377\376'|$'\376\377') ]]; then
			echo '    note: the expected output is UTF-16; save it as ASCII or UTF-8'
			return
		elif equal_after words; then
			echo '    note: on this input, only spacing or letter case differs, which some judges accept'
			return
		elif equal_after without_white_space; then
			echo '    note: a space or a line end is missing or extra'
			return
		elif [[ ! -s $last/actual ]]; then
			echo '    note: no answer was printed; usually the code has no print for this case,' \
				'or does not flush, or prints to standard error, or a thread crashed'
		elif is_cut_off; then
			echo '    note: the output is right until it stops; usually a loop ends early, or the program exits before its output is flushed, as process.exit() does'
		elif has_extra_lines; then
			echo '    note: the answer is there, among other lines; usually those are further answers or debug prints'
		fi
	fi
	[[ -z $hint ]] || echo "    remember: $hint"
}

# show_working INPUT [REPLAY]: shows what the problem's working.go prints for INPUT or,
# if either is long, the command for it. Call it last, as it overwrites the last run.
show_working() {
	local input=$1 replay=${2:-}
	[[ -n $go && -f $root/$problem/working.go ]] || return
	compile working "$root/$problem" GO111MODULE=on GOFLAGS=-mod=readonly || return
	if is_short "$input"; then
		run_helper "$input" "$tmp/working" || return
		if fits_on_screen "$last/stdout"; then
			excerpt working "$last/stdout" long
			return
		fi
	fi
	show_working_command "$input" "$replay"
}

# show_working_command INPUT REPLAY: shows how to run the working, from where the user
# is, on what the command REPLAY prints or, if that is empty, on the file INPUT.
show_working_command() {
	local input=$1 replay=$2 working
	# It imports the module's packages, and some users turn modules off for contests.
	printf -v working 'GO111MODULE=on %q' "${GO:-go}"
	[[ $here == "$root" ]] || printf -v working '%s -C %q' "$working" "$root"
	printf -v working '%s run %q' "$working" "$problem/working.go"
	if [[ -n $replay ]]; then
		echo "    working: $replay | $working"
	else
		printf '    working: %s < %q\n' "$working" "${input#"$here"/}"
	fi
}

# --- Explaining the last run. Output may be any bytes, so these set LC_ALL=C.

# could_not_start: succeeds if the shell itself gave up on the command. The shell signs
# its complaint, unlike a program that exits with 127.
could_not_start() {
	[[ $verdict == RE && $status == @(126|127) && ! -s $last/stdout ]] &&
		grep -qF "${BASH##*/}: " "$last/stderr"
}

# explain_not_started: shows the shell's complaint, once for all the problems.
explain_not_started() {
	$told_not_started || show_stderr 'the program could not be started' long
	told_not_started=true
}

# explain INPUT ORIGIN HINT LENGTH: shows how a run failed, on what, and what it wrote.
explain() {
	local input=$1 origin=$2 hint=$3 length=$4
	[[ $verdict == WA ]] || echo "    $ending"
	advise "$hint"
	show_input "$input" "$origin"
	case $verdict in
	WA) show_diff ;;
	OLE) excerpt 'output so far' "$last/stdout" "$length" | drop_split_end ;; # cut at the limit
	*) excerpt 'output so far' "$last/stdout" "$length" ;;
	esac
	[[ $verdict != RE ]] || length=long
	show_stderr 'standard error' "$length"
}

# explain_silence INPUT ORIGIN: a program that never prints has broken no rule of the
# game, so it gets no hint.
explain_silence() {
	local input=$1 origin=$2
	echo "    $ending"
	if [[ $verdict == WA ]]; then
		echo '    note: nothing was printed on any sample; usually the program does not flush,' \
			'or prints to standard error, or uses files in place of standard input and output, or a thread crashed'
	else
		echo '    note: nothing was printed on any sample, but a program that crashes or is stopped loses what it has not flushed'
	fi
	show_input "$input" "$origin"
	show_stderr 'standard error' long
}

# explain_named_sample NAME HINT: one sample is too little to go on, so even a program
# that printed nothing gets the hint.
explain_named_sample() {
	local name=$1 hint=$2
	local input=$root/$problem/samples/$name.in
	local -x LC_ALL=C
	if could_not_start; then
		explain_not_started
		return
	fi
	explain "$input" "${input#"$here"/}" "$hint" long
	show_working "$input"
}

# explain_first_failure NAME HINT PRINTED: PRINTED says whether any sample got any output.
explain_first_failure() {
	local name=$1 hint=$2 printed=$3
	local input=$root/$problem/samples/$name.in
	local -x LC_ALL=C
	if could_not_start; then
		explain_not_started
		return
	fi
	echo "    first failure: $problem/$name"
	if $printed; then
		explain "$input" "${input#"$here"/}" "$hint" short
		show_working "$input"
	else
		explain_silence "$input" "${input#"$here"/}"
	fi
}

# explain_later_verdict NAME: shows only the cause. A row's hint holds only for a
# program that has passed the rows before it.
explain_later_verdict() {
	local name=$1
	local -x LC_ALL=C
	echo "    first $verdict: $problem/$name"
	if [[ $verdict == WA ]]; then
		advise ''
		show_diff
	else
		echo "    $ending"
	fi
	[[ $verdict != RE ]] || show_stderr 'standard error' long
}

# explain_random_failure K CULPRIT: explains input K. CULPRIT is as for report_random_failure.
explain_random_failure() {
	local k=$1 culprit=$2 generator=$root/$problem/random_input.go replay
	local -x LC_ALL=C
	if could_not_start; then
		explain_not_started
		return
	fi
	# As in build, modules are off: under go.mod, rand.Seed would do nothing.
	printf -v replay 'GO111MODULE=off %q run %q %d' "${GO:-go}" "${generator#"$here"/}" "$k"
	explain "$tmp/in" "$replay" '' short
	[[ $culprit != generator ]] || return
	sleep 1 # a seed from the clock may count whole seconds
	if ! generate "$k" "$tmp/again" || ! cmp -s "$tmp/in" "$tmp/again"; then
		echo "    note: input $k came out differently the second time; seed $problem/random_input.go from its argument"
	fi
	show_working "$tmp/in" "$replay"
}

# --- Judging

# report VERDICT WHAT DETAIL: prints and counts one result.
report() {
	local verdict=$1 what=$2 detail=$3 colour=$red
	if [[ $verdict == AC ]]; then
		colour=$green passed=$((passed + 1))
	else
		failed=$((failed + 1))
	fi
	printf '%s%-3s%s %-34s %s\n' "$colour" "$verdict" "$reset" "$what" "$detail"
}

# say_what_was_judged: names the program and the problem's inputs. A user with files of
# their own nearby may otherwise take the verdicts to be about those.
say_what_was_judged() {
	local main=$root/$problem/main.go source=$root/$problem/samples judged
	if [[ -z $command ]]; then
		judged=${main#"$here"/}
	else
		judged=${command%%$'\n'*}
		[[ $judged == "$command" ]] || judged+=' ...'
	fi
	((count == 0)) || source=$root/$problem/random_input.go
	echo "    judged: $judged on ${source#"$here"/}"
}

# judge INPUT ANSWER: runs the program, sets verdict, and succeeds if that is AC.
judge() {
	local input=$1 answer=$2 size output_limit
	size=$(wc -c <"$answer")
	output_limit=$((2 * size))
	((output_limit > least_output_limit)) || output_limit=$least_output_limit
	run "$limit" "$output_limit" "$input" "${program[@]}"
	if [[ $verdict == OK ]]; then
		if is_right "$answer"; then verdict=AC; else verdict=WA; fi
	fi
	[[ $verdict == AC ]]
}

# --- Judging the samples

# traps README: prints NAME/HINT for each link to a sample in the Traps table.
traps() {
	local readme=$1
	awk '
		match($0, /^#+/) {
			is_subheading = traps_level && RLENGTH > traps_level
			if (!is_subheading) traps_level = tolower($0) ~ /traps/ ? RLENGTH : 0
		}
		traps_level && sub(/^\| */, "") {
			match($0, /^(\\.|[^|\\])*/) # the first cell ends at a bar with no backslash
			hint = substr($0, 1, RLENGTH)
			sub(/[ \r]+$/, "", hint)
			links = split($0, link, "samples/")
			for (i = 2; i <= links; i++) if (sub(/\.in\).*/, "", link[i])) print link[i] "/" hint
		}' "$readme"
}

# ladder: prints NAME/HINT for the samples of the Traps table, in its order, and then
# the other samples' names.
ladder() {
	local file readme=$root/$problem/README.md
	local -x LC_ALL=C
	{
		[[ ! -f $readme ]] || traps "$readme"
		for file in "$root/$problem"/samples/*.{in,out}; do
			file=${file##*/}
			printf '%s\n' "${file%.*}"
		done | sort -V
	} | awk -F / '!seen[$1]++' | cat
}

# belongs_to_sample FILE NAMES: succeeds if a file, named from within samples, is part of
# one of the samples in /NAME/NAME/. 1.desc is part of 1, but a second input is not, nor
# is a file in a subfolder.
belongs_to_sample() {
	local file=$1 names=$2 own
	local name=${file%.*}
	[[ $file != */* && $names == */"$name"/* ]] || return
	case $file in
	*.[Ii][Nn]) own=$name.in ;;
	*.[Oo][Uu][Tt]) own=$name.out ;;
	*.[Aa][Nn][Ss]) own=$name.ans ;;
	*) return 0 ;;
	esac
	[[ $file == "$own" || $file -ef $own ]] # on macOS, 1.OUT is also 1.out
}

# unused_files NAMES: prints each file under samples that is neither hidden nor part of
# one of those samples.
unused_files() (
	local names=$1 file
	export LC_ALL=C
	cd "$root/$problem/samples" || return
	find -L . -name '.?*' -prune -o ! -type d -print | sort -V | while IFS= read -r file; do
		file=${file#./}
		belongs_to_sample "$file" "$names" || printf '%s\n' "$file"
	done
) 2>/dev/null

# note_unused_files NAMES: names the first few files that the user may think were judged.
note_unused_files() {
	local names=$1 list
	list=$(unused_files "$names" | LC_ALL=C awk '
		NR <= 3 { printf "%s%s", (NR > 1 ? ", " : ""), $0 }
		END { if (NR > 3) printf " and %d more", NR - 3 }')
	[[ -n $list ]] || return
	echo "    note: not used in $problem/samples: $list; a sample is NAME.in with NAME.out or NAME.ans, in no subfolder"
}

# note_second_answers [NAME]: names each .ans that was passed over for a different .out.
# Given a NAME, it looks only at that sample.
note_second_answers() {
	local only=$1 samples=$root/$problem/samples file name
	for file in "$samples"/*.ans; do
		name=${file##*/} name=${name%.ans}
		[[ -z $only || $name == "$only" ]] || continue
		if [[ -f $samples/$name.in ]] && answers_differ "$samples/$name.out" "$file"; then
			echo "    note: $problem/samples/$name.out differs from $name.ans; $name.out was used"
		fi
	done
}

# why_unreadable FILE...: succeeds, and prints the file and the cause, if one is there
# but cannot be read as a file.
why_unreadable() {
	local file complaint cause
	for file; do
		if [[ -f $file ]]; then
			complaint=$(cat "$file" 2>&1 >/dev/null) && continue
			cause="cannot be read: ${complaint##*: }"
		elif [[ -d $file ]]; then
			cause='is a folder, not a file'
		elif [[ -e $file ]]; then
			cause='is not a regular file'
		elif [[ -L $file ]]; then
			cause='is a broken link'
		else
			continue
		fi
		echo "${file#"$root"/} $cause"
		return 0
	done
	return 1
}

# judge_sample NAME BUILT: reports one sample, and succeeds if the program was run on it.
judge_sample() {
	local name=$1 built=$2
	local sample=$root/$problem/samples/$name
	local answer=$sample.out why
	[[ -f $answer ]] || answer=$sample.ans
	if [[ ! -f $sample.in ]]; then
		why=$(why_unreadable "$sample.in") || why="$problem/samples/$name.out has no $name.in"
		report ERR "$problem/$name" "$why"
	elif [[ ! -f $answer ]]; then
		why=$(why_unreadable "$sample".{out,ans}) || why="$problem/samples/$name.in has no $name.out"
		report ERR "$problem/$name" "$why"
	elif why=$(why_unreadable "$sample.in" "$answer"); then
		report ERR "$problem/$name" "$why"
	elif ! $built; then
		report CE "$problem/$name" -
	else
		judge "$sample.in" "$answer"
		report "$verdict" "$problem/$name" "$seconds"
		return 0
	fi
	return 1
}

# judge_samples [NAME]: builds the problem if need be, and goes through its samples or
# the one named. After the last verdict it explains the first failure, and then the
# first with another verdict.
judge_samples() {
	local only=$1 built=true names=/ printed=false name hint sample
	local first='' first_hint first_verdict later='' folder=$root/$problem/samples
	if [[ -d $folder && ! (-r $folder && -x $folder) ]]; then
		report ERR "$problem" "$problem/samples cannot be read: Permission denied"
		return
	fi
	[[ -n $command ]] || build main || built=false
	ladder >"$tmp/ladder" || die "cannot write the list of $problem's samples in ${tmp%/*}, so the run is incomplete"
	# In a UTF-8 locale, read would take the newline after a broken character for part of it.
	while LC_ALL=C IFS=/ read -r name hint; do
		sample=$folder/$name
		[[ -z $only || $name == "$only" ]] || continue
		[[ -e $sample.in || -L $sample.in || -e $sample.out ]] || continue
		names+=$name/
		judge_sample "$name" "$built" || continue
		[[ ! -s $last/stdout ]] || printed=true
		[[ $verdict != AC ]] || continue
		if [[ -z $first ]]; then
			first=$name first_hint=$hint first_verdict=$verdict
			set_aside first
		elif [[ -z $later && $verdict != "$first_verdict" ]]; then
			later=$name
			set_aside later
		fi
	done <"$tmp/ladder"

	[[ $names != / ]] || report ERR "$problem" "no samples in $problem/samples"
	note_second_answers "$only"
	[[ -n $only ]] || note_unused_files "$names"
	$built || excerpt compiler "$tmp/compiler" long
	[[ -n $first ]] || return
	recall first
	if [[ -n $only ]]; then
		explain_named_sample "$first" "$first_hint"
	else
		explain_first_failure "$first" "$first_hint" "$printed"
	fi
	[[ -n $later ]] || return
	recall later
	explain_later_verdict "$later"
}

# --- Judging random inputs

# progress TEXT: overwrites the counter, which only a terminal shows.
progress() {
	[[ ! -t 1 ]] || printf '\r\033[K%s' "$1"
}

# build_or_report NAME VERDICT: builds the problem's NAME.go, or reports that it cannot.
build_or_report() {
	local name=$1 verdict=$2
	build "$name" && return
	report "$verdict" "$problem" "$problem/$name.go does not build, so nothing was run"
	excerpt compiler "$tmp/compiler" long
	return 1
}

# build_for_random: builds the generator, and main.go if it has a part to play.
build_for_random() {
	build_or_report random_input ERR || return
	if [[ -z $command ]]; then
		build_or_report main CE # it is being judged
	elif [[ -z $reference ]]; then
		build_or_report main ERR # it gives the answers
	fi
}

# generate K FILE: writes random input number K to a file, which is left empty on failure.
generate() {
	local k=$1 file=$2
	: >"$file"
	run_helper /dev/null "$tmp/random_input" "$k" && mv "$last/stdout" "$file"
}

# report_random_failure K CULPRIT: prints the verdict line for input K. CULPRIT is the
# helper that failed, generator or referee, or is empty if the program itself did.
report_random_failure() {
	local k=$1 culprit=$2
	local name=$problem/random-$k excuse=', not your command'
	[[ -z $reference ]] || excuse=''
	if [[ -z $culprit ]]; then
		report "$verdict" "$name" "$seconds"
	elif [[ $culprit == generator ]]; then
		report ERR "$name" "$problem/random_input.go failed ($verdict)$excuse"
	elif [[ -n $reference ]]; then
		report ERR "$name" "the reference '$reference' failed ($verdict)"
	else
		report ERR "$name" "$problem/main.go failed ($verdict)$excuse"
	fi
}

# review_same_answers ANSWER INPUTS_VARIED: reports on a run in which every input had the
# same answer from both programs. Two programs from one template may share a slip, and so agree.
review_same_answers() {
	local answer=$1 inputs_varied=$2 size
	size=$(tidy_answer "$answer" | wc -c)
	if ((size == 0)); then
		passed=$((passed - count)) # its inputs have not passed after all
		report ERR "$problem" 'every answer was empty, so nothing was compared'
		echo '    note: usually no input calls for an answer, or both programs do not flush,' \
			'or print to standard error, or use files in place of standard input and output'
	elif $inputs_varied; then
		echo "    note: all $count answers to $problem were the same; usually the inputs are too alike, or both programs read a file"
	fi
}

# judge_random: goes through the problem's generated inputs, up to the first failure.
judge_random() {
	local k culprit='' generated=0 inputs_varied=false answers_varied=false
	build_for_random || return
	for ((k = 1; k <= count; k++)); do
		progress "$problem: $k of $count"
		if ! generate "$k" "$tmp/in"; then
			culprit=generator
			break
		fi
		generated=$k
		if ((k == 1)); then
			cp "$tmp/in" "$tmp/first.in" || cannot_save
		fi
		$inputs_varied || cmp -s "$tmp/in" "$tmp/first.in" || inputs_varied=true
		if ! run_helper "$tmp/in" "${referee[@]}"; then
			culprit=referee
			break
		fi
		mv "$last/stdout" "$tmp/out"
		if ((k == 1)); then
			cp "$tmp/out" "$tmp/first.out" || cannot_save
		fi
		if ! $answers_varied && answers_differ "$tmp/out" "$tmp/first.out"; then
			answers_varied=true
		fi
		judge "$tmp/in" "$tmp/out" || break
		passed=$((passed + 1))
	done
	progress ''
	if ((generated > 1)) && ! $inputs_varied; then
		echo "    note: all $generated inputs were the same; $problem/random_input.go must use its argument"
	fi
	if ((k <= count)); then
		report_random_failure "$k" "$culprit"
		explain_random_failure "$k" "$culprit"
	elif ! $answers_varied; then
		review_same_answers "$tmp/first.out" "$inputs_varied"
	fi
}

# --- The whole run

# judge_targets: judges everything, and sets result to 0 if it all passed. After an error
# in an expansion, bash drops the top-level command and goes on with the next. So the
# loop and the last line must be in one function, or a run that was cut short could pass.
judge_targets() {
	local target
	for target in "${targets[@]}"; do
		problem=${target%%/*}
		if ((count > 0)); then judge_random; else judge_samples "${target#*/}"; fi
	done
	for problem in "${problems[@]}"; do say_what_was_judged; done
	echo "$passed passed, $failed failed"
	((failed > 0)) || result=0
}

# --- Finding what an argument names

# is_problem NAME: succeeds if the root has such a folder, with a main.go or samples.
is_problem() {
	local name=$1
	[[ -n $name && (-f $root/$name/main.go || -d $root/$name/samples) ]]
}

# problem_of PATH: succeeds, and prints the problem, if an absolute path begins with a
# problem's folder.
problem_of() {
	local path=${1#"$root"/}
	is_problem "${path%%/*}" && printf '%s\n' "${path%%/*}"
}

# usual_path FOLDER: prints the usual path to a folder if it is the root, a problem, or
# the samples of the problem that its path begins with. Any other is printed as it is.
usual_path() {
	local folder=$1 known=("$root") problem path
	if problem=$(problem_of "$folder"); then
		known+=("$root/$problem" "$root/$problem/samples")
	fi
	for path in "$root"/*/{main.go,samples}; do known+=("${path%/*}"); done
	for path in "${known[@]}"; do
		if [[ $path -ef $folder ]]; then
			printf '%s\n' "$path"
			return
		fi
	done
	printf '%s\n' "$folder"
}

# resolve FOLDER: prints an absolute path with its links followed, but only as far as a
# problem's folder. Problems may share their samples, so where those lead does not say
# whose program to judge. For the same reason, .. stays in a problem if it can:
# again/samples/.. is again, even if again/samples is a link to election/samples.
resolve() {
	local rest=$1/ folder='' links_left=40 name parent target
	while [[ -n $rest ]]; do
		name=${rest%%/*} rest=${rest#*/} parent=${folder%/*}
		[[ -n $name && $name != . ]] || continue
		if [[ $name == .. && -n $(problem_of "$parent") && -d $parent/$rest ]]; then
			folder=$parent
		elif [[ $name == .. ]]; then
			folder=$(cd -P "$folder/.." 2>/dev/null && pwd) || return
		elif [[ -L $folder/$name && -z $(problem_of "$folder/$name") ]]; then
			((links_left > 0)) || return # they form a loop
			links_left=$((links_left - 1))
			target=$(readlink "$folder/$name")
			[[ $target != /* ]] || folder=''
			rest=$target/$rest
		else
			folder=$(usual_path "$folder/$name")
		fi
	done
	printf '%s\n' "$folder"
}

# is_own_attempt ARGUMENT PATH: succeeds if an argument begins with a problem's name, but
# is a path to something of the user's. PATH is the same argument, tidied. Under -c no
# path names the program, so NAME and NAME/main.go can only mean the problem.
is_own_attempt() {
	local argument=$1 path=$2
	local name=${path%%/*}
	[[ $argument == */* && -e $argument ]] || return
	[[ -z $command || ($path != "$name" && $path != "$name/main.go") ]] || return
	if [[ -d $name ]]; then
		[[ ! $name -ef $root/$name ]]
	else
		[[ ! . -ef $root/$name ]] # in the problem's folder, go build leaves such a file
	fi
}

# path_from_root ARGUMENT: prints a path as it is seen from the repository's root, or in
# full if it is outside. An argument that begins with a problem's name is from the root
# already, unless it has .. in it or is the user's own attempt. Any other is from the
# current directory, by the way that the user came there.
path_from_root() {
	local argument=$1 path name
	path=$(printf '%s/\n' "$argument" | LC_ALL=C sed -E 's|/(\.?/)+|/|g; s|/$||') # a//./b/ is a/b
	path=${path#./}
	[[ -n $path ]] || return # the argument was '' or /, and neither is the current directory
	name=${path%%/*}
	if [[ $path == . || /$path/ == */../* ]] || ! is_problem "$name" || is_own_attempt "$argument" "$path"; then
		[[ $path == /* ]] || path=$PWD/$path
		[[ ! -d $path ]] || path+=/
		path=$(resolve "${path%/*}")/${path##*/}
		path=${path#"$root"/}
	fi
	printf '%s\n' "${path%/}"
}

# sample_in PROBLEM PATH: prints the problem's sample that a path from the root names, if any.
sample_in() {
	local problem=$1 path=$2 sample
	sample=${path#"$problem"}
	case $sample in
	/samples | /main.go) sample='' ;;
	*) sample=${sample#/} sample=${sample#samples/} ;;
	esac
	[[ -f $root/$problem/samples/$sample.in ]] || sample=${sample%.@(in|out|ans|)}
	printf '%s\n' "$sample"
}

# is_on_ladder PROBLEM SAMPLE: succeeds if judge_samples will come to a sample. That its
# file opens is not enough: it may be hidden or, on macOS, named in another letter case.
# The last problem's list is kept, since a glob may name a thousand of its samples.
is_on_ladder() {
	local problem=$1 sample=$2 # ladder reads problem
	if [[ $problem != "$listed" ]]; then
		listed=$problem
		listed_names=/$(ladder | LC_ALL=C awk -F / '{ printf "%s/", $1 }')
	fi
	[[ $listed_names == */"$sample"/* ]]
}

# check_sample ARGUMENT PROBLEM SAMPLE: dies unless a problem has such a sample.
check_sample() {
	local argument=$1 problem=$2 sample=$3
	local folder=$root/$problem/samples why
	if [[ $sample == */* ]]; then
		why="a sample is in $folder itself, in no subfolder"
	elif [[ ! -f $folder/$sample.in && ! -f $folder/$sample.out ]]; then
		why=$(why_unreadable "$folder/$sample.in") || why="no $sample.in in $folder"
	elif [[ ! -r $folder ]] || is_on_ladder "$problem" "$sample"; then
		return # judge_samples reports a folder that cannot be read
	elif [[ $sample == .* ]]; then
		why='a hidden file is not a sample'
	else
		why="the name is spelt another way in $folder"
	fi
	die "unknown sample '$argument': $why"
}

# check_target ARGUMENT PROBLEM SAMPLE: dies unless what an argument names can be judged.
check_target() {
	local argument=$1 problem=$2 sample=$3
	local folder=$root/$problem
	is_problem "$problem" ||
		die "unknown problem '$argument': no such folder in $root has a main.go or samples"
	[[ -n $command || -f $folder/main.go ]] || die "$problem has no main.go: name a program with -c"
	[[ -z $sample ]] || check_sample "$argument" "$problem" "$sample"
	if ((count > 0)); then
		[[ -z $sample ]] || die "-r wants a problem, not the sample '$argument'"
		[[ -f $folder/random_input.go ]] || die "-r needs $problem/random_input.go to make the inputs"
		[[ -n $reference || -f $folder/main.go ]] || die "-r needs $problem/main.go to give the answers"
	fi
}

# add_target ARGUMENT: adds what an argument names to targets, unless it is there already.
add_target() {
	local argument=$1 path problem sample advice
	path=$(path_from_root "$argument")
	if [[ $path == /* && -e $argument ]]; then
		if [[ -z $command ]]; then
			advice='judge a program elsewhere with -c COMMAND PROBLEM'
		else
			advice="name one of the repository's problems, or link your problem's folder into it with ln -s, under a name that is free; the folder needs its samples/"
		fi
		die "unknown problem '$argument': the path is outside the repository, $root; $advice"
	fi
	problem=${path%%/*}
	if is_problem "$problem" && [[ -f $root/$path && ${path#*/} != @(main.go|samples/*) ]]; then
		advice="samples go in $root/$problem/samples, and another program is judged with -c COMMAND PROBLEM"
		die "unknown sample '$argument': the file is neither a sample nor the problem's main.go; $advice"
	fi
	sample=$(sample_in "$problem" "$path")
	check_target "$argument" "$problem" "$sample"
	[[ $seen == *"//$problem/"* ]] || problems+=("$problem")
	[[ $seen == *"//$problem/$sample//"* ]] || targets+=("$problem/$sample")
	seen+=//$problem/$sample//
}

# --- The command line

# set_option LETTER VALUE
set_option() {
	local letter=$1 value=$2
	case $letter in
	t)
		[[ $value =~ ^[0-9]{0,6}(\.[0-9]+)?$ && $value == *[1-9]* ]] ||
			die "-t wants a positive number of seconds, got '$value'"
		limit=$value
		;;
	a | c)
		[[ -n $value ]] || die "-$letter wants a command"
		if [[ $letter == a ]]; then reference=$value; else command=$value; fi
		;;
	r)
		[[ $value =~ ^[0-9]{1,9}$ && $value == *[1-9]* ]] ||
			die "-r wants a count from 1 to 999999999, got '$value'"
		count=$((10#$value))
		;;
	esac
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
# Under set -u, bash 3.2 takes an empty list for an unset variable, and stops. The form
# ${list+...} expands the list only if it has something in it.
set -- ${arguments[@]+"${arguments[@]}"} ${1+"$@"}
[[ $count -eq 0 || -n $command$reference ]] || die '-r needs -c COMMAND to judge, or -a COMMAND to give the answers'
[[ $count -gt 0 || -z $reference ]] || die '-a needs -r COUNT: a sample has its own answer'

# The repository is where the script is. If that folder has no problems, and the
# script is a symbolic link, it is where the link leads.
script=$0 here=$(pwd -P)
while root=$(CDPATH='' cd -P -- "$(dirname -- "$script")" && pwd) || exit 2; do
	inputs=("$root"/*/samples/*.in)
	[[ -L $script && ${#inputs[@]} -eq 0 ]] || break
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
targets=() problems=() seen='' listed='' listed_names=''
for argument; do add_target "$argument"; done

red='' green='' reset=''
if [[ -t 1 && -z ${NO_COLOR:-} ]]; then
	red=$'\033[31m' green=$'\033[32m' reset=$'\033[0m'
fi

# Bash 3.2 can lose a failure's status in an EXIT trap, so the trap exits with
# result, which only the end of judge_targets can set to 0. Ctrl-C kills the
# script with its own signal, which is what stops a shell loop around it.
tmp='' result=2
trap 'clean_up; exit "$result"' EXIT
trap 'clean_up; trap - INT EXIT; kill -INT $$' INT
trap 'exit' HUP QUIT TERM

tmp=$(mktemp -d "${TMPDIR:-/tmp}/run_samples.XXXXXX") || die 'cannot make a temporary folder'
[[ $tmp == /* ]] || tmp=$PWD/$tmp
last=$tmp/last

go=$(type -P "${GO:-go}") && [[ $go != /* ]] && go=$PWD/$go
if [[ -z $command || $count -gt 0 ]]; then
	[[ -n $go ]] || die "cannot find ${GO:-go}: install Go, or set GO=/path/to/go"
	: >"$tmp/probe" && chmod +x "$tmp/probe"
	[[ -x $tmp/probe ]] || die "cannot run programs in ${tmp%/*} (is it mounted noexec?): set TMPDIR to another folder"
fi

program=("$tmp/main") referee=("$tmp/main") # what is judged, and what gives the answers under -r
[[ -z $command ]] || program=("$BASH" -c "$command")
[[ -z $reference ]] || referee=("$BASH" -c "$reference")
raise_stack_limit
result=1 passed=0 failed=0 told_not_started=false
judge_targets
