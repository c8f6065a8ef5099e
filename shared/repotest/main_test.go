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

	dir, err := os.MkdirTemp("", "repotest")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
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
