package repotest

import (
	"strings"
	"testing"
)

// printing returns a random_input.go that runs some statements, with k set.
func printing(statements string) string {
	return `package main; import ("fmt"; "math/rand"; "os"; "time")
		var k, _, _ = os.Args[1], fmt.Print, time.Now; func main() { rand.Seed(1); ` + statements + " }"
}

var printsK = printing("fmt.Println(k)")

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
		"WA echo/random-3 TIME", "    input: GO111MODULE=off go run echo/random_input.go 3", diff,
		"WA my fourth/random-3 TIME", `    input: GO111MODULE=off go run my\ fourth/random_input.go 3`, diff,
		"4 passed, 2 failed")
}

func TestRandomModeDoesNotBlameTheAttempt(t *testing.T) {
	for name, c := range map[string]struct{ file, source, verdict, detail string }{
		"generator fails": {"random_input.go", printing(`if k == "2" { panic("out of ideas") }`),
			"ERR echo/random-2 echo/random_input.go failed (RE), not your command", "out of ideas"},
		"solution fails": {"main.go", `package main; func main() { panic("no answer") }`,
			"ERR echo/random-1 echo/main.go failed (RE), not your command", "no answer"},
		"generator does not build": {"random_input.go", "package main; var _ = typo",
			"ERR echo echo/random_input.go does not build", "undefined: typo"},
		"solution does not build": {"main.go", "package main; var _ = typo",
			"ERR echo echo/main.go does not build", "undefined: typo"},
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

func TestGeneratorThatIgnoresK(t *testing.T) {
	s := newRandomSandbox(t)
	for _, statement := range []string{"", "fmt.Println(7)"} {
		s.write("echo/random_input.go", printing(statement))
		s.expect(s.run("-r", "3", "-c", "cat"), 0,
			"    note: all 3 inputs were the same; echo/random_input.go must use its argument", "3 passed, 0 failed")
	}
	s.expect(s.run("-r", "1", "-c", "cat"), 0, onePassed)
}

func TestReplay(t *testing.T) {
	s := newRandomSandbox(t)
	s.write("echo/random_input.go", printing("fmt.Println(time.Now().Unix())"))
	if got := s.run("-r", "1", "-c", "false").Stdout; !strings.Contains(got, "note: input 1 came out differently the second time") {
		t.Errorf("seeded from the clock, got:\n%s", got)
	}
	s.write("echo/random_input.go", printing("fmt.Println(rand.Int())"))
	got := s.run("-r", "1", "-c", "false").Stdout
	if want := s.follow(got, "input: "); !strings.HasSuffix(got, "      "+want+oneFailed+"\n") {
		t.Errorf("the replay prints %q after:\n%s", want, got)
	}
}

func TestReference(t *testing.T) {
	s := newRandomSandbox(t)
	const input = "    input: GO111MODULE=off go run echo/random_input.go 2\n      2"
	s.expect(s.run("-r", "3", "-a", "sed s/2/x/"), 1,
		"WA echo/random-2 TIME", input, "    diff from line 1 (-expected +actual):", "      -x", "      +2", "1 passed, 1 failed")
	s.expect(s.run("-r", "3", "-a", "grep 1"), 1,
		"ERR echo/random-2 the reference 'grep 1' failed (RE)", "    exit status 1", input, "1 passed, 1 failed")
	s.write("echo/main.go", "package main; var _ = typo")
	if got := s.run("-r", "1", "-a", "cat"); !strings.HasPrefix(got.Stdout, "CE echo ") || got.Exit != 1 {
		t.Errorf("got %+v, want CE", got)
	}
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
