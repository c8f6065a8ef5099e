package repotest

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"whowins/shared/solvetest"
)

// The editorials say that the statement-* samples are the published ones. Each
// problem's own tests check their answers, but would accept any other valid input.
func TestPublishedInputsAreUnchanged(t *testing.T) {
	for problem, want := range map[string]string{
		"election":    "4589414554ea4adab72fe6f36e597ebd887fb4d61a6ee36eb000d3fb13802a26",
		"tricktaking": "36eb4e66ea5fe7f6abbe359a51ab017b794b123919b1e01bbc8d12737e4d4c75",
	} {
		inputs := ""
		for i := 1; i <= 4; i++ {
			inputs += solvetest.ReadFile(t, fmt.Sprintf("%s/%s/samples/statement-%d.in", root, problem, i))
		}
		if got := fmt.Sprintf("%x", sha256.Sum256([]byte(inputs))); got != want {
			t.Errorf("%s: the published inputs have the SHA-256 %s, want %s", problem, got, want)
		}
	}
}
