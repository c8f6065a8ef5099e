package repotest

import (
	_ "embed"
	"flag"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"
)

func TestMain(m *testing.M) {
	// Many tests sleep through a time limit, so more can run at once than there are
	// cores. The -parallel flag still has the last word.
	flag.Set("test.parallel", strconv.Itoa(3*runtime.GOMAXPROCS(0)))

	// The tests' temporary folder is as awkward as a user's may be: its name needs
	// quoting, and only its owner may enter it.
	dir, err := os.MkdirTemp("", "it's a  test")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	os.Setenv("TMPDIR", dir)
	if err := cacheBuilds(dir); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

//go:embed testdata/caching_go.sh
var cachingGo []byte

// cacheBuilds puts a go on the PATH that builds each of the tests' programs only once.
func cacheBuilds(dir string) error {
	realGo, err := exec.LookPath("go")
	if err != nil {
		return err
	}
	os.Setenv("REAL_GO", realGo)
	os.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))
	return os.WriteFile(filepath.Join(dir, "go"), cachingGo, 0o777)
}

// An echo stands in for the real go, and shows what it is given.
func TestCachingGoPassesOnOtherCommandLines(t *testing.T) {
	s := newSandbox(t)
	s.cwd = s.repo
	s.env = []string{"REAL_GO=echo"}
	for _, args := range []string{
		"version",
		"build -o program -trimpath echo/main.go",
		"build -trimpath -o program echo/main.go",
		"build -o program echo/main.go other.go",
		"build -o program ./echo",
	} {
		s.expect(s.outputOf(s.bash("-c", "go "+args)), 0, args)
	}
}
