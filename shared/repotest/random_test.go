package repotest

import (
	"strings"
	"testing"
)

// printsK is a random_input.go whose input number K is just K.
var printsK = goProgram("fmt.Println(os.Args[1])", "fmt", "os")

func newRandomSandbox(t *testing.T) *sandbox {
	s := newSandbox(t)
	s.cwd = s.repo
	s.write("echo/random_input.go", printsK)
	return s
}

func TestRandomMode(t *testing.T) {
	s := newRandomSandbox(t)
	s.expect(s.run("-r", "010", "-c", "cat", "echo"), 0, "10 passed, 0 failed")

	s.addProblem("my fourth", echoProgram)
	s.write("my fourth/random_input.go", printsK)
	const diff = "      3\n    diff from line 1 (-expected +actual):\n      -3\n      +x"
	s.expect(s.run("-r", "5", "-c", "sed s/[34]/x/"), 1,
		"WA echo/random-3 TIME",
		"    input: GO111MODULE=off go run echo/random_input.go 3",
		diff,
		"WA my fourth/random-3 TIME",
		`    input: GO111MODULE=off go run my\ fourth/random_input.go 3`,
		diff,
		"4 passed, 2 failed")
}

func TestRandomModeDoesNotBlameTheAttempt(t *testing.T) {
	for name, c := range map[string]struct{ file, source, verdict, detail string }{
		"generator fails": {
			file:    "random_input.go",
			source:  goProgram(`if os.Args[1] == "2" { panic("out of ideas") }`, "os"),
			verdict: "ERR echo/random-2 echo/random_input.go failed (RE), not your command",
			detail:  "out of ideas",
		},
		"solution fails": {
			file:    "main.go",
			source:  goProgram(`panic("no answer")`),
			verdict: "ERR echo/random-1 echo/main.go failed (RE), not your command",
			detail:  "no answer",
		},
		"generator does not build": {
			file:    "random_input.go",
			source:  goProgram("typo()"),
			verdict: "ERR echo echo/random_input.go does not build, so nothing was run",
			detail:  "undefined: typo",
		},
		"solution does not build": {
			file:    "main.go",
			source:  goProgram("typo()"),
			verdict: "ERR echo echo/main.go does not build, so nothing was run",
			detail:  "undefined: typo",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newRandomSandbox(t)
			s.write("echo/"+c.file, c.source)
			got := s.run("-r", "3", "-c", "cat")
			if !strings.HasPrefix(got.Stdout, c.verdict) || !strings.Contains(got.Stdout, c.detail) || got.Exit != 1 {
				t.Errorf("got %+v, want exit 1, %q and %q", got, c.verdict, c.detail)
			}
		})
	}
}

func TestGeneratorSeededFromTheClock(t *testing.T) {
	s := newRandomSandbox(t)
	s.write("echo/random_input.go", goProgram("fmt.Println(time.Now().Unix())", "fmt", "time"))
	got := s.run("-r", "1", "-c", "false").Stdout
	if !strings.Contains(got, "note: input 1 came out differently the second time") {
		t.Errorf("got:\n%s", got)
	}
}

// Under go.mod rand.Seed does nothing, so the replay must turn modules off.
func TestReplayPrintsTheSameInput(t *testing.T) {
	s := newRandomSandbox(t)
	s.write("echo/random_input.go", goProgram("rand.Seed(1)\nfmt.Println(rand.Int())", "fmt", "math/rand"))
	report := s.run("-r", "1", "-c", "false").Stdout
	replayed := s.follow(report, "input: ")
	if !strings.HasSuffix(report, "      "+replayed+oneFailed+"\n") {
		t.Errorf("the replay prints %q after:\n%s", replayed, report)
	}
}

func TestReference(t *testing.T) {
	s := newRandomSandbox(t)
	const input = "    input: GO111MODULE=off go run echo/random_input.go 2\n      2"
	s.expect(s.run("-r", "3", "-a", "sed s/2/x/"), 1,
		"WA echo/random-2 TIME",
		input,
		"    "+fromLine1,
		"      -x",
		"      +2",
		"1 passed, 1 failed")
	s.expect(s.run("-r", "3", "-a", "grep 1"), 1,
		"ERR echo/random-2 the reference 'grep 1' failed (RE)",
		"    exit status 1",
		input,
		"1 passed, 1 failed")

	s.write("echo/main.go", goProgram("typo()"))
	if got := s.run("-r", "1", "-a", "cat"); !strings.HasPrefix(got.Stdout, "CE echo ") || got.Exit != 1 {
		t.Errorf("got %+v, want CE", got)
	}
	// With -c too, main.go is not needed. The time limit is not the reference's.
	s.expect(s.run("-r", "1", "-t", "2", "-a", "sleep 2.2; echo x", "-c", "echo x"), 0, onePassed)
}

func TestRandomModeUsage(t *testing.T) {
	s := newRandomSandbox(t)
	s.addProblem("plain", echoProgram)
	for message, args := range map[string][]string{
		"-r needs -c":                    {"-r", "5", "echo"},
		"-a needs -r":                    {"-a", "cat", "echo"},
		"-r wants a value":               {"-c", "cat", "-r"},
		"999999999, got '0'":             {"-r", "0"},
		"999999999, got '1e3'":           {"-r", "1e3"},
		"999999999, got 'echo'":          {"-r", "echo"},
		"-r needs plain/random_input.go": {"-r", "5", "-c", "cat", "echo", "plain"},
		"not the sample 'echo/a'":        {"-r", "5", "-c", "cat", "echo/a"},
	} {
		s.expectRefusal(s.run(args...), message)
	}
}
