package repotest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	onePassed = "1 passed, 0 failed"
	oneFailed = "0 passed, 1 failed"
)

func TestVerdicts(t *testing.T) {
	for command, verdict := range map[string]string{
		`cat`:                                       "AC",
		`printf '1 2 \r\nTIE  \n\n \r\n'`:           "AC",
		`printf '1 2\nTIE'`:                         "AC",
		`head -c 9000000 /dev/zero >&2 && cat`:      "AC",
		`printf '1\n2\nTIE\n'`:                      "WA",
		`printf '1  2\nTIE\n'`:                      "WA",
		`printf ' 1 2\nTIE\n'`:                      "WA",
		`printf '1 2\t\nTIE\n'`:                     "WA",
		`printf '1 2\n\nTIE\n'`:                     "WA",
		`printf '1 2\ntie\n'`:                       "WA",
		`printf '1 2\nT\rIE\n'`:                     "WA",
		`printf '1 2\nTIE\0\n'`:                     "WA",
		`printf '1 2\nTIE\377\n'`:                   "WA",
		`echo; cat`:                                 "WA",
		`cat; echo more`:                            "WA",
		`printf '\357\273\277'; cat`:                "WA",
		`true`:                                      "WA",
		`yes "$(printf %999s x)" | head -c 8388608`: "WA",
		`head -c 8388609 /dev/zero`:                 "OLE",
		`cat; yes ''`:                               "OLE",
		`no-such-command`:                           "RE",
	} {
		t.Run(verdict, func(t *testing.T) {
			total, exit := oneFailed, 1
			if verdict == "AC" {
				total, exit = onePassed, 0
			}
			got := newSandbox(t).run("-c", command)
			if !strings.HasPrefix(got.Stdout, verdict+" echo/a TIME\n") || !strings.HasSuffix(got.Stdout, "\n"+total+"\n") {
				t.Errorf("%s: got %+v, want %s", command, got, verdict)
			}
			if got.Exit != exit || got.Stderr != "" {
				t.Errorf("%s: got %+v, want exit %d and nothing on standard error", command, got, exit)
			}
			if strings.Count(got.Stdout, "\n") > 24 || len(got.Stdout) > 4000 {
				t.Errorf("%s: got more than a screenful:\n%s", command, got.Stdout)
			}
		})
	}
}

func TestCommandRunsWhereCalledAndNeedsNoGo(t *testing.T) {
	s := newSandbox(t)
	s.env = []string{"GO=no-such-go"}
	s.must(os.WriteFile(filepath.Join(s.cwd, "mine.sh"), []byte("cat"), 0o666))
	s.expect(s.run("-c", "bash mine.sh"), 0, "AC echo/a TIME", onePassed)
}

func TestToolchainIsChosenAndRunOnce(t *testing.T) {
	s := newSandbox(t)
	s.write("echo/samples/b.in", "")
	s.write("echo/samples/b.out", "")
	const otherGo = "#!/bin/sh\necho $GOARCH $GOPROXY $(ls); exit 1"
	s.must(os.WriteFile(filepath.Join(s.cwd, "other-go"), []byte(otherGo), 0o777))
	s.env = []string{"GO=./other-go", "GOARCH=mips"}
	s.expect(s.run(), 1, "CE echo/a -", "CE echo/b -", "    compiler:", "      mips off main.go", "0 passed, 2 failed")
}

func TestFileMustBuildAlone(t *testing.T) {
	for message, source := range map[string]string{
		"undefined: helper": "package main\n\nfunc main() { helper() }\n",
		"whowins/shared":    "package main\n\nimport _ \"whowins/shared\"\n\nfunc main() {}\n",
		"not package main":  "package broken\n",
	} {
		t.Run(message, func(t *testing.T) {
			s := newSandbox(t)
			s.addProblem("broken", source)
			s.write("broken/helper.go", "package main\n\nfunc helper() {}\n")
			s.write("shared/shared.go", "package shared\n")
			got := s.run()
			if !strings.HasPrefix(got.Stdout, "CE broken/a -\n") || !strings.Contains(got.Stdout, message) {
				t.Errorf("got %+v, want CE and %q", got, message)
			}
			if !strings.HasSuffix(got.Stdout, "AC echo/a TIME\n1 passed, 1 failed\n") || got.Exit != 1 {
				t.Errorf("got %+v, want the next problem judged, and exit 1", got)
			}
		})
	}
}

func TestUsersGOPATHStaysOutOfTheBuild(t *testing.T) {
	s := newSandbox(t)
	s.write("gopath/src/mylib/mylib.go", "package mylib\n")
	s.write("echo/main.go", "package main\n\nimport _ \"mylib\"\n\nfunc main() {}\n")
	s.env = []string{"GOPATH=" + filepath.Join(s.repo, "gopath")}
	got := s.run().Stdout
	if !strings.HasPrefix(got, "CE echo/a -\n") || !strings.Contains(got, `cannot find package "mylib"`) {
		t.Errorf("got:\n%s\nwant CE for the import", got)
	}
}

func TestSavedGoSettingsStayOutOfTheBuild(t *testing.T) {
	s := newSandbox(t)
	s.write("env", "GOFLAGS=-no-such-flag\nGOOS=plan9\n") // as go env -w writes it
	s.env = []string{"GOENV=" + filepath.Join(s.repo, "env")}
	s.expect(s.run(), 0, "AC echo/a TIME", onePassed)
}

// Mounting takes privileges, so a chmod that does nothing stands in for noexec.
func TestTemporaryFolderThatCannotRunPrograms(t *testing.T) {
	s := newSandbox(t)
	s.standIn("chmod", "true")
	s.expectRefusal(s.run(), "set TMPDIR to another folder")
	s.expect(s.run("-c", "cat"), 0, "AC echo/a TIME", onePassed)
}
