package repotest

import "testing"

// This file tests what random mode says when the inputs, or the answers, never change.

const nothingCompared = "ERR echo every answer was empty, so nothing was compared\n" +
	"    note: usually no input calls for an answer, or both programs do not flush, " +
	"or print to standard error, or use files in place of standard input and output"

func TestGeneratorThatIgnoresK(t *testing.T) {
	const sameInputs = "    note: all 3 inputs were the same; echo/random_input.go must use its argument"
	s := newRandomSandbox(t)
	s.write("echo/random_input.go", goProgram("fmt.Println(7)", "fmt"))
	s.expect(s.run("-r", "3", "-c", "cat"), 0, sameInputs, "3 passed, 0 failed")
	s.expect(s.run("-r", "1", "-c", "cat"), 0, onePassed)

	s.write("echo/random_input.go", goProgram(""))
	s.expect(s.run("-r", "3", "-c", "cat"), 1, sameInputs, nothingCompared, oneFailed)
}

func TestEmptyAnswersDoNotPass(t *testing.T) {
	for name, reference := range map[string]string{
		"nothing":           "true",
		"a byte-order mark": `printf '\357\273\277\r\n'`,
		"K spaces":          `read k; printf "%${k}s"`,
	} {
		t.Run(name, func(t *testing.T) {
			s := newRandomSandbox(t)
			s.expect(s.run("-r", "2", "-a", reference, "-c", "true"), 1, nothingCompared, oneFailed)
		})
	}
}

func TestOneEmptyAnswerAloneDoesNotPass(t *testing.T) {
	s := newRandomSandbox(t)
	s.expect(s.run("-r", "1", "-a", "true", "-c", "true"), 1, nothingCompared, oneFailed)
}

func TestEmptyAnswersAfterAProblemThatPassed(t *testing.T) {
	s := newRandomSandbox(t)
	s.addProblem("varied", echoProgram)
	s.write("varied/random_input.go", printsK)
	s.write("echo/random_input.go", goProgram(`fmt.Printf("%"+os.Args[1]+"s", "")`, "fmt", "os")) // K spaces
	s.expect(s.run("-r", "3", "-c", "cat", "varied", "echo"), 1, nothingCompared, "3 passed, 1 failed")
}

func TestSomeAnswersMayBeEmpty(t *testing.T) {
	s := newRandomSandbox(t)
	const printsOnly2 = "sed -n /2/p"
	s.expect(s.run("-r", "3", "-a", printsOnly2, "-c", printsOnly2), 0, "3 passed, 0 failed")
}

func TestSameAnswersPassWithANote(t *testing.T) {
	s := newRandomSandbox(t)
	for _, command := range []string{"echo ok", `printf '\000'`} {
		s.expect(s.run("-r", "2", "-a", command, "-c", command), 0,
			"    note: all 2 answers to echo were the same; usually the inputs are too alike, or both programs read a file",
			"2 passed, 0 failed")
	}
}

func TestFailedRunSaysNothingOfSameAnswers(t *testing.T) {
	s := newRandomSandbox(t)
	s.expect(s.run("-r", "3", "-a", "true", "-c", "grep -qv 3"), 1,
		"RE echo/random-3 TIME",
		"    exit status 1",
		"    input: GO111MODULE=off go run echo/random_input.go 3",
		"      3",
		"2 passed, 1 failed")
}
