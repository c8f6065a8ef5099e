package solvetest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A Sample is a pair of files, samples/Name.in and samples/Name.out.
type Sample struct{ Name, In, Out string }

// ReadFile returns a file's text, or ends the test.
func ReadFile(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func sample(t testing.TB, name string) Sample {
	path := filepath.Join("samples", name)
	return Sample{name, ReadFile(t, path+".in"), ReadFile(t, path+".out")}
}

func samples(t testing.TB) (all []Sample) {
	paths, err := filepath.Glob("samples/*.in")
	if err != nil || paths == nil {
		t.Fatalf("no samples found (error: %v)", err)
	}
	for _, path := range paths {
		all = append(all, sample(t, strings.TrimSuffix(filepath.Base(path), ".in")))
	}
	return all
}

func smallSamples(t testing.TB) []Sample {
	return slices.DeleteFunc(samples(t), func(s Sample) bool { return len(s.In) > 1000 })
}

// Samples checks that every sample is valid by the statement, and that both the
// model and the solution give its answer.
func Samples(t *testing.T, solve Solver, model Model, valid func(input string) bool) {
	for _, s := range samples(t) {
		t.Run(s.Name, func(t *testing.T) {
			if !valid(s.In) {
				t.Error("the input breaks the statement's format or limits")
			}
			got, _ := model(s.In)
			if diff := cmp.Diff(s.Out, got); diff != "" {
				t.Errorf("(-sample +model):\n%s", diff)
			}
			Check(t, solve, s.In, s.Out)
		})
	}
}

// A Mistake is a plausible wrong solution, kept to show that a sample catches it.
type Mistake struct {
	CaughtBy string // the sample's name
	Name     string
	Answer   func(input string) string
}

// Mistakes checks that each mistake fails its sample, and that the editorial
// links to that sample. Each must also pass some sample, or it is merely broken.
func Mistakes(t *testing.T, mistakes []Mistake) {
	small, editorial := smallSamples(t), ReadFile(t, "README.md")
	for _, m := range mistakes {
		t.Run(m.Name, func(t *testing.T) {
			if s := sample(t, m.CaughtBy); m.Answer(s.In) == s.Out {
				t.Errorf("sample %s lets this mistake pass", s.Name)
			}
			if !slices.ContainsFunc(small, func(s Sample) bool { return m.Answer(s.In) == s.Out }) {
				t.Error("this mistake passes no sample")
			}
			if link := "(samples/" + m.CaughtBy + ".in)"; !strings.Contains(editorial, link) {
				t.Errorf("README.md has no link %s", link)
			}
		})
	}
}

// WorkedExample checks that the editorial shows what the Example test prints.
func WorkedExample(t *testing.T) {
	_, comment, _ := strings.Cut(ReadFile(t, "example_test.go"), "// Output:\n")
	output := strings.NewReplacer("\t// ", "", "\t//", "").Replace(strings.TrimSuffix(comment, "}\n"))
	if !strings.Contains(ReadFile(t, "README.md"), "```text\n"+output+"```") {
		t.Errorf("README.md does not show:\n%s", output)
	}
}
