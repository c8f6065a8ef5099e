package solvetest

import (
	"strings"
	"testing"
)

func TestMissingRung(t *testing.T) {
	ab := []string{"a", "b"}
	ladder := []sample{{name: "a", rung: ab}, {name: "b", rung: ab}, {name: "c", rung: []string{"c"}}}
	link := strings.NewReplacer("<", "(samples/", ">", ".in)", ";", "\n|").Replace
	for table, want := range map[string]string{
		";<a><b>;<c>":                  "",
		";<c>;<mine>;<a><mine><b>;<c>": "", // a user's additions
		";<b><a>;<c>":                  "a b",
		";<a>;<b>;<c>":                 "a b",
		";<c>;<a><b>":                  "c",
	} {
		if got := strings.Join(missingRung("## Traps"+link(table), ladder), " "); got != want {
			t.Errorf("%s: got %q, want %q", table, got, want)
		}
	}
}
